"""Plays one selection in each game of the model. Every seat makes the choice that the network likes best."""

import numpy as np

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard import offers
from starhall.bots.new_frontiers.hard.judge import Judge
from starhall.bots.new_frontiers.hard.model import (
    MOST_FOR_GOAL,
    Games,
    count_points,
    goal_counts,
    goal_points,
    recount,
)
from starhall.bots.new_frontiers.hard.offers import Offer
from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.explore import WORLDS_OFFERED
from starhall.games.new_frontiers.goals import GOALS_DRAWN
from starhall.games.new_frontiers.state import (
    FEWEST_COLONISTS,
    MOST_COLONIES,
    MOST_SPACES,
    POOL_PER_PLAYER,
    WORLD_LIMIT,
)

JUDGED_AT_ONCE = 1500
"""More would only take memory."""


def dice(games: Games, random: np.random.Generator, count: int) -> Array:
    """From 0 to 1, and the same for the games of one deal."""
    deals = games.tables[:, c.DEAL].astype(int)
    rolled: Array = random.random((deals.max() + 1, count))[deals]
    return rolled


def perform(judge: Judge, games: Games, actions: Array, random: np.random.Generator, heat: float = 0) -> None:
    """In place. With `heat`, a choice that is about that much worse is tried now and then."""
    _Selection(judge, games, actions, random, heat).play()


class _Selection:
    def __init__(
        self, judge: Judge, games: Games, actions: Array, random: np.random.Generator, heat: float
    ) -> None:
        self._judge, self._games, self._actions, self._random, self._heat = (
            judge,
            games,
            actions,
            random,
            heat,
        )
        self._figures, self._rows = judge.figures, games.rows
        self._in = [np.flatnonzero(actions == it) for it in range(c.ACTIONS)]
        self._discs = games.tables[:, c.DISC].astype(int)
        if games.seats == 2:
            order = np.stack([games.selectors, 1 - games.selectors], 1)
        else:
            order = np.take_along_axis(
                games.tracks, (self._discs[:, None] + np.arange(games.seats)) % games.seats, 1
            )
        self._order = order + games.seats * np.arange(len(actions))[:, None]
        held = (
            games.empires[:, :, self._figures.explored]
            + games.empires[:, :, self._figures.owned][:, :, self._figures.worlds]
        )
        self._bag = dice(games, random, self._figures.worlds.stop) + held.sum(1)
        """The lowest is drawn first. A world at 1 or more is out of the bag."""

    def play(self) -> None:
        figures, games, rows = self._figures, self._games, self._rows
        self._bonuses()
        self._move_on()
        settlers, traders, producers = (
            games.everyone_in(self._in[it]) for it in (c.SETTLE, c.TRADE, c.PRODUCE)
        )
        upgraders = settlers[rows[settlers, c.UPGRADES] > 0]
        self._choose(
            [offers.as_is(games, upgraders), *offers.swaps(figures, games, upgraders, figures.upgrades)]
        )
        colonies, twice = rows[settlers, c.COLONIES], rows[settlers, c.SECOND_SETTLES] > 0

        at_once = offers.shipments(figures, games, traders) if len(traders) else []
        if len(settlers):
            at_once += offers.recruits(games, settlers) + offers.settlements(figures, games, settlers)
            at_once += offers.swaps(
                figures, games, settlers[rows[settlers, c.REPLACES] > 0], figures.replacements
            )
        if len(stocking := producers[offers.in_play(games, producers, "resource_stockpile")]):
            at_once += offers.stockpiles(games, stocking)
        exploring = self._in[c.EXPLORE]
        offered = self._draw(exploring, WORLDS_OFFERED)
        for place in range(games.seats + 1):
            choices = at_once if place == 0 else []
            if place < games.seats and len(buyers := self._order[self._in[c.DEVELOP], place]):
                choices += offers.developments(figures, games, buyers, place == 0)
            if place == games.seats and len(
                again := settlers[twice & (rows[settlers, c.COLONIES] > colonies)]
            ):
                choices += [offers.as_is(games, again), *offers.settlements(figures, games, again)]
            pickers = self._order[exploring, place % games.seats]
            self._choose(choices + offers.worlds(figures, games, pickers, offered, 1))
            offered &= rows[pickers, figures.explored] == 0
        self._draw_for_powers()
        self._keep_limit()
        self._check_endings()

    def _bonuses(self) -> None:
        """With all else that needs no choice."""
        games, rows = self._games, self._rows
        selectors = [self._order[it, 0] for it in self._in]
        charting = games.tables[self._in[c.ALONE], c.WITH_GOALS]
        rows[selectors[c.ALONE], c.CREDITS] += 2 - charting
        rows[selectors[c.SETTLE], c.COLONISTS] += 1
        rows[selectors[c.TRADE], c.CHIPS] += 1
        rows[selectors[c.ENVOYS], c.CHIPS] += 1
        rows[selectors[c.PRODUCE], c.CREDITS] += games.tables[self._in[c.PRODUCE], c.ON_PRODUCE]
        games.tables[self._in[c.PRODUCE], c.ON_PRODUCE] = 0
        for action, trigger in (c.EXPLORE, "explore"), (c.DEVELOP, "develop"), (c.SETTLE, "settle"):
            who = games.everyone_in(self._in[action])
            rows[who, c.PURSE] += np.rint(rows[who, c.INCOME[trigger]])
        if len(who := games.everyone_in(self._in[c.PRODUCE])):
            producing = rows[who, : c.FIXED]
            offers.produce(producing, who == selectors[c.PRODUCE].repeat(games.seats))
            rows[who, : c.FIXED] = producing
        self._move_discs(self._in[c.ENVOYS], 0)
        if len(charters := self._in[c.ALONE][charting > 0]):
            self._move_discs(charters, np.maximum(self._discs[charters] - 1, 0))
            self._chart_goals(charters)
        recount(games)

    def _move_discs(self, which: Array, places: Array | int) -> None:
        tracks = self._games.tracks
        keys = np.tile(np.arange(tracks.shape[1], dtype=float), (len(which), 1))
        keys[np.arange(len(which)), self._discs[which]] = places - 0.5
        tracks[which] = np.take_along_axis(tracks[which], keys.argsort(1), 1)

    def _chart_goals(self, which: Array) -> None:
        """The selector keeps the goal in which it is furthest ahead."""
        games, goals = self._games, len(GOALS)
        counts = goal_counts(self._rows[self._order[which].ravel()])
        standings = (goal_points(counts) + 4 * counts / MOST_FOR_GOAL).reshape(goals, len(which), -1)
        keys = dice(games, self._random, goals)[which] + games.tables[which, c.IN_PLAY]
        drawn = keys <= np.minimum(np.sort(keys)[:, GOALS_DRAWN - 1, None], 0.99999)
        kept = np.where(drawn, (standings[..., 0] - standings.mean(2)).T - keys, -99).argmax(1)
        games.tables[which, c.IN_PLAY.start + kept] = 1

    def _move_on(self) -> None:
        """Before the choices, which are judged as if the action were over."""
        tables = self._games.tables
        tables[np.arange(len(tables)), c.TAKEN.start + self._actions] = 1
        closing = self._discs + 1 == self._games.tracks.shape[1]
        tables[:, c.ON_PRODUCE] += closing * (1 - tables[:, c.TAKEN.start + c.PRODUCE])
        tables[:, c.ROUND] += closing
        tables[:, c.DISC] = (self._discs + 1) * ~closing
        tables[:, c.CLOSING], tables[:, c.SETTLING] = closing, self._actions == c.SETTLE
        tables[closing, c.TAKEN] = 0

    def _choose(self, choices: list[Offer]) -> None:
        if not (choices := [it for it in choices if len(it.who)]):
            return
        who, rows = map(np.concatenate, zip(*choices, strict=True))
        merits = np.zeros(len(who))
        contested = np.flatnonzero(np.bincount(who)[who] > 1)
        for start in range(0, len(contested), JUDGED_AT_ONCE):
            some = contested[start : start + JUDGED_AT_ONCE]
            merits[some] = self._judge.merits(self._games, who[some], rows[some])
        if self._heat:
            merits += self._random.gumbel(0, self._heat, len(who))
        order = np.lexsort((-merits, who))
        best = order[np.flatnonzero(np.diff(who[order], prepend=-1))]
        who, rows = who[best], rows[best]
        count_points(rows, self._games.tables[who // self._games.seats, c.IN_PLAY].T)
        self._rows[who] = rows

    def _draw(self, which: Array, counts: Array | int) -> Array:
        keys = self._bag[which]
        drawn: Array = (keys.argsort(1).argsort(1) < counts) & (keys < 1)
        self._bag[which] += drawn
        return drawn

    def _draw_for_powers(self) -> None:
        rows = self._rows
        for seats in self._order.T:
            if len(which := np.flatnonzero(rows[seats, c.DRAWS])):
                who = seats[which]
                drawn = self._draw(which, rows[who, c.DRAWS, None])
                rows[who, self._figures.explored] += drawn
                rows[who, c.WAITING] += drawn.sum(1)
                rows[who, c.DRAWS] = 0

    def _keep_limit(self) -> None:
        rows, first = self._rows, True
        while len(
            who := np.flatnonzero(rows[:, c.WAITING] > np.maximum(WORLD_LIMIT - rows[:, c.COLONIES], 0))
        ):
            if first:
                stocked = rows[who, c.STOCKED_WORLDS] + offers.in_play(self._games, who, "exploration")
                rows[who, c.STOCKED_WORLDS], first = np.minimum(stocked, GOALS["exploration"].most), False
            self._choose(
                offers.worlds(self._figures, self._games, who, rows[who, self._figures.explored], -1)
            )

    def _check_endings(self) -> None:
        games = self._games
        empires, pool = games.empires, POOL_PER_PLAYER * games.seats
        ending = ((empires[..., c.COLONIES] > MOST_COLONIES) | (empires[..., c.SPACES] > MOST_SPACES)).any(1)
        colonists = pool - (empires[..., c.COLONISTS] + empires[..., c.EMPLOYED]).sum(1)
        ending |= (colonists < FEWEST_COLONISTS) & (self._actions == c.SETTLE)
        games.tables[ending | (empires[..., c.CHIPS].sum(1) >= pool), c.ENDING] = 1
        recount(games)
