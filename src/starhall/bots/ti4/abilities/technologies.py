"""The common technologies that a player chooses to use."""

from starhall.bots.ti4.abilities.actions import reinforcement, softening
from starhall.bots.ti4.answering import noun
from starhall.bots.ti4.convoys import spare_troops
from starhall.bots.ti4.judging import Cue, judges
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.purse import spendable
from starhall.bots.ti4.strength import price_of
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.limits import capacity
from starhall.games.ti4.placing import building_sites


@judges("dacxive_animators", "graviton_laser_system", "magen_defense_grid", "the_crown_of_thalnos")
def always(at: Position, cue: Cue, _: str) -> float:
    return 3.0


@judges("integrated_economy", "minister_of_industry")
def produce(at: Position, cue: Cue, _: str) -> float:
    return spendable(at, "resources")


@judges("x89_bacterial_weapon")
def x89_bacterial_weapon(at: Position, cue: Cue, planet: str) -> float:
    return 3 * softening(at, planet, garrison(at, planet))


@judges("duranium_armor")
def duranium_armor(at: Position, cue: Cue, unit: str) -> float:
    return price_of(at.units[unit.partition(":")[0]])


@judges("infantry_2", "spec_ops_2", "letani_warrior_2")
def revive(at: Position, cue: Cue, planet: str) -> float:
    return reinforcement(at, planet, at.me.reviving)


@remembered
def _front(at: Position) -> PlanetId:
    return max(building_sites(at.game, at.seat, "infantry"), key=lambda it: reinforcement(at, it, 3))


def _idle(at: Position, area: str) -> int:
    """Troops with nothing to guard and no ship to board."""
    return 0 if area == _front(at) else max(0, spare_troops(at, area) - capacity(at.me, SYSTEM_OF[area]))


@judges("transit_diodes")
def transit_diodes(at: Position, cue: Cue, target: str) -> float:
    if cue.kind == "planet":
        return reinforcement(at, target, 3)
    if cue.kind == "unit":
        return _idle(at, target.split(":")[1]) - [noun(it) for it in cue.picked].count(target) - 0.5
    return sum(_idle(at, planet) for planet in at.me.planets) - 1.5
