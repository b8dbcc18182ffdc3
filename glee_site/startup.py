"""Making the database ready, which every command does for itself."""

from typing import Any

import psycopg
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from agents.pool import install_pool
from glee_site.accounts.groups import install_groups


def prepare_database() -> None:
    with FileLock(settings.DATA_DIR / "prepare.lock"):
        _reach_database()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
        install_groups()
        install_pool()


def _reach_database() -> None:
    try:
        if connection.vendor == "postgresql":
            # The pool would retry in silence, and then hide the cause behind a time-out.
            psycopg.connect(**connection.get_connection_params()).close()
        connection.introspection.table_names()
    except (psycopg.Error, DatabaseError) as error:
        setting = "DATABASE_URL" if connection.vendor == "postgresql" else "GLEE_DATA_DIR"
        cause = str(error).splitlines()[0]
        raise CommandError(f"{setting}: cannot open the database ({cause}).") from None


class PreparedCommand(BaseCommand):
    """A command that needs the database."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        prepare_database()
        return super().execute(*args, **options)
