"""95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)


def rate_interval(rate: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays sensible at 0% and 100%."""
    spread = Z * Z / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = Z * sqrt((rate * (1 - rate) + spread / 4) / games) / (1 + spread)
    return max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """By the normal approximation. One value gives no interval."""
    if len(values) < 2:
        return None
    mean, margin = fmean(values), Z * stdev(values) / sqrt(len(values))
    return mean - margin, mean + margin
