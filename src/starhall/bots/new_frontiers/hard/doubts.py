"""The network has learnt only the game's own tiles. The more a pack changes, the more say `normal` gets."""

from functools import lru_cache

from starhall.bots.new_frontiers.player import by_rule_of_thumb
from starhall.games.new_frontiers.components.box import Box, open_box
from starhall.games.new_frontiers.components.tiles import Tile
from starhall.games.new_frontiers.state import Frontiers
from starhall.kernel.records import Prompt

MOST_DOUBT = 4
"""In VP. It is too little to talk the search out of a sure win."""


def _in_play(tile: Tile) -> object:
    return tile.cost, tile.vp, tile.military, tile.kind, tile.goods, tile.colonists, tile.powers, tile.score


@lru_cache(maxsize=8)
def strangeness(box: Box) -> float:
    """From 0 for the game's own pack, to 1 where half the tiles or more play differently."""
    known = {_in_play(it) for it in open_box(None).tiles.values()}
    return min(1.0, 2 * sum(_in_play(it) not in known for it in box.tiles.values()) / len(box.tiles))


def doubts(game: Frontiers, prompt: Prompt) -> dict[str, float]:
    """The VP to count against each option."""
    if not (share := strangeness(game.box)):
        return dict.fromkeys(prompt.options, 0.0)
    values = by_rule_of_thumb(game, prompt)
    best = max(values.values())
    return {option: share * min(MOST_DOUBT, best - value) for option, value in values.items()}
