"""A person's guess at what a hidden opponent was."""

from datetime import timedelta

from django.utils import timezone

from games.models import Seat
from games.rules.errors import Refusal

TIME_TO_GUESS = timedelta(days=1)


def owes_guess(seat: Seat) -> bool:
    """Whether this seat's person must answer before anything names the opponent to them."""
    match = seat.match
    if not match.hides_identity or match.ended_at is None or seat.guess:
        return False
    if seat.host_page:
        return False
    return seat.player.is_human and timezone.now() < match.ended_at + TIME_TO_GUESS


def record_guess(seat: Seat, guess: str) -> None:
    """Only the first answer counts, since a later one could follow the reveal."""
    if guess not in Seat.Guess.values:
        raise Refusal("Answer human or AI, or skip the question.")
    if owes_guess(seat):
        Seat.objects.filter(pk=seat.pk, guess="").update(guess=guess)
