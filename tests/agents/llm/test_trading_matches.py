import pytest

from tests.support.matches import agent, run_agents, start
from tests.support.trading import ACCEPT, give, propose, sell


@pytest.mark.parametrize(
    ("game", "greedy", "payoff"),
    [
        ("resource_exchange", propose({"Wheat": 1}, {"Wool": 20}), 0),
        ("ultimatum", give(1), 50),
        ("seller_buyer", sell(99), 11),
    ],
)
def test_the_model_plays_a_whole_match(server, game, greedy, payoff):
    server.script({**greedy, "message": "Take it."}, {**ACCEPT, "trade": None})
    config = {"cost": 40, "value": 60} if game == "seller_buyer" else {}
    match = run_agents(start(game, agent("llm"), agent("fair"), config=config))
    assert [move.is_fallback for move in match.log.all()] == [False] * 3
    outcome = match.rules.outcome(match.load_state())
    assert (outcome.ending, outcome.payoffs["player_1"]) == ("agreement", payoff)
