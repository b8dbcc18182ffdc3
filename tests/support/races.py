"""Things that happen at the same instant, for any running site."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import partial

from tests.support.players import move, open_socket
from tests.support.site import wait_for


def at_once(*steps):
    line = threading.Barrier(len(steps))

    def when_all_are_ready(step):
        line.wait()
        return step()

    with ThreadPoolExecutor(len(steps)) as threads:
        return list(threads.map(when_all_are_ready, steps))


def two_moves_play_once(stock, servers):
    """Each turn comes from two tabs, which disagree."""
    uid, sessions = stock.take()
    with ExitStack() as opened:
        tabs = [
            [opened.enter_context(open_socket(s, f"/match/{uid}/", session)) for s in servers]
            for session in sessions
        ]
        for turn in range(1, 9):
            offering, answering = tabs[(turn - 1) % 2], tabs[turn % 2]
            offers = (partial(move, t, turn, share=str(500 + n)) for n, t in enumerate(offering))
            assert at_once(*offers) == ["", ""]
            answers = (partial(move, t, turn, decision="reject") for t in answering)
            assert at_once(*answers) == ["", ""]
    assert stock.turns(uid) == [list(range(1, 9))] * 2


def a_move_or_the_clock_wins(stock, server, count):
    """Moves are spread over the time in which the clock strikes, so that each side wins some."""
    matches = [stock.take() for _ in range(count)]
    with ExitStack() as opened:
        sockets = [
            opened.enter_context(open_socket(server, f"/match/{uid}/", sessions[0]))
            for uid, sessions in matches
        ]
        assert move(sockets[0], 1, share="500") == ""
        ids = ", ".join(str(stock.match_id(uid)) for uid, _ in matches[1:])
        now = datetime.now(UTC).isoformat(" ")
        stock.sql(
            f"UPDATE games_seat SET deadline = ? WHERE is_prompted AND match_id IN ({ids})",
            now if "DATABASE_URL" in server.env else now.removesuffix("+00:00"),
        )

        def move_after(seconds, socket):
            time.sleep(seconds)
            return move(socket, 1, share="500")

        racing = (partial(move_after, n * 0.7 / count, s) for n, s in enumerate(sockets[1:-1]))
        refusals = ["", *at_once(*racing)]
        wait_for(lambda: stock.ending(matches[-1][0]), 60, "the clock")
        refusals.append(move(sockets[-1], 1, share="500"))
    outcomes = {
        (refusal, stock.ending(uid), *(kind for (kind,) in stock.log(uid)))
        for refusal, (uid, _) in zip(refusals, matches, strict=True)
    }
    assert outcomes == {("", "", "move"), ("This match is over.", "timeout", "forfeit")}
