"""This site, run by ``glee-site serve`` with its default settings."""

import json
import re
from pathlib import Path

from tests.benchmarks.crowd.tables import Door
from tests.support.site import Site

ROOT = Path(__file__).parents[3]
_ENTRY = re.compile(r'data-number="(\d+)"')
_REFUSAL = re.compile(r'id="notice"[^>]*>([^<]+)<')


def seeded(count, agent=None):
    """Code for the site's shell, which prints each new match's id and its players' sessions."""
    return f"from tests.benchmarks.crowd.seeding import seed; seed({count}, {agent!r})"


def door(site, uid, session):
    headers = {"Origin": site.url, "Cookie": f"sessionid={session}"}
    return Door(f"ws://127.0.0.1:{site.port}/ws/match/{uid}/", headers)


class Ours:
    name, ping_seconds, greets = "glee-site", 5, True

    def __init__(self, folder, **env):
        self.site = Site(Path(folder) / "ours", PYTHONPATH=str(ROOT), **env)

    def __enter__(self):
        self.process = self.site.start().process
        return self

    def __exit__(self, *error):
        self.site.stop()
        assert "Traceback" not in self.site.log, self.site.log

    def new_matches(self, count, agent=None):
        return [
            [door(self.site, uid, session) for session in sessions]
            for uid, sessions in json.loads(self.site.python(seeded(count, agent)))
        ]

    @staticmethod
    def read(frame, seen):
        refusal = _REFUSAL.search(frame)
        return max(map(int, _ENTRY.findall(frame)), default=seen), refusal[1] if refusal else ""
