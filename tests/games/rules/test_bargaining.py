from decimal import Decimal as D

import pytest

from games.rules.bargaining.theory import first_proposers_share
from games.rules.errors import IllegalMove
from tests.support.playing import Board, decide, split

ACCEPT, REJECT = decide("accept"), decide("reject")


def table(**chosen):
    return Board("bargaining", **{"money_to_divide": 100, **chosen})


def test_a_deal_in_round_three_is_discounted_twice():
    board = table(money_to_divide=10**6, delta_1=0.9, delta_2=0.8)
    board.play(split(10**6, 0), REJECT, split(0, 10**6), REJECT, split(650_000, 350_000), ACCEPT)
    outcome = board.outcome
    assert outcome.payoffs == {"player_1": 526_500, "player_2": 224_000}
    assert outcome.self_gains == {"player_1": D("0.5265"), "player_2": D("0.224")}
    assert (outcome.efficiency, outcome.fairness) == (D("0.7505"), D("0.91"))
    assert outcome.terms == {"agreed_round": 3}


@pytest.mark.parametrize(("answer", "ending"), [("reject", "no_deal"), ("walkaway", "walked_away")])
def test_no_deal_pays_nothing_and_is_fair(answer, ending):
    outcome = table(max_rounds=1).play(split(60, 40), decide(answer)).outcome
    assert (outcome.ending, outcome.efficiency, outcome.fairness) == (ending, 0, 1)
    assert set(outcome.payoffs.values()) == {0}


@pytest.mark.parametrize(
    ("delta_1", "delta_2", "in_twelve", "unending"),
    [
        ("0.8", "0.8", "0.517378", "0.555556"),
        ("0.9", "0.9", "0.377669", "0.526316"),
        ("0.95", "0.8", "0.672750", "0.833333"),
        ("1", "1", "0", None),
    ],
)
def test_rubinsteins_shares(delta_1, delta_2, in_twelve, unending):
    assert round(first_proposers_share(D(delta_1), D(delta_2), 12), 6) == D(in_twelve)
    share = first_proposers_share(D(delta_1), D(delta_2), None)
    assert (share and str(round(share, 6))) == unending


def test_the_state_has_the_keys_that_agents_read():
    board = table(messages_allowed=True)
    assert board.seen("player_1")["last_offer"] is None
    seen = board.play(split(60, 40, message="Hello")).seen("player_2")
    assert set(seen) == {
        *("phase", "current_player", "proposer", "round", "horizon_known", "max_rounds"),
        *("money_to_divide", "last_offer", "history", "messages_allowed"),
        *("complete_information", "chat_allowed", "delta_2"),
    }
    assert (seen["phase"], seen["current_player"]) == ("decision", "player_2")
    offer = {"player_1_gain": 60, "player_2_gain": 40, "message": "Hello"}
    offer |= {"proposer": "player_1", "round": 1}
    seen = board.play(REJECT).seen("player_2")
    assert (seen["phase"], seen["proposer"], seen["last_offer"]) == ("offer", "player_2", offer)
    assert list(seen["history"]) == [
        {"round": 1, "proposer": "player_1", "offer": offer, "decision": "reject"}
    ]


def test_a_hidden_horizon_stops_after_99_rounds():
    board = table(horizon_known=False)
    for _ in range(99):
        assert "max_rounds" not in board.seen(board.mover)
        board.play(split(50, 50), REJECT)
    assert board.outcome.ending == "no_deal"


@pytest.mark.parametrize("pot", [0.01, 1, 100, 10_000, 1_000_000, 123_456.78, 10**15])
@pytest.mark.parametrize("share", [0, 0.1, 0.65, 1 / 3, 2 / 3, 0.57, 1])
def test_floats_that_were_meant_to_add_up_do(pot, share):
    for rest in (pot - pot * share, pot * (1 - share)):
        outcome = table(money_to_divide=pot).play(split(pot * share, rest), ACCEPT).outcome
        assert sum(outcome.payoffs.values()) == D(str(pot))


@pytest.mark.parametrize(
    ("offer", "reason"),
    [
        (split(60, 41), "add up to 100"),
        (split(60, 39.99), "add up to 100"),
        (split(101, -1), "negative"),
        (split(True, 99), "finite number"),
        (split(float("nan"), 1), "finite number"),
        (split(float("inf"), 1), "finite number"),
        ({"alice_gain": 100}, "bob_gain is missing"),
        (split(50, 50, message="x" * 2001), "limit is 2,000"),
    ],
)
def test_an_illegal_offer_is_refused_with_its_reason(offer, reason):
    with pytest.raises(IllegalMove, match=reason):
        table().play(offer)


def test_unknown_keys_and_unwanted_messages_are_dropped():
    board = table(messages_allowed=False).play(split(50, 50, message="x" * 3000, mood="calm"))
    assert board.seen("player_2")["last_offer"]["message"] is None
