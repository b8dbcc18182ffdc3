import pytest

from agents.strategies.baselines import BASELINES
from agents.strategies.catalogue import scripted
from games.rules.commitment.lenses import LENSES
from games.rules.commitment.search import play_by_lens
from games.rules.luck import Luck
from games.rules.registry import GAMES
from tests.support.matches import agent, run_agents, start
from tests.support.playing import Board, decide, play_out

GAME = GAMES["commitment"]


def played(slug, config):
    return play_out(GAME, config, 1, lambda view: scripted(slug).act(GAME, view, Luck(1)))


@pytest.mark.parametrize("lens", LENSES)
def test_a_table_of_one_lens_ends_where_the_search_does(lens):
    for config in (*GAME.grid(), Board("commitment", scenario="river").config):
        _, last = played(lens, config)
        assert GAME.view(last, None).bound == play_by_lens(config.scenario, lens)


def test_lens_agents_are_in_the_pool_for_this_game_alone(pool):
    assert [agent(lens).games for lens in LENSES] == [["commitment"]] * 3
    match = run_agents(start("commitment", *[agent("optimistic")] * 4))
    made = GAME.view(match.load_state(), None).bound
    assert match.ending == "completed"
    assert made == play_by_lens(match.load_config().scenario, "optimistic")


@pytest.mark.parametrize("slug", BASELINES)
def test_a_baseline_makes_deals_and_never_one_that_loses_at_once(slug):
    steps, _ = played(slug, Board("commitment", scenario="river").config)
    assert any(action.decision == "accept" for _, _, action in steps)
    for state, role, action in steps:
        view = GAME.view(state, role)
        if action.decision in ("offer", "accept"):
            assert GAME.value(view, action) > view.payoffs_now[view.me]


def takers(gain, rounds=2, before=()):
    """The baselines that accept ``gain`` out of a joint 100."""
    goal = {"type": "linear", "requires": [[1, 0]], "values": [100 - gain, gain]}
    order = [1, 0] * rounds
    board = Board("commitment", commitments_per_player=[1, 1], turn_order=order, goals=[goal])
    board.play(*before or [decide("pass")], decide("offer", partner=1, added=[[1, 0]]))
    view = board.view("player_2")
    return {
        s for s, each in BASELINES.items() if each.act(GAME, view, Luck(1)).decision == "accept"
    }


def test_each_baseline_wants_its_own_share():
    assert takers(10) == {"tit-for-tat"}
    assert takers(30) == {"tit-for-tat", "fair"}
    assert takers(45) == {"tit-for-tat", "fair", "conceder"}
    assert takers(55) == takers(1, rounds=1) == set(BASELINES)
    assert takers(0, rounds=1) == set()


def test_tit_for_tat_remembers_a_refusal():
    refused = [decide("offer", partner=0, added=[[0, 0]]), decide("reject")]
    assert takers(55, before=refused) == set(BASELINES) - {"tit-for-tat"}
