"""Pairs of configurations that differ only in a secret, for testing each surface."""

import re
from dataclasses import dataclass

from tests.support.matches import play
from tests.support.two_party import OFFERS, differing

_SPLITS = ({"alice_gain": 700, "bob_gain": 300, "message": "Mine."}, {"decision": "reject"}) * 2
_PRICES = (
    {"product_price": 2000, "message": "Mine."},
    {"decision": "RejectOffer", "product_price": 100},
    {"decision": "RejectOffer", "product_price": 1900},
)
_TRADES = tuple({"kind": "propose", "trade": [{"X": 1}, {"ZUP": price}]} for price in (90, 10, 80))
_SALES = ({"message": "Buy."}, {"decision": "yes"}, {"message": "Buy."}, {"decision": "no"})


@dataclass(frozen=True)
class Pair:
    game: str
    blind: str
    secret: str
    values: tuple
    moves: tuple
    common: tuple = ()

    def __str__(self):
        return f"{self.game}-{self.secret}-from-{self.blind}"

    @property
    def configs(self):
        return [{**dict(self.common), self.secret: value} for value in self.values]


_HIDDEN = (("horizon_known", False),)
_LUCK = (("high", "high", "high"), ("high", "low", "low"))

PAIRS = [
    Pair("bargaining", "player_1", "delta_2", (0.8, 1), _SPLITS),
    Pair("bargaining", "player_2", "delta_1", (0.8, 1), _SPLITS),
    Pair("bargaining", "player_1", "max_rounds", (3, 99), _SPLITS, _HIDDEN),
    Pair("negotiation", "player_1", "player_2_value", (500, 150_000), _PRICES),
    Pair("negotiation", "player_2", "player_1_value", (500, 150_000), _PRICES),
    Pair("negotiation", "player_2", "max_rounds", (3, 99), _PRICES, _HIDDEN),
    Pair("seller_buyer", "player_1", "value", (5, 150_000), _TRADES),
    Pair("seller_buyer", "player_2", "cost", (5, 150_000), _TRADES),
    Pair("multi_issue", "player_1", "scenario", differing("Buyer"), OFFERS),
    Pair("multi_issue", "player_2", "scenario", differing("Seller"), OFFERS),
    Pair("persuasion", "player_1", "v", (120, 400), _SALES),
    Pair("persuasion", "player_2", "qualities", _LUCK, _SALES, (("total_rounds", 3),)),
]


_INCIDENTAL = re.compile(
    r'[0-9a-f-]{36}|data-(deadline|now|digest)="\w+"|name="csrfmiddlewaretoken" value="\w+"'
)


def comparable(html):
    """A page without its ids, clocks and tokens, which differ between any two matches."""
    return _INCIDENTAL.sub("", html)


def steps(pair, *matches):
    """Yields before the first move, and after each move has been played in every match."""
    yield
    for move in pair.moves:
        for match in matches:
            play(match, move)
        yield
