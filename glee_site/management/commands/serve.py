import asyncio
import errno
import gc
import os
import signal
import socket
import sys
import time
from argparse import ArgumentParser
from typing import Any

import redis
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import close_old_connections
from filelock import FileLock, Timeout

from agents.leases import release_all
from agents.pool import follow_model_setting
from agents.queues import THREADS
from games.sweeper import start_sweeper
from games.web.frames import MAX_FRAME_BYTES
from glee_site.accounts.first_admin import create_first_admin
from glee_site.backpressure import until_sent
from glee_site.health import worker_is_alive
from glee_site.startup import prepare_database
from glee_site.workers import start_workers

_EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Run the whole site: pages, sockets, agents and clocks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = _listen(host, port)
        _allow(host, listener.getsockname()[1])
        if settings.REDIS_URL:
            _reach_redis()
        else:
            self._sole_server = _claim_data_dir()
        prepare_database()
        follow_model_setting()
        if not settings.REDIS_URL:
            release_all()

        start_workers(THREADS)
        start_sweeper()
        _await_worker()
        self._greet()
        close_old_connections()
        _run_daphne(listener)

        # Joining the workers would wait out every model call. Their turns are rows, and resume.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)

    def _greet(self) -> None:
        address = settings.SITE_URL or settings.SERVED_URL
        self.stdout.write(f"glee-site is serving at {settings.SERVED_URL}/")
        self.stdout.write(f"Admin: {address}/admin/")
        if login := create_first_admin():
            username, password = login
            self.stdout.write(f"  username: {username}")
            self.stdout.write(f"  password: {password}")
            self.stdout.write("  The password is shown only this once.")
        else:
            self.stdout.write("  Lost the password? Run: glee-site changepassword admin")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    if not host.strip() or not host.isascii():
        raise CommandError(f"--host must be an address such as 127.0.0.1, not {host!r}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def _allow(host: str, port: int) -> None:
    name = "localhost" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    settings.SERVED_URL = f"http://{name}:{port}"
    # Listening everywhere with no public address set, the site cannot know its own names.
    settings.ALLOWED_HOSTS.append("*" if host in _EVERY_ADDRESS and not settings.SITE_URL else name)


def _reach_redis() -> None:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise CommandError(f"REDIS_URL: cannot reach Redis ({error}).") from None


def _claim_data_dir() -> FileLock:
    lock = FileLock(settings.DATA_DIR / "serve.lock", timeout=2)
    try:
        lock.acquire()
    except Timeout:
        raise CommandError(
            f"Another glee-site already serves {settings.DATA_DIR}. Stop it, choose another "
            "GLEE_DATA_DIR, or set REDIS_URL to run several."
        ) from None
    return lock


def _await_worker() -> None:
    give_up = time.monotonic() + 10
    while not worker_is_alive() and time.monotonic() < give_up:
        time.sleep(0.02)


def _run_daphne(listener: socket.socket) -> None:
    if sys.platform != "win32":
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    # Importing daphne's server installs Twisted's reactor, which no other command should get.
    from daphne.server import Server
    from twisted.internet import reactor

    from glee_site.asgi import application

    class AdoptingServer(Server):  # type: ignore[misc]
        """Daphne can adopt only an IPv4 socket by itself."""

        def adopt(self) -> None:
            listener.setblocking(False)
            reactor.adoptStreamPort(listener.fileno(), listener.family, self.http_factory)

        async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
            await super().handle_reply(protocol, message)
            if message.get("more_body"):
                await until_sent(protocol)

    server = AdoptingServer(
        application,
        endpoints=["adopted"],
        websocket_max_message_size=4 * MAX_FRAME_BYTES,
        websocket_max_frame_size=4 * MAX_FRAME_BYTES,
        websocket_handshake_timeout=20,
    )
    server.endpoints, server.ready_callable = [], server.adopt
    # A shell starts background jobs with SIGINT ignored, and Twisted would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # A full collection would walk all that has been imported, and hold up every socket meanwhile.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    # A move gives up the interpreter at each query, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    server.run()
