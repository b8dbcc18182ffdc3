"""Matches on a running site, and what must be true of them after any fault."""

import json
import sqlite3
import time
from contextlib import closing, contextmanager
from uuid import UUID

import psycopg

from tests.support.cluster import ROOT
from tests.support.players import Player
from tests.support.site import wait_for

CLOCK = 4
"""Seconds for a turn. An outage that outlasts it would end every match, if it were charged."""
PATIENCE = 60


class Stock:
    """Matches of bargaining that nobody has come to yet, and a way into the site's database."""

    def __init__(self, site, **counts):
        """``people=3, llm=2`` makes three between people, and two against that agent."""
        self.site = site
        calls = [f"seed({n}, {None if kind == 'people' else kind!r})" for kind, n in counts.items()]
        code = "; ".join(["from tests.benchmarks.crowd.seeding import seed", *calls])
        done = site.run("shell", "--verbosity", "0", "--command", code, PYTHONPATH=str(ROOT))
        assert done.returncode == 0, done.stderr
        self.matches = dict(zip(counts, map(json.loads, done.stdout.splitlines()), strict=True))

    def take(self, kind="people"):
        """A match's uid, and the sessions of its people."""
        return self.matches[kind].pop()

    def sql(self, query, *values):
        if url := self.site.env.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                cursor = database.execute(query.replace("?", "%s"), values)
                return cursor.fetchall() if cursor.description else []
        path = f"{self.site.env['GLEE_DATA_DIR']}/glee.sqlite3"
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as database, database:
            return database.execute(query, values).fetchall()

    def match_id(self, uid):
        return self.sql("SELECT id FROM games_match WHERE uid = ?", UUID(uid).hex)[0][0]

    def set_clock(self, uid, seconds):
        """From the next turn on."""
        self.sql(
            "UPDATE games_match SET turn_seconds = ? WHERE id = ?", seconds, self.match_id(uid)
        )

    def ending(self, uid):
        return self.sql("SELECT ending FROM games_match WHERE id = ?", self.match_id(uid))[0][0]

    def log(self, uid, columns="kind"):
        query = f"SELECT {columns} FROM games_move WHERE match_id = ? ORDER BY number"
        return self.sql(query, self.match_id(uid))

    def turns(self, uid):
        """Each seat's turn numbers, as stored."""
        seats = self.sql(
            "SELECT id FROM games_seat WHERE match_id = ? ORDER BY role", self.match_id(uid)
        )
        moves = self.log(uid, "seat_id, turn")
        return [[turn for mover, turn in moves if mover == seat] for (seat,) in seats]


class Crowd:
    def __init__(self, stock, servers, pause, counts):
        self.stock, self.tables = stock, {}
        for kind, count in counts.items():
            for uid, sessions in (stock.take(kind) for _ in range(count)):
                self.tables[uid] = [
                    Player(servers[place % len(servers)], uid, session, pause)
                    for place, session in enumerate(sessions)
                ]
        self.players = [player for table in self.tables.values() for player in table]

    def plays_on(self, players=None, moves=2):
        """Wait until everyone has seen more moves."""
        goals = {player: player.seen + moves for player in players or self.players}
        wait_for(
            lambda: all(p.seen >= goal or p.has_left for p, goal in goals.items()),
            PATIENCE,
            "every match to go on",
        )

    def finish(self):
        for player in self.players:
            player.agrees = True
        wait_for(lambda: all(p.has_left for p in self.players), PATIENCE, "every match to end")
        for uid, players in self.tables.items():
            assert (ending := self.stock.ending(uid)) == "agreement", ending
            turns = self.stock.turns(uid)
            assert all(own == list(range(1, len(own) + 1)) for own in turns), "Played twice."
            for player, own in zip(players, turns, strict=False):
                assert not player.losses
                assert player.acknowledged
                assert player.acknowledged <= set(own)
                assert player.seen <= sum(map(len, turns))


@contextmanager
def crowd_on(stock, servers=None, pause=0.25, **counts):
    """Matches under way on short clocks. On leaving the block, each must end in a sound deal."""
    crowd = Crowd(stock, servers or [stock.site], pause, counts)
    try:
        for player in crowd.players:
            player.start()
        crowd.plays_on()
        for uid in crowd.tables:
            stock.set_clock(uid, CLOCK)
        crowd.plays_on()
        yield crowd
        crowd.finish()
    finally:
        for player in crowd.players:
            player.has_left = True


def outlast_the_clock():
    time.sleep(CLOCK + 1)
