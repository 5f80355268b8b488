"""Choosing a faction, and laying tiles."""

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.planets import income
from starhall.bots.ti4.position import Position
from starhall.games.ti4.components.box import CATALOGUE, SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.setup import chart_of
from starhall.kernel.records import Prompt

FAVOURITES = ("sol", "jol_nar", "hacan", "l1z1x", "letnev", "saar", "yssaril", "naalu")
OBSTACLES = {"supernova": -2.0, "nebula": -1.0, "asteroid_field": -0.7, "gravity_rift": -1.0}
SHARES = {1: 1.0, 2: 0.55, 3: 0.2}
"""How much of a system falls to a home, by the distance between them."""


@answers("faction")
def faction(at: Position, prompt: Prompt) -> str:
    """A strong one more often than not, but not the same at every table."""
    return best(prompt, lambda it: at.random.random() + 0.15 * (it in FAVOURITES))


def tile_worth(tile: SystemId) -> float:
    system = SYSTEMS[tile]
    return sum(map(income, system.planets)) + OBSTACLES.get(system.anomaly or "", 0.0)


def _share(position: int, home: int) -> float:
    (q, r), (s, t) = CATALOGUE.positions[position], CATALOGUE.positions[home]
    return SHARES.get(max(abs(q - s), abs(r - t), abs(q + r - s - t)), 0.0)


@answers("lay_tile")
def lay_tile(at: Position, prompt: Prompt) -> str:
    """Every tile has to be laid: the better ones near home, and the worse ones at the rivals' doors."""
    homes, tiles = chart_of(at.game.options.map, len(at.game.players)).homes, prompt.context["tiles"]
    usual = sum(map(tile_worth, tiles)) / len(tiles) if len(tiles) > 1 else 2.5

    def worth(placement: str) -> float:
        tile, position = placement.split(":")
        theirs = max(_share(int(position), homes[other]) for other in at.rivals)
        return (tile_worth(tile) - usual) * (_share(int(position), homes[at.seat]) - 0.4 * theirs - 0.2)

    return best(prompt, worth)
