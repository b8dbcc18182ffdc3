"""Simulated people who keep bargaining through any fault, and remember what they were told."""

import json
import re
import threading
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.guest import send

_ENTRY = re.compile(r'data-number="(\d+)"')
_NOTICE = re.compile(r'id="notice"[^>]*>([^<]*)<')
_TURN = re.compile(r'name="turn" value="(\d+)"')
_LAST_TURN = 97


def open_socket(site, path, session, **options):
    return connect(
        f"ws://127.0.0.1:{site.port}/ws{path}",
        origin=site.url,
        additional_headers={"Cookie": f"sessionid={session}"},
        proxy=None,
        close_timeout=0.1,
        **options,
    )


def last_entry(frame):
    return max(map(int, _ENTRY.findall(frame)), default=0)


def answer_to(socket):
    """The refusal of the move just sent, which is empty if it was played."""
    while not (notice := _NOTICE.search(socket.recv(60))):
        pass
    return notice[1]


def move(socket, turn, **fields):
    send(socket, do="move", turn=str(turn), **fields)
    return answer_to(socket)


class Player(threading.Thread):
    """Rejects every offer until ``agrees``. A move with no answer is sent again."""

    def __init__(self, site, uid, session, pause=0.25):
        super().__init__(daemon=True)
        self.site, self.uid, self.session, self.pause = site, uid, session, pause
        self.agrees, self.pings, self.has_left = False, True, False
        self.acknowledged, self.refusals, self.losses = set(), [], []
        self.seen = self.connections = 0
        self.on_result = lambda: None
        self._unanswered = None

    def run(self):
        while not self.has_left:
            with (
                suppress(OSError, WebSocketException),
                open_socket(self.site, f"/match/{self.uid}/", self.session) as socket,
            ):
                self.connections += 1
                self._play(socket)
            time.sleep(0.1)

    def _play(self, socket):
        asked, is_waiting, is_first = None, False, True
        act_at = ping_at = time.monotonic()
        while not self.has_left:
            now = time.monotonic()
            if not is_waiting and now >= act_at and (fields := self._unanswered or asked):
                self._unanswered, is_waiting = fields, True
                socket.send(json.dumps(self._decided(fields)))
            if self.pings and now > ping_at + 1:
                ping_at = now
                send(socket, do="ping")
            try:
                frame = socket.recv(0.05)
            except TimeoutError:
                continue
            if notice := _NOTICE.search(frame):
                is_waiting, act_at = False, time.monotonic() + self.pause
                if notice[1]:
                    self.refusals.append(notice[1])
                else:
                    self.acknowledged.add(int(self._unanswered["turn"]))
                    asked = None if asked == self._unanswered else asked
                    self._unanswered = None
                continue
            if 'id="status"' in frame and is_first:
                is_first = False
                self._check_memory(frame)
            self.seen = max(self.seen, last_entry(frame))
            if "The match is over" in frame:
                self.has_left = True
                self.on_result()
            elif 'id="controls"' in frame:
                asked = _move_asked(frame)

    def _decided(self, fields):
        agrees = "decision" in fields and (self.agrees or int(fields["turn"]) >= _LAST_TURN)
        return {**fields, "decision": "accept"} if agrees else fields

    def _check_memory(self, room):
        """Playing on would hide a loss, so each new connection's room is held to the last one's."""
        if last_entry(room) < self.seen:
            self.losses.append(f"Entry {self.seen} was shown, and is gone.")
        if (turn := _TURN.search(room)) and int(turn[1]) in self.acknowledged:
            self.losses.append(f"Turn {turn[1]} was acknowledged, and is asked for again.")


def _move_asked(frame):
    if not (turn := _TURN.search(frame)):
        return None
    is_answer = 'name="decision"' in frame
    own = {"decision": "reject"} if is_answer else {"share": "400", "message": "A fair split."}
    return {"do": "move", "turn": turn[1], **own}
