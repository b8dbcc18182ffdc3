from uuid import uuid4

import pytest
from django.core import serializers

from agents.models import OutsideAgent
from games.models import RankedPlay
from tests.support.api import Caller


@pytest.mark.parametrize(
    ("header", "status"), [(None, 403), ("", 403), ("Basic abc", 403), ("Bearer glee_wrong", 401)]
)
def test_a_missing_or_wrong_key(pool, client, header, status):
    headers = {} if header is None else {"Authorization": header}
    response = client.get("/api/agent/stats", headers=headers)
    assert (response.status_code, type(response.json()["detail"])) == (status, str)


def test_the_key_is_not_stored_and_a_reset_ends_it(api):
    assert api.key not in serializers.serialize("json", OutsideAgent.objects.all())
    api.agent.issue_key()
    assert api.send("GET", "/stats").status_code == 401


def test_an_agent_that_is_switched_off(api):
    OutsideAgent.objects.update(is_active=False)
    assert api.send("GET", "/stats").status_code == 403


def test_other_peoples_games_and_games_that_do_not_exist(api):
    theirs = Caller().practise()
    assert api.send("GET", f"/games/{theirs}").status_code == 403
    assert api.send("POST", f"/games/{theirs}/move", {"action": {}}).status_code == 403
    for path in (f"/games/{uuid4()}", "/games/nonsense", "/games/%00", "/stats/"):
        response = api.send("GET", path)
        assert (response.status_code, list(response.json())) == (404, ["detail"])


def test_a_wrong_method_is_refused_in_json(api):
    response = api.send("PUT", "/stats")
    assert (response.status_code, response.json()) == (405, {"detail": "This route takes GET."})


def test_the_rate_limit_is_for_each_agent(api):
    RankedPlay.objects.create(pk=1, requests_per_minute=2)
    # Five requests pass the limit even if a new minute begins among them.
    refused = [r for r in (api.send("GET", "/stats") for _ in range(5)) if r.status_code == 429]
    assert 1 <= int(refused[0]["Retry-After"]) <= 60
    assert Caller().send("GET", "/stats").status_code == 200
