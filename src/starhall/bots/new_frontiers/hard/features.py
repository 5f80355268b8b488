"""What the network sees of one seat: its empire in full, its rivals in outline, and the state of the round.

Every array here has a column for each position.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.figures import IN_CREDITS, Figures
from starhall.bots.new_frontiers.hard.model import Games, count_points
from starhall.bots.new_frontiers.hard.offers import NEVER, PRICES, prospects
from starhall.games.new_frontiers.state import FEWEST_COLONISTS, MOST_COLONIES, MOST_SPACES, POOL_PER_PLAYER

INPUTS = 272
BEST_WORLDS = 3
LIMIT = 4
"""Of any input. It keeps a pack's wild numbers from drowning the rest."""


def _sum(*parts: tuple[int | slice, float | Array]) -> Array:
    weights = np.zeros(c.FIXED, np.float32)
    for columns, weight in parts:
        weights[columns] += weight
    return weights


def _each(columns: slice, weight: float) -> list[Array]:
    return [_sum((it, weight)) for it in range(columns.start, columns.stop)]


_FOR_PRODUCING = (c.PER_GOOD, 0.4), (c.ON_PRODUCTION, 1), (c.ON_WINDFALL, 0.4), (c.PER_KIND, 1.5)
_INCOME = _sum(*((it, IN_CREDITS) for it in c.INCOME.values()), *_FOR_PRODUCING, (c.DEVELOP_DISCOUNT, 1))
_INCOME += _sum((c.USUAL_DISCOUNT, 1), (c.TRADE_BONUS, 0.25))
_APPETITE = _sum((c.APPETITE_VP, 1), (c.APPETITE_CREDITS, 0.5))
_STRENGTH = _sum((c.MILITARY, 1), (c.USUAL_MILITARY, 1), (c.BOOST, 0.3))

# In VP over a whole game, by rule of thumb: see `_promise`.
_ENGINE = 2.4 * _INCOME + 1.5 * _STRENGTH + 0.8 * _APPETITE + _sum((c.PRODUCTION, 2), (c.WINDFALL, 0.5))
_ENGINE += _sum((c.SECOND_SETTLES, 2.5), (c.UPGRADES, 2.5), (c.REPLACES, 2.5), (c.USUAL_PAYING, 6))
_ENGINE += _sum((c.USUAL_WORLD_BONUS, 5), (c.USUAL_DEVELOPMENT_BONUS, 5), (c.VP_PER_CHIP, 8))

_EXACT = np.array(
    [
        *(_sum((it, 1)) for it in (c.POINTS, c.CHIPS, c.COLONIES, c.SPACES)),
        _sum((c.COLONISTS, 1), (c.EMPLOYED, 1)),
        _ENGINE,
        _sum((c.PRODUCTION, 1), (c.WINDFALL, 0.3)),
    ]
)
_OUTLINE = np.array(
    [
        *(_sum((it, 1 / 8)) for it in (c.CREDITS, c.COLONIES, c.SPACES)),
        *(_sum((it, 1 / 4)) for it in (c.COLONISTS, c.WAITING, c.PRODUCTION, c.WINDFALL)),
        _sum((c.MADE, 1 / 3), (c.FOUND, 1 / 3)),
        _sum((c.MADE, PRICES / 8), (c.FOUND, PRICES / 8)),
        *(it / 6 for it in (_INCOME, _APPETITE, _STRENGTH)),
    ]
)
_OF_RIVALS = np.vstack([_EXACT, _OUTLINE]).T.copy()
_POWERS = np.array(
    [
        # Sums, so that a pack's new kind of income falls on inputs that the network knows.
        *(_sum((c.INCOME[it], IN_CREDITS / 2)) for it in ("explore", "produce", "consume", "consumed")),
        _sum((c.INCOME["develop"], IN_CREDITS / 2), (c.INCOME["developed"], IN_CREDITS / 2)),
        _sum((c.INCOME["settle"], IN_CREDITS / 2), (c.INCOME["settled"], IN_CREDITS / 2)),
        *(
            _sum(*((it.start + part, 0.7) for it in c.INCOME.values()))
            for part in (c.CHIPS, c.COLONISTS, c.DRAWS)
        ),
        *(_sum((it, 0.5)) for it in (c.DEVELOP_DISCOUNT, c.USUAL_DISCOUNT, c.REFILLS, c.VP_PER_MILITARY)),
        *(_sum((it, 1)) for it in (c.REFILLS_ANY, c.SALES, c.SECOND_SETTLES, c.UPGRADES, c.REPLACES)),
        *(_sum((it, 1)) for it in (c.USUAL_WORLD_BONUS, c.USUAL_DEVELOPMENT_BONUS)),
        *(_sum((it, 2)) for it in (c.USUAL_MILITARY, c.USUAL_PAYING, c.VP_PER_CHIP)),
        _sum((c.TRADE_BONUS, 1 / 6), (c.INCOME["trade"], IN_CREDITS / 2)),
        _sum((c.BOOST, 1 / 3)),
        _sum(*_FOR_PRODUCING) / 3,
        *_each(c.APPETITE, 1 / 3),
        *_each(c.PRODUCTION, 1 / 2),
        *_each(c.WINDFALL, 1 / 2),
    ]
)
_OF_WORLDS = np.array(
    [
        _sum((c.PRODUCTION, 1)),
        _sum((c.PRODUCTION, PRICES / 3)),
        _sum((c.WINDFALL, (PRICES + 1) / 4)),
        _sum((c.EMPLOYED, 1 / 2)),
        _INCOME / 2,
        _APPETITE / 3,
        _STRENGTH / 2,
    ]
)
_APPEAL = np.array([1.5, 1.5, 2, -1, 2.5, 2, 1.5], np.float32)
"""In VP, for each of those. It only puts a seat's explored worlds in order."""


def _steps(*bounds: int) -> tuple[Array, Array]:
    edges = np.array(bounds, np.float32)[:, None]
    return edges[:-1], 1 / (edges[1:] - edges[:-1])


_CREDITS, _COLONISTS = _steps(0, 1, 2, 3, 4, 6, 8, 9, 12, 18), _steps(0, 1, 2, 3, 5)
_MILITARY, _NEARNESS = _steps(-1, 0, 1, 2, 4, 6, 9), _steps(0, 1, 2, 4, 7)


def _climbed(values: Array, steps: tuple[Array, Array]) -> Array:
    climbed: Array = np.minimum(np.maximum((values - steps[0]) * steps[1], 0), 1)
    return climbed


class Setting(NamedTuple):
    """All that a seat's own choice leaves as it is."""

    inputs: Array
    table: Array
    most: Array
    total: Array
    """These two are over the rivals: the rows of `_EXACT`."""
    stock: Array

    def some(self, which: Array) -> "Setting":
        return Setting(*(it.take(which, 1) for it in self))


def setting_of(figures: Figures, games: Games, who: Array) -> Setting:
    game, seat = np.divmod(who, games.seats)
    table, track, discs = games.tables[game].T, games.tracks[game], games.tracks.shape[1]
    disc = table[c.DISC].astype(int)
    coming = np.take_along_axis(track, (disc[:, None] + np.arange(discs)) % discs, 1)
    mine = coming == seat[:, None]
    wait, left = mine.argmax(1), discs - disc
    outlines = games.rows[:, : c.FIXED] @ _OF_RIVALS
    others = game * games.seats + (seat + np.arange(1, games.seats)[:, None]) % games.seats
    rivals, exact = outlines[others], len(_EXACT)
    most, total = rivals.max(0).T, rivals.sum(0).T
    following = outlines[game * games.seats + coming[np.arange(len(who)), (~mine).argmax(1)]].T
    first = (track == seat[:, None]).argmax(1)
    clock = [
        wait == 0,
        wait == 1,
        wait / 4,
        wait < left,
        left == 1,
        left / 4,
        disc == 0,
        first == 0,
        first / 4,
    ]
    clock += [mine[:, 0] & mine[:, 1], (mine & (np.arange(discs) < left[:, None])).sum(1) > 1]
    clock += [table[c.WITH_GOALS], table[c.ON_PRODUCE] / 3, table[c.ROUND] / 12]
    parts = [
        np.array(clock, np.float32),
        np.broadcast_to(np.arange(2, 6)[:, None] == games.seats, (4, len(who))),
    ]
    parts += [table[c.TAKEN], table[c.IN_PLAY], total[exact:] / (games.seats - 1), following[exact:]]
    inputs = np.concatenate(parts, dtype=np.float32)
    return Setting(inputs, table, most[:exact], total[:exact], games.stock(figures, game).T)


class Sight(NamedTuple):
    inputs: Array
    lead: Array
    """In points, over the rivals' mean."""
    promise: Array
    """The lead still to be gained, by rule of thumb."""
    gap: Array
    """Over the best rival."""
    over: Array


def sight_of(figures: Figures, seats: int, setting: Setting, rows: Array) -> Sight:
    progress = count_points(rows, setting.table[c.IN_PLAY])
    own = rows[:, : c.FIXED].T.copy()
    points, chips, colonies, spaces, colonists, engine, _ = _EXACT @ own
    lead, gap = points - setting.total[0] / (seats - 1), points - setting.most[0]

    pool = POOL_PER_PLAYER * seats - chips - setting.total[1]
    spare = POOL_PER_PLAYER * seats - colonists - setting.total[4] - (FEWEST_COLONISTS - 1)
    rooms = MOST_COLONIES + 1 - colonies, MOST_SPACES + 1 - spaces
    their_rooms = MOST_COLONIES + 1 - setting.most[2], MOST_SPACES + 1 - setting.most[3]
    meters = [pool / seats, spare / seats, *map(np.minimum, rooms, their_rooms)]
    ending = (np.minimum(pool, np.minimum(*meters[2:])) <= 0) | (setting.table[c.ENDING] > 0)
    ending |= (spare <= 0) & (setting.table[c.SETTLING] > 0)
    shares = np.array(meters) / np.array([[9], [9], [6.5], [9]], np.float32)
    time = np.maximum(shares.min(0), 0.05) * ~ending

    outline, economy = _OUTLINE @ own, _economy(figures, own)
    worlds, haste = _worlds(figures, rows, own, time), 1 / (1 + 4 * time)
    over = ending & (setting.table[c.CLOSING] > 0)
    theirs = (setting.total[5] + 4 * setting.total[6]) / (seats - 1)
    promise = _promise(own, engine - theirs, economy, worlds[0][:BEST_WORLDS], time) * ~over
    race = [
        promise / 10,
        (gap + promise) * haste / 4,
        lead / 12,
        gap / 12,
        gap * haste / 5,
        points / 30,
        chips / 12,
        time,
        haste,
        ending,
    ]
    race += [ending * np.tanh(gap / 3), *(np.minimum(it, 3) / 3 for it in rooms)]
    parts = [setting.inputs, np.array(race, np.float32), shares, *(_climbed(it, _NEARNESS) for it in meters)]
    parts += [outline, outline * time, economy, economy[4:] * time, _POWERS @ own, progress]
    parts += [_climbed(own[c.CREDITS], _CREDITS), _climbed(own[c.COLONISTS], _COLONISTS)]
    parts += [_climbed(own[c.MILITARY], _MILITARY), _market(figures, setting.stock, rows, own)]
    inputs = np.concatenate([*parts, *worlds], dtype=np.float32)
    np.clip(inputs, -LIMIT, LIMIT, out=inputs)
    return Sight(inputs, lead, promise, gap, over)


def _promise(own: Array, engine: Array, economy: Array, appeals: Array, time: Array) -> Array:
    """The network learns how wrong this is. From nothing, self-play is slow to find that exploring pays."""
    credit, later = np.minimum(0.8, 0.15 + 1.1 * time), np.minimum(1, 0.1 + 3 * time)
    now, cycle = (4 * economy[it] + credit * (3 * economy[it + 1] + 4 * economy[it + 2]) for it in (0, 8))
    purse = credit * (own[c.CREDITS] + np.minimum(own[c.CREDITS], 10)) / 2
    plans = np.array([2.2, 1.4, 0.7], np.float32) @ appeals + 0.6 * np.minimum(own[c.COLONISTS], 3)
    promise: Array = time * (engine + 2.5 * cycle) + purse + later * (0.65 * now + plans - 7)
    return promise


def _economy(figures: Figures, own: Array) -> Array:
    """Roughly what one Trade/Consume brings: now, after the next Produce, and after each later one."""
    held, windfall = own[c.MADE] + own[c.FOUND], own[c.WINDFALL]
    refills = np.minimum(windfall, own[c.REFILLS] + own[c.REFILLS_ANY] / np.maximum(windfall.sum(0), 1))
    cycle = own[c.PRODUCTION] + refills
    goods = np.array([held, own[c.PRODUCTION] + np.minimum(windfall, own[c.FOUND] + refills), cycle])
    prices = PRICES[:, None] + own[c.TRADE_BONUS]
    appetite = own[c.APPETITE]
    named = goods[:, 1:].copy()
    named[:, figures.unsellable - 1] += goods[:, 0]
    np.minimum(named, appetite[1:5], out=named)
    count = goods.sum(1)
    left = count - named.sum(1)
    sets = np.minimum(left, appetite[5]) * (left >= 2)
    single = np.minimum(left - sets, appetite[0])
    eaten = np.concatenate([single[:, None], named, sets[:, None]], 1) / np.maximum(appetite, 1)
    vp = (eaten * own[c.APPETITE_VP]).sum(1) + (count - left + sets + single) * own[c.INCOME["consumed"]][
        c.CHIPS
    ]
    credits, sale = (eaten * own[c.APPETITE_CREDITS]).sum(1), (np.minimum(goods, 1) * prices).max(1)
    shipments = np.stack([vp / 4, credits / 3, sale / 4, (left - sets - single) / 3], 1)
    more = [((windfall > own[c.FOUND]) * prices).max(0) / 4, ((windfall > 0) * prices).max(0) / 4]
    more += [((cycle * own[c.PER_GOOD]).sum(0) + np.minimum(cycle, 1).sum(0) * own[c.PER_KIND]) / 3]
    return np.concatenate([shipments.reshape(12, -1), more, count[1:] / 4])


@lru_cache(maxsize=8)
def _traits(figures: Figures) -> Array:
    alone = np.array([figures.empire([it])[: c.FIXED] for it in range(len(figures.rows))])
    traits: Array = _OF_WORLDS @ alone.T
    return traits


def _market(figures: Figures, stock: Array, rows: Array, own: Array) -> Array:
    """The points of the best development within each of several reaches, and the powers still for sale."""
    tiles = figures.rows[figures.developments]
    wanted = (stock > 0) & (rows[:, figures.owned][:, figures.developments].T == 0)
    points = rows[:, figures.bonus][:, figures.developments].T + tiles[:, c.TILE_POINTS, None]
    points += tiles[:, [c.VP_PER_CHIP, c.VP_PER_MILITARY]] @ own[[c.CHIPS, c.MILITARY]]
    points = np.ascontiguousarray(points * wanted)
    short = figures.cost[figures.developments, None] - (own[c.CREDITS] + own[c.DEVELOP_DISCOUNT])
    best = [(points * (short <= it)).max(0, initial=0) / 8 for it in (0, 1, 4, NEVER)]
    best.append(np.maximum(points - 4, 0).sum(0) / 12)
    powers = _traits(figures)[4:, figures.developments] @ wanted.astype(np.float32) / 6
    return np.concatenate([best, powers])


def _worlds(figures: Figures, rows: Array, own: Array, time: Array) -> list[Array]:
    """The most promising explored worlds one by one, each faded by its distance, and the others in sum."""
    at, world, short, price = prospects(figures, rows)
    points = figures.rows[world, c.TILE_POINTS] + rows[at, figures.bonus.start + world]
    traits, credits = _traits(figures).take(world, 1), own[c.CREDITS][at]
    by_force, by_credits = 1 / (1 + 0.7 * short), 1 / (1 + 0.12 * np.maximum(price - credits, 0))
    pays = by_credits > by_force
    reach, price, short = np.maximum(by_force, by_credits), price * pays, short * ~pays
    wanted = (
        (own[c.APPETITE][:5] > own[c.PRODUCTION]) + own[c.TRADE_BONUS] / 2 + own[c.PER_GOOD] + own[c.REFILLS]
    )
    suits = wanted[figures.kind[world], at] * (traits[0] + traits[2] > 0)
    appeal = (
        np.maximum(points + (_APPEAL @ traits + suits) * (0.2 + time[at]) - 0.35 * price + 1, 0.1) * reach
    )
    lacking = figures.colonists[world] - own[c.COLONISTS][at]
    now, soon = (reach == 1) & (lacking <= 0), (reach == 1) & (lacking <= 1)
    facts = [appeal / 5, reach, points * reach / 5, price / 5, short / 4, now, soon, suits * reach / 2]
    described = np.concatenate([np.array(facts, np.float32), traits * reach])

    order = np.argsort(at * 1000.0 - np.minimum(appeal, 999))
    rank = np.arange(len(at)) - np.searchsorted(at, np.arange(len(rows)))[at]
    places = np.full((BEST_WORLDS, len(rows)), len(at))
    among = rank < BEST_WORLDS
    places[rank[among], at[among]] = order[among]
    described = np.concatenate([described, np.zeros((len(described), 1), np.float32)], 1)
    sums = appeal / 12, points * (short > 0) / 12, points * (short > 0) * (short <= 3) / 8, (reach == 1) / 3
    totals = np.array([np.bincount(at, it, len(rows)) for it in sums])
    best_now = np.zeros((2, len(rows)), np.float32)
    np.maximum.at(best_now[0], at, points * now / 5)
    np.maximum.at(best_now[1], at, points * soon / 5)
    return [described.take(places, 1).reshape(-1, len(rows)), totals, best_now]
