"""Finding files, and reading them as people save them."""

import codecs
import json
import os
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, TextIO

from games.rules.errors import Refusal
from glee_site.records.importing.recorded import Found

MAX_RECORD = 10_000_000
"""Characters."""
TOO_LONG = f"A record can have at most {MAX_RECORD:,} characters."

_NOT_UTF8 = re.compile("[\udc80-\udcff]")

Reader = Callable[[Path], Iterator[Found]]


def search(
    path: Path, is_wanted: Callable[[Path, list[str]], bool], read: Reader
) -> Iterator[Found]:
    """The records in a file, or in each file under a folder that is wanted among its neighbours."""
    if not path.is_dir():
        yield from _guarded(path, read)
        return
    closed: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=closed.append):
        # Hidden entries are a version control's or an archiver's, such as macOS's "._" twins.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith(".") and is_wanted(Path(folder, name), names):
                yield from _guarded(Path(folder, name), read)
    yield from (Found.faulty(error.filename, error) for error in closed)


def _guarded(path: Path, read: Reader) -> Iterator[Found]:
    try:
        yield from read(path)
    except (OSError, UnicodeError, RecursionError, Refusal) as error:
        yield Found.faulty(path, error)


def opened(path: Path) -> TextIO:
    """Bytes that are not UTF-8 are kept for ``mended``, so that they affect one record only."""
    with path.open("rb") as stream:
        is_wide = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return path.open(encoding="utf-16" if is_wide else "utf-8-sig", errors="surrogateescape")


def mended(text: str) -> str:
    if "\x00" in text:
        raise Refusal("This is not text. Save it as UTF-8.")
    if _NOT_UTF8.search(text):
        text = text.encode(errors="surrogateescape").decode("cp1252")
    return text.rstrip("\x1a")


def whole_text(path: Path) -> str:
    with opened(path) as stream:
        text = stream.read(MAX_RECORD + 1)
    if len(text) > MAX_RECORD:
        raise Refusal(TOO_LONG)
    return mended(text)


def json_object(text: str, name: str = "The record") -> dict[str, Any]:
    try:
        tree = json.loads(text, parse_float=Decimal, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"{name} is not valid JSON. {error.msg}: character {error.pos + 1}."
        ) from None
    if not isinstance(tree, dict):
        raise Refusal(f"{name} must be a JSON object.")
    return tree


def _refuse_constant(word: str) -> None:
    raise Refusal(f"{word} is not a number that JSON allows.")
