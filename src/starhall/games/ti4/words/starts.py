"""The tool `starts`: each seat's faction."""

from starhall.games.ti4.state import ImperiumOptions
from starhall.games.ti4.view_records import ImperiumView
from starhall.kernel.language import Phrasebook


def of(view: ImperiumView) -> list[dict[str, str]]:
    return [{"faction": player.faction} for player in view.players]


def name(say: Phrasebook, options: ImperiumOptions, fact: str, value: str) -> str:
    return say(f"ti4-short-{value}")
