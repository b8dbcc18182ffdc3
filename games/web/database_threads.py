"""Where sockets do their database work, apart from the thread on which Channels signs them in."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from django.db import OperationalError, connection, connections

from games.actions.clocks import note_outage

T = TypeVar("T")

_QUICK_SECONDS = 0.01
_one_at_a_time: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


async def in_database(work: Callable[..., T], *arguments: Any) -> T:
    if not _is_local():
        return await asyncio.wrap_future(_threads().submit(_run, work, arguments))
    async with _one_at_a_time.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        doing = _threads().submit(_run, work, arguments)
        # Two busy threads hand the interpreter back and forth at every query, at a cost above
        # that of the queries. So the loop stands still for quick work, though not for slow.
        with suppress(TimeoutError):
            doing.exception(_QUICK_SECONDS)
        return doing.result() if doing.done() else await asyncio.wrap_future(doing)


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
