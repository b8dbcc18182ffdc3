"""The one door for moves, and the ways in which a seat is given up."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.actions.table import Table, locked
from games.models import Match, Move, Player, Seat
from games.rules.errors import IllegalMove, Refusal
from games.rules.values import Ending


class OutOfTurn(Refusal):
    """The match is over, or is not waiting for that move."""


@dataclass(frozen=True)
class Typed:
    """The fields of a game's controls, as a person filled them in."""

    fields: Mapping[str, str]


@dataclass(frozen=True)
class Fallback:
    """Marks a move or line that ``author`` made because the seat's own agent could not."""

    author: Player
    reason: str

    def marks(self) -> dict[str, object]:
        return {"author": self.author, "is_fallback": True, "reason": self.reason[:200]}


@dataclass(frozen=True)
class Receipt:
    match: Match
    repeated: bool = False
    """The turn had been played before, and nothing changed."""


def submit_move(
    seat: Seat, turn: int | None, raw: object, *, fallback: Fallback | None = None
) -> Receipt:
    """Play ``raw`` as the seat's move number ``turn`` (None: its next), or raise a Refusal."""
    with locked(seat.match_id) as table:
        match, seat = table.match, table.seat(seat.pk)
        if turn is not None and 1 <= turn < seat.turn:
            return Receipt(match, repeated=True)
        check_active(match)
        if not seat.is_awaited:
            raise OutOfTurn("It is not your turn.")
        if turn not in (None, seat.turn):
            raise OutOfTurn(f"Your next turn is number {seat.turn}.")

        game, state = match.rules, match.load_state()
        if isinstance(raw, Typed):
            raw = game.presenter.read_form(game.view(state, seat.role), raw.fields)
        action = game.parse(state, seat.role, raw)
        if len(action.message or "") > match.message_length:
            reason = f"A message can have at most {match.message_length:,} characters here."
            raise IllegalMove(reason, "message")
        table.append(
            seat,
            Move.Kind.MOVE,
            turn=seat.turn,
            action=action.model_dump(mode="json", exclude_none=True, exclude={"message"}),
            text=action.message or "",
            **(fallback.marks() if fallback else {}),
        )
        match.step_count += 1
        seat.turn += 1
        seat.deadline = seat.owed_since = None
        table.advance(game.apply(state, seat.role, action))
        table.save()
        return Receipt(match)


def check_active(match: Match) -> None:
    if not match.is_active:
        raise OutOfTurn("This match is over.")


def forfeit(table: Table, seat: Seat, ending: Ending, reason: str) -> None:
    """End the match against a seat that will not or did not play on."""
    table.append(seat, Move.Kind.FORFEIT, action={"ending": ending}, reason=reason)
    seat.forfeited = True
    table.advance(table.match.rules.abandon(table.match.load_state(), ending))
    table.save()


def resign(seat: Seat) -> None:
    with locked(seat.match_id) as table:
        if table.match.is_active:
            forfeit(table, table.seat(seat.pk), "walked_away", "left the match")


def hand_over(seat: Seat, stand_in: Player, reason: str) -> None:
    """Let a pool agent play the rest of the match in this seat."""
    with locked(seat.match_id) as table:
        seat = table.seat(seat.pk)
        if table.match.is_active and seat.stand_in is None:
            seat.stand_in = stand_in
            table.append(seat, Move.Kind.TAKEOVER, action=stand_in.version, reason=reason)
            table.save()
