"""Who is asking: their player, and their seat."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth import get_user_model, login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from games.actions.players import enrol
from games.models import Match, Player, Seat
from games.rules.protocol import AnyGame
from games.rules.registry import GAMES


def admit(request: HttpRequest) -> Player:
    """The visitor's player. A stranger becomes a guest."""
    if not request.user.is_authenticated:
        guest = get_user_model().objects.create_guest()
        login(request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
    return enrol(request.user)


def find_seat(user: Any, uid: UUID) -> Seat | None:
    if not user.is_authenticated:
        return None
    seats = Seat.objects.filter(match__uid=uid, player__user=user, player__kind=Player.Kind.HUMAN)
    return seats.select_related("match", "player").first()


def seat_or_404(request: HttpRequest, uid: UUID) -> Seat:
    seat = find_seat(request.user, uid)
    if seat is None:
        raise Http404
    return seat


def public_matches() -> QuerySet[Match]:
    """What anyone may watch. Friendly matches have free chat, and are not broadcast."""
    return Match.objects.filter(is_rated=True, is_private=False)


def game_or_404(name: str) -> AnyGame:
    if name not in GAMES:
        raise Http404
    return GAMES[name]


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
