"""Faults of the default site: one process on SQLite."""

import random
import resource
import socket
import threading
import time

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from games.actions.moves import NOT_SAVED
from tests.support.crowds import Stock, crowd_on, outlast_the_clock
from tests.support.players import last_entry, move, open_socket
from tests.support.races import a_move_or_the_clock_wins, two_moves_play_once
from tests.support.site import Site, wait_for


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("faults")) as running:
        yield running


@pytest.fixture(scope="module")
def stock(site):
    return Stock(site, people=40, fair=1)


def test_two_moves_at_once_are_played_once(site, stock):
    two_moves_play_once(stock, [site, site])


def test_a_move_and_the_clock_never_both_win(site, stock):
    a_move_or_the_clock_wins(stock, site, 20)


def test_kills_at_random_moments_and_as_an_accept_is_seen_lose_nothing(site, stock):
    luck, logged = random.Random(8), len(site.log)
    with crowd_on(stock, people=10, pause=0.15) as crowd:
        owed, (session,) = stock.take("fair")
        with open_socket(site, f"/match/{owed}/", session) as room:
            assert move(room, 1, share="100") == ""
        for is_long in (True, False):
            time.sleep(luck.uniform(0, 0.5))
            site.stop()
            if is_long:
                outlast_the_clock()
            site.start()
            crowd.plays_on()

        accepting, opponent = crowd.players[:2]
        seen = threading.Event()
        opponent.on_result = lambda: (site.process.kill(), seen.set())
        accepting.agrees = True
        assert seen.wait(60)
        site.stop()
        assert stock.ending(opponent.uid) == "agreement"
        site.start()
    assert stock.turns(owed) == [[1], [1]]
    assert min(player.connections for player in crowd.players) >= 3
    assert "Traceback" not in site.log[logged:]


def test_a_full_disk_refuses_moves_plainly_until_there_is_room(site, stock):
    """Every write of the server fails, as on a full disk. That needs no right to mount one."""
    limit = site.process.pid, resource.RLIMIT_FSIZE
    with crowd_on(stock, people=3) as crowd:
        _, most = before = resource.prlimit(*limit)
        resource.prlimit(*limit, (1, most))
        try:
            wait_for(lambda: all(a.refusals or b.refusals for a, b in crowd.tables.values()))
            acknowledged = [len(player.acknowledged) for player in crowd.players]
            outlast_the_clock()
            assert [len(player.acknowledged) for player in crowd.players] == acknowledged
        finally:
            resource.prlimit(*limit, before)
        crowd.plays_on()
    assert {refusal for player in crowd.players for refusal in player.refusals} == {NOT_SAVED}
    assert {player.connections for player in crowd.players} == {1}


def test_a_client_that_never_reads_is_cut_off_and_holds_nobody_up(site, stock):
    uid, sessions = stock.take()
    path, server = f"/match/{uid}/", psutil.Process(site.process.pid)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", site.port))
    address = narrow.getsockname()

    def is_held():
        return any(connection.raddr == address for connection in server.net_connections())

    with (
        open_socket(site, path, sessions[0], sock=narrow, max_queue=1) as deaf,
        open_socket(site, path, sessions[0], max_queue=None) as first,
        open_socket(site, path, sessions[1], max_queue=None) as second,
    ):
        assert is_held()
        for turn in range(1, 90):
            offering, answering = (first, second) if turn % 2 else (second, first)
            assert move(offering, turn, share="500", message='"' * 2000) == ""
            assert move(answering, turn, decision="reject") == ""
            if not is_held():
                break
            time.sleep(0.06)  # Below the limit on frames a second.
        assert not is_held()
        with pytest.raises(ConnectionClosed):
            list(deaf)
    with open_socket(site, path, sessions[0], max_size=None) as again:
        assert last_entry(again.recv(60)) == 2 * turn
