"""The abilities, units and technologies of the first game's factions."""

from starhall.bots.ti4.abilities.actions import reinforcement
from starhall.bots.ti4.abilities.fighting import dice_rolled, route_gain
from starhall.bots.ti4.combat import edge_worth
from starhall.bots.ti4.judging import Cue, judges, unit_harm
from starhall.bots.ti4.planets import prize
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.strength import price_of
from starhall.games.ti4.components.box import SHIPS, SYSTEM_OF, TYPE_OF
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Effect
from starhall.games.ti4.units import opponent, pieces


@judges("production_biomes")
def production_biomes(at: Position, cue: Cue, seat: str) -> float:
    return 4.6 - 2 * at.enmity(int(seat))


@judges("wrath_of_kenara")
def wrath_of_kenara(at: Position, cue: Cue, _: str) -> float:
    return edge_worth(at) - 0.9


@judges("spatial_conduit_cylinder")
def spatial_conduit_cylinder(at: Position, cue: Cue, _: str) -> float:
    ends = sorted({SYSTEM_OF[area] for area in at.me.units} - {cue.area})
    return route_gain(
        at, *(Effect("spatial_conduit_cylinder_link", None, "tactical_action", it) for it in ends)
    )


@judges("munitions_reserves", "war_funding")
def munitions_reserves(at: Position, cue: Cue, _: str) -> float:
    return 0.22 * dice_rolled(at, cue.area) * edge_worth(at)


@judges("exotrireme_2")
def exotrireme_2(at: Position, cue: Cue, unit: str) -> float:
    piece, system, owner = unit.split(":")
    enemy = opponent(at.game, at.seat)
    if int(owner) != at.seat or enemy is None:
        return unit_harm(at, unit)
    theirs = at.game.players[enemy]
    dearest = sorted(price_of(sheet(theirs).units[it]) for it in pieces(theirs, system, SHIPS))[-2:]
    return sum(dearest) - (6.0 if piece == TYPE_OF[piece] else 4.5)


@judges("orbital_drop")
def orbital_drop(at: Position, cue: Cue, planet: str) -> float:
    return reinforcement(at, planet, 2) + 0.5 * at.me.pools["strategy"]


@judges("peace_accords")
def peace_accords(at: Position, cue: Cue, planet: str) -> float:
    return prize(at, planet)
