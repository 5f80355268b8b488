"""The laws in play."""

from starhall.games.ti4.state import Imperium, plus
from starhall.kernel.flow import Flow


def discard_law(game: Imperium, flow: Flow, law: str) -> None:
    """It takes back no point that it gave (AGE-10)."""
    del game.laws[law]
    game.agenda_discards = plus(game.agenda_discards, law)
    flow.tell("law_discarded", agenda=law)
