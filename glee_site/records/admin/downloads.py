"""Exporting the selected matches to the browser."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from games.models import Match
from glee_site.records.formats import FORMATS, Format
from glee_site.records.reading import read_records

_BLOCK_BYTES = 256 * 1024


def export_action(name: str) -> Callable[[Any, HttpRequest, QuerySet[Match]], Any]:
    @admin.action(description=f"Export as {FORMATS[name].title}", permissions=["view"])
    def export(
        model_admin: Any, request: HttpRequest, matches: QuerySet[Match]
    ) -> StreamingHttpResponse | None:
        try:
            return _download(matches, FORMATS[name])
        except OSError as error:
            messages.error(request, f"The export could not be written: {error.strerror}.")
            return None

    export.__name__ = f"export_{name}"
    return export


def _download(matches: QuerySet[Match], form: Format) -> StreamingHttpResponse:
    # Written in full before the first byte is sent, so that a failure cannot pass for a short file.
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        file.write(form.download_prefix)
        file.writelines(form.encode(read_records(matches)))
        file.flush()
        on_failure.pop_all()
    name = f"matches-{timezone.now():%Y%m%d-%H%M%S}.{form.extension}"
    headers = {
        "Content-Length": str(file.tell()),
        "Content-Disposition": content_disposition_header(True, name),
    }
    return StreamingHttpResponse(_blocks(file), form.content_type, headers=headers)


async def _blocks(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Asynchronous, because under ASGI Django reads a synchronous iterator into memory whole."""
    with file:
        file.seek(0)
        while block := await asyncio.to_thread(file.read, _BLOCK_BYTES):
            yield block
