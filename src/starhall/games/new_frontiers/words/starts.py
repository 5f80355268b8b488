"""The tool `starts`: each seat's home colony."""

from starhall.games.new_frontiers.components.box import open_box
from starhall.games.new_frontiers.state import FrontiersOptions
from starhall.games.new_frontiers.view import FrontiersView
from starhall.games.new_frontiers.words.tile_text import TileText
from starhall.kernel.language import Phrasebook


def of(view: FrontiersView) -> list[dict[str, str]]:
    return [{"home_colony": str(player.home)} for player in view.players]


def name(say: Phrasebook, options: FrontiersOptions, fact: str, value: str) -> str:
    return TileText(say, open_box(options.pack).tiles).name(value)
