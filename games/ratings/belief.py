"""What is believed about a player's strength. Pure arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

MIDDLE = 2000.0
Z_95 = 1.96
PRIOR_DEVIATION = 1000.0
DRIFT_A_DAY = 60.0


@dataclass(frozen=True)
class Estimate:
    rating: float
    deviation: float
    games: int

    @property
    def low(self) -> float:
        return self.rating - Z_95 * self.deviation

    @property
    def high(self) -> float:
        return self.rating + Z_95 * self.deviation


@dataclass(frozen=True)
class Belief:
    mean: float = MIDDLE
    variance: float = PRIOR_DEVIATION**2
    games: int = 0
    played_at: float = 0.0
    """When the last game ended, in seconds since 1970."""

    def estimate(self, at: float) -> Estimate:
        """The interval widens while a player is away, so a lucky peak cannot be kept."""
        days = max(0.0, at - self.played_at) / 86_400
        variance = min(self.variance + DRIFT_A_DAY**2 * days, PRIOR_DEVIATION**2)
        return Estimate(self.mean, sqrt(variance), self.games)


def overall(estimates: Sequence[Estimate]) -> Estimate:
    """The mean over games. Pass ``Belief().estimate(0)`` for one that was never played."""
    count = len(estimates)
    return Estimate(
        sum(each.rating for each in estimates) / count,
        sqrt(sum(each.deviation**2 for each in estimates)) / count,
        sum(each.games for each in estimates),
    )
