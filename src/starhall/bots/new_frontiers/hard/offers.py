"""What a seat can do in each action of the model. A choice changes only that seat's row."""

from typing import NamedTuple

import numpy as np

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.figures import Figures
from starhall.bots.new_frontiers.hard.model import Games
from starhall.games.new_frontiers.components.goals import GOALS, GoalId
from starhall.games.new_frontiers.settle import COLONISTS_TAKEN

PRICES = np.arange(len(c.KINDS), dtype=np.float32)
_SO_FAR = np.triu(np.ones((len(c.KINDS),) * 2, np.float32), 1)


class Offer(NamedTuple):
    """Choices: whose each is, and the row that it would leave."""

    who: Array
    rows: Array


def as_is(games: Games, who: Array) -> Offer:
    return Offer(who, games.rows[who])


def earn(rows: Array, trigger: str, times: Array | int = 1) -> None:
    rows[:, c.PURSE] += np.rint(rows[:, c.INCOME[trigger]] * times)


def in_play(games: Games, who: Array, goal: GoalId) -> Array:
    playing: Array = games.tables[who // games.seats, c.IN_PLAY.start + c.GOAL_IDS.index(goal)] > 0
    return playing


def _goods(rows: Array) -> Array:
    goods: Array = rows[:, c.MADE] + rows[:, c.FOUND]
    return goods


def _first(held: Array, count: Array) -> Array:
    """That many from each row, starting at its left."""
    taken: Array = np.minimum(np.maximum(count[:, None] - held @ _SO_FAR, 0), held)
    return taken


def _give_up(rows: Array, goods: Array) -> None:
    """From production colonies first, as they fill again."""
    made = np.minimum(rows[:, c.MADE], goods)
    rows[:, c.MADE] -= made
    rows[:, c.FOUND] -= goods - made


def _one(kinds: Array) -> Array:
    goods: Array = (kinds[:, None] == PRICES).astype(np.float32)
    return goods


def developments(figures: Figures, games: Games, who: Array, selectors: bool) -> list[Offer]:
    rows, game = games.rows[who], who // games.seats
    less = np.floor(rows[:, c.DEVELOP_DISCOUNT]) + selectors
    prices = np.maximum(figures.cost[figures.developments] - less[:, None], 0)
    wanted = (games.stock(figures, game) > 0) & (rows[:, figures.owned][:, figures.developments] == 0)
    at, tiles = np.nonzero(wanted & (prices <= rows[:, c.CREDITS, None]))
    bought = rows[at]
    bought[:, c.CREDITS] -= prices[at, tiles]
    earn(bought, "developed")
    figures.place(bought, tiles + figures.developments.start)
    return [Offer(who, rows), Offer(who[at], bought)]


def worlds(figures: Figures, games: Games, who: Array, among: Array, change: int) -> list[Offer]:
    """One explored world more, or one fewer."""
    at, tiles = np.nonzero(among)
    rows = games.rows[who[at]]
    rows[np.arange(len(at)), figures.explored.start + tiles] += change
    rows[:, c.WAITING] += change
    return [Offer(who[at], rows)]


class Prospects(NamedTuple):
    """An entry for each explored world of some rows."""

    at: Array
    world: Array
    short: Array
    """Of military."""
    price: Array
    """Each of these two is `NEVER` where the world cannot be had that way."""


NEVER = 999


def prospects(figures: Figures, rows: Array) -> Prospects:
    at, world = np.divmod(np.flatnonzero(rows[:, figures.explored] > 0), figures.worlds.stop)
    cells, flat = at * rows.shape[1] + world, rows.ravel()
    cost, military = figures.cost[world], figures.military[world]
    short = cost - rows[at, c.MILITARY] - flat[cells + figures.special.start]
    price = np.maximum(np.ceil(cost - flat[cells + figures.discount.start]), 0)
    price[military & (flat[cells + figures.paying.start] == 0)] = NEVER
    short[~military] = NEVER
    return Prospects(at, world, np.maximum(short, 0), price)


def _colonise(figures: Figures, rows: Array, tiles: Array) -> None:
    rows[np.arange(len(rows)), figures.explored.start + tiles] = 0
    rows[:, c.WAITING] -= 1
    rows[:, c.COLONISTS] -= figures.colonists[tiles]
    rows[:, c.FOUND] += figures.rows[tiles, c.WINDFALL]
    figures.place(rows, tiles)


def settlements(figures: Figures, games: Games, who: Array) -> list[Offer]:
    rows = games.rows[who]
    at, world, short, price = prospects(figures, rows)
    boosts = (rows[:, c.BOOST] * (_goods(rows) > 0))[at]
    pays = (short > 0) & (price <= rows[at, c.CREDITS])
    can = (pays | (short <= boosts.max(1))) & (figures.colonists[world] <= rows[at, c.COLONISTS])
    settled = rows[at[can]]
    settled[:, c.CREDITS] -= (price * pays)[can]
    _give_up(settled, _one(boosts[can].argmax(1)) * ((short > 0) & ~pays)[can, None])
    earn(settled, "settled")
    _colonise(figures, settled, world[can])
    return [Offer(who[at[can]], settled)]


def recruits(games: Games, who: Array) -> list[Offer]:
    offer = as_is(games, who)
    offer.rows[:, c.COLONISTS] += COLONISTS_TAKEN
    return [offer]


def swaps(figures: Figures, games: Games, who: Array, allowed: Array) -> list[Offer]:
    """`allowed` is by the colony that goes and the world that comes."""
    if not len(who):
        return []
    rows = games.rows[who]
    at, old = np.nonzero(rows[:, figures.owned] * allowed.any(1))
    manned = figures.colonists[figures.worlds] <= (rows[at, c.COLONISTS] + figures.colonists[old])[:, None]
    pair, new = np.nonzero(allowed[old] & manned & (rows[at, figures.explored] > 0))
    at, old = at[pair], old[pair]
    rows = rows[at]
    figures.place(rows, old, -1)
    rows[:, c.COLONISTS] += figures.colonists[old]
    rows[:, c.MADE] = np.minimum(rows[:, c.MADE], rows[:, c.PRODUCTION])
    rows[:, c.FOUND] = np.minimum(rows[:, c.FOUND], rows[:, c.WINDFALL])
    _colonise(figures, rows, new)
    return [Offer(who[at], rows)]


def produce(rows: Array, selectors: Array) -> None:
    made, empty = rows[:, c.PRODUCTION] - rows[:, c.MADE], rows[:, c.WINDFALL] - rows[:, c.FOUND]
    found = np.minimum(empty, rows[:, c.REFILLS])
    found += _first((empty - found)[:, ::-1], rows[:, c.REFILLS_ANY] + selectors)[:, ::-1]
    rows[:, c.MADE] += made
    rows[:, c.FOUND] += found
    credits = (made + found) * rows[:, c.PER_GOOD] + (made + found > 0) * rows[:, c.PER_KIND, None]
    credits += made * rows[:, c.ON_PRODUCTION] / np.maximum(rows[:, c.PRODUCTION], 1)
    credits += found * rows[:, c.ON_WINDFALL] / np.maximum(rows[:, c.WINDFALL], 1)
    rows[:, c.CREDITS] += np.rint(credits.sum(1))
    earn(rows, "produce")


def stockpiles(games: Games, who: Array) -> list[Offer]:
    """Nothing, the cheapest good, the two cheapest, and so on."""
    rows = games.rows[who]
    room = np.minimum(_goods(rows).sum(1), GOALS["resource_stockpile"].most - rows[:, c.STOCKED_GOODS])
    at, count = np.nonzero(np.arange(GOALS["resource_stockpile"].most + 1) <= room[:, None])
    rows = rows[at]
    _give_up(rows, _first(_goods(rows), count))
    rows[:, c.STOCKED_GOODS] += count
    return [Offer(who[at], rows)]


def _sell(rows: Array, kinds: Array) -> Array:
    """Kind 0 is no sale. Returns the prices."""
    sold = _one(kinds) * (PRICES > 0)
    prices: Array = np.rint((sold * (PRICES + rows[:, c.TRADE_BONUS])).sum(1))
    _give_up(rows, sold)
    rows[:, c.CREDITS] += prices
    earn(rows, "trade", (kinds > 0)[:, None])
    return prices


def shipments(figures: Figures, games: Games, who: Array) -> list[Offer]:
    at, kinds = np.nonzero((_goods(games.rows[who, : c.FIXED]) > 0) | (PRICES == 0))
    who = who[at]
    rows = games.rows[who]
    prices = _sell(rows, kinds)
    if (again := (rows[:, c.SALES] > 0) & (kinds > 0)).any():
        prices += _sell(rows, ((_goods(rows) > 0) * PRICES).max(1) * again)
    _consume(figures, rows)
    taxed = np.flatnonzero(in_play(games, who, "sales_tax") & (prices > 0))
    stocked = rows[taxed]
    tax = np.minimum(prices[taxed], GOALS["sales_tax"].most - stocked[:, c.STOCKED_CREDITS])
    stocked[:, c.CREDITS] -= tax
    stocked[:, c.STOCKED_CREDITS] += tax
    return [Offer(who, rows), Offer(who[taxed], stocked)]


def _consume(figures: Figures, rows: Array) -> None:
    """By the powers that pay most for a good first."""
    before, uses = _goods(rows), rows[:, figures.uses].copy()
    left = before.copy()
    while len(at := np.flatnonzero(uses.any(1) & left.any(1))):
        meal = (uses[at] > 0).argmax(1)
        costs = figures.meal_costs[meal]
        held = np.where(costs[:, 5:] > 0, np.minimum(left[at], 1), left[at])
        named = costs[:, :5] * (PRICES > 0)
        times = np.minimum(uses[at, meal], np.floor(held.sum(1) / costs[:, :5].sum(1)))
        by_kind = held.copy()
        by_kind[:, figures.unsellable] += held[:, 0]
        times = np.minimum(times, np.where(named > 0, by_kind // np.maximum(named, 1), NEVER).min(1))
        named *= times[:, None]
        named[:, 0] = np.minimum(named[:, figures.unsellable], held[:, 0])
        named[:, figures.unsellable] -= named[:, 0]
        left[at] -= named + _first(held - named, times * costs[:, 0])
        rows[at, c.PURSE] += times[:, None] * figures.meal_gains[meal]
        uses[at, meal] = 0
    _give_up(rows, before - left)
    earn(rows, "consumed", (before - left).sum(1, keepdims=True))
    earn(rows, "consume")
