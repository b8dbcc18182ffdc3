"""Waking sockets. A push carries no news: whoever gets one reads the database for itself."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import Future

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, get_channel_layer
from django.dispatch import receiver

from games.models import Match, Seat
from games.signals import match_changed

logger = logging.getLogger(__name__)

_server_loop: asyncio.AbstractEventLoop | None = None


def match_group(match_id: int) -> str:
    return f"match.{match_id}"


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def layer() -> BaseChannelLayer:
    found = get_channel_layer()
    assert found is not None
    return found


async def subscribe(group: str, channel: str) -> None:
    global _server_loop
    _server_loop = asyncio.get_running_loop()
    await layer().group_add(group, channel)


def push(group: str) -> None:
    event = {"type": "changed"}
    # The layer's queues and connections belong to the server's loop, and a send from any other
    # would not wake it.
    if _server_loop is not None and _server_loop.is_running():
        sending = asyncio.run_coroutine_threadsafe(layer().group_send(group, event), _server_loop)
        sending.add_done_callback(_log_failure)
    else:
        async_to_sync(layer().group_send)(group, event)


def _log_failure(sending: Future[None]) -> None:
    if not sending.cancelled() and (error := sending.exception()):
        logger.warning("A push was lost; sockets catch up at their next ping: %r", error)


@receiver(match_changed)
def _push_match(match: Match, seats: Sequence[Seat], **kwargs: object) -> None:
    if match.entry_count:
        push(match_group(match.pk))
    # People wait on the queue's page for a match to start, and outside agents for a turn.
    for seat in seats:
        is_news = not match.entry_count if seat.player.is_human else seat.is_prompted
        if is_news and not seat.player.is_pool:
            push(player_group(seat.player_id))
