"""Reading whole matches a chunk at a time, so that memory does not grow with their number."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from games.models import Match, Move, Player, Seat

CHUNK = 100


@dataclass(frozen=True)
class Record:
    match: Match
    seats: Sequence[Seat]
    log: Sequence[Move]


def read_records(matches: QuerySet[Match]) -> Iterator[Record]:
    """The matches, oldest first, at four queries a chunk."""
    rest = ordered = matches.prefetch_related(None).defer("snapshot").order_by("pk")
    while chunk := list(rest[:CHUNK]):
        yield from _whole(chunk)
        rest = ordered.filter(pk__gt=chunk[-1].pk)


def _whole(matches: Sequence[Match]) -> Iterator[Record]:
    seats = Seat.objects.filter(match__in=matches).order_by("pk").in_bulk()
    entries = list(Move.objects.filter(match__in=matches).order_by("match_id", "number"))
    players = Player.objects.in_bulk(
        {entry.author_id for entry in entries}
        | {pk for seat in seats.values() for pk in (seat.player_id, seat.stand_in_id) if pk}
    )

    seats_by_match, logs = defaultdict(list), defaultdict(list)
    for seat in seats.values():
        seat.player = players[seat.player_id]
        seat.stand_in = players[seat.stand_in_id] if seat.stand_in_id else None
        seats_by_match[seat.match_id].append(seat)
    for entry in entries:
        entry.seat, entry.author = seats[entry.seat_id], players[entry.author_id]
        logs[entry.match_id].append(entry)

    for match in matches:
        # A match under way may have moved on since its row was read.
        log = [entry for entry in logs[match.pk] if entry.number <= match.entry_count]
        yield Record(match, seats_by_match[match.pk], log)
