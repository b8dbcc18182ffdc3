"""The sockets of the room, of its spectators and of the queue's page."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from autobahn.exception import Disconnected
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.html import format_html

from games.actions.players import player_of
from games.actions.queue import keep_place, step_away
from games.models import Player, Seat, Ticket
from games.pushes import layer, match_group, player_group, subscribe
from games.rules.registry import GAMES
from games.signals import room_heard
from games.web.fragments import Page, notice, pulse
from games.web.frames import BURST, Allowance, BadFrame, read_frame
from games.web.room_forms import carry_out, chat_key, form_name
from games.web.scene import Scene
from games.web.visitors import find_seat, public_matches

FLOODED = 4429


class PageSocket(AsyncWebsocketConsumer):
    """Admits a visitor to one group, guards what they send, and sends them HTML."""

    group: str | None = None

    def admit(self, user: Any, **route: Any) -> str | None:
        """The group to listen to, or None to turn the visitor away."""
        raise NotImplementedError

    def news(self) -> str:
        raise NotImplementedError

    def answer(self, fields: dict[str, str]) -> str:
        raise NotImplementedError

    async def connect(self) -> None:
        scope: Any = self.scope
        self.query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        self.allowance = Allowance()
        admit = database_sync_to_async(self.admit)
        self.group = await admit(scope["user"], **scope["url_route"]["kwargs"])
        if self.group is None:
            await self.close()
            return
        await subscribe(self.group, self.channel_name)
        await self.accept()
        await self.changed({})

    async def disconnect(self, code: int) -> None:
        if self.group is not None:
            await layer().group_discard(self.group, self.channel_name)

    async def send(  # type: ignore[override]
        self, text_data: str | None = None, bytes_data: bytes | None = None, close: bool = False
    ) -> None:
        # Daphne raises if the page has just begun to close, which would skip ``disconnect``.
        with suppress(Disconnected):
            await super().send(text_data, bytes_data, close)

    async def changed(self, event: dict[str, Any]) -> None:
        await self.send(await database_sync_to_async(self.news)())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        left = self.allowance.spend()
        if left < -BURST:
            await self.close(FLOODED)
            return
        try:
            if left < 0:
                raise BadFrame("Too much at once. Wait a moment, and send it again.")
            fields = read_frame(text_data)
        except BadFrame as refusal:
            await self.send(notice("", refusal))
        else:
            await self.send(await database_sync_to_async(self.answer)(fields))


class RoomSocket(PageSocket):
    seat: Seat

    def admit(self, user: Any, **route: Any) -> str | None:
        scope: Any = self.scope
        seat = find_seat(user, scope["session"], route["uid"])
        if seat is None:
            return None
        self.seat, self.page = seat, Page(self.query)
        return match_group(seat.match_id)

    def news(self) -> str:
        room_heard.send_robust(Seat, seat=self.seat)
        return self.page.catch_up(Scene.load(self.seat.match_id, self.seat.role))

    def answer(self, fields: dict[str, str]) -> str:
        if fields.get("do") == "ping":
            return self.news()
        return notice(form_name(fields), carry_out(self.seat, fields), chat_key(fields))


class WatchSocket(PageSocket):
    match_id: int

    def admit(self, user: Any, **route: Any) -> str | None:
        match_id = public_matches().filter(uid=route["uid"]).values_list("pk", flat=True).first()
        if match_id is None:
            return None
        self.match_id, self.page = match_id, Page(self.query)
        return match_group(match_id)

    def news(self) -> str:
        return self.page.catch_up(Scene.load(self.match_id, None))

    def answer(self, fields: dict[str, str]) -> str:
        if fields.get("do") == "ping":
            return self.news()
        return notice("", BadFrame("A spectator can only watch."))


class QueueSocket(PageSocket):
    """A person can be seated only while this socket is open, and pings."""

    player: Player

    def admit(self, user: Any, **route: Any) -> str | None:
        player = player_of(user)
        if player is None or route["game"] not in GAMES:
            return None
        self.player, self.game = player, GAMES[route["game"]]
        return player_group(player.pk)

    def news(self) -> str:
        keep_place(self.player, self.game)
        ticket = Ticket.objects.filter(player=self.player, game=self.game.name).first()
        if ticket and ticket.waiting_since:
            return pulse()
        onward = ticket.match.get_absolute_url() if ticket and ticket.match else "/"
        return format_html('<div id="onward" hx-swap-oob="true" data-go="{}"></div>', onward)

    def answer(self, fields: dict[str, str]) -> str:
        return self.news()

    async def disconnect(self, code: int) -> None:
        if self.group is not None:
            await database_sync_to_async(step_away)(self.player, self.game)
        await super().disconnect(code)
