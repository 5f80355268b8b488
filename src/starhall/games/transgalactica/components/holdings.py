"""What follows from a player's planets alone. They seldom change, and nearly every question looks at them."""

from collections.abc import Iterable
from functools import lru_cache

from starhall.games.transgalactica.components.effects import COLOURS, Count, Requirement, Resource
from starhall.games.transgalactica.components.pieces import Decree, Planet

OF_PLANETS = ("outposts", "distinct_colours", "same_colour")
"""The counts that `Holdings.tally` answers."""


class Holdings:
    """Shared between games through the box. What it remembers is bounded by the pack's cards."""

    __slots__ = ("_allowed", "_tallies", "gray", "mines", "planets", "yields")

    def __init__(self, planets: tuple[Planet, ...], yields: Iterable[tuple[Resource, ...]]) -> None:
        self.planets = planets
        self.yields = tuple(sorted(filter(None, yields)))
        self.gray = sum(["gray" in it.colours for it in planets])
        self.mines = [(f"planet:{it.id}", it.effects) for it in planets if it.type in ("mining", "special")]
        self._tallies: dict[Count, int] = {}
        self._allowed: dict[str, bool] = {}

    def tally(self, what: Count) -> int:
        if (number := self._tallies.get(what)) is None:
            number = self._tallies[what] = self._tally(what)
        return number

    def _tally(self, what: Count) -> int:
        if what.count == "outposts":
            return sum([counts_planet(what, it) for it in self.planets])
        if what.count == "distinct_colours":
            return most_distinct(tuple([it.colours for it in self.planets]))
        colours = [colour for it in self.planets for colour in set(it.colours)]
        return max(map(colours.count, COLOURS))

    def allow(self, decree: Decree) -> bool:
        """False if these planets fall short of it, whatever else the player has."""
        if (allowed := self._allowed.get(decree.id)) is None:
            allowed = self._allowed[decree.id] = all(map(self._could_meet, decree.requires))
        return allowed

    def _could_meet(self, wanted: Requirement) -> bool:
        if wanted.any_of:
            return any(map(self._could_meet, wanted.any_of))
        return wanted.count not in OF_PLANETS or self.tally(wanted) >= wanted.at_least


def counts_planet(what: Count, planet: Planet) -> bool:
    """A planet of one's own has no outpost piece, so it counts for its colours alone (T30)."""
    return (
        (what.colour in planet.colours if what.colour else planet.type != "special")
        and (what.type is None or what.type == planet.type)
        and (not what.trade_requirement or any(planet.slots))
    )


@lru_cache(maxsize=4096)
def most_distinct(pieces: tuple[tuple[str, ...], ...]) -> int:
    """Each piece stands for one of its kinds (T5, T25)."""
    covered: set[frozenset[str]] = {frozenset()}
    for kinds in pieces:
        covered |= {it | {kind} for it in covered for kind in kinds}
    return max(map(len, covered))
