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
def _fields_of_fire(at: Position, seat: Seat) -> dict[Area, float]:
    player, found = at.game.players[seat], dict[Area, float]()
    units, extra = sheet(player).units, 0.5 * ("plasma_scoring" in player.technologies)
    for area, here in sorted(player.units.items()):
        for piece in ("pds", "flagship", "damaged_flagship"):
            if piece in here and (gun := units[piece].space_cannon):
                system = SYSTEM_OF[area]
                for covered in {area, system, *(at.links[system] if units[piece].deep_space_cannon else ())}:
                    found[covered] = found.get(covered, extra) + hits(gun) * here[piece]
    return found


def cannon_fire(at: Position, seat: Seat, area: Area) -> float:
    """The hits to expect from a seat's space cannons, in a system or on a planet."""
    return _fields_of_fire(at, seat).get(area, 0.0)


@remembered
def hostile_fire(at: Position) -> dict[Area, float]:
    total: dict[Area, float] = {}
    for other in at.rivals:
        for area, fire in _fields_of_fire(at, other).items():
            total[area] = total.get(area, 0.0) + fire
    return total


def risk(at: Position, system: SystemId, ships: Force, garrisons: Mapping[PlanetId, int]) -> float:
    """The loss to expect in a system, if the bot had these ships there and these planets."""
    if not (ships or garrisons) or not (threats := raids(at, system)):
        return 0.0
    defence, worst = fleet(at, at.seat, ships), 0.0
    for raid in threats:
        # A rival seldom starts a fight that is only even.
        breach = forecast(raid.ships, defence, cannon_fire(at, at.seat, system)).chance ** 2
        loss = 0.6 * defence.price + 12 * ships.get("space_dock", 0)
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
    ships, garrisons = at.force(system), garrisons_in(at, system)
    return risk(at, system, ships, garrisons) if ships or garrisons else 0.0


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
