"""What the rules refuse, in words that a person can act on."""

import re
from collections.abc import Mapping
from typing import Any


def cause_of(fault: Mapping[str, Any]) -> str:
    """One of pydantic's complaints, without its Python."""
    return re.sub(r"Decimal\('(.*?)'\)", r"\1", fault["msg"].removeprefix("Value error, "))


class Refusal(Exception):
    """Input that cannot be used. ``field`` names the part at fault, if one is."""

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.field = field


class IllegalMove(Refusal):
    """An action that the rules do not allow."""


class BadConfig(Refusal):
    """Settings with which a game cannot be played."""
