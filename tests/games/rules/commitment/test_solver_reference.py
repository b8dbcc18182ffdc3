"""Ten games as the benchmark's own code valued and solved them."""

import json

import pytest

from games.rules.commitment.board import Board
from games.rules.commitment.lenses import LENSES, lens_values
from games.rules.commitment.offers import best_offer
from games.rules.commitment.solver import solve


@pytest.fixture(params=range(10))
def case(request, reference_data):
    lines = (reference_data / "commitment_cases.jsonl").read_text().splitlines()
    return json.loads(lines[request.param])


def made(pairs):
    return frozenset(map(tuple, pairs))


def test_the_lenses_value_each_state_alike(case):
    board = Board(**case["game"])
    for state in case["states"]:
        for lens in LENSES:
            values = lens_values(board, made(state["committed"]), lens)
            assert list(map(float, values)) == pytest.approx(state[lens], abs=1e-6)


def test_the_opening_offers_are_the_same(case):
    board = Board(**case["game"])
    proposer = board.turn_order[0]
    for lens in LENSES:
        for expected in case["opening_best_offer"][lens]:
            added = best_offer(board, frozenset(), proposer, expected["partner"], lens)
            assert added == made(expected["added"])
            value = lens_values(board, added, lens)[proposer]
            assert float(value) == pytest.approx(expected["proposer_value"], abs=1e-6)


def test_exact_play_takes_the_same_path(case):
    solution, exact = solve(Board(**case["game"])), case["exact"]
    assert list(map(float, solution.payoff)) == pytest.approx(exact["payoff"], abs=1e-6)
    assert solution.final == made(exact["final"])
    assert [(step.proposer, step.partner, step.added) for step in solution.path] == [
        (step["proposer"], step["partner"], made(step["added"])) for step in exact["path"]
    ]
