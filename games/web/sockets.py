from typing import Any

from channels.routing import URLRouter


def socket_application() -> Any:
    return URLRouter([])
