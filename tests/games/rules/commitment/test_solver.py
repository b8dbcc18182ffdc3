from decimal import Decimal
from fractions import Fraction

import pytest

from games.rules.commitment.generator import Knobs, generate
from games.rules.commitment.lenses import payoffs
from games.rules.commitment.solver import TooLarge, solve
from tests.support.commitment_boards import EXTREME, TIED, board_of, drawn
from tests.support.plain_commitments import plain_solve


@pytest.mark.parametrize("values", [TIED, EXTREME], ids=["tied", "extreme"])
def test_it_agrees_with_plain_recursion_on_every_step(values):
    for seed in range(40):
        board, _ = drawn(seed, values)
        solution = solve(board)
        path = tuple((step.proposer, step.partner, step.added) for step in solution.path)
        assert (solution.payoff, path) == plain_solve(board)


def test_a_tiny_gain_counts_beside_a_huge_one():
    goals = ("linear", [(0, 0)], [10**9, 0]), ("linear", [(0, 1)], [Decimal("1e-30"), 0])
    solution = solve(board_of((2, 0), [0], *goals))
    assert solution.payoff == (10**9 + Fraction(1, 10**30), 0)


def test_passing_wins_a_tie_that_floats_would_break():
    goals = [("linear", [(0, 0)], [value, 0]) for value in (0.1, 0.2, -0.3)]
    assert solve(board_of((1, 1), [0, 1], *goals)).final == frozenset()


def test_the_last_of_many_states_is_valued_too():
    everything = [(player, index) for player in range(7) for index in range(2)]
    solution = solve(board_of((2,) * 7, [0, 2, 4, 6], ("all_or_nothing", everything, [1] * 7)))
    assert solution.final == set(everything)


def test_ten_players_over_five_rounds_are_within_the_limit():
    board = generate(Knobs(players=10, commitments_each=1, goals=15, rounds=5), 0)
    solution = solve(board)
    assert tuple(step.proposer for step in solution.path) == board.turn_order
    assert solution.final == frozenset().union(*(step.added for step in solution.path))
    assert solution.payoff == payoffs(board, solution.final)


@pytest.mark.parametrize(
    ("players", "each", "limit"),
    [(10, 5, "50 commitments in all, and the limit is 18"), (9, 2, "the limit is 1,000,000,000")],
)
def test_a_larger_game_is_refused_with_the_limit(players, each, limit):
    with pytest.raises(TooLarge, match=limit):
        solve(generate(Knobs(players=players, commitments_each=each, rounds=5), 0))
