"""The Barony of Letnev."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import rerolls_this_round
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.components.box import DAMAGED
from starhall.games.ti4.components.records import Area
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.combat import is_contested
from starhall.games.ti4.tactical.hits import can_sustain
from starhall.games.ti4.units import count, force, repair
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

modifiers.lands_unopposed.by("l4_disruptors")


@modifiers.fleet_limit.by("armada")
def armada(game: Imperium, seat: Seat, ships: int) -> int:
    return ships + 2


@may(
    "munitions_reserves",
    "start_space_round",
    cost=Cost(trade_goods=2),
    when=lambda game, use: is_contested(game),
)
def munitions_reserves(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "munitions_reserves_round", use.seat, "combat_round")
    return []


rerolls_this_round("munitions_reserves")


@must(
    "arc_secundus",
    "start_space_round",
    when=lambda game, use: DAMAGED["flagship"] in force(game.players[use.seat], use.trigger.area),
)
def arc_secundus(game: Imperium, flow: Flow, use: Use) -> Steps:
    repair(game, flow, use.seat, use.trigger.area, "flagship")
    return []


@modifiers.renewed_sustains.by("arc_secundus")
def self_repairing(game: Imperium, seat: Seat, sustains: int, area: Area) -> int:
    return sustains + (
        count(game.players[seat], area, "flagship") > 0 and can_sustain(game, seat, area, "flagship")
    )


@modifiers.hits_per_sustain.by("non_euclidean_shielding")
def non_euclidean_shielding(game: Imperium, seat: Seat, hits: int) -> int:
    return hits + 1
