"""What the strategist works out that a baseline does not."""

from decimal import Decimal

import numpy as np
import pytest

from agents.strategies.baselines import BASELINES
from agents.strategies.strategist.haggling import tidy
from agents.strategies.strategist.opponents import Stakes
from agents.strategies.strategist.player import Strategist
from agents.strategies.strategist.priorities import believe
from games.rules.luck import Luck
from tests.benchmarks.strategist.comparison import compare
from tests.support.playing import Board, decide


def move(board, script=None):
    return (script or Strategist()).act(board.game, board.view(board.mover), Luck(1))


@pytest.mark.parametrize(
    ("gain", "break_even", "tidied"),
    [("612.37", 0, "610"), ("599.999", 0, "595"), ("203.4", 317, "203"), ("0.004", 0, "0.004")],
)
def test_the_named_amount_is_rounded_where_that_costs_little(gain, break_even, tidied):
    stakes = Stakes(np.ones(1), np.ones(1), break_even=Decimal(break_even))
    assert tidy(Decimal(gain), stakes) == Decimal(tidied)


def weights(board):
    view = board.view("player_2")
    rows = zip(view.issues, believe(view).expected, strict=True)
    return {issue.name: np.ptp(row) for issue, row in rows}


@pytest.mark.parametrize("kept", ["Food", "Water", "Firewood"])
def test_an_offer_or_a_statement_shows_what_the_other_side_cares_about(kept):
    terms = {"Food": 1, "Water": 1, "Firewood": 1, kept: 3}
    for shown in (
        decide("offer", terms=terms),
        decide("tell", preference={"kind": "most", "issue": kept}),
    ):
        believed = weights(Board("multi_issue", scenario="campsite", menu_only=True).play(shown))
        assert believed.pop(kept) > 1.2 * max(believed.values())


def test_it_gives_way_on_what_it_cares_less_about():
    landlords = {"Rent": 1700, "Lease": "24 months", "Move-in": "This week"}
    board = Board("multi_issue", scenario="rental")
    board.play(move(board).raw(), decide("offer", terms=landlords))
    terms = move(board).terms
    assert terms["Move-in"] == "This week"
    assert terms["Lease"] in ("6 months", "12 months")
    assert terms["Rent"] > 1200


def test_it_refuses_bait_that_lets_the_other_side_harm_it_later():
    goals = [
        {"type": "linear", "requires": [[1, 0]], "values": [1, 1]},
        {"type": "all_or_nothing", "requires": [[0, 0], [1, 0]], "values": [9, -9]},
    ]
    board = Board("commitment", commitments_per_player=[1, 1], turn_order=[0, 0], goals=goals)
    board.play(decide("offer", partner=1, added=[[1, 0]]))
    assert move(board, BASELINES["fair"]).decision == "accept"
    assert move(board).decision == "reject"


def test_it_never_proposes_a_deal_below_its_own_threshold():
    board = Board("scorable")
    while board.game.awaiting(board.state):
        role = board.mover
        view = board.play(move(board).raw()).view(role)
        assert view.history[-1].your_points >= view.mine.threshold


@pytest.mark.parametrize("name", ["negotiation", "persuasion", "commitment"])
def test_the_benchmark_runs_and_repeats(name):
    first, second = (
        {key: value for key, value in compare(name, range(3)).items() if "ms" not in key}
        for _ in range(2)
    )
    assert first == second
    assert first["lead"] == pytest.approx(first["hard"] - first["its gain"])
