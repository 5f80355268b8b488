"""A seat's final score as the network foresees it, and the chance of winning that such forecasts give."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from starhall.bots.network import MARGIN, Array, Network, layers
from starhall.bots.transgalactica.hard.features import FEATURES, Survey, inputs
from starhall.games.transgalactica.scoring import score
from starhall.games.transgalactica.state import Galaxy
from starhall.kernel.records import Seat

POINTS = 10.0
"""VP in a unit of the network's output."""


class Forecast(NamedTuple):
    score: float
    guess: float
    """The score before the network's correction."""
    features: bytes


def corrections(network: Network, features: Array) -> Array:
    """In VP, for a row of features each."""
    points: Array = POINTS * layers(network, inputs(features))[2][:, MARGIN]
    return points


def forecasts(network: Network, described: Sequence[tuple[bytes, float]]) -> list[Forecast]:
    rows = np.frombuffer(b"".join([it for it, _ in described]), np.float32).reshape(len(described), FEATURES)
    more = corrections(network, rows).tolist()
    return [Forecast(guess + it, guess, row) for (row, guess), it in zip(described, more, strict=True)]


def final_scores(network: Network, game: Galaxy) -> list[float]:
    if game.stage == "over":
        return [score(game, it, with_goal=True).total for it in game.players]
    return [
        it.score for it in forecasts(network, [Survey(game, it)(game) for it in range(len(game.players))])
    ]


def spread(game: Galaxy) -> float:
    """The lead, in VP, that multiplies the odds of winning by e, from how far forecasts miss in self-play."""
    captains = sum(it.captains for it in game.players) / (game.captains * len(game.players))
    return 2.5 + 2.9 * (game.last_round - game.round + captains)


def lead(scores: Sequence[float], seat: Seat, width: float) -> float:
    """Over the rivals, of whom the strongest counts most. Over `width`, it is the log-odds of winning."""
    rivals = [it for other, it in enumerate(scores) if other != seat]
    top = max(rivals)
    return scores[seat] - top - width * math.log(sum(math.exp((it - top) / width) for it in rivals))


def chance_from(ahead: float, width: float) -> float:
    return 0.5 + 0.5 * math.tanh(ahead / width / 2)
