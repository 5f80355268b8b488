"""The targets that several abilities choose among."""

from starhall.games.ti4.ability import Choice, Use
from starhall.games.ti4.galaxy import systems_with_ships
from starhall.games.ti4.hands import hand
from starhall.games.ti4.outcomes import outcomes
from starhall.games.ti4.placing import building_sites
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import can_place


def a_rival(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat)]


def a_rival_with_cards(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat) if hand(game, other)]


def a_planet_for_infantry(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{planet}" for planet in building_sites(game, use.seat, "infantry")]


def a_system_with_own_ships(to_place: str) -> Choice:
    def choice(game: Imperium, use: Use) -> list[str]:
        held = systems_with_ships(game.players[use.seat])
        return [f"system:{system}" for system in held if can_place(game, use.seat, system, to_place)]

    return choice


def an_own_token(game: Imperium, use: Use) -> list[str]:
    return [f"system:{system}" for system in game.players[use.seat].tokens]


def an_outcome(game: Imperium, use: Use) -> list[str]:
    return [f"outcome:{outcome}" for outcome in outcomes(game, use.trigger.subject)]


def a_rival_strategy_card(game: Imperium, use: Use) -> list[str]:
    others = rivals(game, use.seat)
    return [f"strategy_card:{card}" for other in others for card in game.players[other].strategy_cards]


def own_strategy_card(game: Imperium, use: Use) -> list[str]:
    return [f"strategy_card:{card}" for card in game.players[use.seat].strategy_cards]
