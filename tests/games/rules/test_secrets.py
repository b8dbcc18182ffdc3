"""Two games that differ only in a secret look the same to whoever may not know it."""

import pytest

from tests.support.playing import Board, counter, decide, price, split

MOVES = {
    "bargaining": [split(700, 300), decide("reject"), split(400, 600), decide("accept")],
    "negotiation": [price(1500), counter(900), counter(1100), decide("AcceptOffer")],
    "persuasion": [{"message": "Buy"}, decide("yes"), {"message": "Buy"}, decide("no")],
}
HIDDEN = {"horizon_known": False}
DRAWS = {"total_rounds": 3, "qualities": ["high", "low", "low"]}
PAIRS = [
    ("bargaining", "player_1", {"delta_2": 0.8}, {"delta_2": 1}),
    ("bargaining", "player_2", {"delta_1": 0.8}, {"delta_1": 1}),
    ("bargaining", "player_2", {**HIDDEN, "max_rounds": 2}, HIDDEN),
    ("negotiation", "player_1", {"player_2_value": 1200}, {"player_2_value": 10**9}),
    ("negotiation", "player_2", {"player_1_value": 1}, {"player_1_value": 10**9}),
    ("negotiation", "player_2", {**HIDDEN, "max_rounds": 3}, HIDDEN),
    ("persuasion", "player_1", {"v": 150}, {"v": 400, "u": 10}),
    ("persuasion", "player_2", DRAWS, {**DRAWS, "qualities": ["high", "high", "high"]}),
]


def surfaces(board, role, reveal=False):
    game, shown = board.game, board.game.presenter
    view = game.view(board.state, role, reveal=reveal)
    told = [view.model_dump_json(), game.brief(view), game.action_schema(view)]
    told += [shown.primer(view), list(shown.lines(view, 0)), shown.chart(view)]
    if role in game.awaiting(board.state):
        told += [(action, game.value(view, action)) for action in game.candidates(view)]
    return repr(told)


@pytest.mark.parametrize(("name", "role", "one", "another"), PAIRS)
def test_a_secret_changes_nothing_until_it_is_revealed(name, role, one, another):
    first, second = Board(name, **one), Board(name, **another)
    for move in [None, *MOVES[name]]:
        if move:
            first.play(move)
            second.play(move)
        for onlooker in (role, None):
            assert surfaces(first, onlooker) == surfaces(second, onlooker)
    assert surfaces(first, role, reveal=True) != surfaces(second, role, reveal=True)


@pytest.mark.parametrize(
    ("name", "key"), [("bargaining", "delta_1"), ("negotiation", "player_1_value")]
)
def test_complete_information_shows_the_other_sides_number(name, key):
    assert key in Board(name, complete_information=True).seen("player_2")
