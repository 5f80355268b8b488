"""The tool `starts`: the ability that each seat drafted."""

from starhall.games.transgalactica.components.box import open_box
from starhall.games.transgalactica.state import GalaxyOptions
from starhall.games.transgalactica.view import GalaxyView
from starhall.games.transgalactica.words.help import HelpWriter
from starhall.kernel.language import Phrasebook


def of(view: GalaxyView) -> list[dict[str, str]]:
    return [{"ability": str(player.ability)} for player in view.players]


def name(say: Phrasebook, options: GalaxyOptions, fact: str, value: str) -> str:
    return HelpWriter(say, open_box(options.pack)).help(f"ability:{value}").name
