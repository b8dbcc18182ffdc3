import pytest

from agents.strategies.baselines import BASELINES
from tests.benchmarks.coalitions import played, run
from tests.support.tables import scenario_from


@pytest.mark.parametrize("slug", BASELINES)
def test_no_baseline_proposes_below_its_threshold(slug):
    for seed in range(3):
        game, steps, _ = played(slug, seed)
        for state, role, action in steps:
            view = game.view(state, role)
            assert game.value(view, action) >= view.private.threshold


def test_a_table_of_fair_agents_usually_passes_a_deal():
    short, long = (row["passed"] for row in run(0, games=8) if row["table"] == "fair")
    assert min(short, long) >= 6


@pytest.mark.parametrize("slug", BASELINES)
def test_parties_that_no_deal_can_satisfy_still_finish(slug):
    hopeless = scenario_from([{"scores": [[0, 1]], "threshold": 2, "veto": True}] * 3)
    _, steps, last = played(slug, 1, scenario=hopeless)
    assert last.ending == "no_deal"
    assert [action.deal for _, _, action in steps[1:-1]] == [None] * 12
