"""The front page, and the ways from it into a friendly match."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.actions.invitations import ask_for_rematch, invite
from games.actions.players import player_of, pool_for
from games.actions.seating import Friendly, start_friendly
from games.actions.table import seats_of
from games.models import Match
from games.rules.errors import Refusal
from games.rules.multi_issue.scenario import DISPUTES, shipped
from games.rules.registry import GAMES
from games.web.limits import TooMany
from games.web.own_files import own_files
from games.web.setup_form import SetupForm
from games.web.visitors import admit_to_match, count_match, game_or_404, seat_or_404

FEATURED = 3

View = Callable[..., HttpResponse]


def refusals_to_lobby(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except TooMany:
            raise
        except Refusal as refusal:
            messages.error(request, refusal.reason)
            return redirect("lobby")

    return guarded


@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    player = player_of(request.user)
    under_way = player.seats.filter(is_open=True).select_related("match") if player else None
    cards = [
        {"name": name, "about": game.presenter, "art": own_files(name).art}
        for name, game in GAMES.items()
    ]
    context = {
        "games": cards[:FEATURED],
        "more_games": cards[FEATURED:],
        "disputes": [(slug, shipped()[slug].title) for slug in DISPUTES],
        "under_way": under_way.order_by("-pk")[:6] if under_way is not None else (),
    }
    return render(request, "lobby.html", context)


@require_POST
@refusals_to_lobby
def play(request: HttpRequest, game: str) -> HttpResponse:
    rules = game_or_404(game)
    terms = Friendly(rules, role=rules.newcomer_role)
    return redirect(start_friendly(terms, admit_to_match(request), None, Match.Origin.QUICK))


@refusals_to_lobby
def setup(request: HttpRequest, game: str) -> HttpResponse:
    rules = game_or_404(game)
    data = request.POST if request.method == "POST" else None
    form = SetupForm(rules, data, initial=request.GET.dict())
    if not form.is_valid():
        return render(request, "setup.html", {"form": form, "about": rules.presenter})
    player = admit_to_match(request)
    if agent := form.agent():
        return redirect(start_friendly(form.terms(), player, agent, Match.Origin.CUSTOM))
    return redirect(invite(form.terms(), player))


@require_POST
@refusals_to_lobby
def play_again(request: HttpRequest, uid: UUID) -> HttpResponse:
    seat = seat_or_404(request, uid)
    if seat.host_page:
        return redirect(seat.host_page)
    count_match(request, seat.player)
    match = seat.match
    seats = seats_of(match)
    opponent = seats[(seats.index(seat) + 1) % len(seats)]
    role = opponent.role if "swap" in request.POST else seat.role
    terms = Friendly(match.rules, match.chosen, role, match.turn_seconds)
    if match.origin == Match.Origin.INVITATION and sum(s.player.is_human for s in seats) > 1:
        return redirect(ask_for_rematch(match, terms, seat.player))
    if match.origin == Match.Origin.TRIAL and request.user.is_staff:
        return redirect(start_friendly(terms, seat.player, opponent.player, Match.Origin.TRIAL))
    if match.origin == Match.Origin.CUSTOM and opponent.player in pool_for(match.game, seat.player):
        return redirect(start_friendly(terms, seat.player, opponent.player, Match.Origin.CUSTOM))
    return redirect(start_friendly(terms, seat.player, None, Match.Origin.QUICK))
