"""Ratings from places, by OpenSkill's Plackett-Luce model."""

from collections.abc import Sequence

from starhall.lab.intervals import Z


class Ratings:
    """They depend on the order of the games, so add those in the order of their numbers."""

    def __init__(self, bots: int) -> None:
        # Imported late: every command imports the arena.
        from openskill.models import PlackettLuce

        # The defaults keep some doubt for people, who improve. A bot's skill stands still.
        self._model = PlackettLuce(tau=0, gamma=lambda *_: 1.0)
        self._teams = [[self._model.rating()] for _ in range(bots)]

    def add(self, places: Sequence[int]) -> None:
        """By bot. The lowest is best, and equal ones tie."""
        self._teams = self._model.rate(self._teams, ranks=[float(it) for it in places])

    def of(self, bot: int) -> tuple[float, tuple[float, float]]:
        [rating] = self._teams[bot]
        return rating.mu, (rating.mu - Z * rating.sigma, rating.mu + Z * rating.sigma)
