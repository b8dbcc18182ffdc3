import pytest

from agents.models import ModelCall
from tests.support.matches import agent, person, play, run_agents, start
from tests.support.model_server import Answer


def answered(server, *answers):
    server.script(*answers, {"decision": "accept"})
    match = start("bargaining", person(), agent("llm"))
    return run_agents(play(match, {"alice_gain": 500, "bob_gain": 500})).log.last()


def test_no_shape_is_sent_by_default(server):
    answered(server)
    assert "response_format" not in server.requests[0].json


@pytest.mark.parametrize("status", [400, 422, 500])
def test_a_server_that_refuses_the_shape_is_asked_without_it(server, settings, status):
    settings.MODEL_JSON_SCHEMA = True
    move = answered(server, Answer("Unknown field: response_format", status))
    first, second = (request.json for request in server.requests)
    shape = first["response_format"]["json_schema"]["schema"]
    assert set(shape["properties"]["decision"]["enum"]) == {"accept", "reject", "walkaway"}
    assert "response_format" not in second
    assert (move.is_fallback, ModelCall.objects.get().error) == (False, "")


def test_another_refusal_is_not_tried_again(server, settings):
    settings.MODEL_JSON_SCHEMA = True
    assert answered(server, Answer("Bad key.", 401)).is_fallback
    assert len(server.requests) == 1
