from tests.support.matches import agent, person, play, run_agents, start
from tests.support.tables import PASSING, browser_of


def test_a_failed_vote_names_who_refused_and_the_nearest_deal_that_passes(pool):
    leader = person()
    match = start("scorable", leader, *[agent("fair")] * 5, config={"speaking_turns": 1})
    run_agents(play(match, {"deal": PASSING}))
    play(match, {"deal": {**PASSING, "Meadow": "No meadow"}})
    page = browser_of(leader).get(match.get_absolute_url()).text
    assert "No deal. You earned 50 points." in page
    voted, missed = page.split("Who agreed")[1].split("This would have passed")
    assert (voted.count(">No</td>"), missed.count(">No</td>")) == (2, 0)
    assert "Meadow: <b>Half the meadow</b>" in missed
