"""The leaderboards."""

from hashlib import sha256

from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.models import Player, Season
from games.ratings.boards import OVERALL, Entry, board_names, overall_games, standings
from games.ratings.seasons import season_standings, state_of
from games.rules.registry import game_choices
from games.web.intervals import Axis

PAGE_SIZE = 50
CACHE_SECONDS = 4
_WHO = {"all": "Everyone", "people": "People", "agents": "Agents"}


@never_cache
def board(request: HttpRequest) -> HttpResponse:
    seasons = {season.slug: season for season in Season.objects.defer("final_board")}
    slug = request.GET.get("season", "")
    name, who = request.GET.get("game") or OVERALL, request.GET.get("who") or "all"
    season = seasons.get(slug)
    if (slug and not season) or name not in board_names(season) or who not in _WHO:
        raise Http404("There is no such board.")

    entries = [
        entry
        for entry in _entries(name, season)
        if who == "all" or (entry.kind == Player.Kind.HUMAN) == (who == "people")
    ]
    ranked = list(enumerate(entries, 1))
    page = Paginator(ranked, PAGE_SIZE).get_page(request.GET.get("page"))
    own = _own_players(request)
    # Your own rows stay in sight on every page.
    shown = sorted({*page, *(pair for pair in ranked if pair[1].player in own)})
    axis = Axis(end for _, entry in shown for end in (entry.low, entry.high))
    titles = {OVERALL: "Overall", **dict(game_choices())}
    state = state_of(season) if season else ""
    facts = [(n, e.player, e.name, e.matches, round(e.low), round(e.high)) for n, e in shown]
    digest = sha256(repr((facts, state)).encode()).hexdigest()[:16]
    if request.headers.get("X-Shown") == digest:
        return HttpResponse(status=204)
    context = {
        "game": name,
        "title": titles[name],
        "games": [(each, titles[each]) for each in board_names(season)],
        "averaged": [titles.get(game, game).lower() for game in overall_games(season)],
        "who": who,
        "groups": _WHO.items(),
        "season": season,
        "state": state,
        "seasons": [(each, name if each.includes(name) else OVERALL) for each in seasons.values()],
        "page": page,
        "axis": axis,
        "digest": digest,
        "rows": [
            (rank, entry, axis.bar(entry.low, entry.rating, entry.high), entry.player in own)
            for rank, entry in shown
        ],
    }
    return render(request, "boards/board.html", context)


def _entries(name: str, season: Season | None) -> list[Entry]:
    def read() -> list[Entry]:
        return season_standings(name, season) if season else standings(name, None, timezone.now())

    key = f"board:{season.pk if season else 'ever'}:{name}"
    return cache.get_or_set(key, read, CACHE_SECONDS) or []


def _own_players(request: HttpRequest) -> set[int]:
    if not request.user.is_authenticated:
        return set()
    return set(Player.objects.filter(user=request.user).values_list("pk", flat=True))
