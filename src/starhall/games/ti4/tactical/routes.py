"""Where a ship can go, and by which routes."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import CARRIED, SHIPS, SYSTEM_OF, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import Piece, SystemId
from starhall.games.ti4.galaxy import Links, links
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import force
from starhall.kernel.records import Seat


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
    return SYSTEMS[system].anomaly == "gravity_rift"


class Navigator:
    """Finds one seat's routes in one position. It serves both before and after the activation."""

    def __init__(self, game: Imperium, seat: Seat, carried_to: SystemId | None = None) -> None:
        self.game, self.seat = game, seat
        self.player = player = game.players[seat]
        self.links = links(game, seat, moving=True, carried_to=carried_to)
        self.halted = modifiers.cannot_move(game, seat)
        self.bonus = modifiers.lone_ship_bonus(game, seat, 0)
        self.active = game.tactical.system if game.tactical else None
        # MOV-3, MOV-5: a token locks its system, unless that is the active one.
        self.locked = {system for system in player.tokens if system != self.active}
        others = [other.units for other in game.players if other is not player]
        self.blocked = frozenset(at for it in others for at, here in it.items() if not SHIPS.isdisjoint(here))
        stocked = (SYSTEM_OF[area] for area, here in player.units.items() if not CARRIED.isdisjoint(here))
        self.depots = frozenset(stocked) - self.locked
        anomalies = [system for system in self.links if SYSTEMS[system].anomaly]
        self.closed = {system for system in anomalies if not may_enter(game, seat, system)}
        self.dead_ends = frozenset(system for system in anomalies if not may_cross(game, seat, system))

    def routes(self, only_to: SystemId | None = None) -> dict[SystemId, list[Route]]:
        """By destination. A route is left out if another is as good in every way."""
        found: dict[SystemId, list[Route]] = {}
        for origin in sorted(self.player.units.keys() & self.links.keys() - self.locked):
            for piece, move, slips, carries in self._ships(origin):
                if carries and only_to in (None, origin) and self._has_garrison(origin):
                    found.setdefault(origin, []).append(Route(f"stay:{piece}", piece, (origin,), 0, False))
                if self.halted:
                    continue
                walls = self.dead_ends if slips else self.dead_ends | self.blocked
                walks = _walks(self.links, origin, move + self.bonus, walls, self.depots)
                for end in walks if only_to is None else walks.keys() & {only_to}:
                    if end not in self.closed and end not in self.locked:
                        found.setdefault(end, []).extend(_best(piece, walks[end], move, carries))
        return {end: routes for end, routes in found.items() if routes}

    def _ships(self, origin: SystemId) -> Iterator[tuple[Piece, int, bool, bool]]:
        units, here = sheet(self.player).units, force(self.player, origin)
        for piece in TYPE_OF:
            if piece in here and (unit := units[piece]).move:
                printed = 1 if SYSTEMS[origin].anomaly == "nebula" else unit.move  # ANO-5
                move = modifiers.move_value(self.game, self.seat, printed, origin)
                slips = modifiers.slips_past_ships(self.game, self.seat, False, origin, unit)
                yield piece, move, slips, unit.capacity > 0

    def _has_garrison(self, system: SystemId) -> bool:
        return any(not CARRIED.isdisjoint(force(self.player, it)) for it in SYSTEMS[system].planets)


@lru_cache(maxsize=512)
def _walks(
    adjacent: Links, origin: SystemId, move: int, walls: frozenset[SystemId], stocked: frozenset[SystemId]
) -> dict[SystemId, tuple[_Walk, ...]]:
    """Nothing passes `walls`. Leaving a rift costs no move, which is its +1, each time (ANO-1, ANO-3)."""
    found: dict[SystemId, list[_Walk]] = {}
    queue = [_Walk((origin,), 0, 0, frozenset())]
    for walk in queue:
        here, depots = walk.path[-1], walk.depots
        if len(walk.path) > 1:
            if here in walls:
                continue
            if here != origin and here in stocked:
                depots = depots | {here}
        rift = is_rift(here)
        cost, rifts = walk.cost + (not rift), walk.rifts + rift
        if cost > move:
            continue
        for there in adjacent[here]:
            known = found.setdefault(there, [])
            if not any(it.cost <= cost and it.rifts <= rifts and it.depots >= depots for it in known):
                known.append(_Walk((*walk.path, there), cost, rifts, depots))
                queue.append(known[-1])
    return {end: tuple(walks) for end, walks in found.items()}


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
