"""The objectives that want ships in certain systems."""

from starhall.bots.ti4.goals import OF_SHIPS, Goal, goals_of, nearness, worth_of
from starhall.bots.ti4.position import Position, remembered
from starhall.games.ti4.components.box import CENTRE, SHIPS
from starhall.games.ti4.components.records import Area, SystemId
from starhall.games.ti4.galaxy import wormholes
from starhall.games.ti4.objectives import progress, system_counts
from starhall.games.ti4.state import Force


@remembered
def _systems_for(at: Position, goal: Goal) -> set[SystemId]:
    match goal.test.kind:
        case "alpha_and_beta":
            return {it for it in at.links if wormholes(at.game, it)}
        case "mecatol_with_ships":
            return {CENTRE}
    return {it for it in at.links if system_counts(at.game, at.seat, it, goal.test.filter)}


def restationing(at: Position, changed: dict[Area, Force]) -> float:
    """What it is worth to have these forces in these areas, instead of those that are there."""
    total = 0.0
    for goal in goals_of(at, OF_SHIPS):
        if not (touched := _systems_for(at, goal).intersection(changed)):
            continue
        if goal.test.kind == "systems_with_ships":
            have = goal.have + sum(
                SHIPS.isdisjoint(at.force(it)) - SHIPS.isdisjoint(changed[it]) for it in touched
            )
        else:
            units = {area: here for area, here in (at.me.units | changed).items() if here}
            have, _ = progress(at.supposing(units=units), at.seat, goal.id)
        if have != goal.have:
            total += worth_of(at, goal) * (nearness(have, goal.need) - nearness(goal.have, goal.need))
    return total


@remembered
def station_worth(at: Position, system: SystemId) -> float:
    """Of a first ship there."""
    return 0.0 if system in at.me.units else restationing(at, {system: {"destroyer": 1}})
