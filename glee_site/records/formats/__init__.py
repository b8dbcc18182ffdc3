"""The export formats. A new one is a module here and a row in FORMATS."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO

from glee_site.records.formats import (
    bundle,
    chat_lines,
    corpus,
    glee_folders,
    match_lines,
    message_rows,
    recruiter_ids,
    seat_rows,
)
from glee_site.records.formats.export import Export
from glee_site.records.formats.selection import Selection
from glee_site.records.formats.snapshot import snapshot

_JSONL = "jsonl", "application/jsonl; charset=utf-8"
_CSV = "csv", "text/csv; charset=utf-8"
_ZIP = "zip", "application/zip"


@dataclass(frozen=True)
class Format:
    title: str
    extension: str
    content_type: str
    encode: Callable[[Export], Iterator[bytes]]


FORMATS = {
    "jsonl": Format("JSONL", *_JSONL, match_lines.encode),
    "csv": Format("CSV", *_CSV, seat_rows.encode),
    "bundle": Format("Tidy tables with a codebook", *_ZIP, bundle.encode),
    "convokit": Format("ConvoKit corpus", *_ZIP, corpus.encode),
    "tct": Format("Team Communication Toolkit CSV", *_CSV, message_rows.encode),
    "chat": Format("Chat JSONL for fine-tuning", *_JSONL, chat_lines.encode),
    "glee": Format("GLEE's layout", "tar.gz", "application/gzip", glee_folders.encode),
    "recruiter-ids": Format("Recruiter ids", *_CSV, recruiter_ids.encode),
}


def write_export(
    name: str,
    selection: Selection,
    file: IO[bytes],
    on_match: Callable[[], None],
    *,
    for_spreadsheet: bool = False,
) -> list[str]:
    """Write one whole export, of the data as it was at one moment, or raise.

    ``on_match`` follows each match, and may write to the database. Returns sentences, to be
    shown to whoever asked, on what the format had no place for.
    """
    with snapshot(on_match) as after_match:
        export = Export(selection, after_match, for_spreadsheet)
        for block in FORMATS[name].encode(export):
            file.write(block)
    return export.remarks
