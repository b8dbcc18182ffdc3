from games.models import Match
from tests.support.matches import run_agents
from tests.support.two_party import answer, signal


def test_an_outside_agent_asks_offers_and_reads_the_measures(api):
    config = {"scenario": "rental", "menu_only": True}
    game_id = api.practise("multi_issue", "fair", config=config)

    def after(action):
        assert api.move(game_id, action)["valid"]
        run_agents(Match.objects.get(uid=game_id))
        return api.game(game_id)

    told = after(signal("ask", "most"))["game_state"]["history"][-1]
    assert told["preference"] == {"kind": "most", "issue": "Rent"}
    state = after({"decision": "offer", "terms": {"Lease": "6 months"}})["game_state"]
    assert state["open_offer"]["terms"]["Lease"] == "6 months"
    assert after(answer("accept", 2))["result"]["distance_to_frontier"] == 0
