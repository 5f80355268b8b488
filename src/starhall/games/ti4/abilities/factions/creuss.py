"""The Ghosts of Creuss. Their gate and their flagship's wormhole are stated in the components."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import (
    a_site_for_a_wormhole,
    a_wormhole_token,
    an_enemy_ship,
    hit_named_ship,
    place_wormhole_token,
)
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.galaxy import has_ships, home_system, wormholes
from starhall.games.ti4.state import Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

modifiers.wormholes_entangled.by("quantum_entanglement")


@modifiers.move_value.by("slipstream")
def slipstream(game: Imperium, seat: Seat, move: int, origin: SystemId) -> int:
    at_wormhole = not {"alpha", "beta"}.isdisjoint(wormholes(game, origin, seat))
    return move + (at_wormhole or origin == home_system(game.players[seat]))


@may(
    "dimensional_splicer",
    "start_space_combat",
    when=lambda game, use: (
        wormholes(game, use.trigger.area) and has_ships(game.players[use.seat], use.trigger.area)
    ),
    choose=[an_enemy_ship],
)
def dimensional_splicer(game: Imperium, flow: Flow, use: Use) -> Steps:
    return hit_named_ship(game, use, use.target())


@must(
    "wormhole_generator", "start_status_phase", choose=[a_wormhole_token, a_site_for_a_wormhole], quiet=True
)
def wormhole_generator(game: Imperium, flow: Flow, use: Use) -> Steps:
    return place_wormhole_token(game, flow, use)
