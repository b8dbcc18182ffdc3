"""How often a table of one scripted baseline passes a deal on the airfield."""

from itertools import product

from agents.strategies.baselines import BASELINES
from games.rules.luck import Luck
from tests.support.playing import Board, play_out


def played(slug, seed, **settings):
    board = Board("scorable", **settings)
    game, act = board.game, BASELINES[slug].act
    return game, *play_out(game, board.config, seed, lambda view: act(game, view, Luck(seed)))


def run(seed, games=100):
    rows = []
    for slug, turns in product(BASELINES, (12, 24)):
        tables = (played(slug, seed * games + n, speaking_turns=turns) for n in range(games))
        ends = [
            game.view(last, None).agreed if last.ending == "agreement" else ()
            for game, _, last in tables
        ]
        passed, unanimous = sum(map(bool, ends)), sum(len(agreed) == 6 for agreed in ends)
        rows.append({"table": slug, "turns": turns, "passed": passed, "unanimous": unanimous})
    return rows
