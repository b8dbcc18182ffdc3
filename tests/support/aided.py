"""Matches that offer every aid, and pressing the help panel's buttons."""

import html
import json
import re

from django.test import Client
from django.urls import reverse

from games.models import Aid
from tests.support.matches import start


def aided(game, *players, **fields):
    return start(game, *players, **{"aids": Aid.values, **fields})


def browser_of(player):
    client = Client()
    client.force_login(player.user)
    return client


def press(client, route, match, **data):
    return client.post(reverse(route, args=[match.uid]), data)


def usable(response):
    """The fields behind each "Use this"."""
    found = re.findall(r'data-fields="([^"]*)"', response.text)
    return [json.loads(html.unescape(fields)) for fields in found]
