"""The page behind a link to a friend: the host waits on it, and the friend joins from it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from games.actions.invitations import accept_invitation, start_invited, withdraw_invitation
from games.actions.players import player_of
from games.models import Invitation
from games.rules.registry import GAMES
from games.web.links import public_link
from games.web.views.lobby import refusals_to_lobby
from games.web.visitors import admit, find_seat, is_htmx


@never_cache
@refusals_to_lobby
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = get_object_or_404(Invitation.objects.select_related("host", "match"), token=token)
    player = player_of(request.user)
    is_host = player == found.host
    if found.match and find_seat(request.user, request.session, found.match.uid):
        room = found.match.get_absolute_url()
        return HttpResponseClientRedirect(room) if is_htmx(request) else redirect(room)
    if request.method == "POST" and is_host and "start" in request.POST:
        return redirect(start_invited(found))
    if request.method == "POST" and is_host:
        withdraw_invitation(found)
        return redirect("lobby")
    # Joining takes a press, or the preview that a messenger fetches would take the seat.
    if request.method == "POST":
        return redirect(accept_invitation(found, admit(request)) or found)
    joined = list(found.joined.all())
    context = {
        "invitation": found,
        "is_host": is_host,
        "joined": joined,
        "is_crowd": found.places > 1
        or bool(found.rematch_of and found.rematch_of.seats.count() > 2),
        "has_joined": player in joined,
        "about": GAMES[found.game].presenter,
        "link": public_link(request, found.get_absolute_url()),
    }
    return render(request, "invitation.html", context, status=200 if found.is_open else 410)
