"""The board: which systems are adjacent, and who is where."""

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
    UNITS,
)
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium, Player
from starhall.games.ti4.units import areas_with
from starhall.kernel.records import Seat

Layout: TypeAlias = tuple[SystemId | None, ...]
Wormholes: TypeAlias = tuple[tuple[str, SystemId], ...]

_CARRIED_WORMHOLES: dict[str | None, str] = {it.faction: it.wormhole for it in UNITS.values() if it.wormhole}


class Links(dict[SystemId, tuple[SystemId, ...]]):
    """For reading only. Each is built once, so its identity is a cheap key for other caches."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


def systems(game: Imperium) -> list[SystemId]:
    return [system for system in game.galaxy if system is not None]


def planets(game: Imperium) -> list[PlanetId]:
    return [planet for system in systems(game) for planet in SYSTEMS[system].planets]


def home_system(player: Player) -> SystemId:
    return FACTIONS[player.faction].home_system


def is_home(system: SystemId) -> bool:
    """Anyone's, an eliminated player's too (ELI-6)."""
    return SYSTEMS[system].home_of is not None


def _added_wormholes(game: Imperium, actor: Seat | None, carried_to: SystemId | None = None) -> Wormholes:
    """Those of tokens, of ships, and of the abilities of the seat whose tactical action it is, or will be."""
    added = game.wormhole_tokens
    for player in game.players:
        if player.faction in _CARRIED_WORMHOLES:
            kind = _CARRIED_WORMHOLES[player.faction]
            added += tuple((kind, carried_to or system) for system in areas_with(player, "flagship"))
    actor = game.tactical.seat if game.tactical else actor
    return added if actor is None else modifiers.extra_wormholes(game, actor, added)


def wormholes(game: Imperium, system: SystemId, actor: Seat | None = None) -> tuple[str, ...]:
    kinds = {SYSTEMS[system].wormhole, *(kind for kind, at in _added_wormholes(game, actor) if at == system)}
    return tuple(sorted(kind for kind in kinds if kind))


def all_wormholes(game: Imperium) -> dict[SystemId, tuple[str, ...]]:
    added = {system for _, system in _added_wormholes(game, None)}
    return {it: wormholes(game, it) for it in systems(game) if SYSTEMS[it].wormhole or it in added}


def links(game: Imperium, seat: Seat, *, moving: bool = False, carried_to: SystemId | None = None) -> Links:
    """The systems adjacent to each system, for this seat, or once a wormhole is `carried_to` one."""
    joined = modifiers.wormholes_joined(game, seat) or modifiers.wormholes_entangled(game, seat)
    closed = moving and not joined and modifiers.wormholes_closed(game, seat)
    added = _added_wormholes(game, seat if moving else None, carried_to)
    return _links(game.galaxy, added, joined, closed, modifiers.extra_links(game, seat, ()))


def common_links(game: Imperium) -> Links:
    """The adjacency that holds for everyone."""
    joined = modifiers.wormholes_joined(game, game.speaker)
    return _links(game.galaxy, _added_wormholes(game, None), joined, False, ())


@lru_cache(maxsize=256)
def _links(
    galaxy: Layout, added: Wormholes, joined: bool, closed: bool, extra: tuple[tuple[SystemId, SystemId], ...]
) -> Links:
    at = {hex: system for hex, system in zip(CATALOGUE.positions, galaxy, strict=False) if system}
    found: dict[SystemId, set[SystemId]] = {system: set() for system in galaxy if system}
    for (q, r), system in at.items():
        found[system].update(at[near] for dq, dr in DIRECTIONS if (near := (q + dq, r + dr)) in at)
    ends: dict[str, set[SystemId]] = {}
    for wormhole, system in (*((SYSTEMS[it].wormhole, it) for it in found), *added):
        if wormhole == "delta" or (wormhole and not closed):
            ends.setdefault("alpha" if joined and wormhole == "beta" else wormhole, set()).add(system)
    for group in (*ends.values(), *map(set, extra)):
        for system in group:
            found[system] |= group - {system}
    return Links({system: tuple(sorted(near)) for system, near in found.items()})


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
    """Fighters can stand on a planet during an invasion."""
    return sorted(
        area for area, force in player.units.items() if area in SYSTEMS and not SHIPS.isdisjoint(force)
    )


def systems_with_planets(player: Player) -> list[SystemId]:
    return sorted({SYSTEM_OF[planet] for planet in player.planets})


def presence(player: Player) -> set[SystemId]:
    """The systems where a player has a unit or a planet."""
    return set(map(SYSTEM_OF.__getitem__, (*player.units, *player.planets)))


def _surroundings(game: Imperium, seat: Seat) -> set[SystemId]:
    adjacent, here = links(game, seat), presence(game.players[seat])
    return here.union(*(adjacent[system] for system in here))


def neighbours(game: Imperium, seat: Seat) -> list[Seat]:
    """DEA-1. An adjacency that only one of two players has makes neighbours of both (FAC-10)."""
    here, near = presence(game.players[seat]), _surroundings(game, seat)
    return [
        other
        for other in rivals(game, seat)
        if not near.isdisjoint(presence(game.players[other]))
        or (modifiers.wormholes_entangled(game, other) and not here.isdisjoint(_surroundings(game, other)))
    ]
