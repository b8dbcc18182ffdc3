"""Creating agents, keys that are shown once, and the switch."""

import re

import pytest
from django.core import serializers
from django.urls import reverse

from agents.models import OutsideAgent
from games.actions.queue import join_queue
from games.models import Player, Ticket
from games.rules.registry import GAMES
from glee_site.accounts.models import User
from tests.support.matches import agent, person, play, start

KEY = re.compile(r"glee_[0-9a-f]{64}")


def status_with(client, key):
    return client.get("/api/agent/stats", headers={"Authorization": f"Bearer {key}"}).status_code


def test_strangers_and_guests_get_the_offer(pool, client):
    for _ in ("stranger", "guest"):
        assert "Sign up to get a key" in client.get("/agents/").text
        assert client.post("/agents/", {"name": "Haggler"}).status_code == 403
        client.force_login(User.objects.create_guest())
    assert not OutsideAgent.objects.exists()


def test_a_key_is_shown_once_and_kept_nowhere(owner, client):
    shown = client.post("/agents/", {"name": "Haggler"})
    key = KEY.search(shown.text)[0]
    assert "no-store" in shown["Cache-Control"]
    assert 'base_url="http://testserver"' in shown.text
    assert status_with(client, key) == 200
    stored = serializers.serialize("json", [*OutsideAgent.objects.all(), *Player.objects.all()])
    assert key not in f"{stored}{dict(client.session)}"
    assert "messages" not in client.cookies

    reloaded = client.post("/agents/", {"name": "Haggler"}, follow=True)
    assert "You already have Haggler" in reloaded.text
    assert not KEY.search(reloaded.text)
    assert OutsideAgent.objects.count() == 1
    assert status_with(client, key) == 200


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "required"), ("x" * 61, "at most 60"), ("a\0", "Null"), ("fair", "already called")],
)
def test_a_bad_name_is_explained(owner, client, name, reason):
    assert reason in client.post("/agents/", {"name": name}).text
    assert not OutsideAgent.objects.exists()


def test_an_account_has_five_agents(owner, client):
    pages = [client.post("/agents/", {"name": f"Bot {number}"}).text for number in range(6)]
    assert [bool(KEY.search(page)) for page in pages] == [True] * 5 + [False]
    assert "An account can have 5 agents" in pages[-1]


def test_a_reset_is_confirmed_and_happens_once(bot, client):
    old, url = bot.issue_key(), reverse("agent_key", args=[bot.pk])
    form = {"stamp": re.search(r'name="stamp" value="(\w+)"', client.get(url).text)[1]}
    assert status_with(client, old) == 200
    shown = client.post(url, form)
    assert "no-store" in shown["Cache-Control"]
    assert "already reset" in client.post(url, form, follow=True).text
    assert [status_with(client, key) for key in (old, KEY.search(shown.text)[0])] == [401, 200]


@pytest.mark.parametrize("by", ["owner", "admin"])
def test_switching_off_leaves_the_queues(bot, client, by):
    key, url = bot.issue_key(), reverse("agent_switch", args=[bot.pk])
    Player.objects.filter(kind="pool").update(is_active=False)
    for game in GAMES.values():
        join_queue(bot, game)
    waiting = Ticket.objects.filter(waiting_since__isnull=False)
    assert waiting.count() == len(GAMES)
    if by == "admin":
        User.objects.update(is_staff=True, is_superuser=True)
        change = reverse("admin:agents_outsideagent_change", args=[bot.pk])
        assert bot.key_hash not in client.get(change).text
        client.post(change, {"name": bot.name})
    else:
        client.post(url, {"off": ""})
    assert not waiting.exists()
    assert status_with(client, key) == 403
    client.post(url, {"on": ""})
    assert status_with(client, key) == 200


def test_only_the_owner_sees_or_changes_an_agent(bot, client):
    match = play(start("bargaining", bot, agent("fair")), {"alice_gain": 500, "bob_gain": 500})
    play(match, {"decision": "accept"})
    names = ("agent", "agent_key", "agent_games", "agent_illegal_moves", "agent_time_outs")
    pages = [reverse(name, args=[bot.pk]) for name in names]
    pages.append(reverse("agent_replay", args=[bot.pk, match.uid, "player_1"]))
    assert {client.get(page).status_code for page in pages} == {200}

    client.force_login(person(is_staff=True).user)
    assert {client.get(page).status_code for page in pages} == {404}
    for name in ("agent_key", "agent_switch"):
        assert client.post(reverse(name, args=[bot.pk])).status_code == 404
    assert "Haggler" not in client.get("/agents/").text
    client.logout()
    assert all(client.get(page).url.startswith(reverse("sign_in")) for page in pages)
