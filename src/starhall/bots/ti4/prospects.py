"""What a fleet could go on to take from where it stands. This is what draws fleets to the front."""

from typing import NamedTuple

from starhall.bots.ti4.danger import defenders
from starhall.bots.ti4.goals import OF_SHIPS, advance, goals_of
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.planets import prize
from starhall.bots.ti4.position import Position, remembered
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
def station_worth(at: Position, system: SystemId) -> float:
    if system in at.me.units or all(it.met for it in goals_of(at, OF_SHIPS)):
        return 0.0
    return advance(at, OF_SHIPS, at.supposing(units={**at.me.units, system: {"destroyer": 1}}))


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


def prospect(at: Position, system: SystemId, ships: Force, troops: int, but: SystemId) -> float:
    """The best that these ships and troops could aim for, other than the system being activated."""
    army = fleet(at, at.seat, ships)
    if not army.fire:
        return 0.0
    troops = min(troops, sum(at.units[piece].capacity * number for piece, number in ships.items()))
    speed = max((at.units[it].move for it, n in ships.items() if n and at.units[it].capacity), default=2)
    near, most = at.distances[system], 0.0
    for target in targets(at):
        moves = -(-near[target.system] // max(speed, 1))
        if target.system == but or not 0 < moves < len(DECAY):
            continue
        worth = target.station + (target.planets * min(1.0, troops / target.troops) if target.troops else 0)
        if target.power:
            worth *= min(0.8, max(0.0, 0.6 * army.power / target.power - 0.5))
        most = max(most, worth * DECAY[moves])
    return most
