"""A simulated visitor, who uses the site's pages and sockets without a browser."""

import json
import re
from http.cookiejar import CookieJar
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, build_opener

from websockets.sync.client import connect

# What it does on any turn of each game: agree if there is something to agree to.
_AGREEABLE = {"share": "500", "product_price": "900", "message": "Hello."}
_YES = re.compile(r'name="decision" value="(accept|AcceptOffer|yes)"')
_TURN = re.compile(r'name="turn" value="(\d+)"')


class Guest:
    def __init__(self, site):
        self.site, self.jar = site, CookieJar()
        self.tls = getattr(site, "tls", None)
        self.opener = build_opener(HTTPCookieProcessor(self.jar), HTTPSHandler(context=self.tls))
        self.opener.addheaders.append(("Origin", site.url))
        self.get("/")

    def get(self, path):
        with self.opener.open(self.site.url + path, timeout=60) as page:
            return page.read().decode(errors="replace")

    def post(self, path, **fields):
        """The path that the form leads to."""
        token = next(cookie.value for cookie in self.jar if cookie.name == "csrftoken")
        body = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
        with self.opener.open(self.site.url + path, body, timeout=60) as page:
            return urlsplit(page.url).path

    def play(self, game):
        return self.post(f"/play/{game}/")

    def socket(self, path, origin=None):
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)
        return connect(
            f"{'wss' if self.tls else 'ws'}://127.0.0.1:{self.site.port}/ws{path}",
            ssl=self.tls,
            origin=origin or self.site.url,
            additional_headers={"Cookie": cookies},
            proxy=None,
        )

    def finish(self, room):
        """Play to the end over the room's socket, and return the result page."""
        with self.socket(room) as socket:
            self.play_out(socket)
        page = self.get(room)
        assert ">Result</h1>" in page
        return page

    @staticmethod
    def play_out(socket):
        while "The match is over" not in (frame := socket.recv(60)):
            if turn := _TURN.search(frame):
                decision = {"decision": yes[1]} if (yes := _YES.search(frame)) else {}
                send(socket, do="move", turn=turn[1], **_AGREEABLE, **decision)


def send(socket, **fields):
    socket.send(json.dumps(fields))


def frame_with(socket, text):
    while text not in (frame := socket.recv(30)):
        pass
    return frame
