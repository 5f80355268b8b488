"""What rivals could do to a system."""

from collections.abc import Mapping
from typing import NamedTuple

from starhall.bots.ti4.planets import stake
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.strength import Army, fleet, fleet_in, forecast, hits, troops
from starhall.games.ti4.components.box import AREAS_OF, NON_FIGHTER_SHIPS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import Area, PlanetId, SystemId
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Force
from starhall.kernel.records import Seat

RAIDS_FEARED = 2


class Raid(NamedTuple):
    seat: Seat
    ships: Army
    troops: int
    bombardment: float
    likelihood: float


@remembered
def raids(at: Position, system: SystemId) -> list[Raid]:
    """The strongest that single rivals could bring, now or early in the next round."""
    near, found = at.distances[system], dict[Seat, list[SystemId]]()
    for origin, other in at.rival_fleets.items():
        if near[origin] <= 3:
            found.setdefault(other, []).append(origin)
    possible = [raid for other, origins in found.items() if (raid := _raid(at, other, origins, system))]
    return sorted(possible, key=lambda it: -it.ships.power * (1 + it.troops))[:RAIDS_FEARED]


def _raid(at: Position, seat: Seat, origins: list[SystemId], system: SystemId) -> Raid | None:
    rival, ships = at.game.players[seat], dict[str, int]()
    units, landing, bombardment, soon = sheet(rival).units, 0, 0.0, False
    boost = "gravity_drive" in rival.technologies
    for origin in origins:
        room, here, distance = 0, rival.units[origin], at.distances[system][origin]
        for piece in sorted(here.keys() & NON_FIGHTER_SHIPS):
            unit, number = units[piece], here[piece]
            if unit.move < distance:
                if not (boost and unit.capacity and unit.move + 1 == distance):
                    continue
                boost, number = False, 1
            ships[piece] = ships.get(piece, 0) + number
            room += unit.capacity * number
            bombardment += hits(unit.bombardment) * number
            soon = soon or origin not in rival.tokens
        aboard = min(room, sum(at.troops(area, seat) for area in AREAS_OF[origin]))
        landing += aboard
        ships["fighter"] = ships.get("fighter", 0) + min(room - aboard, here.get("fighter", 0))
    army = fleet(at, seat, ships)
    soon = soon and not rival.passed and rival.pools["tactic"] > 0 and system not in rival.tokens
    return Raid(seat, army, landing, bombardment, 0.4 if soon else 0.28) if army.fire else None


@remembered
def _guns(at: Position, seat: Seat) -> list[tuple[Area, float, bool]]:
    player = at.game.players[seat]
    units = sheet(player).units
    return [
        (area, hits(units[piece].space_cannon) * number, units[piece].deep_space_cannon)
        for area, here in sorted(player.units.items())
        for piece, number in sorted(here.items())
        if units[piece].space_cannon
    ]


@remembered
def cannon_fire(at: Position, seat: Seat, area: Area) -> float:
    """The hits to expect from a seat's space cannons, in a system or on a planet."""
    total = sum(
        fire
        for place, fire, deep in _guns(at, seat)
        if area in (place, SYSTEM_OF[place]) or (deep and SYSTEM_OF[place] in at.links.get(area, ()))
    )
    return total + 0.5 if total and "plasma_scoring" in at.game.players[seat].technologies else total


def risk(at: Position, system: SystemId, ships: Force, garrisons: Mapping[PlanetId, int]) -> float:
    """The loss to expect in a system, if the bot had these ships there and these planets."""
    threats = raids(at, system)
    if not threats:
        return 0.0
    defence, worst = fleet(at, at.seat, ships), 0.0
    for raid in threats:
        # A rival seldom starts a fight that is only even.
        breach = forecast(raid.ships, defence, cannon_fire(at, at.seat, system)).chance ** 2
        loss = 0.6 * defence.price
        if raid.troops and breach > 0.02:
            landing = troops(at, raid.seat, raid.troops)
            falls = []
            for planet, number in garrisons.items():
                guns = cannon_fire(at, at.seat, planet)
                odds = forecast(landing, troops(at, at.seat, number), guns, 0 if guns else raid.bombardment)
                falls.append(stake(at, planet) * odds.chance**2)
            loss += sum(fall * 0.6**rank for rank, fall in enumerate(sorted(falls)[::-1][: raid.troops]))
        worst = max(worst, raid.likelihood * breach * loss)
    return worst * at.level.caution


def garrisons_in(at: Position, system: SystemId) -> dict[PlanetId, int]:
    return {it: at.troops(it) for it in SYSTEMS[system].planets if at.holders.get(it) == at.seat}


@remembered
def risk_now(at: Position, system: SystemId) -> float:
    return risk(at, system, at.force(system), garrisons_in(at, system))


def relief(at: Position, area: Area, piece: str, number: int = 1) -> float:
    """How much safer its system would be with these units added to an area."""
    system = SYSTEM_OF[area]
    ships, garrisons = dict(at.force(system)), garrisons_in(at, system)
    if area == system:
        ships[piece] = ships.get(piece, 0) + number
    else:
        garrisons[area] = garrisons.get(area, 0) + number
    return max(0.0, risk_now(at, system) - risk(at, system, ships, garrisons))


def defenders(at: Position, system: SystemId) -> Army:
    other = at.rival_fleets.get(system)
    if other is None:
        return Army()
    if SYSTEMS[system].anomaly == "nebula":
        return fleet(at, other, at.force(system, other), 1)
    return fleet_in(at, other, system)
