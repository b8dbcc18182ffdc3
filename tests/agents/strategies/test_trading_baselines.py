from itertools import product

import pytest

from agents.strategies.baselines import BASELINES
from games.rules.luck import Luck
from tests.support.playing import Board, play_out
from tests.support.trading import WAIT, give, propose, sell

HUGE = 10**15


def move(slug, board):
    return BASELINES[slug].act(board.game, board.view(board.mover), Luck(1))


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("resource_exchange", {"holdings": [{"X": 3}, {}]}),
        ("resource_exchange", {"holdings": [{"X": HUGE, "Y": 1}, {"Z": 2}], "max_turns": 2}),
        ("ultimatum", {"holdings": [{"Dollars": 1}, {}]}),
        ("ultimatum", {"holdings": [{"Äpfel": HUGE}, {}], "max_turns": 99, "max_proposals": 1}),
        ("seller_buyer", {"cost": 60, "value": 40}),
        ("seller_buyer", {"cost": 0, "value": 0}),
        ("seller_buyer", {"cost": 99, "value": HUGE}),
    ],
)
def test_every_pairing_ends_without_a_loss_at_the_edges(name, chosen):
    board = Board(name, **chosen)
    for pair in product(BASELINES.values(), repeat=2):
        seated = dict(zip(("player_1", "player_2"), pair, strict=True))
        _, last = play_out(
            board.game, board.config, 1, lambda v, at=seated: at[v.role].act(board.game, v, Luck(1))
        )
        assert min(board.game.outcome(last).payoffs.values()) >= 0


@pytest.mark.parametrize("slug", BASELINES)
def test_in_an_exchange_it_takes_an_even_swap_and_counters_a_loss_with_one(slug):
    def offered(wool):
        return Board("resource_exchange").play(propose({"Wheat": 5}, {"Wool": wool}))

    assert move(slug, offered(5)).kind == "accept"
    assert move(slug, offered(6)).trade == ({"Wheat": 10}, {"Wool": 10})
    assert move(slug, offered(6).play(*[WAIT] * 6)).kind == "wait"


@pytest.mark.parametrize(("slug", "given"), [("fair", 50), ("hardliner", 20), ("tit-for-tat", 30)])
def test_its_opening_share_of_a_pot(slug, given):
    assert move(slug, Board("ultimatum")).trade == ({"Dollars": given}, {})


@pytest.mark.parametrize("slug", BASELINES)
def test_it_takes_any_gain_from_the_last_proposal_and_no_loss(slug):
    assert move(slug, Board("ultimatum", max_turns=2).play(give(1))).kind == "accept"
    for price, kind in ((39, "reject"), (41, "accept")):
        board = Board("seller_buyer", cost=40, max_proposals=1).play(sell(90), sell(price))
        assert move(slug, board).kind == kind
