"""Which requests hash a password, and so get threads apart from the other pages."""

import re

from django.http import HttpRequest

THREADS = 2
_PATHS = re.compile(
    r"/account/(sign-in|sign-up|password|reset/[^/]+/[^/]+)/|/admin/(login|password_change)/|/data/"
)


def may_hash(request: HttpRequest) -> bool:
    return request.method == "POST" and _PATHS.fullmatch(request.path) is not None
