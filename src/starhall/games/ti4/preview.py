"""The galaxy that some settings would give, for the new-table form."""

from msgspec import Struct

from starhall.games.ti4.components.box import BOARDS
from starhall.games.ti4.galaxy import Layout
from starhall.games.ti4.setup import chart_of
from starhall.games.ti4.state import ImperiumOptions


class Preview(Struct, frozen=True):
    """As `maps.Chart`."""

    tiles: Layout
    homes: tuple[int, ...]
    factions: tuple[str | None, ...]
    unused: tuple[int, ...]
    """The positions that will stay empty."""


def preview(players: int, options: ImperiumOptions) -> Preview:
    chart = chart_of(options.map, players)
    empty = tuple(at for at, tile in enumerate(chart.tiles) if tile is None and at not in chart.homes)
    return Preview(
        chart.tiles, chart.homes, chart.factions, BOARDS[players].unused if options.map == "build" else empty
    )
