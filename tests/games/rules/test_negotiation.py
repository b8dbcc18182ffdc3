from decimal import Decimal as D

import pytest

from games.rules.errors import IllegalMove
from tests.support.playing import Board, counter, decide, price


def table(seller=100, buyer=120, **chosen):
    return Board("negotiation", player_1_value=seller, player_2_value=buyer, **chosen)


@pytest.mark.parametrize(
    ("buyer", "agreed", "payoffs", "efficiency", "fairness"),
    [(120, 105, [5, 15], 1, "0.99"), (120, 50, [-50, 70], 0, "-0.44"), (100, 100, [0, 0], 1, "1")],
)
def test_a_deal_is_scored(buyer, agreed, payoffs, efficiency, fairness):
    outcome = table(buyer=buyer).play(price(agreed), decide("AcceptOffer")).outcome
    assert list(outcome.payoffs.values()) == payoffs
    assert list(outcome.self_gains.values()) == [D(payoff) / 100 for payoff in payoffs]
    assert (outcome.efficiency, outcome.fairness) == (efficiency, D(fairness))
    assert outcome.terms["agreed_price"] == agreed


@pytest.mark.parametrize(("buyer", "efficiency"), [(80, 1), (100, 1), (120, 0)])
def test_no_deal_is_efficient_only_with_nothing_to_gain(buyer, efficiency):
    outcome = table(buyer=buyer).play(price(110), decide("WalkAway")).outcome
    assert (outcome.ending, outcome.efficiency, outcome.fairness) == ("walked_away", efficiency, 1)
    assert set(outcome.payoffs.values()) == {0}


@pytest.mark.parametrize("rejection", [decide("RejectOffer"), counter(90), counter("junk")])
def test_a_rejection_in_the_last_round_ends_it_with_or_without_a_price(rejection):
    assert table(max_rounds=1).play(price(110), rejection).outcome.ending == "no_deal"


def test_an_earlier_rejection_needs_a_price():
    with pytest.raises(IllegalMove, match="counteroffer"):
        table().play(price(110), decide("RejectOffer"))


def test_the_state_has_the_keys_that_agents_read():
    board = table().play(price(150), counter(90, message="Less"))
    seen = board.seen("player_1")
    assert set(seen) == {
        *("phase", "current_player", "round", "horizon_known", "max_rounds", "player_1_role"),
        *("player_2_role", "last_offer", "history", "messages_allowed", "complete_information"),
        *("chat_allowed", "player_1_value"),
    }
    offer = {"price": 90, "message": "Less", "from_player": "player_2", "round": 2}
    assert (seen["round"], seen["current_player"], seen["last_offer"]) == (2, "player_1", offer)
    first, last = board.play(decide("AcceptOffer")).seen("player_1")["history"]
    assert (first["counteroffer"], first["decided_by"]) == (90, "player_2")
    assert last == {"round": 2, "offer": offer, "decision": "AcceptOffer", "decided_by": "player_1"}


def test_a_hidden_horizon_stops_after_99_rounds():
    board = table(horizon_known=False).play(price(150), *[counter(110)] * 98)
    assert "max_rounds" not in board.seen(board.mover)
    assert board.play(counter(110)).outcome.ending == "no_deal"
