"""The Embers of Muaat."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.components.box import SYSTEMS
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.galaxy import links
from starhall.games.ti4.placing import place
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import areas_with, can_place, count
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

A_TOKEN = Cost(strategy_tokens=1)
FORGED = {"destroyer": 1, "fighter": 2}


def _a_war_sun(game: Imperium, use: Use) -> list[str]:
    return [f"system:{system}" for system in areas_with(game.players[use.seat], "war_sun")]


def _what_to_forge(game: Imperium, use: Use) -> list[str]:
    return [f"unit_type:{unit}" for unit in FORGED if can_place(game, use.seat, use.target(), unit)]


@may("star_forge", "action", cost=A_TOKEN, choose=[_a_war_sun, _what_to_forge])
def star_forge(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(0), use.target(1), FORGED[use.target(1)])]


def _inferno_sites(game: Imperium, use: Use) -> list[str]:
    return [
        it
        for it in areas_with(game.players[use.seat], "flagship")
        if can_place(game, use.seat, it, "cruiser")
    ]


@may("the_inferno", "action", cost=A_TOKEN, when=_inferno_sites)
def the_inferno(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, system, "cruiser", 1) for system in _inferno_sites(game, use)]


@modifiers.may_cross.by("gashlai_physiology")
@modifiers.may_enter.by("magmus_reactor")
def born_of_fire(game: Imperium, seat: Seat, allowed: bool, anomaly: str) -> bool:
    return allowed or anomaly == "supernova"


def _is_heated(game: Imperium, use: Use) -> bool:
    system = use.trigger.area
    near = [SYSTEMS[it].anomaly for it in links(game, use.seat)[system]]
    return "supernova" in near or any(count(player, system, "war_sun") for player in game.players)


@must("magmus_reactor", "when_production", when=_is_heated, quiet=True)
def magmus_reactor_lit(game: Imperium, flow: Flow, use: Use) -> Steps:
    """A war sun that this production builds comes too late."""
    last(game, "magmus_reactor_lit", use.seat, "production")
    return []


@must("magmus_reactor", "after_production", needs="magmus_reactor_lit")
def magmus_reactor(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, 1)
    return []
