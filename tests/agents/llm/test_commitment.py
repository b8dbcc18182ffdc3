from tests.support.matches import agent, run_agents, start


def test_the_model_plays_a_whole_match_of_commitments(server):
    goals = [
        {"type": "linear", "requires": [[0, 0]], "values": [-1, 6]},
        {"type": "linear", "requires": [[1, 0]], "values": [5, -2]},
        {"type": "linear", "requires": [[0, 1]], "values": [0, 3]},
    ]
    board = {"commitments_per_player": [2, 1], "turn_order": [0, 1, 0], "goals": goals}
    server.script(
        {"decision": "offer", "partner": 1, "added": [[0, 0], [1, 0]], "message": "A swap?"},
        {"decision": "accept", "message": "Gladly."},
        {"decision": "pass"},
    )
    match = run_agents(start("commitment", agent("llm"), agent("myopic"), config=board))
    assert match.outcome.payoffs == {"player_1": 4, "player_2": 7}
    assert not any(move.is_fallback for move in match.log.all())
    assert len(server.requests) == 3
    assert "offers to add [[0, 1]]" in server.requests[1].text
