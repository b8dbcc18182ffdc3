"""Daphne takes a streamed response as fast as it is made, and holds what it cannot yet send."""

import asyncio
from typing import Any

_POLL_SECONDS = 0.01


async def until_sent(request: Any) -> None:
    """Wait while the connection's buffer is full, so that a slow download costs no memory."""
    transport = request.transport
    while getattr(transport, "producerPaused", False) and transport.connected:
        await asyncio.sleep(_POLL_SECONDS)
