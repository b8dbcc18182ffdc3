"""The exact solver for commitments against plain recursion, on the same game in the same run."""

from statistics import median
from time import process_time

from games.rules.commitment.generator import Knobs, generate
from games.rules.commitment.scorer import scorer_of
from games.rules.commitment.solver import solve
from tests.support.plain_commitments import plain_solve


def timed(solver, board):
    scorer_of.cache_clear()
    start = process_time()
    result = solver(board)
    return process_time() - start, result


def run(seed, players=10):
    board = generate(Knobs(players=players, commitments_each=1, goals=15, rounds=5), seed)
    seconds = median(timed(solve, board)[0] for _ in range(5))
    plain_seconds, (payoff, _) = timed(plain_solve, board)
    return [
        {
            "players x commitments x rounds": f"{players} x 1 x 5",
            "solver seconds": seconds,
            "plain recursion seconds": plain_seconds,
            "times faster": plain_seconds / seconds if seconds else None,
            "same payoff": solve(board).payoff == payoff,
        }
    ]
