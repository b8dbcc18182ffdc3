from decimal import Decimal as D

import pytest

from games.rules.persuasion.theory import bluffing_rate
from tests.support.playing import Board, decide

YES, NO = decide("yes"), decide("no")


def market(qualities, purchases, **chosen):
    """``qualities`` spells the rounds with H and L, and ``purchases`` the answers with y and n."""
    draws = ["high" if letter == "H" else "low" for letter in qualities]
    chosen |= {"qualities": draws, "total_rounds": len(draws), "seller_message_type": "binary"}
    board = Board("persuasion", **chosen)
    for letter in purchases:
        board.play(YES, YES if letter == "y" else NO)
    return board


def test_a_full_game_is_scored():
    outcome = market("H" * 8 + "L" * 12, "y" * 11 + "n" * 9, product_price=10_000, v=40_000).outcome
    assert list(outcome.payoffs.values()) == [110_000, 210_000]
    assert list(outcome.self_gains.values()) == [D("0.55"), D("1.05")]
    assert (outcome.ending, outcome.efficiency, outcome.fairness) == ("completed", 1, D("0.75"))


@pytest.mark.parametrize(("qualities", "metrics"), [("HH", (0.5, None)), ("LL", (None, 0.5))])
def test_a_metric_with_nothing_to_count_is_empty(qualities, metrics):
    outcome = market(qualities, "yn").outcome
    assert (outcome.efficiency, outcome.fairness) == metrics


def test_a_game_cut_short_pays_nothing():
    board = market("HHH", "yy")
    outcome = board.game.outcome(board.game.abandon(board.state, "timeout"))
    assert set(outcome.payoffs.values()) == {0}


@pytest.mark.parametrize(("p", "v", "rate"), [("0.5", "1.25", "0.25"), ("0.8", "2", "1")])
def test_the_bayesian_sellers_bluffing_rate(p, v, rate):
    assert bluffing_rate(D(p), D(v) - 1, D(-1)) == D(rate)


def test_each_seat_has_the_keys_that_agents_read():
    board = market("HLH", "yn")
    seller, buyer = board.seen("player_1"), board.seen("player_2")
    assert set(seller) & set(buyer) >= {
        *("phase", "current_player", "round", "total_rounds", "product_price", "p", "history"),
        *("seller_message", "seller_message_type", "is_seller_know_cv", "seller_total_payoff"),
    }
    assert set(seller) - set(buyer) == {"current_quality"}
    assert set(buyer) - set(seller) == {"v", "u", "buyer_total_payoff"}
    assert [entry.get("quality") for entry in buyer["history"]] == ["high", None]
    assert seller["history"][1] == {
        **{"round": 2, "seller_message": "yes", "buyer_decision": "no", "bought": False},
        **{"seller_payoff": 0, "quality": "low"},
    }
    assert "v" in market("H", "", is_seller_know_cv=True).seen("player_1")


def test_a_myopic_buyer_sees_only_the_totals():
    board = market("HLHL", "yyn", is_myopic=True)
    seen = board.seen("player_2")
    assert (seen["history"], seen["units_sold"], seen["high_quality_sold"]) == ((), 2, 1)
    assert seen == market("LLHL", "nyy", is_myopic=True).seen("player_2")
    assert len(board.seen("player_1")["history"]) == 3


def test_quality_is_drawn_from_the_seed_with_chance_p():
    draws = [Board("persuasion", seed, p=0.8).view("player_1") for seed in range(1000)]
    assert 760 < sum(view.current_quality == "high" for view in draws) < 840
