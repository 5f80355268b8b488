"""The tool `starts`: each seat's start world."""

from starhall.games.rftg.components.cards import catalogue
from starhall.games.rftg.state import RaceOptions
from starhall.games.rftg.view import RaceView
from starhall.kernel.language import Phrasebook


def of(view: RaceView) -> list[dict[str, str]]:
    return [{"start_world": player.tableau[0]} for player in view.players]


def name(say: Phrasebook, options: RaceOptions, fact: str, value: str) -> str:
    return catalogue(options.edition).cards[value].name
