"""The rules of resource exchange, ultimatum and seller-buyer."""

from decimal import Decimal

import pytest

from games.rules.errors import BadConfig, IllegalMove
from games.rules.roles import role_at
from tests.support.playing import Board
from tests.support.trading import (
    ACCEPT,
    REJECT,
    WAIT,
    action_of,
    arena_records,
    give,
    propose,
    sell,
)

SWAP = propose({"Wheat": 10}, {"Wool": 15})
EXCHANGE, ULTIMATUM, SALE = "resource_exchange", "ultimatum", "seller_buyer"


def test_every_arena_record_replays_to_its_payoffs(reference_data):
    records = arena_records(reference_data)
    assert len(records) == 150
    for record in records:
        board = Board(record["game"], **record["setup"])
        for move in record["moves"]:
            assert board.mover == role_at(move["player"])
            board.play(action_of(move))
        assert list(board.outcome.payoffs.values()) == record["payoffs"], record["id"]


@pytest.mark.parametrize(
    ("name", "chosen", "moves", "payoffs", "self_gain", "efficiency", "fairness"),
    [
        (EXCHANGE, {}, [SWAP, ACCEPT], [5, -5], "0.083333333", None, "0.8"),
        (EXCHANGE, {}, [propose({}, {}), ACCEPT], [0, 0], "0", None, "1"),
        (EXCHANGE, {}, [SWAP, *[WAIT] * 7], [0, 0], "0", None, "1"),
        (ULTIMATUM, {}, [give(10), give(30), ACCEPT], [70, 30], "0.7", 1, "0.6"),
        (ULTIMATUM, {}, [give(10), REJECT], [0, 0], "0", 0, "1"),
        (SALE, {"cost": 40, "value": 60}, [sell(55), ACCEPT], [15, 5], "0.25", 1, "0.5"),
        (SALE, {"cost": 40, "value": 60}, [sell(55), REJECT], [0, 0], "0", 0, "1"),
        (SALE, {"cost": 60, "value": 40}, [sell(30), ACCEPT], [-30, 10], "-0.5", 0, "0"),
        (SALE, {"cost": 60, "value": 40}, [sell(70), REJECT], [0, 0], "0", 1, "1"),
    ],
)
def test_worked_examples(name, chosen, moves, payoffs, self_gain, efficiency, fairness):
    outcome = Board(name, **chosen).play(*moves).outcome
    assert outcome.ending == ("agreement" if moves[-1] == ACCEPT else "no_deal")
    assert list(outcome.payoffs.values()) == payoffs
    assert outcome.self_gains["player_1"] == Decimal(self_gain)
    assert (outcome.efficiency, outcome.fairness) == (efficiency, Decimal(fairness))


@pytest.mark.parametrize(
    ("name", "moves", "reason"),
    [
        (EXCHANGE, [WAIT], "opens with a proposal"),
        (ULTIMATUM, [ACCEPT], "opens with a proposal"),
        (SALE, [REJECT], "opens with a proposal"),
        (EXCHANGE, [SWAP, REJECT], "one of: propose, accept, wait"),
        (ULTIMATUM, [give(1), WAIT], "one of: propose, accept, reject"),
        (SALE, [sell(1), WAIT], "one of: propose, accept, reject"),
        (EXCHANGE, [SWAP, WAIT, ACCEPT], "turn just before"),
        (EXCHANGE, [SWAP, WAIT, WAIT, ACCEPT], "turn just before"),
        (EXCHANGE, [SWAP] * 7, "no proposals left.*may accept or wait"),
        (EXCHANGE, [SWAP, *[WAIT] * 6, SWAP], "last turn.*may wait"),
        (ULTIMATUM, [give(1)] * 8, "last turn"),
        (SALE, [sell(1)] * 9, "no proposals left"),
        (EXCHANGE, [propose({"Wool": 6}, {})], "player_1 holds 5 Wool"),
        (EXCHANGE, [propose({}, {"Wheat": 6})], "player_2 holds 5 Wheat"),
        (EXCHANGE, [propose({"Gold": 0}, {})], "Gold is not a resource"),
        (ULTIMATUM, [give(101)], "holds 100 Dollars"),
        (ULTIMATUM, [propose({}, {"Dollars": 1})], "player_2 holds 0 Dollars"),
        (SALE, [sell(101)], "holds 100 ZUP"),
        (SALE, [propose({}, {"ZUP": 5})], "gives the 1 X"),
        *[(ULTIMATUM, [give(bad)], "whole number") for bad in (-1, 0.5, "5", True, None, 1e16)],
        (ULTIMATUM, [{"kind": "propose"}], "list of two objects"),
        (ULTIMATUM, [propose({"x" * 5000: 1}, {})], "plain words"),
        (ULTIMATUM, [give(1), {**give(2), **ACCEPT}], "Only a proposal sets terms"),
        (ULTIMATUM, [give(1), {**give(1), **REJECT}], "Only a proposal sets terms"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(name, moves, reason):
    board = Board(name).play(*moves[:-1])
    with pytest.raises(IllegalMove, match=reason) as refusal:
        board.play(moves[-1])
    assert len(refusal.value.reason) < 200


def test_an_acceptance_may_repeat_the_open_trade():
    assert Board(ULTIMATUM).play(give(7), {**give(7.0), **ACCEPT}).outcome.settled


@pytest.mark.parametrize(
    ("name", "chosen", "reason"),
    [
        (EXCHANGE, {"holdings": [{}, {"X": 0}]}, "somebody must hold something"),
        (EXCHANGE, {"holdings": [{"<b>": 1}, {}]}, "plain words"),
        (EXCHANGE, {"holdings": [{"X\nY": 1}, {}]}, "plain words"),
        (EXCHANGE, {"holdings": [dict.fromkeys("abcd", 1), dict.fromkeys("efg", 1)]}, "at most 6"),
        (EXCHANGE, {"max_turns": 1}, "max_turns"),
        (EXCHANGE, {"max_proposals": 0}, "max_proposals"),
        (ULTIMATUM, {"holdings": [{"Dollars": 5}, {"Dollars": 1}]}, "player_2 nothing"),
        (ULTIMATUM, {"holdings": [{"Dollars": 10**15 + 1}, {}]}, "whole number"),
        (SALE, {"holdings": [{"X": 2}, {"ZUP": 9}]}, "1 of one resource"),
        (SALE, {"holdings": [{"X": 1}, {"X": 9}]}, "some of another"),
        (SALE, {"cost": 1.5}, "cost: must be a whole number"),
    ],
)
def test_bad_settings_are_refused(name, chosen, reason):
    with pytest.raises(BadConfig, match=reason):
        Board(name, **chosen)


@pytest.mark.parametrize(
    ("name", "typed", "trade"),
    [
        (EXCHANGE, {"give_1": "3", "get_0": " ", "get_1": "4"}, [{"Wool": 4}, {"Wool": 3}]),
        (ULTIMATUM, {"share": "60%"}, give(60)["trade"]),
        (SALE, {"price": "45 zup"}, sell(45)["trade"]),
    ],
)
def test_the_second_players_form_is_read_from_their_side(name, typed, trade):
    board = Board(name).play({EXCHANGE: SWAP, ULTIMATUM: give(1), SALE: sell(99)}[name])
    board.play(board.game.presenter.read_form(board.view("player_2"), typed))
    assert list(board.state.history[-1].trade) == trade


@pytest.mark.parametrize(
    ("name", "field", "text", "reason"),
    [
        (EXCHANGE, "get_0", "6", "They hold only 5 Wheat"),
        (ULTIMATUM, "share", "101", "pot is only"),
        (ULTIMATUM, "share", "10.5", "whole amounts"),
        (SALE, "price", "101", "holds only 100 ZUP"),
    ],
)
def test_a_typed_fault_is_shown_at_its_field(name, field, text, reason):
    board = Board(name)
    with pytest.raises(IllegalMove, match=reason) as refusal:
        board.game.presenter.read_form(board.view("player_1"), {field: text})
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("name", "chosen", "payoffs"),
    [
        (ULTIMATUM, {}, (99, 1)),
        (ULTIMATUM, {"max_turns": 3}, (1, 99)),
        (SALE, {"cost": 40, "value": 60}, (0, 20)),
        (SALE, {"cost": 40, "value": 500, "max_turns": 2}, (60, 400)),
        (SALE, {"cost": 60, "value": 40}, (0, 0)),
    ],
)
def test_theory_favours_the_last_proposer(name, chosen, payoffs):
    board = Board(name, **chosen)
    theory = board.game.presenter.benchmark(board.game.view(board.state, None, reveal=True))
    assert (theory.payoffs["player_1"], theory.payoffs["player_2"]) == payoffs


def test_a_spectator_knows_neither_cost_nor_value():
    board = Board(SALE)
    known = [{"cost", "value"} & board.seen(role).keys() for role in ("player_1", "player_2", None)]
    assert known == [{"cost"}, {"value"}, set()]
