"""Asking for an export on the site."""

from typing import Any

from games.rules.errors import Refusal
from glee_site.records.exporting import log
from glee_site.records.exporting.scope import Scope, select
from glee_site.records.exporting.tasks import nudge
from glee_site.records.exporting.writing import write
from glee_site.records.models import PENDING, Export

SMALL = 25
"""Up to this many matches, and four times as many people, are written during the request."""
MAX_PENDING = 8


def ask(user: Any, format_name: str, scope: Scope) -> Export:
    pending = list(Export.objects.filter(user=user, status__in=PENDING))
    for export in pending:
        if (export.format, Scope(**export.scope)) == (format_name, scope) and not export.is_silent:
            return export
    sizes = log.sizes(select(scope, user))
    if sizes["matches"] <= SMALL and sizes["people"] <= 4 * SMALL:
        export = log.enter(format_name, scope, Export.Status.RUNNING, user=user, **sizes)
        write(export, log.Progress())
        export.refresh_from_db()
        return export
    if len(pending) >= MAX_PENDING:
        raise Refusal(f"You have {MAX_PENDING} exports under way. Wait for one, or stop one.")
    export = log.enter(format_name, scope, Export.Status.WAITING, user=user, **sizes)
    nudge()
    return export
