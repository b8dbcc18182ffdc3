"""Narrowing the list of matches. Subqueries, not joins, so that no match is listed twice."""

from typing import Any, get_args

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from games.models import Match, Move, Player, Seat
from games.rules.values import Ending

MARKS = {
    "fallback": Q(is_fallback=True),
    "takeover": Q(kind=Move.Kind.TAKEOVER),
    "forfeit": Q(kind=Move.Kind.FORFEIT),
}


def has_entry(condition: Q) -> Exists:
    return Exists(Move.objects.filter(condition, match=OuterRef("pk")))


def has_seat(condition: Q) -> Exists:
    return Exists(Seat.objects.filter(condition, match=OuterRef("pk")))


def matching(words: str, *, real_names: bool) -> Q:
    named = Q(player__pseudonym__iexact=words) | Q(player__slug__iexact=words)
    by_name = Q(player__name__icontains=words)
    named |= by_name if real_names else by_name & ~Q(player__kind=Player.Kind.HUMAN)
    return (
        Q(uid__istartswith=words)
        | Q(external_id__iexact=words)
        | Q(has_seat(named))
        | Q(has_entry(Q(text__icontains=words)))
    )


class _ChoiceFilter(admin.SimpleListFilter):
    def condition(self, choice: str) -> Q | Exists:
        raise NotImplementedError

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        choice = self.value()
        if choice is None:
            return queryset
        if choice not in dict(self.lookup_choices):
            raise IncorrectLookupParameters
        return queryset.filter(self.condition(choice))


class EndingFilter(_ChoiceFilter):
    title = parameter_name = "ending"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(ending, ending.replace("_", " ")) for ending in get_args(Ending)]

    def condition(self, choice: str) -> Q:
        return Q(ending=choice)


class AgentFilter(_ChoiceFilter):
    title = parameter_name = "agent"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        agents = Player.objects.filter(slug__isnull=False).order_by("name")
        return [(str(slug), name) for slug, name in agents.values_list("slug", "name")]

    def condition(self, choice: str) -> Exists:
        return has_seat(Q(player__slug=choice))


class MarkFilter(_ChoiceFilter):
    title = parameter_name = "mark"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(mark, f"has a {mark}") for mark in MARKS]

    def condition(self, choice: str) -> Exists:
        return has_entry(MARKS[choice])
