from fractions import Fraction
from itertools import product

import pytest

from games.rules.commitment.generator import Knobs, generate
from games.rules.commitment.lenses import LENSES, lens_values, payoffs
from games.rules.commitment.offers import accepts, best_offer
from tests.support.commitment_boards import EXTREME, TIED, board_of, drawn
from tests.support.plain_commitments import plain_best_offer, plain_value

NOTHING = frozenset()
A, B, C = (0, 0), (1, 0), (2, 0)


def test_a_linear_goal_pays_by_share_and_the_other_kind_when_complete():
    goals = ("linear", [A, B, C], [1, 0, 0]), ("all_or_nothing", [A, B], [0, 5, 0])
    board = board_of((1, 1, 1), [0], *goals)
    assert payoffs(board, frozenset({A})) == (Fraction(1, 3), 0, 0)
    assert payoffs(board, frozenset({A, B})) == (Fraction(2, 3), 5, 0)


def test_the_optimist_loses_by_starting_an_all_or_nothing_goal():
    board = board_of((1, 1), [0], ("all_or_nothing", [A, B], [10, -4]))
    assert lens_values(board, NOTHING, "optimistic") == (10, 0)
    assert lens_values(board, frozenset({A}), "optimistic") == (5, 0)


def test_the_pessimist_fears_a_harm_that_no_other_sufferer_can_block():
    board = board_of((1, 1, 1), [0], ("linear", [A, B], [-10, -4, 0]))
    assert lens_values(board, NOTHING, "pessimistic") == (0, 0, 0)
    assert lens_values(board, frozenset({B}), "pessimistic") == (-15, -2, 0)


def test_a_partner_accepts_what_leaves_it_no_worse():
    board = board_of((1, 1), [0], ("linear", [A], [3, 0]), ("linear", [B], [3, -1]))
    assert accepts(board, NOTHING, frozenset({A}), 1, "myopic")
    assert not accepts(board, NOTHING, frozenset({A, B}), 1, "myopic")
    assert accepts(board, NOTHING, frozenset({A, B}), 1, "pessimistic")


def test_the_last_offer_wins_a_tie_that_floats_would_break():
    goals = [("linear", [A], [value, 0]) for value in (0.3, -0.1, -0.2)]
    assert best_offer(board_of((1, 1), [0], *goals), NOTHING, 0, 1, "myopic") == {A, B}


@pytest.mark.parametrize("values", [TIED, EXTREME], ids=["tied", "extreme"])
@pytest.mark.parametrize("lens", LENSES)
def test_values_and_offers_follow_the_plain_definitions(lens, values):
    for seed in range(25):
        board, made = drawn(seed, values)
        players = range(len(board.commitments_per_player))
        expected = tuple(plain_value(board, made, player, lens) for player in players)
        assert lens_values(board, made, lens) == expected
        for pair in product(players, players):
            assert best_offer(board, made, *pair, lens) == plain_best_offer(
                board, made, *pair, lens
            )


@pytest.mark.parametrize("lens", LENSES)
def test_a_state_may_have_more_than_64_commitments(lens):
    board = generate(Knobs(players=10, commitments_each=8, goals=60), 0)
    made = frozenset(product(range(10), range(1, 8, 2)))
    expected = tuple(plain_value(board, made, player, lens) for player in range(10))
    assert lens_values(board, made, lens) == expected
