"""Where sockets do their database work, apart from the thread on which Channels signs them in."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from django.db import OperationalError, connection, connections

from games.actions.clocks import note_outage

T = TypeVar("T")

_QUICK_SECONDS = 0.005
_slow: Future[Any] | None = None


async def in_database(work: Callable[..., T], *arguments: Any) -> T:
    global _slow
    doing = _threads().submit(_run, work, arguments)
    if _is_local() and (_slow is None or _slow.done()):
        # Two busy threads hand the interpreter back and forth at every query, at a cost above
        # that of the queries. So the loop stands still for quick work, though never behind slow.
        with suppress(TimeoutError):
            doing.exception(_QUICK_SECONDS)
        if doing.done():
            return doing.result()
    _slow = doing
    return await asyncio.wrap_future(doing)


@cache
def _is_local() -> bool:
    return connection.vendor == "sqlite"


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, and a second would only sleep and try again.
    return ThreadPoolExecutor(1 if _is_local() else 4, "sockets")


def _run(work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return work(*arguments)
    except OperationalError:
        note_outage()
        raise
    finally:
        connections["default"].close_if_unusable_or_obsolete()
