"""The targets that several abilities choose among."""

from starhall.games.ti4.ability import Use
from starhall.games.ti4.placing import building_sites
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium


def a_rival(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat)]


def a_planet_for_infantry(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{planet}" for planet in building_sites(game, use.seat, "infantry")]
