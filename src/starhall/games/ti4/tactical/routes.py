"""Where a ship can go, and by which routes."""

from functools import lru_cache
from typing import get_args

from msgspec import Struct

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import CARRIED, SHIPS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import Anomaly, Piece, SystemId
from starhall.games.ti4.galaxy import Links, links
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import force, kinds
from starhall.kernel.records import Seat

_ANOMALIES = {
    kind: tuple(it.id for it in SYSTEMS.values() if it.anomaly == kind) for kind in get_args(Anomaly)
}
_RIFTS = frozenset(_ANOMALIES["gravity_rift"])


class Route(Struct, frozen=True):
    """One way for a kind of ship to reach a system. `option` sends one such ship along it."""

    option: str
    piece: Piece
    path: tuple[SystemId, ...]
    """From where it starts to where it ends. A ship that stays, to load from the planets, has one system."""
    rifts: int
    """The dice that it must roll."""
    boosted: bool
    """It needs the bonus that only one ship gets."""


class Ship(Struct, frozen=True):
    """The ships of one kind in a system that no token locks."""

    origin: SystemId
    piece: Piece
    move: int
    slips: bool
    """Past rival ships."""
    carries: bool


class _Terrain(Struct, frozen=True):
    dead_ends: frozenset[SystemId]
    walls: frozenset[SystemId]
    """The dead ends, and the systems with rival ships."""
    depots: frozenset[SystemId]


class _Walk(Struct, frozen=True):
    path: tuple[SystemId, ...]
    cost: int
    rifts: int
    depots: frozenset[SystemId]
    """The systems on the way that have units to pick up."""


def may_enter(game: Imperium, seat: Seat, system: SystemId) -> bool:
    """In a tactical action. Nothing else ever enters a nebula (ANO-4)."""
    anomaly = SYSTEMS[system].anomaly
    return anomaly is None or modifiers.may_enter(game, seat, anomaly in ("nebula", "gravity_rift"), anomaly)


def may_cross(game: Imperium, seat: Seat, system: SystemId) -> bool:
    anomaly = SYSTEMS[system].anomaly
    return anomaly is None or modifiers.may_cross(game, seat, anomaly == "gravity_rift", anomaly)


def is_rift(system: SystemId) -> bool:
    return system in _RIFTS


def locked_systems(game: Imperium, seat: Seat) -> set[SystemId]:
    """MOV-3, MOV-5: a token locks its system, unless that is the active one."""
    locked = set(game.players[seat].tokens)
    if game.tactical:
        locked.discard(game.tactical.system)
    return locked


class Navigator:
    """Finds one seat's routes in one position. It serves both before and after the activation."""

    def __init__(
        self, game: Imperium, seat: Seat, carried_to: SystemId | None = None, joined: bool = False
    ) -> None:
        self.game, self.seat = game, seat
        self.player = game.players[seat]
        self.links = links(game, seat, moving=True, carried_to=carried_to, joined=joined)
        modified = modifiers.engines.acts_on(game, seat)
        self.halted = modified and modifiers.cannot_move(game, seat)
        self.bonus = modifiers.lone_ship_bonus(game, seat, 0) if modified else 0
        self.locked = locked_systems(game, seat)
        self.ships = self._ships(modified)
        self._terrain: _Terrain | None = None

    def routes(self, only_to: SystemId | None = None) -> dict[SystemId, list[Route]]:
        """By destination. A route is left out if another is as good in every way."""
        found: dict[SystemId, list[Route]] = {}
        for ship in self.ships:
            origin, piece = ship.origin, ship.piece
            if ship.carries and only_to in (None, origin) and self._has_garrison(origin):
                found.setdefault(origin, []).append(Route(f"stay:{piece}", piece, (origin,), 0, False))
            if only_to is not None:
                found.setdefault(only_to, []).extend(self.routes_of(ship, only_to, self.links))
            elif not self.halted:
                for end, walks in self._walks_of(ship, self.links).items():
                    if self.is_open(end):
                        found.setdefault(end, []).extend(_best(piece, walks, ship.move, ship.carries))
        return {end: routes for end, routes in found.items() if routes}

    def is_open(self, system: SystemId) -> bool:
        return system not in self.locked and may_enter(self.game, self.seat, system)

    def routes_of(self, ship: Ship, end: SystemId, adjacent: Links) -> tuple[Route, ...]:
        if (
            self.halted
            or end not in _range(adjacent, ship.origin, ship.move + self.bonus)
            or not self.is_open(end)
        ):
            return ()
        return _best(ship.piece, self._walks_of(ship, adjacent).get(end, ()), ship.move, ship.carries)

    def _walks_of(self, ship: Ship, adjacent: Links) -> dict[SystemId, tuple[_Walk, ...]]:
        terrain, move = self._terrain or self._survey(), ship.move + self.bonus
        # What lies out of range would only spoil the cache.
        near = _range(adjacent, ship.origin, move)
        walls = terrain.dead_ends if ship.slips else terrain.walls
        return _walks(adjacent, ship.origin, move, walls & near, terrain.depots & near)

    def _survey(self) -> _Terrain:
        game, player = self.game, self.player
        others = [other.units for other in game.players if other is not player]
        blocked = [at for it in others for at, here in it.items() if not SHIPS.isdisjoint(here)]
        stocked = [SYSTEM_OF[area] for area, here in player.units.items() if not CARRIED.isdisjoint(here)]
        dead_ends = frozenset().union(
            *[it for it in _ANOMALIES.values() if not may_cross(game, self.seat, it[0])]
        )
        self._terrain = _Terrain(dead_ends, dead_ends.union(blocked), frozenset(stocked) - self.locked)
        return self._terrain

    def _ships(self, modified: bool) -> list[Ship]:
        game, seat, found = self.game, self.seat, []
        units, forces = sheet(self.player).units, self.player.units
        for origin in sorted((forces.keys() & self.links.keys()) - self.locked):
            for piece in kinds(forces[origin]):
                if (unit := units[piece]).move:
                    printed = 1 if SYSTEMS[origin].anomaly == "nebula" else unit.move  # ANO-5
                    move = modifiers.move_value(game, seat, printed, origin) if modified else printed
                    slips = modified and modifiers.slips_past_ships(game, seat, False, origin, unit)
                    found.append(Ship(origin, piece, move, slips, unit.capacity > 0))
        return found

    def _has_garrison(self, system: SystemId) -> bool:
        return any(not CARRIED.isdisjoint(force(self.player, it)) for it in SYSTEMS[system].planets)


@lru_cache(maxsize=2048)
def _range(adjacent: Links, origin: SystemId, move: int) -> frozenset[SystemId]:
    """Where a ship could get with nothing in its way."""
    left, queue = {origin: move}, [origin]
    for here in queue:
        spare = left[here] - (here not in _RIFTS)
        for there in adjacent[here] if spare >= 0 else ():
            if left.get(there, -1) < spare:
                left[there] = spare
                queue.append(there)
    return frozenset(left)


@lru_cache(maxsize=512)
def _walks(
    adjacent: Links, origin: SystemId, move: int, walls: frozenset[SystemId], stocked: frozenset[SystemId]
) -> dict[SystemId, tuple[_Walk, ...]]:
    """Nothing passes `walls`. Leaving a rift costs no move, which is its +1, each time (ANO-1, ANO-3)."""
    found: dict[SystemId, tuple[_Walk, ...]] = {}
    queue = [_Walk((origin,), 0, 0, frozenset())]
    for walk in queue:
        here, depots = walk.path[-1], walk.depots
        rift = here in _RIFTS
        cost, rifts = walk.cost + (not rift), walk.rifts + rift
        if cost > move or (here in walls and len(walk.path) > 1):
            continue
        if here != origin and here in stocked:
            depots = depots | {here}
        for there in adjacent[here]:
            known = found.get(there, ())
            for it in known:
                if it.cost <= cost and it.rifts <= rifts and it.depots >= depots:
                    break
            else:
                queue.append(_Walk((*walk.path, there), cost, rifts, depots))
                found[there] = (*known, queue[-1])
    return found


@lru_cache(maxsize=4096)
def _best(piece: Piece, walks: tuple[_Walk, ...], move: int, carries: bool) -> tuple[Route, ...]:
    """The safest first. A round trip is of use only for what it picks up."""
    kept: list[tuple[_Walk, frozenset[SystemId]]] = []
    for walk in sorted(walks, key=lambda it: (it.rifts, it.cost > move, -len(it.depots) * carries, it.cost)):
        depots = walk.depots - {walk.path[-1]} if carries else frozenset()
        if walk.path[0] == walk.path[-1] and not depots:
            continue
        if not any((it.cost > move) <= (walk.cost > move) and has >= depots for it, has in kept):
            kept.append((walk, depots))
    routes = []
    for number, (walk, _) in enumerate(kept, 1):
        option = f"move:{piece}:{walk.path[0]}" + (f":{number}" if number > 1 else "")
        routes.append(Route(option, piece, walk.path, walk.rifts, walk.cost > move))
    return tuple(routes)
