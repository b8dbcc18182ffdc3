"""A match's log as a conversation, in the words of one view."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from games.models import Match, Move, Seat
from games.sight import audible

HIDDEN_NAME = "Your opponent"


@dataclass(frozen=True)
class Entry:
    number: int
    step: int
    round: int | None
    role: str
    speaker: str
    is_mine: bool
    kind: str
    text: str
    """What the rules say happened."""
    message: str
    """The speaker's own words."""
    mood: str
    note: str
    created_at: datetime


def is_disguised(match: Match, seat: Seat, view: Any) -> bool:
    return match.hides_identity and match.is_active and seat.role != view.role


def name_of(match: Match, seat: Seat, view: Any) -> str:
    if not is_disguised(match, seat, view):
        return seat.player.name
    return HIDDEN_NAME if view.role else match.rules.presenter.role_name(view, seat.role)


def transcript(
    match: Match,
    seats: Sequence[Seat],
    view: Any,
    *,
    reveal: bool = False,
    after: int = 0,
    until: int | None = None,
) -> list[Entry]:
    """The entries numbered from ``after`` (not included) to ``until``."""
    log = audible(match, view.role, reveal=reveal)
    log = log.filter(number__gt=after, step__gte=view.remembered_from)
    moves = list(log if until is None else log.filter(number__lte=until))
    if not moves:
        return []
    lines = {line.step: line for line in match.rules.presenter.lines(view, moves[0].step)}
    seats_by_id = {seat.pk: seat for seat in seats}
    entries = []
    for move in moves:
        seat = seats_by_id[move.seat_id]
        # Only an agent is ever stood in for, so such a mark would give a hidden identity away.
        unmarked = is_disguised(match, seat, view) and not reveal
        line = lines.get(move.step) if move.kind == Move.Kind.MOVE else None
        if (move.kind == Move.Kind.MOVE and line is None) or (
            move.kind == Move.Kind.TAKEOVER and unmarked
        ):
            continue
        speaker = seat.player.name if reveal else name_of(match, seat, view)
        if seat.stand_in and move.author_id == seat.stand_in_id and not unmarked:
            speaker = f"{seat.stand_in.name}, standing in"
        entries.append(
            Entry(
                number=move.number,
                step=move.step,
                round=line.round if line else None,
                role=seat.role,
                speaker="You" if seat.role == view.role else speaker,
                is_mine=seat.role == view.role,
                kind=move.kind,
                text=line.text if line else _event(move, seat),
                message=(line.message or "") if line else move.text,
                mood=line.mood if line else "",
                note="" if unmarked else _note(move),
                created_at=move.created_at,
            )
        )
    return entries


def _event(move: Move, seat: Seat) -> str:
    if move.kind == Move.Kind.TAKEOVER:
        return f"{seat.actor.name} ({seat.actor.label}) plays on in this seat: {move.reason}"
    return move.reason.capitalize() if move.kind == Move.Kind.FORFEIT else ""


def _note(move: Move) -> str:
    if move.is_fallback:
        return f"Fallback by a scripted agent: {move.reason}"
    return "Private" if move.audience else ""
