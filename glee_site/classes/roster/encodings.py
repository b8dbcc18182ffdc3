"""The text of a file of names, which seldom says how it is encoded."""

import codecs
import re
import unicodedata
from contextlib import suppress

from games.rules.errors import Refusal

_LEGACY = {
    "cp1252": "Windows Western European",
    "mac_roman": "Mac Roman",
    "cp1250": "Windows Central European",
    "cp1254": "Windows Turkish",
    "cp1251": "Windows Cyrillic",
    "cp1253": "Windows Greek",
    "cp850": "DOS Western European",
}
"""The likeliest first, which settles a tie."""

_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíóúñüçàèòïì",
    "áâãàçéêíóôõú",
    "æøåé",
    "åäöé",
    "áðéíóúýþæö",
    "ąćęłńóśźż",
    "áčďéěíňóřšťúůýžäľĺôŕ",
    "áéíóöőúüű",
    "ăâîşţ",
    "čćđšž",
    "çğıi̇öşüâ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґђјљњћџў",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐ",
)
_WORD = re.compile(r"[A-Za-z\x80-\u009f\u00a1-\uffff]+")
_VOWEL = re.compile("[aeiouyæøœıаеиоуыэюяієαεηιουω]")
_PUNCTUATION = re.compile(r"^\w’(?=\w)|’$|^[“„‘«–—€]|[”“»…°º]$")
_SAMPLE = 50_000


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that had to be guessed."""
    if declared := _declared(data):
        try:
            return data.decode(declared), ""
        except UnicodeDecodeError:
            raise Refusal("The file is damaged or cut short. Save it again.") from None
    with suppress(UnicodeDecodeError):
        return data.decode(), ""
    readings = {}
    for encoding, name in _LEGACY.items():
        with suppress(UnicodeDecodeError):
            readings[name] = data.decode(encoding)
    best = min(readings, key=lambda name: _strangeness(readings[name]))
    return readings[best], best


def _declared(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = data[:1000:2].count(0), data[1:1000:2].count(0)
    if min(even, odd) * 4 < max(even, odd) > len(data[:1000]) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return ""


def _strangeness(text: str) -> int:
    """General detectors need running prose. This asks how unlike names the words look."""
    words = {_PUNCTUATION.sub("", word) for word in _WORD.findall(text[:_SAMPLE])}
    return sum(_faults(word) for word in words if not word.isascii())


def _faults(word: str) -> int:
    foreign = {letter for letter in word.lower() if not letter.isascii()}
    is_latin = max(foreign) < "\u0370"
    return (
        2 * sum(not letter.isalpha() for letter in word)
        + 2 * (not any(foreign <= set(alphabet) for alphabet in _ALPHABETS))
        + 2 * (not is_latin and any(letter.isascii() for letter in word))
        + 2 * (is_latin and len(word) > 2 and not any(letter.isascii() for letter in word))
        + (not (word.istitle() or word.isupper()))
        + (not _VOWEL.search(unicodedata.normalize("NFD", word.lower())))
    )
