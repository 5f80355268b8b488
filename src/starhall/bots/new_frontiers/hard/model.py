"""Many games side by side, each between two selections. The pools, bag and stock follow from the empires."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.figures import Figures, figures_of
from starhall.games.new_frontiers.components.goals import GOALS, GoalId
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.scoring import points
from starhall.games.new_frontiers.state import ACTIONS, Frontiers, Player

MOST_FOR_GOAL = np.array([[it.most] for it in GOALS.values()], np.float32)
_GOAL_POINTS = np.array([[it.vp(count) for count in range(8)] for it in GOALS.values()], np.float32)


class Games(NamedTuple):
    empires: Array
    """By game and seat."""
    tables: Array
    tracks: Array
    supplies: Array
    """Of each development, with those that have been bought."""

    @property
    def seats(self) -> int:
        return int(self.empires.shape[1])

    @property
    def rows(self) -> Array:
        """The same empires in one list. A place in it is a `who`."""
        return self.empires.reshape(-1, self.empires.shape[2])

    @property
    def selectors(self) -> Array:
        selectors: Array = self.tracks[np.arange(len(self.tracks)), self.tables[:, c.DISC].astype(int)]
        return selectors

    @property
    def over(self) -> Array:
        over: Array = self.tables[:, c.ENDING] * self.tables[:, c.CLOSING] > 0
        return over

    def some(self, which: Array) -> "Games":
        return Games(*(it[which] for it in self))

    def put(self, which: Array, others: "Games") -> None:
        for mine, theirs in zip(self, others, strict=True):
            mine[which] = theirs

    def everyone_in(self, games: Array) -> Array:
        """The `who` of each seat."""
        who: Array = (games[:, None] * self.seats + np.arange(self.seats)).ravel()
        return who

    def stock(self, figures: Figures, games: Array) -> Array:
        start, stop = (
            figures.owned.start + it for it in (figures.developments.start, figures.developments.stop)
        )
        stock: Array = self.supplies[games] - self.empires[games, :, start:stop].sum(1)
        return stock


def goal_counts(rows: Array) -> Array:
    """By goal and row."""
    counts = {
        "civil_service": rows[:, c.BY_SORT.start + c.SORTS.index("consume")],
        "conscription": rows[:, c.COLONISTS],
        "diversity": (rows[:, c.BY_KIND].T > 0).sum(0),
        "exploration": rows[:, c.STOCKED_WORLDS],
        "resource_stockpile": rows[:, c.STOCKED_GOODS],
        "sales_tax": rows[:, c.STOCKED_CREDITS],
        "skilled_workforce": (rows[:, c.BY_SORT].T > 0).sum(0),
        "tolerance": (rows[:, c.BY_KEYWORD].T > 0).sum(0),
    }
    capped: Array = np.minimum(np.array([counts[it] for it in GOALS], np.float32), MOST_FOR_GOAL)
    return capped


def goal_points(counts: Array) -> Array:
    earned: Array = _GOAL_POINTS[np.arange(len(GOALS))[:, None], counts.astype(int)]
    return earned


def count_points(rows: Array, in_play: Array) -> Array:
    """Fills in `POINTS`. `in_play` is by goal and row, and so is the progress that this returns."""
    total = rows[:, c.TILE_POINTS] + rows[:, c.CHIPS] + rows[:, c.MILITARY] * rows[:, c.VP_PER_MILITARY]
    total += np.floor(rows[:, c.CHIPS] * rows[:, c.VP_PER_CHIP] + 0.01)
    progress = in_play
    if in_play.any():
        counts = goal_counts(rows)
        total += (goal_points(counts) * in_play).sum(0)
        progress = counts / MOST_FOR_GOAL * in_play
    rows[:, c.POINTS] = total
    return progress


def recount(games: Games) -> None:
    count_points(games.rows, games.tables[:, c.IN_PLAY].repeat(games.seats, 0).T)


def read(states: Sequence[Frontiers]) -> Games:
    """Redeals of one game. An action that is under way counts as done, and a hidden goal as face up."""
    figures = figures_of(states[0].box)
    empires = np.array([[_tiles(figures, it.colonies + it.developments) for it in s.players] for s in states])
    tables, tracks = np.zeros((len(states), c.TABLE), np.float32), np.array([it.track for it in states])
    supplies = empires[:, :, figures.owned][:, :, figures.developments].sum(1)
    for at, state in enumerate(states):
        for seat, player in enumerate(state.players):
            _read_holdings(figures, player, empires[at, seat])
        _read_table(state, tables[at])
        supplies[at] += _market(figures, tuple(state.market.items()))
    games = Games(empires, tables, tracks, supplies)
    recount(games)
    return games


def read_exactly(states: Sequence[Frontiers]) -> Games:
    """With the rules' own scores, which differ for a colony of any kind and for a pack's odd "?" lines."""
    games = read(states)
    shown = [replace(it, goals=_goals(it)) for it in states]
    errors = [[points(it, player) for player in it.players] for it in shown] - games.empires[..., c.POINTS]
    games.empires[..., [c.POINTS, c.TILE_POINTS]] += errors[..., None]
    return games


def _goals(state: Frontiers) -> tuple[GoalId, ...]:
    return state.goals + (state.hidden_goal[1:] if state.hidden_goal else ())


@lru_cache(maxsize=256)
def _tiles(figures: Figures, names: tuple[TileId, ...]) -> Array:
    return figures.empire([figures.number[it] for it in names])


@lru_cache(maxsize=64)
def _market(figures: Figures, market: tuple[tuple[TileId, int], ...]) -> Array:
    stock = dict(market)
    return np.array([stock.get(it.id, 0) for it in figures.box.developments], np.float32)


def _read_holdings(figures: Figures, player: Player, row: Array) -> None:
    row[c.CREDITS], row[c.CHIPS], row[c.COLONISTS] = player.credits, player.chips, player.colonists
    row[c.WAITING], row[c.STOCKED_CREDITS] = len(player.explored), player.stocked_credits
    row[c.STOCKED_WORLDS], row[c.STOCKED_GOODS] = len(player.stocked_worlds), len(player.stocked_goods)
    for world in player.explored:
        row[figures.explored.start + figures.number[world]] = 1
    for world in player.goods:
        place = c.MADE if figures.box.tiles[world].goods == "production" else c.FOUND
        row[place.start + figures.kind[figures.number[world]]] += 1


def _read_table(state: Frontiers, table: Array) -> None:
    closing = len(state.selected) == len(state.track)
    table[c.WITH_GOALS], table[c.ROUND] = state.options.goals, state.round + closing
    table[c.ON_PRODUCE] = state.produce_credits + (closing and "produce" not in state.selected)
    table[c.ENDING] = bool(state.endings) or state.round >= state.options.max_rounds
    table[c.SETTLING], table[c.CLOSING] = state.action == "settle", closing
    if not closing:
        table[c.DISC] = len(state.selected)
        table[c.TAKEN] = [it in state.selected for it in ACTIONS[state.options.goals]]
    for goal in _goals(state):
        table[c.IN_PLAY.start + c.GOAL_IDS.index(goal)] = 1
