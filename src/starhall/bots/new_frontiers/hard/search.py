"""Weighs a seat's moves by playing on from each, all on the same redeals. It counts work, never time."""

from typing import NamedTuple

import numpy as np

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.doubts import doubts
from starhall.bots.new_frontiers.hard.judge import Judge, shares
from starhall.bots.new_frontiers.hard.model import Games, read_exactly
from starhall.bots.new_frontiers.hard.moves import Move, finished, merits_of, replayed, whole_moves
from starhall.bots.new_frontiers.hard.playing import dice, perform
from starhall.games.new_frontiers.state import ACTIONS
from starhall.kernel.machine import Machine
from starhall.kernel.turn import Turn

DEALS, SELECTIONS = 18, 4
"""How often each move is played on, and how far."""
SAMPLES = 3
"""Redeals of the game itself, where it has a hidden goal or the action still draws. They share the deals."""
WHOLE_MOVES, SHORTLIST, HOPELESS = 64, 4, 0.3
"""A move is played on if it is among the best few at a glance, and within this much merit of the best."""
FADE = 0.75
"""Each position along a line has a say in its worth, and leaves this share to those after it."""
WHIM = 0.5
"""The noise in the selections along a line, in log-odds."""
PER_POINT = 0.004
"""What a point of lead is worth beside the chance of winning, so that a decided game is still played well."""
DOUBT_IN_MERIT, DOUBT_IN_CHANCE = 0.25, 0.04
"""For each VP of `doubts`."""


class Weighed(NamedTuple):
    options: tuple[str, ...]
    chance: float
    empires: Array
    """After the move, as a mean over the redeals."""


class Search:
    def __init__(self, judge: Judge, turn: Turn, sample: Machine, random: np.random.Generator) -> None:
        self._judge, self._turn, self._sample, self._random = judge, turn, sample, random
        self._seat, self._doubts = turn.prompt.seat, doubts(sample.state, turn.prompt)

    def best(self) -> str:
        if self._turn.prompt.kind == "action":
            return self._actions(HOPELESS)[0].options[0]
        moves, merits = self._glance()
        if len(shortlist := self._shortlist(moves, merits)) == 1:
            return shortlist[0].options[0]
        return shortlist[int(self._weigh(shortlist)[0][0])].options[0]

    def every_option(self) -> list[Weighed]:
        """The best first."""
        if self._turn.prompt.kind == "action":
            return self._actions(np.inf)
        moves, merits = self._glance()
        order, chances = self._weigh(self._shortlist(moves, merits))
        # The others are as far behind the best as they looked.
        rest = np.arange(len(order), len(moves))
        odds = chances[order[0]] * np.exp(merits[rest] - merits[0])
        chances = np.append(chances, odds / (odds + 1 - chances[order[0]] + 1e-9))
        empires = read_exactly([it.after.state for it in moves]).empires
        return [Weighed(moves[at].options, float(chances[at]), empires[at]) for at in (*order, *rest)]

    def _glance(self) -> tuple[list[Move], Array]:
        """The best whole move that begins with each option, from the best."""
        moves = whole_moves(self._sample, self._turn.prompt, WHOLE_MOVES)
        merits, best = merits_of(self._judge, moves), dict[str, int]()
        merits -= [DOUBT_IN_MERIT * self._doubts[it.options[0]] for it in moves]
        for at in np.argsort(-merits, kind="stable"):
            best.setdefault(moves[at].options[0], at)
        return [moves[at] for at in best.values()], merits[list(best.values())]

    @staticmethod
    def _shortlist(moves: list[Move], merits: Array) -> list[Move]:
        return moves[: min(SHORTLIST, int((merits >= merits[0] - HOPELESS).sum()))]

    def _more_samples(self, draws: bool) -> list[Machine]:
        hidden = self._sample.state.hidden_goal
        unsure = draws or (hidden is not None and hidden[0] != self._seat)
        return [self._turn.sample()._machine for _ in range(SAMPLES - 1 if unsure else 0)]

    def _weigh(self, moves: list[Move]) -> tuple[Array, Array]:
        ends = finished(self._judge, [it.after for it in moves])
        samples = self._more_samples(any(it.chance.counter != self._sample.chance.counter for it in ends))
        ends += finished(self._judge, [replayed(sample, it) for sample in samples for it in moves])
        which = np.arange(len(moves))[:, None] + np.arange(DEALS) % (1 + len(samples)) * len(moves)
        games = read_exactly([it.state for it in ends]).some(which.ravel())
        return self._play_on(_dealt(games), [it.options[0] for it in moves])

    def _actions(self, hopeless: float) -> list[Weighed]:
        options = self._turn.prompt.options
        states = [it.state for it in (self._sample, *self._more_samples(False))]
        names = [f"action:{it}" for it in ACTIONS[states[0].options.goals]]
        actions = np.array([names.index(it) for it in options])
        games = _dealt(read_exactly(states).some(np.tile(np.arange(DEALS) % len(states), len(options))))
        # Only Explore and Chart Goals turn much on luck, so the others are played once for each sample.
        lucky = ((actions == c.EXPLORE) | ((actions == c.ALONE) & states[0].options.goals))[:, None]
        like = np.where(lucky, np.arange(DEALS), np.arange(DEALS) % len(states))
        played, which = np.unique(like + DEALS * np.arange(len(options))[:, None], return_inverse=True)
        games = games.some(played)
        perform(self._judge, games, actions[played // DEALS], self._random)
        which = which.reshape(len(options), DEALS)
        edges = self._judge.verdict(games).edges(np.full(len(played), self._seat))[which].mean(1)
        edges -= [DOUBT_IN_MERIT * self._doubts[it] for it in options]
        kept = np.flatnonzero(edges >= edges.max() - 2 * hopeless)
        order, chances = self._play_on(_dealt(games.some(which[kept].ravel())), [options[at] for at in kept])
        return [
            Weighed((options[kept[at]],), float(chances[at]), games.empires[which[kept[at]]].mean(0))
            for at in order
        ]

    def _play_on(self, games: Games, options: list[str]) -> tuple[Array, Array]:
        """From each option's deals in a run: the options' places from the best, and their chances."""
        totals, say, going = np.zeros((2, len(games.tables))), 1.0, np.arange(len(games.tables))
        for left in range(SELECTIONS, -1, -1):
            verdict, last = self._judge.verdict(games), games.over | (left == 0)
            worths = np.where(games.over[:, None], verdict.chances, shares(verdict.merits))
            opinions = np.array([worths + PER_POINT * verdict.leads, verdict.chances])[..., self._seat]
            # A line that reaches the end of the game needs no guesses from along the way.
            totals[:, going[games.over]] = 0
            totals[:, going] += opinions * np.where(games.over, 1, np.where(last, say, say * (1 - FADE)))
            if last.all():
                break
            games, going, say = games.some(~last), going[~last], say * FADE
            whims = -WHIM * np.log(-np.log(dice(games, self._random, c.ACTIONS) + 1e-12) + 1e-11)
            perform(self._judge, games, (verdict.guesses[~last] + whims).argmax(1), self._random)
        worths, chances = totals.reshape(2, -1, DEALS).mean(2)
        worths -= [DOUBT_IN_CHANCE * self._doubts[it] for it in options]
        return np.argsort(-worths, kind="stable"), chances


def _dealt(games: Games) -> Games:
    games.tables[:, c.DEAL] = np.arange(len(games.tables)) % DEALS
    return games
