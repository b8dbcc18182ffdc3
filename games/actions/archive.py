"""Storing matches that were played elsewhere, in bulk, as ordinary finished ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db import transaction

from games.actions.table import Table
from games.models import Match, Move, Player, Seat
from games.rules.protocol import AnyGame
from games.rules.roles import Role
from games.rules.values import Action


@dataclass(frozen=True)
class Played:
    game: AnyGame
    config: Any
    seed: int
    players: Mapping[Role, Player]
    moves: Sequence[tuple[Role, Action]]
    """As the rules parsed them."""
    last_state: Any
    """What those moves lead to."""


def store_finished(games: Sequence[Played], origin: Match.Origin) -> list[Match]:
    """All or none. Nothing is announced, since nobody can be waiting on these."""
    tables = [_settled(played, origin) for played in games]
    with transaction.atomic():
        matches = Match.objects.bulk_create(table.match for table in tables)
        Seat.objects.bulk_create(seat for table in tables for seat in table.seats)
        Move.objects.bulk_create(
            entry
            for played, table in zip(games, tables, strict=True)
            for entry in _log(played, table)
        )
    return matches


def _settled(played: Played, origin: Match.Origin) -> Table:
    game = played.game
    if game.awaiting(played.last_state):
        raise ValueError(f"This game of {game.name} is not over.")
    match = Match(
        game=game.name,
        rules_version=game.version,
        config=played.config.model_dump(mode="json"),
        seed=played.seed,
        origin=origin,
        turn_seconds=settings.TURN_SECONDS,
        entry_count=len(played.moves),
        step_count=len(played.moves),
    )
    made = Counter(role for role, _ in played.moves)
    seats = []
    for role in game.roles(played.config):
        player = played.players[role]
        turn = made[role] + 1
        seats.append(
            Seat(match=match, role=role, player=player, agent_version=player.version, turn=turn)
        )
    table = Table(match, seats)
    table.advance(played.last_state)
    return table


def _log(played: Played, table: Table) -> list[Move]:
    seats = {seat.role: seat for seat in table.seats}
    turns: Counter[Role] = Counter()
    entries = []
    for step, (role, action) in enumerate(played.moves):
        turns[role] += 1
        entries.append(
            Move(
                match_id=table.match.pk,
                number=step + 1,
                step=step,
                kind=Move.Kind.MOVE,
                seat_id=seats[role].pk,
                author_id=seats[role].player_id,
                turn=turns[role],
                action=action.model_dump(mode="json", exclude_none=True, exclude={"message"}),
                text=action.message or "",
                created_at=table.now,
            )
        )
    return entries
