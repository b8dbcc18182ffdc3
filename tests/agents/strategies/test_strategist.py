"""What holds for the strategist in every game, at every level, whatever it is told."""

import re
from decimal import Decimal
from itertools import cycle
from random import Random

import pytest

from agents.strategies.baselines import BASELINES
from agents.strategies.catalogue import scripted
from agents.strategies.strategist.player import Strategist
from agents.strategies.strategist.stance import Evidence
from games.rules.luck import Luck
from games.rules.protocol import Haggle
from games.rules.registry import GAMES
from tests.support.pairs import PAIRS
from tests.support.playing import Board, decide, play_out, price, split

LEVELS = ("strategist-easy", "strategist-medium", "strategist")
TOLD = [Evidence(), Evidence(1, True), Evidence(-1e9, False), Evidence(float("nan"))]
HAGGLES = [name for name, game in GAMES.items() if isinstance(game, Haggle)]


def move(board, evidence=None, level="strategist"):
    return scripted(level).act(board.game, board.view(board.mover), Luck(1), evidence)


def gain_against(opponent, game, config, seed):
    roles = game.roles(config)
    me, level, told = roles[seed % len(roles)], LEVELS[seed % 3], TOLD[seed // 6 % 4]

    def choose(view):
        if view.role == me:
            return scripted(level).act(game, view, Luck(seed), told)
        return opponent(game, view, Luck(seed))

    return game.outcome(play_out(game, config, seed, choose)[1]).self_gains[me]


@pytest.mark.parametrize("name", GAMES)
def test_it_plays_the_grid_legally_to_the_end_and_agrees_to_no_loss(name):
    game, random = GAMES[name], Random(1)
    grid = random.sample(game.grid(), min(len(game.grid()), 48))
    configs = cycle([game.friendly(Luck(1)), *grid])
    for seed in range(max(6, len(grid) + 1)):
        opponent = random.choice([*BASELINES.values(), Strategist()])
        gain = gain_against(opponent.act, game, next(configs), seed)
        assert gain >= 0 or name not in HAGGLES


@pytest.mark.parametrize("name", HAGGLES)
def test_an_opponent_who_moves_at_random_gets_no_loss_out_of_it(name):
    game, random = GAMES[name], Random(2)

    def erratic(game, view, luck):
        return random.choice(game.candidates(view))

    for seed in range(24):
        assert gain_against(erratic, game, random.choice(game.grid()), seed) >= 0


@pytest.mark.parametrize("told", TOLD)
@pytest.mark.parametrize("level", LEVELS)
def test_a_last_offer_is_taken_for_a_cent_and_refused_for_a_cents_loss(level, told):
    def answer(asked):
        board = Board("negotiation", player_2_value=200, max_rounds=1)
        return move(board.play(price(asked)), told, level).decision

    assert (answer(199.99), answer(200.01)) == ("AcceptOffer", "RejectOffer")


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("bargaining", {"money_to_divide": 0.01}),
        ("bargaining", {"money_to_divide": 10**15, "max_rounds": 99}),
        ("negotiation", {"player_1_value": 0, "player_2_value": 0}),
        ("negotiation", {"player_1_value": 10**15, "player_2_value": 0.01}),
        ("ultimatum", {"holdings": [{"Dollars": 1}, {}], "max_turns": 2}),
        ("seller_buyer", {"cost": 500, "value": 0}),
        ("seller_buyer", {"cost": 0, "value": 500}),
        ("resource_exchange", {"holdings": [{"X": 1}, {}]}),
        ("multi_issue", {"menu_only": True}),
        ("multi_issue", {"max_offers": 1}),
        ("commitment", {"messages_allowed": False}),
        ("commitment", {"scenario": "river"}),
    ],
)
def test_two_strategists_finish_at_the_edges_of_the_settings(name, chosen):
    board = Board(name, **chosen)
    game, act = board.game, Strategist().act
    _, last = play_out(game, board.config, 1, lambda view: act(game, view, Luck(1)))
    assert last.ending
    if name in HAGGLES:
        assert min(game.outcome(last).self_gains.values()) >= 0


@pytest.mark.parametrize("pair", PAIRS, ids=str)
def test_the_other_sides_secret_changes_none_of_its_moves(pair):
    boards, seen = [Board(pair.game, **config) for config in pair.configs], [[], []]
    for board, moves in zip(boards, seen, strict=True):
        for raw in pair.moves:
            if board.mover == pair.blind:
                moves.append(move(board))
            board.play(raw)
    assert seen[0] == seen[1] != []


def test_its_own_secret_changes_no_word_but_the_terms():
    said, replies = set(), set()
    for value in (317, 4321):
        board = Board("negotiation", player_1_value=value)
        action, view = move(board), board.view("player_1")
        said.add(action.message.replace(board.game.presenter.terms(view, action), ""))
        questions = ("your lowest?", "hi", "unfair", "final offer", "trust you?", "thanks", "hm")
        replies.add(tuple(Strategist().answer(board.game, view, q, Luck(1), 0) for q in questions))
    assert len(said) == len(replies) == 1
    assert not re.search(r"\d", repr((said, replies)))


def test_it_varies_its_words_names_round_amounts_and_admits_to_being_a_script():
    board, offers = Board("bargaining", money_to_divide=1000, max_rounds=12), []
    for theirs in (123.45, 171.17, 236.99, 301.01):
        offers.append(move(board))
        board.play(offers[-1].raw(), decide("reject"), split(theirs, round(1000 - theirs, 2)))
        board.play(decide("reject"))
    assert len({re.sub(r"\d", "", offer.message) for offer in offers}) == 4
    assert all(offer.alice_gain == int(offer.alice_gain) for offer in offers)
    view = board.view("player_1")
    assert "script" in Strategist().answer(board.game, view, "a bot?", Luck(1), 0)


def test_a_higher_level_asks_for_more():
    easy, medium, hard = (move(Board("bargaining"), level=level).alice_gain for level in LEVELS)
    assert Decimal(0) < easy < medium < hard


@pytest.mark.parametrize("name", ["bargaining", "persuasion"])
def test_a_game_that_it_has_no_way_for_is_still_played(name):
    game = type("Unheard", (type(GAMES[name]),), {"name": "unheard"})()
    config, act = game.friendly(Luck(1)), Strategist().act
    _, last = play_out(game, config, 1, lambda view: act(game, view, Luck(1)))
    assert game.outcome(last).settled
