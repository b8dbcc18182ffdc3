"""Our ratings against the GLEE Competition's published formula, on the same simulated matches."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, islice
from statistics import fmean

from games.rules.registry import GAMES
from tests.benchmarks.ratings.raters import OPPONENT_WEIGHTS, ours, published
from tests.benchmarks.ratings.world import World

VOLUMES = {"equal": 0, "uneven": 1}
COMPETITION_GAMES = ("bargaining", "negotiation", "persuasion")


@dataclass(frozen=True)
class Size:
    simulated: int = 8
    configs: int = 12
    truth_rounds: int = 2
    schedules: int = 8
    games: int = 120
    """A player's games, on average."""


def kendall_tau(board, truth):
    def sign(number):
        return (number > 0) - (number < 0)

    pairs = combinations(truth, 2)
    return fmean(sign(board[a] - board[b]) * sign(truth[a] - truth[b]) for a, b in pairs)


def share_needed(curve, goal):
    """The share of the games after which ``curve`` stays at ``goal``; None if it ends below."""
    if curve[-1] < goal:
        return None
    short = [games for games, tau in enumerate(curve, 1) if tau < goal]
    return (max(short, default=0) + 1) / len(curve)


def compare(world, truth, unevenness, size):
    a_round = len(world.players) // 2

    def each_round(boards):
        return islice(boards, a_round - 1, None, a_round)

    taus, held = defaultdict(list), []
    for seed in range(size.schedules):
        matches = world.schedule(seed, size.games * a_round, unevenness)
        boards = [
            {player: belief.estimate(0) for player, belief in beliefs.items()}
            for beliefs in each_round(ours(world, matches))
        ]
        held += [
            each.low <= truth[player] <= each.high
            for board in boards
            for player, each in board.items()
            if each.games
        ]
        lows = ({player: each.low for player, each in board.items()} for board in boards)
        taus["ours"].append([kendall_tau(board, truth) for board in lows])
        for weight in OPPONENT_WEIGHTS:
            shown = each_round(published(world, matches, weight))
            taus[weight].append([kendall_tau(board, truth) for board in shown])
    curves = {name: _mean_curve(runs) for name, runs in taus.items()}
    best = max(OPPONENT_WEIGHTS, key=lambda weight: curves[weight][-1])
    return {"ours": curves["ours"], "published": curves[best], "coverage": fmean(held)}


def run(seed, games=COMPETITION_GAMES, size=Size()):
    results = defaultdict(dict)
    for name in games:
        world = World(GAMES[name], seed, size.simulated, size.configs)
        truth = world.true_strengths(size.truth_rounds)
        for volumes, unevenness in VOLUMES.items():
            results[volumes][name] = compare(world, truth, unevenness, size)
    rows = []
    for volumes, by_game in results.items():
        each = list(by_game.values())
        by_game["mean"] = {
            "ours": _mean_curve([result["ours"] for result in each]),
            "published": _mean_curve([result["published"] for result in each]),
            "coverage": fmean(result["coverage"] for result in each),
        }
        rows += [_row(volumes, name, result, size) for name, result in by_game.items()]
    return rows


def _mean_curve(curves):
    return [fmean(taus) for taus in zip(*curves, strict=True)]


def _row(volumes, name, result, size):
    row = {"volumes": volumes, "game": name}
    for games in (size.games // 12, size.games // 3, size.games):
        row[f"tau@{games} ours"] = result["ours"][games - 1]
        row[f"tau@{games} published"] = result["published"][games - 1]
    needed = share_needed(result["ours"], result["published"][-1])
    return {**row, "share of games": needed, "95% coverage": result["coverage"]}
