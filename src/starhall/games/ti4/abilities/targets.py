"""The targets that several abilities choose among."""

from starhall.games.ti4.ability import Use
from starhall.games.ti4.placing import building_sites
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium


def a_rival(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat)]


def a_planet_for_infantry(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{planet}" for planet in building_sites(game, use.seat, "infantry")]


def a_rival_strategy_card(game: Imperium, use: Use) -> list[str]:
    others = rivals(game, use.seat)
    return [f"strategy_card:{card}" for other in others for card in game.players[other].strategy_cards]


def own_strategy_card(game: Imperium, use: Use) -> list[str]:
    return [f"strategy_card:{card}" for card in game.players[use.seat].strategy_cards]
