"""The network's opinion of positions in the model."""

from typing import NamedTuple

import numpy as np

from starhall.bots.network import GUESSES, MARGIN, WIN, Array, Network, layers
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.features import Sight, setting_of, sight_of
from starhall.bots.new_frontiers.hard.figures import Figures
from starhall.bots.new_frontiers.hard.model import Games

POINTS_PER_MARGIN = 10
"""The network gives the final lead less the present one and its `promise`, in units of this."""
SURE = 4
"""The log-odds that stand for a game that is won."""


def _merit(odds: Array, lead: Array) -> Array:
    """About the log-odds of winning. The lead is learnt more exactly, and still tells in a lost game."""
    merit: Array = 0.3 * np.clip(odds, -SURE, SURE) + 0.19 * lead
    return merit


class Verdict(NamedTuple):
    """By game and seat."""

    chances: Array
    leads: Array
    """At the end of the game, over the rivals' mean."""
    merits: Array
    guesses: Array
    """By game: the log-odds of each action being the next, far below the rest if it is taken."""
    sight: Sight

    def edges(self, seats: Array) -> Array:
        """How far one seat of each game stands above its rivals, the best of them counting most."""
        mine = np.arange(self.merits.shape[1]) == seats[:, None]
        edges: Array = self.merits[mine] - np.logaddexp.reduce(np.where(mine, -1e4, self.merits), 1)
        return edges


def shares(odds: Array) -> Array:
    """Chances that add up to 1. Each seat's log-odds allow for its rivals already, so they are damped."""
    weights = np.exp((odds - odds.max(1, keepdims=True)) * (1 - 1 / odds.shape[1]))
    chances: Array = weights / weights.sum(1, keepdims=True)
    return chances


class Judge(NamedTuple):
    figures: Figures
    network: Network

    def merits(self, games: Games, who: Array, rows: Array) -> Array:
        """Of each row to its own seat, in place of the one that it has."""
        seats, which = np.unique(who, return_inverse=True)
        setting = setting_of(self.figures, games, seats).some(which)
        sight = sight_of(self.figures, games.seats, setting, rows)
        outputs = layers(self.network, sight.inputs.T)[-1]
        odds = np.where(sight.over, sight.gap + _tiebreak(rows), outputs[:, WIN])
        return _merit(odds, sight.lead + sight.promise + POINTS_PER_MARGIN * outputs[:, MARGIN] * ~sight.over)

    def verdict(self, games: Games) -> Verdict:
        """Each seat is judged from its own side. A finished game is counted."""
        shape, over = games.empires.shape[:2], games.over
        setting = setting_of(self.figures, games, np.arange(len(games.rows)))
        sight = sight_of(self.figures, games.seats, setting, games.rows)
        outputs = layers(self.network, sight.inputs.T)[-1].reshape(*shape, -1)
        leads = (sight.lead + sight.promise).reshape(shape) + POINTS_PER_MARGIN * outputs[
            ..., MARGIN
        ] * ~over[:, None]
        leads -= leads.mean(1, keepdims=True)
        odds, chances = outputs[..., WIN], shares(outputs[..., WIN])
        if over.any():
            ranks = (games.rows[:, c.POINTS] + _tiebreak(games.rows)).reshape(shape)[over]
            won = ranks == ranks.max(1, keepdims=True)
            odds[over], chances[over] = SURE * (2 * won - 1), won / won.sum(1, keepdims=True)
        guesses = outputs[np.arange(shape[0]), games.selectors, GUESSES:] - 1e4 * games.tables[:, c.TAKEN]
        return Verdict(chances, leads, _merit(odds, leads), guesses, sight)


def _tiebreak(rows: Array) -> Array:
    tiebreak: Array = (rows[:, c.CREDITS] + rows[:, c.MADE.start : c.FOUND.stop].sum(1)) / 256
    return tiebreak
