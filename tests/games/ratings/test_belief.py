from random import Random
from statistics import fmean

import pytest

from games.ratings.belief import SHARED_ERROR, Belief
from games.ratings.scoring import CEILING, FLOOR

DAY = 86_400


def after(scores):
    belief = Belief()
    for score in scores:
        belief = belief.after(score, 0)
    return belief


def swinging(strength, games, swing=1500):
    return after([strength + swing, strength - swing] * (games // 2))


@pytest.mark.parametrize("noise", [900, 2200])
def test_intervals_hold_the_strength_of_steady_and_erratic_players(noise):
    random, held = Random(noise), []
    for _ in range(600):
        strength = random.gauss(2000, 800)
        shown = random.gauss(strength, SHARED_ERROR)
        estimate = after(random.gauss(shown, noise) for _ in range(60)).estimate(0)
        held.append(estimate.low <= strength <= estimate.high)
    assert 0.92 <= fmean(held) <= 0.99


def test_volume_stops_paying():
    many, more = swinging(2500, 500).estimate(0), swinging(2500, 10_000).estimate(0)
    assert more.low == pytest.approx(many.low, abs=10)
    assert swinging(2800, 60).estimate(0).low > more.low


def test_a_lucky_peak_cannot_be_kept_by_stopping():
    lucky, steady = swinging(3000, 100), swinging(2700, 100)
    assert lucky.estimate(0).low > steady.estimate(0).low > lucky.estimate(30 * DAY).low


def test_one_game_does_not_undo_a_long_absence():
    belief = swinging(3000, 200)
    back = belief.after(3000, 60 * DAY).estimate(60 * DAY)
    assert back.deviation > 2 * belief.estimate(0).deviation


def test_abandoning_is_never_better_than_any_played_score():
    random = Random(1)
    for _ in range(1000):
        strength, swing = random.uniform(FLOOR, CEILING), random.choice([0, 500, 2500])
        scores = [random.gauss(strength, swing) for _ in range(random.choice([0, 3, 30, 200]))]
        belief = after(min(max(score, FLOOR), CEILING) for score in scores)
        at = random.choice([0, 90 * DAY])
        gave_up = belief.after(FLOOR, at).estimate(at)
        for score in range(int(FLOOR), int(CEILING) + 1, 500):
            played = belief.after(score, at).estimate(at)
            assert played.rating >= gave_up.rating and played.low >= gave_up.low
