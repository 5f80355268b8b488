"""Adds up the ways in which a battle ends."""

from starhall.games.ti4.odds.model import ATTACKER, DEFENDER, INFANTRY, KINDS, Counts, Odds, Prospects


class Tally:
    def __init__(self, on_ground: bool) -> None:
        self._on_ground = on_ground
        self._survivors = [0.0] * len(KINDS), [0.0] * len(KINDS)
        self._wins_with: tuple[list[float], list[float]] = [], []
        self._draws = 0.0

    def add(self, attacker: Counts, defender: Counts, weight: float) -> None:
        """At most one side has units left. Fighters alone take no planet (FAC-16)."""
        side, units = (ATTACKER, attacker) if any(attacker) else (DEFENDER, defender)
        for kind, number in enumerate(units):
            self._survivors[side][kind] += number * weight
        if not (units[INFANTRY] if self._on_ground else any(units)):
            self._draws += weight
            return
        wins, left = self._wins_with[side], sum(units)
        wins += [0.0] * (left - len(wins))
        wins[left - 1] += weight

    def odds(self, stalemates: float) -> Odds:
        won, lost = map(sum, self._wins_with)
        whole = won + self._draws + lost
        attacker, defender = (
            Prospects(
                {unit: it / whole for unit, it in reversed([*zip(KINDS, survivors, strict=True)]) if it},
                tuple(it / whole for it in wins),
            )
            for survivors, wins in zip(self._survivors, self._wins_with, strict=True)
        )
        return Odds(won / whole, self._draws / whole, lost / whole, stalemates / whole, (attacker, defender))
