"""Rated matches, played inside a test's own process."""

from games.models import Match, Rating, Score
from games.ratings.belief import Belief
from tests.support.matches import play, start
from tests.support.playing import decide, split


def rated(game, *players, **fields):
    return start(game, *players, **{"origin": Match.Origin.QUEUE, "is_rated": True, **fields})


def deal(alice, bob, share=500, **fields):
    """A bargain over 1,000 in which Alice takes ``share``, and Bob agrees at once."""
    match = rated("bargaining", alice, bob, **fields)
    return play(match, split(share, 1000 - share), decide("accept"))


def score_of(match, role="player_1"):
    return Score.objects.filter(seat__match=match, seat__role=role).first()


def belief_of(player, game="bargaining", season=None):
    return Belief(**Rating.objects.get(player=player, game=game, season=season).belief)
