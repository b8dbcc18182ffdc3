"""Boards for tests: written out, or drawn with many ties and uneven holdings."""

from decimal import Decimal
from random import Random

from games.rules.commitment.board import Board

TIED = (-2, -1, 0, 0, 1, 2)
EXTREME = (10**9, -(10**9), Decimal("1e-20"), Decimal("-1e-20"), 0.1, 0.2, -0.3, 0)


def board_of(counts, order, *goals):
    return Board(
        commitments_per_player=counts,
        turn_order=order,
        goals=[dict(zip(("type", "requires", "values"), goal, strict=True)) for goal in goals],
    )


def drawn(seed, values=TIED):
    """A board, and a state of it."""
    chance = Random(seed)
    counts = chance.choice([(2, 2), (3, 0, 2), (1, 1, 1, 1), (4, 1, 1), (2, 1, 2)])
    everything = [(p, i) for p, count in enumerate(counts) for i in range(count)]
    goals = [
        (
            chance.choice(["linear", "all_or_nothing"]),
            chance.sample(everything, chance.randint(1, 4)),
            chance.choices(values, k=len(counts)),
        )
        for _ in range(5)
    ]
    board = board_of(counts, chance.choices(range(len(counts)), k=4), *goals)
    board = board.model_copy(update={"max_new_per_side": chance.randint(1, 3)})
    return board, frozenset(chance.sample(everything, chance.randint(0, 3)))
