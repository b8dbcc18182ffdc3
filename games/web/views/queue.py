"""Entering, waiting in and leaving the queue."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.actions.players import player_of
from games.actions.queue import join_queue, leave_queue
from games.web.views.lobby import refusals_to_lobby
from games.web.visitors import admit_to_match, game_or_404


@never_cache
@refusals_to_lobby
def queue(request: HttpRequest, game: str) -> HttpResponse:
    rules = game_or_404(game)
    if request.method == "POST":
        ticket = join_queue(admit_to_match(request), rules)
        return redirect(ticket.match) if ticket.match else redirect("queue", game)
    player = player_of(request.user)
    found = player.tickets.filter(game=game).first() if player else None
    if found and found.waiting_since:
        return render(request, "queue.html", {"game": game, "about": rules.presenter})
    return redirect(found.match if found and found.match and found.match.is_active else "lobby")


@require_POST
def leave(request: HttpRequest, game: str) -> HttpResponse:
    if player := player_of(request.user):
        leave_queue(player, game_or_404(game))
    # If a match began in the same instant, the queue's page leads to it.
    return redirect("queue", game)
