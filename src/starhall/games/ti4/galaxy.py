"""The board: which systems are adjacent, and who is where."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import (
    AREAS_OF,
    CATALOGUE,
    DIRECTIONS,
    FACTIONS,
    SHIPS,
    SYSTEM_OF,
    SYSTEMS,
)
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium, Player
from starhall.kernel.records import Seat

Links: TypeAlias = Mapping[SystemId, tuple[SystemId, ...]]
Layout: TypeAlias = tuple[SystemId | None, ...]


def systems(game: Imperium) -> list[SystemId]:
    return [system for system in game.galaxy if system is not None]


def planets(game: Imperium) -> list[PlanetId]:
    return [planet for system in systems(game) for planet in SYSTEMS[system].planets]


def home_system(player: Player) -> SystemId:
    return FACTIONS[player.faction].home_system


def is_home(system: SystemId) -> bool:
    """Anyone's, an eliminated player's too (ELI-6)."""
    return SYSTEMS[system].home_of is not None


def wormholes(game: Imperium, system: SystemId) -> tuple[str, ...]:
    printed = SYSTEMS[system].wormhole
    return (printed,) if printed else ()


def links(game: Imperium, seat: Seat, *, moving: bool = False) -> Links:
    """The systems adjacent to each system, for this seat."""
    joined = modifiers.wormholes_joined(game, seat) or modifiers.wormholes_entangled(game, seat)
    closed = moving and not joined and modifiers.wormholes_closed(game, seat)
    return _links(game.galaxy, joined, closed, modifiers.extra_links(game, seat, ()))


def common_links(game: Imperium) -> Links:
    """The adjacency that holds for everyone."""
    return _links(game.galaxy, modifiers.wormholes_joined(game, game.speaker), False, ())


@lru_cache(maxsize=256)
def _links(galaxy: Layout, joined: bool, closed: bool, extra: tuple[tuple[SystemId, SystemId], ...]) -> Links:
    at = {hex: system for hex, system in zip(CATALOGUE.positions, galaxy, strict=False) if system}
    found: dict[SystemId, set[SystemId]] = {system: set() for system in galaxy if system}
    for (q, r), system in at.items():
        found[system].update(at[near] for dq, dr in DIRECTIONS if (near := (q + dq, r + dr)) in at)
    ends: dict[str, set[SystemId]] = {}
    for system in found:
        wormhole = SYSTEMS[system].wormhole
        if wormhole == "delta" or (wormhole and not closed):
            ends.setdefault("alpha" if joined and wormhole == "beta" else wormhole, set()).add(system)
    for group in (*ends.values(), *map(set, extra)):
        for system in group:
            found[system] |= group - {system}
    return {system: tuple(sorted(near)) for system, near in found.items()}


def holder(game: Imperium, planet: PlanetId) -> Seat | None:
    for seat, player in enumerate(game.players):
        if planet in player.planets:
            return seat
    return None


def has_ships(player: Player, system: SystemId) -> bool:
    force = player.units.get(system)
    return force is not None and not SHIPS.isdisjoint(force)


def has_units(player: Player, system: SystemId) -> bool:
    return not player.units.keys().isdisjoint(AREAS_OF[system])


def rival_fleets(game: Imperium, seat: Seat, system: SystemId) -> list[Seat]:
    """The other seats that have ships there."""
    return [other for other, player in enumerate(game.players) if other != seat and has_ships(player, system)]


def systems_with_ships(player: Player) -> list[SystemId]:
    return sorted(area for area, force in player.units.items() if not SHIPS.isdisjoint(force))


def systems_with_planets(player: Player) -> list[SystemId]:
    return sorted({SYSTEM_OF[planet] for planet in player.planets})


def presence(player: Player) -> set[SystemId]:
    """The systems where a player has a unit or a planet."""
    return {SYSTEM_OF[area] for area in (*player.units, *player.planets)}


def neighbours(game: Imperium, seat: Seat) -> list[Seat]:
    """DEA-1."""
    adjacent, near = links(game, seat), presence(game.players[seat])
    near.update([other for system in near for other in adjacent[system]])
    return [other for other in rivals(game, seat) if not near.isdisjoint(presence(game.players[other]))]
