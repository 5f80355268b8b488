"""The ways worth thinking about to send ships and their cargo to a system."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from starhall.bots.ti4.danger import raids
from starhall.bots.ti4.landings import garrison, wanted_planets
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.stations import station_worth
from starhall.bots.ti4.strength import price_of
from starhall.games.ti4.components.box import (
    AREAS_OF,
    MECATOL_REX,
    NON_FIGHTER_SHIPS,
    SHIPS,
    SYSTEM_OF,
    SYSTEMS,
)
from starhall.games.ti4.components.records import Area, Piece, SystemId
from starhall.games.ti4.limits import fleet_limit
from starhall.games.ti4.tactical.routes import Route

EVERYONE = 99


class Flight(NamedTuple):
    route: Route
    cargo: tuple[tuple[Piece, Area], ...]


Convoy: TypeAlias = tuple[Flight, ...]


def orders(convoy: Convoy) -> list[str]:
    """The options that send it."""
    return [
        option
        for route, cargo in convoy
        for option in (route.option, *(f"load:{piece}:{area}" for piece, area in cargo))
    ]


@remembered
def spare_troops(at: Position, area: Area) -> int:
    """Those that are not needed where they stand."""
    there = at.troops(area)
    if area in SYSTEMS or not there:
        return there
    system = SYSTEM_OF[area]
    feared = max((raid.troops for raid in raids(at, system)), default=0)
    if area == MECATOL_REX:
        return max(0, there - max(2, feared))
    if system == at.home and not at.has("nomadic"):
        return max(0, there - min(3, (feared + 1) // 2))
    return there - (feared > 0)


@remembered
def fleet_room(at: Position, system: SystemId) -> int:
    there = sum(number for piece, number in at.force(system).items() if piece in NON_FIGHTER_SHIPS)
    return fleet_limit(at.game, at.seat) - there


def able_ships(at: Position, system: SystemId, routes: list[Route]) -> list[Route]:
    """One entry for each ship that can come, the strongest first. Only the first route of each is tried."""
    first: dict[tuple[Piece, SystemId], Route] = {}
    for route in routes:
        if route.path[0] != system and route.piece != "fighter" and route.rifts <= 1:
            first.setdefault((route.piece, route.path[0]), route)
    ships = [route for (piece, origin), route in first.items() for _ in range(at.force(origin)[piece])]
    return sorted(ships, key=lambda it: (it.rifts, it.boosted, -price_of(at.units[it.piece]), it.option))


def _within_limits(at: Position, system: SystemId, ships: list[Route], wants_troops: bool) -> list[Route]:
    """One ship at most gets the boost, and a transport goes first if there are planets to take."""
    if wants_troops and ships:
        lead = max(ships, key=lambda it: (_lift(at, it), not it.boosted))
        ships = ships.copy()
        ships.insert(0, ships.pop(ships.index(lead)))
    boosted = next((number for number, it in enumerate(ships) if it.boosted), None)
    able = [it for number, it in enumerate(ships) if not it.boosted or number == boosted]
    docks = [it for it in able if it.piece not in NON_FIGHTER_SHIPS]
    sailing = [it for it in able if it.piece in NON_FIGHTER_SHIPS][: max(0, fleet_room(at, system))]
    return [*sailing, *docks] if sailing else []


def _lift(at: Position, route: Route) -> int:
    near = sum(spare_troops(at, area) for it in route.path[:-1] for area in AREAS_OF[it])
    return min(at.units[route.piece].capacity, near)


def _load(at: Position, ships: list[Route], wanted: int) -> Convoy:
    """Troops up to the number wanted, then fighters, then whoever would be left adrift."""
    taken: Counter[tuple[Piece, Area]] = Counter()
    flights = []
    for route in ships:
        room, cargo = at.units[route.piece].capacity, list[tuple[Piece, Area]]()
        stops = [it for it in dict.fromkeys(route.path[:-1]) if it not in at.me.tokens] if room else []
        for area in (area for stop in stops for area in AREAS_OF[stop]):
            number = min(room - len(cargo), wanted, spare_troops(at, area) - taken["infantry", area])
            cargo += [("infantry", area)] * number
            taken["infantry", area] += number
            wanted -= number
        for piece in ("fighter", "infantry") if room else ():
            origin = route.path[0]
            number = min(room - len(cargo), at.force(origin).get(piece, 0) - taken[piece, origin])
            cargo += [(piece, origin)] * number
            taken[piece, origin] += number
        flights.append(Flight(route, tuple(cargo)))
    return tuple(flights)


def _squadrons(at: Position, system: SystemId, ships: list[Route]) -> Iterator[list[Route]]:
    safe = [it for it in ships if not it.rifts]
    for origin in dict.fromkeys(it.path[0] for it in safe):
        group = [it for it in safe if it.path[0] == origin]
        yield group
        if len(group) > 1:
            transport = max(group, key=lambda it: (it.piece in SHIPS, at.units[it.piece].capacity))
            warships = [it for it in group if at.units[it.piece].capacity <= 1]
            yield [transport]
            yield [transport, *warships] if transport not in warships else warships[:-1]
            if station_worth(at, system):
                yield [min(group, key=lambda it: (price_of(at.units[it.piece]), it.boosted))]
    if system in at.rival_fleets or SYSTEMS[system].planets:
        yield safe
        yield [it for it in safe if it.path[0] != at.home]
        yield ships


def convoys(at: Position, system: SystemId, routes: list[Route]) -> list[Convoy]:
    wanted = wanted_planets(at, system)
    enough = sum(1 + 2 * garrison(at, planet) for planet in wanted)
    found: dict[Convoy, None] = {}
    seen = set()
    for squadron in _squadrons(at, system, able_ships(at, system, routes)):
        ships = _within_limits(at, system, squadron, bool(wanted))
        if ships and (key := tuple(it.option for it in ships)) not in seen:
            seen.add(key)
            for number in (enough, EVERYONE) if wanted or system in at.rival_fleets else (EVERYONE,):
                found[_load(at, ships, number)] = None
    return list(found)
