"""The components for clients to draw, with each tile's help ready in every language."""

from functools import lru_cache

from msgspec import Struct

from starhall.games.new_frontiers.components.box import open_box
from starhall.games.new_frontiers.components.goals import GOALS, Goal, GoalId
from starhall.games.new_frontiers.components.powers import Good
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.state import SALE_PRICES, WORLD_LIMIT
from starhall.games.new_frontiers.words.tile_text import TileHelp, TileText


class Catalogue(Struct, frozen=True):
    name: str | None
    """The pack's."""
    tiles: dict[TileId, Tile]
    help: dict[str, dict[TileId, TileHelp]]
    """By language."""
    counts: dict[TileId, tuple[TileId, ...]]
    """For a tile whose powers or score count other tiles, those that it can count."""
    goals: dict[GoalId, Goal]
    sale_prices: dict[Good, int]
    world_limit: int


@lru_cache(maxsize=16)
def catalogue(pack: str | None) -> Catalogue:
    # Imported late: a game that is only played needs no language.
    from starhall.kernel.language import LANGUAGES, phrasebook

    box = open_box(pack)
    texts = {language: TileText(phrasebook(language), box.tiles) for language in LANGUAGES}
    helps = {
        language: {it.id: text.help(it) for it in box.tiles.values()} for language, text in texts.items()
    }
    counts = {tile.id: found for tile in box.tiles.values() if (found := _counted(tile, box.tiles))}
    return Catalogue(box.name, box.tiles, helps, counts, GOALS, SALE_PRICES, WORLD_LIMIT)


def _counted(tile: Tile, tiles: dict[TileId, Tile]) -> tuple[TileId, ...]:
    counts = [
        *(it for power in tile.powers for it in (power.per, power.condition)),
        *(it.per for it in tile.score),
    ]
    matches = [line.match for line in tile.score if line.match]
    matches += [it for count in counts if count for it in (count.match, count.plus) if it]
    return tuple(
        other.id
        for other in tiles.values()
        if any(
            other.fits(it, it.kind if other.kind == "any" and it.kind != "gray" else None) for it in matches
        )
    )
