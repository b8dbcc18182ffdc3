"""Doing what a pool agent owes: a reply to chat, then a move."""

from agents.situation import Situation, version_of
from agents.strategies.catalogue import STRATEGIES, scripted
from agents.strategies.examiners import EXAMINERS
from games.actions.chat import reply
from games.actions.moves import Fallback, submit_move
from games.actions.players import STAND_IN
from games.models import Seat
from games.rules.errors import Refusal


def owing_seat(seat_id: int) -> Seat | None:
    """Read in one query with its match, so that the turn number belongs to the state."""
    seats = Seat.objects.select_related("match", "player", "stand_in")
    return seats.filter(pk=seat_id, owed_since__isnull=False).first()


def is_overtaken(seat: Seat) -> bool:
    """Whether what the seat owed when it was read is settled, or another move has come since."""
    now = owing_seat(seat.pk)
    if now is None:
        return True
    return seat.unanswered is None and now.match.step_count != seat.match.step_count


def uses_model(seat: Seat) -> bool:
    slug = version_of(seat)["strategy"]
    return slug not in EXAMINERS and STRATEGIES[slug].uses_model


def act_by_script(seat: Seat, fallback: Fallback | None = None) -> None:
    """One reply or one move. Doing it twice is harmless: the second is dropped as a repeat."""
    slug = STAND_IN if fallback else version_of(seat)["strategy"]
    strategy = EXAMINERS.get(slug) or scripted(slug)
    now = Situation.of(seat)
    try:
        if seat.unanswered is not None:
            heard = next((s.text for s in reversed(now.chat) if s.role != seat.role), "")
            words = strategy.answer(now.game, now.view, heard, now.luck, seat.lines_said)
            reply(seat, seat.unanswered, words, fallback=fallback)
        else:
            action = strategy.act(now.game, now.view, now.luck)
            submit_move(seat, seat.turn, action.raw(), fallback=fallback)
    except Refusal:
        if not is_overtaken(seat):
            raise
