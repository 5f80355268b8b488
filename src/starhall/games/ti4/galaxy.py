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

    __hash__ = object.__hash__  # type: ignore[assignment]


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
            for system in areas_with(player, "flagship"):
                added += ((_CARRIED_WORMHOLES[player.faction], carried_to or system),)
    actor = game.tactical.seat if game.tactical else actor
    return added if actor is None else modifiers.extra_wormholes(game, actor, added)


def wormholes(game: Imperium, system: SystemId, actor: Seat | None = None) -> tuple[str, ...]:
    return _wormholes_in(system, _added_wormholes(game, actor))


@lru_cache(maxsize=1024)
def _wormholes_in(system: SystemId, added: Wormholes) -> tuple[str, ...]:
    kinds = {SYSTEMS[system].wormhole, *(kind for kind, at in added if at == system)}
    return tuple(sorted(kind for kind in kinds if kind))


def all_wormholes(game: Imperium) -> dict[SystemId, tuple[str, ...]]:
    return _all_wormholes(game.galaxy, _added_wormholes(game, None)).copy()


@lru_cache(maxsize=256)
def _all_wormholes(galaxy: Layout, added: Wormholes) -> dict[SystemId, tuple[str, ...]]:
    return {it: kinds for it in galaxy if it and (kinds := _wormholes_in(it, added))}


def links(
    game: Imperium,
    seat: Seat,
    *,
    moving: bool = False,
    carried_to: SystemId | None = None,
    joined: bool = False,
) -> Links:
    """The systems adjacent to each system, for this seat.

    Or as they would be once a wormhole is `carried_to` a system, or with alpha and beta `joined`.
    """
    added = _added_wormholes(game, seat if moving else None, carried_to)
    if not modifiers.adjacency.acts_on(game, seat):
        return _links(game.galaxy, added, joined, False, ())
    joined = joined or modifiers.wormholes_joined(game, seat) or modifiers.wormholes_entangled(game, seat)
    closed = moving and not joined and modifiers.wormholes_closed(game, seat)
    return _links(game.galaxy, added, joined, closed, modifiers.extra_links(game, seat, ()))


def common_links(game: Imperium) -> Links:
    """The adjacency that holds for everyone."""
    joined = modifiers.wormholes_joined(game, game.speaker)
    return _links(game.galaxy, _added_wormholes(game, None), joined, False, ())


@lru_cache(maxsize=256)
def _links(
    galaxy: Layout, added: Wormholes, joined: bool, closed: bool, extra: tuple[tuple[SystemId, SystemId], ...]
) -> Links:
    found = _borders(galaxy).copy()
    ends: dict[str, set[SystemId]] = {}
    for wormhole, system in (*((SYSTEMS[it].wormhole, it) for it in found), *added):
        if wormhole == "delta" or (wormhole and not closed):
            ends.setdefault("alpha" if joined and wormhole == "beta" else wormhole, set()).add(system)
    for group in (*ends.values(), *map(set, extra)):
        for system in group:
            found[system] = tuple(sorted((group - {system}).union(found[system])))
    return Links(found)


@lru_cache(maxsize=128)
def _borders(galaxy: Layout) -> dict[SystemId, tuple[SystemId, ...]]:
    found: dict[SystemId, tuple[SystemId, ...]] = {system: () for system in galaxy if system}
    at = {hex: system for hex, system in zip(CATALOGUE.positions, galaxy, strict=False) if system}
    for (q, r), system in at.items():
        found[system] = tuple(sorted([at[near] for dq, dr in DIRECTIONS if (near := (q + dq, r + dr)) in at]))
    return found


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
    return [
        other
        for other, player in enumerate(game.players)
        if system in player.units and other != seat and has_ships(player, system)
    ]


def systems_with_ships(player: Player) -> list[SystemId]:
    """Fighters can stand on a planet during an invasion."""
    return sorted(
        [area for area, here in player.units.items() if area in SYSTEMS and not SHIPS.isdisjoint(here)]
    )


def systems_with_planets(player: Player) -> list[SystemId]:
    return sorted({SYSTEM_OF[planet] for planet in player.planets})


def presence(player: Player) -> set[SystemId]:
    """The systems where a player has a unit or a planet."""
    return set(map(SYSTEM_OF.__getitem__, (*player.units, *player.planets)))


def _surroundings(here: set[SystemId], adjacent: Links) -> set[SystemId]:
    return here.union(*map(adjacent.__getitem__, here))


def neighbours(
    game: Imperium, seat: Seat, among: list[Seat] | None = None, *, joined: bool = False
) -> list[Seat]:
    """DEA-1. An adjacency that only one of two players has makes neighbours of both (FAC-10)."""
    here = presence(game.players[seat])
    near = _surroundings(here, links(game, seat, joined=joined))
    return [
        other
        for other in (rivals(game, seat) if among is None else among)
        if not near.isdisjoint(there := presence(game.players[other]))
        or (
            modifiers.wormholes_entangled(game, other)
            and not here.isdisjoint(_surroundings(there, links(game, other)))
        )
    ]
