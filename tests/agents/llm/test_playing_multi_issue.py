from tests.support.matches import agent, person, play, run_agents, start
from tests.support.two_party import answer, offer, sale, signal


def test_a_model_plays_a_whole_match_from_the_menus(server):
    told = signal("tell", "more", issue="price", other="Chairs")
    server.script(offer(187.5, "Friday", 4), told, answer("accept", 1), answer("accept", 2))
    config = {"scenario": sale(), "menu_only": True}
    match = run_agents(start("multi_issue", agent("llm"), person(), config=config))
    run_agents(play(match, signal("ask", "more", issue="Price", other="Chairs")))
    match = run_agents(play(match, offer(150, "Monday", 4)))
    assert match.outcome.payoffs == {"player_1": 44, "player_2": 40}
    assert not match.log.filter(is_fallback=True).exists()
    assert "Their offer 2 is open, and would pay you 44 points" in server.requests[2].text
    assert "Offer 1 is your own" in server.requests[3].text
