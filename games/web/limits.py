"""How often a thing may be done: counts in the cache, in fixed windows. See docs/safety.md."""

import logging
import math
import time
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.core.cache import BaseCache, caches
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from redis import RedisError

from games.rules.errors import Refusal

logger = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3600
_REST_SECONDS = 10
_own_counts = LocMemCache("limits", {"OPTIONS": {"MAX_ENTRIES": 100_000}})
_shared_again_at = 0.0


class TooMany(Refusal):
    def __init__(self, what: str, seconds: int) -> None:
        minutes = math.ceil(seconds / MINUTE)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"Too many {what}. Try again in {wait}.")
        self.seconds = seconds


@dataclass
class Limit:
    """Given the request, a refusal also makes its response a 429, whichever view shows it."""

    what: str
    most: int
    seconds: int

    def spend(self, who: object, request: HttpRequest | None = None) -> None:
        if self.count(who) > self.most:
            raise self._refusal(request)

    def check(self, who: object, request: HttpRequest | None = None) -> None:
        """With ``count``, for a limit on failures alone."""
        if self.count(who, 0) >= self.most:
            raise self._refusal(request)

    def count(self, who: object, more: int = 1) -> int:
        global _shared_again_at
        name = sha256(ascii((self.what, who)).encode()).hexdigest()[:32]
        key = f"limit:{name}:{int(_now() // self.seconds)}"
        if time.monotonic() >= _shared_again_at:
            try:
                return self._add(caches["limits"], key, more)
            except RedisError as error:
                _shared_again_at = time.monotonic() + _REST_SECONDS
                logger.warning("Limits are counted in this process alone: %s", error)
        return self._add(_own_counts, key, more)

    def _add(self, counts: BaseCache, key: str, more: int) -> int:
        if not more:
            return int(counts.get(key, 0))
        if counts.add(key, more, 2 * self.seconds):
            return more
        try:
            return counts.incr(key, more)
        except ValueError:  # The cache was emptied between the two calls.
            return more

    def _refusal(self, request: HttpRequest | None) -> TooMany:
        refusal = TooMany(self.what, math.ceil(self.seconds - _now() % self.seconds))
        if request is not None:
            note_wait(request, refusal)
        return refusal


def note_wait(request: HttpRequest, refusal: TooMany) -> None:
    request.META["glee.retry_after"] = refusal.seconds


def wait_noted(request: HttpRequest) -> int | None:
    return request.META.get("glee.retry_after")


def network_of(request: HttpRequest) -> str:
    """The client's address. With IPv6 one household has a whole /64."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _now() -> float:
    return time.time()


NEWCOMERS = Limit("new players from your network", 5000, HOUR)
NETWORK_MATCHES = Limit("new matches from your network", 10_000, HOUR)
PLAYER_MATCHES = Limit("new matches", 300, 10 * MINUTE)
MESSAGES = Limit("messages", 60, MINUTE)
