"""What a fleet could go on to take from where it stands. This is what draws fleets to the front."""

from typing import NamedTuple

from starhall.bots.ti4.danger import defenders
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.planets import prize
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.stations import station_worth
from starhall.bots.ti4.strength import fleet
from starhall.games.ti4.components.box import SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.state import Force

DECAY = (1.0, 1.0, 0.55, 0.3, 0.15)
"""By the number of moves that it takes."""


class Target(NamedTuple):
    system: SystemId
    planets: float
    station: float
    """For an objective that wants ships there."""
    power: float
    troops: float
    """How many it takes to win all its planets."""


@remembered
def targets(at: Position) -> list[Target]:
    found = []
    for system in at.links:
        wanted = [it for it in SYSTEMS[system].planets if at.holders.get(it) != at.seat]
        station = 0.0 if SYSTEMS[system].anomaly == "supernova" else station_worth(at, system)
        if wanted or station:
            needed = sum(1 + 1.4 * garrison(at, it) for it in wanted)
            planets = sum(prize(at, it) for it in wanted)
            found.append(Target(system, planets, station, defenders(at, system).power, needed))
    return found


@remembered
def _in_range(at: Position, system: SystemId, speed: int) -> list[tuple[float, float, Target]]:
    """Each with the most that it could be worth from here, by which they are sorted, and its decay."""
    near, found = at.distances[system], []
    for target in targets(at):
        if 0 < (moves := -(-near[target.system] // speed)) < len(DECAY):
            found.append((DECAY[moves] * (target.planets + target.station), DECAY[moves], target))
    return sorted(found, reverse=True)


def prospect(at: Position, system: SystemId, ships: Force, troops: int, but: SystemId) -> float:
    """The best that these ships and troops could aim for, other than the system being activated."""
    if not ships or not (power := fleet(at, at.seat, ships).power):
        return 0.0
    room, speed, most = 0, 0, 0.0
    for piece, number in ships.items():
        if (unit := at.units[piece]).capacity:
            room, speed = room + unit.capacity * number, max(speed, unit.move)
    troops = min(troops, room)
    for bound, decay, target in _in_range(at, system, speed or 2):
        if bound <= most:
            break
        worth = target.station + (target.planets * min(1.0, troops / target.troops) if target.troops else 0)
        if target.power:
            worth *= min(0.8, max(0.0, 0.6 * power / target.power - 0.5))
        if worth * decay > most and target.system != but:
            most = worth * decay
    return most
