"""What can be voted for."""

from collections.abc import Callable

from starhall.games.ti4.components.box import AGENDAS, MECATOL_REX, PLANETS
from starhall.games.ti4.galaxy import is_home
from starhall.games.ti4.hands import scored_secrets
from starhall.games.ti4.seats import clockwise
from starhall.games.ti4.state import Imperium

REDRAWN_UNLESS: dict[str, Callable[[Imperium], object]] = {}
"""By agenda: what it needs, beyond something to vote for."""


def outcomes(game: Imperium, agenda: str) -> list[str]:
    """Empty if the agenda cannot be voted on. Only a planet that someone holds can be elected (AGE-6)."""
    if agenda in REDRAWN_UNLESS and not REDRAWN_UNLESS[agenda](game):
        return []
    vote = AGENDAS[agenda].vote
    if vote == "for_against":
        return ["for", "against"]
    if vote == "player":
        return [f"player:{seat}" for seat in clockwise(game)]
    if vote == "law":
        return [f"law:{law}" for law in sorted(game.laws)]
    if vote == "scored_secret_objective":
        return [f"objective:{it}" for seat in clockwise(game) for it in scored_secrets(game, seat)]
    held = [PLANETS[planet] for player in game.players for planet in player.planets]
    if vote == "non_home_planet_not_mecatol":
        held = [it for it in held if not is_home(it.system) and it.id != MECATOL_REX]
    elif vote != "planet":
        held = [it for it in held if f"{it.trait}_planet" == vote]
    return [f"planet:{it.id}" for it in held]
