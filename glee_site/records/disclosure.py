"""What may leave the site: which matches, for whom, and under which names."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from games.models import Match, Player, Seat


def is_admin(user: Any) -> bool:
    """Anyone else who may view matches is treated as a researcher."""
    return bool(user.is_superuser)


def being_played_by(user: Any) -> QuerySet[Match]:
    """Closed even to an admin, who would see the other side's secrets."""
    seats = Seat.objects.filter(player__user=user, is_open=True)
    return Match.objects.filter(pk__in=seats.values("match"))


def readable_by(user: Any) -> QuerySet[Match]:
    if is_admin(user):
        return Match.objects.exclude(pk__in=being_played_by(user))
    return Match.objects.filter(is_private=False).exclude(status=Match.Status.ACTIVE)


def public_name(player: Player) -> str:
    return player.pseudonym if player.is_human else player.slug or player.pseudonym


def shown_name(player: Player, user: Any) -> str:
    return player.pseudonym if player.is_human and not is_admin(user) else player.name


def public_version(version: Mapping[str, Any]) -> dict[str, Any]:
    """An agent's version, less its model's address, which can name a private host or hold a key."""
    return {key: value for key, value in version.items() if key != "api_base"}
