"""The parts of a room that have changed since a page last heard, as htmx swaps."""

import time
from collections.abc import Mapping
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.rules.errors import Refusal
from games.web.scene import Scene


def parts_of(scene: Scene) -> tuple[str, ...]:
    return ("status", "board", "controls", "chart") if scene.me else ("status", "board", "chart")


def render_part(name: str, scene: Scene, **extra: object) -> SafeString:
    html = render_to_string(f"room/{name}.html", {"scene": scene, "view": scene.view, **extra})
    return mark_safe(html)


def digest(html: str) -> str:
    return f"{crc32(html.encode()):08x}"


class Page:
    """What one browser's copy of a room holds."""

    def __init__(self, claims: Mapping[str, str]) -> None:
        seen = claims.get("seen", "")
        self._seen = int(seen) if seen.isdecimal() and len(seen) < 9 else 0
        self._digests = {"controls": claims.get("controls", "")}
        self._remembered_from = 0

    def catch_up(self, scene: Scene) -> str:
        """Unchanged parts are left alone, so a push never wipes what the player is typing."""
        forgets = scene.view.remembered_from != self._remembered_from
        entries = scene.entries(after=0 if forgets else self._seen)
        self._remembered_from = scene.view.remembered_from
        self._seen = entries[-1].number if entries else self._seen
        swaps = []
        if entries or forgets:
            lines = render_part("entries", scene, entries=entries)
            swaps.append(_swap("transcript", lines, "innerHTML" if forgets else "beforeend"))
        for name in parts_of(scene):
            html = render_part(name, scene)
            if self._digests.get(name) != digest(html):
                self._digests[name] = digest(html)
                swaps.append(_swap(name, stamped(html), "innerHTML"))
        return "".join([*swaps, pulse()])


def stamped(html: SafeString) -> SafeString:
    return format_html('<div data-digest="{}">{}</div>', digest(html), html)


def pulse() -> SafeString:
    """The server's time, which also tells the page that its socket is alive."""
    return format_html(
        '<div id="pulse" hx-swap-oob="true" data-now="{}" hidden></div>', round(time.time() * 1000)
    )


def notice(form: str, refusal: Refusal | None = None, key: str = "") -> SafeString:
    """The answer to a form. The page shows a refusal beside the field that it names."""
    return format_html(
        '<div id="notice" hx-swap-oob="true" data-form="{}" data-field="{}" data-key="{}" hidden>'
        "{}</div>",
        form,
        refusal.field or "" if refusal else "",
        key,
        refusal.reason if refusal else "",
    )


def _swap(target: str, html: SafeString, how: str) -> SafeString:
    return format_html('<div id="{}" hx-swap-oob="{}">{}</div>', target, how, html)
