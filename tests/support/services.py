"""Real Redis and PostgreSQL on loopback, for the length of a ``with`` block."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.site import free_port, wait_for


@contextmanager
def redis_server(port=None):
    """Gives its address. It keeps nothing, so a second one on the same port is an emptied one."""
    port = port or free_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = [_program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with _running(command, lambda: _ping(url)):
        yield url


@contextmanager
def postgres_server():
    """Gives the address of an empty database."""
    initdb, port = _program("initdb"), free_port()
    url = f"postgres://glee@127.0.0.1:{port}/postgres"
    with tempfile.TemporaryDirectory(prefix="glee-postgres-") as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        create = [initdb, "-D", "data", "-U", "glee", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([*create, "--no-locale"], check=True, stdout=subprocess.DEVNULL, **options)
        serve = [initdb.with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(port)]
        with _running([*serve, "-k", "", "-F"], lambda: psycopg.connect(url).close(), **options):
            yield url


def _program(name):
    # Debian keeps PostgreSQL's server programs off the PATH.
    found = shutil.which(name) or max(
        Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None
    )
    if found is None:
        pytest.skip(f"{name} is not installed.")
    return Path(found).absolute()


def _ping(url):
    with redis.Redis.from_url(url) as client:
        client.ping()


@contextmanager
def _running(command, connect, **options):
    def answers():
        assert process.poll() is None, f"{command[0]} has stopped."
        try:
            connect()
        except (redis.ConnectionError, psycopg.OperationalError):
            return False
        return True

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            wait_for(answers, 60, command[0])
            yield
        finally:
            process.send_signal(signal.SIGINT)
