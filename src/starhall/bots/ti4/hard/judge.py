"""The network's verdict on a position."""

from typing import NamedTuple

import numpy as np

from starhall.bots.network import MARGIN, Array, Network, chance_of, layers
from starhall.bots.ti4.hard.features import rows_of
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.victory import points
from starhall.kernel.records import Seat

LEAD_UNIT = 3.0
"""The points in one unit of the network's margin."""
LEAD_WEIGHT, WIN_WEIGHT = 0.5, 3.0
"""The lead is learned with less noise, and the win settles a close finish."""


class Verdict(NamedTuple):
    chance: float
    worth: float
    """In an even game, a point adds about 1."""


def final_outputs(game: Imperium) -> Array:
    """By seat: the win, and the lead over the others' mean."""
    scores = np.array([points(it) for it in game.players], np.float32)
    leads = (scores - scores.mean()) * len(scores) / (len(scores) - 1)
    return np.stack([np.arange(len(scores)) == game.winner, leads / LEAD_UNIT], 1)


def verdict(network: Network, game: Imperium, seat: Seat) -> Verdict:
    """Every seat is judged, so what hurts a rival helps."""
    if game.ending:
        chances, leads = final_outputs(game).T
    else:
        outputs = layers(network, rows_of(game))[2]
        chances = (chance_of(outputs) + 1e-6) * [not it.eliminated for it in game.players]
        leads = outputs[:, MARGIN]
    chance = float(chances[seat] / chances.sum())
    return Verdict(chance, LEAD_WEIGHT * LEAD_UNIT * float(leads[seat] - leads.mean()) + WIN_WEIGHT * chance)
