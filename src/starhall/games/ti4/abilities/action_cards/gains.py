"""Actions that help their player."""

from starhall.games.ti4.abilities.targets import a_planet_for_infantry, a_system_with_own_ships, an_own_token
from starhall.games.ti4.ability import Cost, Use, action_card
from starhall.games.ti4.command import return_token
from starhall.games.ti4.components.box import PLANETS
from starhall.games.ti4.economy import gain_trade_goods, ready, worth
from starhall.games.ti4.galaxy import all_wormholes, is_home, rival_fleets
from starhall.games.ti4.laws import discard_law
from starhall.games.ti4.placing import place
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.technology import can_research, research
from starhall.games.ti4.units import can_place
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


def _own_planets(game: Imperium, use: Use, trait: str) -> list[str]:
    return [planet for planet in game.players[use.seat].planets if PLANETS[planet].trait == trait]


@action_card("economic_initiative", "action")
def economic_initiative(game: Imperium, flow: Flow, use: Use) -> Steps:
    ready(game, flow, use.seat, _own_planets(game, use, "cultural"))
    return []


@action_card("industrial_initiative", "action")
def industrial_initiative(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, len(_own_planets(game, use, "industrial")))
    return []


def _an_own_planet(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{planet}" for planet in game.players[use.seat].planets]


@action_card("mining_initiative", "action", choose=[_an_own_planet])
def mining_initiative(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, worth(game, use.seat, use.target(), "resources"))
    return []


@action_card(
    "focused_research",
    "action",
    cost=Cost(trade_goods=4),
    when=lambda game, use: can_research(game, use.seat, 0),
)
def focused_research(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [research(use.seat, 0)]


@action_card("frontline_deployment", "action", choose=[a_planet_for_infantry])
def frontline_deployment(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "infantry", 3)]


@action_card("rise_of_a_messiah", "action")
def rise_of_a_messiah(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, planet, "infantry", 1) for planet in game.players[use.seat].planets]


def _an_open_wormhole(game: Imperium, use: Use) -> list[str]:
    return [
        f"system:{it}"
        for it in all_wormholes(game)
        if not is_home(it)
        and not rival_fleets(game, use.seat, it)
        and can_place(game, use.seat, it, "destroyer")
    ]


@action_card("ghost_ship", "action", choose=[_an_open_wormhole])
def ghost_ship(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "destroyer", 1)]


@action_card("war_effort", "action", choose=[a_system_with_own_ships("cruiser")])
def war_effort(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "cruiser", 1)]


@action_card("unexpected_action", "action", choose=[an_own_token])
def unexpected_action(game: Imperium, flow: Flow, use: Use) -> Steps:
    return_token(game, flow, use.seat, use.target())
    return []


def _a_law(game: Imperium, use: Use) -> list[str]:
    return [f"law:{law}" for law in sorted(game.laws)]


@action_card("repeal_law", "action", choose=[_a_law])
def repeal_law(game: Imperium, flow: Flow, use: Use) -> Steps:
    if use.target() in game.laws:
        discard_law(game, flow, use.target())
    return []
