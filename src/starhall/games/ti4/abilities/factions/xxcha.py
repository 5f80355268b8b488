"""The Xxcha Kingdom."""

from starhall.games.ti4.ability import Cost, Use, may
from starhall.games.ti4.action_phase import cut_turn_short
from starhall.games.ti4.agenda_phase import replace_agenda
from starhall.games.ti4.components.box import MECATOL_REX, SYSTEMS
from starhall.games.ti4.galaxy import has_ships, links, systems_with_planets
from starhall.games.ti4.placing import gain_planet
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.timing import cancel_card
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps

EXHAUST_AND_A_TOKEN = Cost(exhaust=True, strategy_tokens=1)


def _an_empty_planet_nearby(game: Imperium, use: Use) -> list[str]:
    """In or next to a system where Xxcha has a planet (FAC-25)."""
    player, adjacent = game.players[use.seat], links(game, use.seat)
    near = {it for system in systems_with_planets(player) for it in (system, *adjacent[system])}
    return [
        f"planet:{planet}"
        for system in sorted(near)
        for planet in SYSTEMS[system].planets
        if planet not in (MECATOL_REX, *player.planets) and all(planet not in it.units for it in game.players)
    ]


@may(
    "peace_accords",
    "after_strategy_ability",
    when=lambda game, use: use.trigger.subject == "diplomacy",
    choose=[_an_empty_planet_nearby],
)
def peace_accords(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [gain_planet(use.seat, use.target())]


@may("quash", "when_agenda_revealed", cost=Cost(strategy_tokens=1))
def quash(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [replace_agenda()]


@may(
    "instinct_training",
    "when_action_card_played",
    who="other",
    cost=EXHAUST_AND_A_TOKEN,
    when=lambda game, use: not game.playing[-1].cancelled,
)
def instinct_training(game: Imperium, flow: Flow, use: Use) -> Steps:
    cancel_card(game, flow)
    return []


@may(
    "nullification_field",
    "when_activation",  # Ahead of every effect that follows the activation (FAC-25).
    who="other",
    cost=EXHAUST_AND_A_TOKEN,
    when=lambda game, use: has_ships(game.players[use.seat], use.trigger.area),
)
def nullification_field(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [cut_turn_short()]
