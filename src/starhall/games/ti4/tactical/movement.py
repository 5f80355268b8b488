"""Moving ships and their cargo: into the active system, and out of it in a retreat."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec.structs import replace

from starhall.games.ti4.command import place_token
from starhall.games.ti4.components.box import AREAS_OF, CARRIED, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import Area, Piece, SystemId
from starhall.games.ti4.galaxy import links, rival_fleets
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, Player, step
from starhall.games.ti4.tactical.routes import Navigator, Route, is_rift, locked_systems, may_enter
from starhall.games.ti4.tactical.stage import combat, tactical
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import add, own_side, pieces, redeploy, remove, take
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, Seat
from starhall.kernel.steps import Steps

RIFT_SURVIVAL = 4


@dataclass
class Flight:
    piece: Piece
    path: tuple[SystemId, ...]
    room: int
    boosted: bool = False
    cargo: list[tuple[Piece, Area]] = field(default_factory=list)


def _stock(player: Player) -> Counter[tuple[Piece, Area]]:
    return Counter({(piece, area): n for area, here in player.units.items() for piece, n in here.items()})


def _loads(stock: Counter[tuple[Piece, Area]], systems: list[SystemId]) -> dict[str, tuple[Piece, Area]]:
    places = [(piece, area) for it in systems for area in AREAS_OF[it] for piece in ("fighter", "infantry")]
    return {
        f"load:{piece}:{area}": (piece, area) for piece, area in places if stock.get((piece, area), 0) > 0
    }


def _routes_in(game: Imperium, carried_to: SystemId | None) -> list[Route]:
    action = tactical(game)
    return Navigator(game, action.seat, carried_to).routes(action.system).get(action.system, [])


@step
def move_ships(game: Imperium, flow: Flow) -> Steps:
    """Each ship is declared and then loaded, and all arrive together (MOV-1, MOV-4)."""
    seat, system = tactical(game).seat, tactical(game).system
    if not (routes := flow.once(_routes_in, game, None)):
        return []
    stock = _stock(game.players[seat])
    flights = _declare(game, flow, routes, stock, [])
    if (
        len(flights) == 1
        and len(flights[0].path) > 1
        and sheet(game.players[seat]).units[flights[0].piece].wormhole
    ):
        arrived = _lead_the_way(game, flow, flights[0], stock)
    else:
        arrived = fly(game, flow, seat, flights)
    if not arrived:
        return [tidy()] if flights else []
    game.tactical = replace(tactical(game), arrived=True)
    return [tidy(), window("after_ships_move", seat=seat, area=system)]


def _lead_the_way(game: Imperium, flow: Flow, leader: Flight, stock: Counter[tuple[Piece, Area]]) -> bool:
    """A ship with a wormhole has been declared alone, so others may follow it. All declare first (FAC-11)."""
    seat, system = tactical(game).seat, tactical(game).system
    followers = _declare(game, flow, flow.once(_routes_in, game, system), stock, [leader])
    if fly(game, flow, seat, [leader]):
        fly(game, flow, seat, followers)
        return True
    adjacent = links(game, seat, moving=True)
    return fly(
        game, flow, seat, [it for it in followers if all(b in adjacent[a] for a, b in pairwise(it.path))]
    )


def _declare(
    game: Imperium, flow: Flow, possible: list[Route], stock: Counter[tuple[Piece, Area]], ahead: list[Flight]
) -> list[Flight]:
    seat, system = tactical(game).seat, tactical(game).system
    boost = not any(flight.boosted for flight in ahead)
    routes = [it for it in possible if stock[it.piece, it.path[0]] > 0 and (boost or not it.boosted)]
    units, locked = sheet(game.players[seat]).units, locked_systems(game, seat)
    flights: list[Flight] = []
    picked: list[str] = []
    gone = [f"{piece}:{area}" for it in ahead for piece, area in ((it.piece, it.path[0]), *it.cargo)]
    about = {"system": system, "routes": routes, "following": bool(ahead), "ahead": tuple(gone)}
    while routes:
        moves = {
            it.option: it for it in routes if stock[it.piece, it.path[0]] > 0 and (boost or not it.boosted)
        }
        last = flights[-1] if flights else None
        on_the_way = [it for it in dict.fromkeys(last.path) if it not in locked] if last and last.room else []
        loads = _loads(stock, on_the_way)
        if last and len(last.path) == 1:
            loads = {option: load for option, load in loads.items() if load[1] != system}
        answer = flow.ask(seat, "move", [*moves, *loads, DONE], **about, picked=tuple(picked))
        if answer == DONE:
            break
        picked.append(answer)
        if route := moves.get(answer):
            stock[route.piece, route.path[0]] -= 1
            boost = boost and not route.boosted
            flights.append(Flight(route.piece, route.path, units[route.piece].capacity, route.boosted))
        elif last:
            stock[loads[answer]] -= 1
            last.room -= 1
            last.cargo.append(loads[answer])
    return [flight for flight in flights if flight.cargo or len(flight.path) > 1]


def fly(game: Imperium, flow: Flow, seat: Seat, flights: list[Flight]) -> bool:
    """True if any ship arrives. One lost in a rift takes with it only the cargo it had by then (ANO-2)."""
    player = game.players[seat]
    arrivals: dict[tuple[SystemId, ...], list[Flight]] = {}
    for flight in flights:
        lost_at = _roll_rifts(flow, seat, flight)
        if lost_at is None:
            arrivals.setdefault(flight.path, []).append(flight)
            continue
        ahead = flight.path[lost_at + 1 :]
        lost = [(flight.piece, flight.path[0]), *(it for it in flight.cargo if SYSTEM_OF[it[1]] not in ahead)]
        for area in dict.fromkeys(area for _, area in lost):
            remove(game, flow, seat, area, [piece for piece, at in lost if at == area], "gravity_rift")
    for path, convoy in arrivals.items():
        ships = Counter(flight.piece for flight in convoy)
        cargo: dict[Area, dict[Piece, int]] = {}
        for piece, number in ships.items():
            take(player, path[0], piece, number)
            add(player, path[-1], piece, number)
        for (piece, area), number in Counter(it for flight in convoy for it in flight.cargo).items():
            take(player, area, piece, number)
            add(player, path[-1], piece, number)
            cargo.setdefault(area, {})[piece] = number
        flow.tell("moved", seat=seat, path=list(path), ships=dict(ships), cargo=cargo)
    return any(len(path) > 1 for path in arrivals)


def _roll_rifts(flow: Flow, seat: Seat, flight: Flight) -> int | None:
    """Where on its path the ship is lost, if it is."""
    for at, system in enumerate(flight.path[:-1]):
        if is_rift(system):
            result = flow.chance.roll(10)
            survived = result >= RIFT_SURVIVAL
            flow.reveal(
                "rift_roll", seat=seat, system=system, unit=flight.piece, result=result, survived=survived
            )
            if not survived:
                return at
    return None


def escape_routes(game: Imperium, seat: Seat, system: SystemId) -> list[SystemId]:
    """The adjacent systems that ships can flee to: none with rival ships, and never a nebula (RET-3)."""
    return [
        it
        for it in links(game, seat, moving=True)[system]
        if SYSTEMS[it].anomaly != "nebula" and may_enter(game, seat, it) and not rival_fleets(game, seat, it)
    ]


@step
def withdraw(
    game: Imperium, flow: Flow, seat: Seat, system: SystemId, destination: SystemId, whole_fleet: bool
) -> Steps:
    """Every ship that can move leaves, with what it can load. The rest is lost (RET-4, RET-5).

    An ability that moves the `whole_fleet` takes along the fighters that were not loaded, too (MOV-7).
    """
    player = game.players[seat]
    units, stock = sheet(player).units, _stock(player)
    flights = [
        Flight(it, (system, destination), units[it].capacity)
        for it in pieces(player, system)
        if units[it].move
    ]
    for flight in flights:
        stock[flight.piece, system] -= 1
    picked: list[str] = []
    while (room := sum(flight.room for flight in flights)) and (loads := _loads(stock, [system])):
        about = {"system": system, "destination": destination, "left": room, "picked": tuple(picked)}
        if (answer := flow.ask(seat, "evacuate", [*loads, DONE], **about)) == DONE:
            break
        picked.append(answer)
        stock[loads[answer]] -= 1
        carrier = next(flight for flight in flights if flight.room)
        carrier.room -= 1
        carrier.cargo.append(loads[answer])
    if whole_fleet:
        flights += [Flight("fighter", (system, destination), 0) for _ in range(stock["fighter", system])]
    arrived = fly(game, flow, seat, flights)
    remove(game, flow, seat, system, pieces(player, system, CARRIED), "left_behind")
    return [place_token(seat, destination), tidy()] if arrived else [tidy()]


@step
def stand_down(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """The infantry that fought as ships go back to where they came from."""
    player, side, system = game.players[seat], own_side(game, seat), combat(game).area
    for origin, number in sorted(Counter(side.enlisted).items()):
        if origin != system:
            redeploy(player, flow, seat, system, origin, "infantry", number)
    side.enlisted = ()
    return []
