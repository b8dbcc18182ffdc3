"""The ASGI application: Django for pages, Channels for sockets."""

import os

from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connection
from django.dispatch import receiver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "glee_site.settings")
_pages = get_asgi_application()

# These import models, so they must follow Django's set-up.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from agents.api.long_poll import LongPolls  # noqa: E402
from games.web.sockets import socket_application  # noqa: E402

application = ProtocolTypeRouter({"http": LongPolls(_pages), "websocket": socket_application()})


@receiver(request_finished)
def _close_connection(**kwargs: object) -> None:
    """Each request has a thread of its own, whose connection would stay open until collected."""
    connection.close()
