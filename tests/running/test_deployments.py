"""The same match on the embedded default, and on Redis with PostgreSQL."""

import signal
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg

from tests.support.guest import Guest
from tests.support.services import postgres_server, redis_server
from tests.support.site import Site


def finish_a_match(site):
    guest = Guest(site)
    guest.finish(guest.play("bargaining"))


def test_the_embedded_default_resumes_a_match_after_a_kill(tmp_path):
    with Site(tmp_path) as site:
        guest = Guest(site)
        room = guest.play("bargaining")
        site.stop(signal.SIGKILL)
        site.start()
        guest.finish(room)
        assert site.python("print(Match.objects.get().is_active)") == "False"
        assert "Traceback" not in site.log


def test_redis_and_postgresql_serve_a_match_and_outlast_an_emptied_redis(tmp_path):
    with postgres_server() as database, ExitStack() as redis:
        broker = redis.enter_context(redis_server())
        with Site(tmp_path, DATABASE_URL=database, REDIS_URL=broker) as site:
            finish_a_match(site)
            assert "Traceback" not in site.log
            redis.close()
            redis.enter_context(redis_server(urlsplit(broker).port))
            finish_a_match(site)
            assert site.stop(signal.SIGTERM) == 0
        with psycopg.connect(database) as connection:
            ended = connection.execute("SELECT count(ended_at) FROM games_match").fetchone()
    assert ended == (2,)
    assert not (tmp_path / "data" / "glee.sqlite3").exists()
