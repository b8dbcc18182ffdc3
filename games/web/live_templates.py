"""The three templates that every move draws for every game. Jinja draws them ten times faster."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe
from jinja2 import Environment, FileSystemLoader, StrictUndefined


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(settings.ASSETS_DIR, "templates", "live")),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=settings.DEBUG,
    )
    # They would be copied for every drawing, and none is used.
    environment.globals.clear()
    return environment


def draw(name: str, **context: object) -> SafeString:
    return mark_safe(_environment().get_template(f"{name}.jinja").render(context))
