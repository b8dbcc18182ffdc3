"""The export formats. A new one is a module here and a row in FORMATS."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from glee_site.records.formats import match_lines, seat_rows
from glee_site.records.reading import Record


@dataclass(frozen=True)
class Format:
    title: str
    extension: str
    content_type: str
    encode: Callable[[Iterable[Record]], Iterator[bytes]]
    download_prefix: bytes = b""
    """Starts a browser's download, but not the command's output, which programs read."""


FORMATS = {
    "jsonl": Format("JSONL", "jsonl", "application/jsonl; charset=utf-8", match_lines.encode),
    # Excel needs the byte-order mark to recognise UTF-8.
    "csv": Format("CSV", "csv", "text/csv; charset=utf-8", seat_rows.encode, codecs.BOM_UTF8),
}
