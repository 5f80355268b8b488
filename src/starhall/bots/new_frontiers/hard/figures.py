"""A pack as arrays. Each tile is a row, and an empire's row is the sum of its tiles' rows."""

from functools import lru_cache

import numpy as np

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard import columns as c
from starhall.games.new_frontiers.components.box import Box
from starhall.games.new_frontiers.components.powers import GOODS, Cost, Effect, Match, Power
from starhall.games.new_frontiers.components.tiles import Tile

IN_CREDITS = np.array([1, 2, 1, 1], np.float32)
"""A rough worth for each part of the purse."""
# The model follows no condition, odd cost or odd count. It takes these shares and this number instead.
IF_CONDITION, IF_COST, USUAL_COUNT = 0.5, 0.4, 2


def kind_of(tile: Tile) -> int:
    return 0 if tile.no_trade else c.KINDS.index(tile.kind if tile.kind in GOODS else "rare")


def _purse(effect: Effect) -> Array:
    return np.array([effect.credits, effect.vp, effect.colonists, effect.worlds], np.float32)


def _meal(power: Power) -> tuple[Cost, Effect] | None:
    eats = power.action == "consume" and power.cost is not None and power.cost.goods
    return (power.cost, power.effect) if eats and power.cost else None


def _tastiness(meal: tuple[Cost, Effect]) -> float:
    cost, effect = meal
    return float(_purse(effect) @ IN_CREDITS) / len(cost.goods) + 0.8 * ("any" not in cost.goods)


def _fitting(tiles: list[Tile], match: Match | None) -> Array:
    return np.array([it.fits(match) for it in tiles], np.float32)


def _upgrades(old: Tile, new: Tile, powers: list[Power]) -> bool:
    alike = old.kind == new.kind or ("any" in (old.kind, new.kind) and "gray" not in (old.kind, new.kind))
    return (alike and old.kind is not None and not (old.military or new.military)) and any(
        (limits := it.effect.upgrade) and limits.least <= new.cost - old.cost <= limits.most for it in powers
    )


class Figures:
    """Tiles are numbered with the worlds first, then the developments, then the home colonies."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self._worlds = worlds = [box.tiles[it] for it in box.worlds]
        self._tiles = tiles = [*worlds, *box.developments]
        tiles += [box.tiles[it] for sides in box.mats.values() for it in sides]
        self.number = {tile.id: at for at, tile in enumerate(tiles)}
        self.worlds = slice(0, len(worlds))
        self.developments = slice(len(worlds), len(worlds) + len(box.developments))
        unsold = [it.kind for it in tiles if it.no_trade]
        self._kinds = (max(GOODS, key=unsold.count), *GOODS)
        self.unsellable = c.KINDS.index(self._kinds[0])
        """The kind that powers take every unsellable good for."""
        powers = [power for tile in tiles for power in tile.powers]
        self._meals = sorted(dict.fromkeys(filter(None, map(_meal, powers))), key=_tastiness, reverse=True)
        self._counting = list(dict.fromkeys(it for it in powers if it.per and it.per.of == "tiles"))

        layout = c.Layout(c.FIXED)
        self.explored, self.special, self.discount, self.paying = (layout.many(len(worlds)) for _ in range(4))
        self.owned, self.bonus = layout.many(len(tiles)), layout.many(len(tiles))
        """`bonus` is what "?" lines would add if that tile were placed."""
        self.uses = layout.many(len(self._meals))
        self.counters, self.counted = layout.many(len(self._counting)), layout.many(len(self._counting))
        self.rows = np.zeros((len(tiles), layout.width), np.float32)
        self.per_counted = np.zeros((len(self._counting), layout.width), np.float32)
        for row, tile in zip(self.rows, tiles, strict=True):
            self._describe(row, tile)
        for at, power in enumerate(self._counting):
            assert power.per is not None
            self.rows[:, self.counted.start + at] = _fitting(tiles, power.per.match)
            self._empower(self.per_counted[at], power, 1 / power.per.every, 0)
        self.per_counted = self.per_counted[:, : c.FIXED].copy()
        self._score()

        self.cost = np.array([it.cost for it in tiles], np.float32)
        self.military = np.array([it.military for it in worlds])
        self.colonists = self.rows[:, c.EMPLOYED].copy()
        self.kind = np.array([kind_of(it) for it in tiles])
        upgrading = [it for it in powers if it.effect.upgrade]
        self.upgrades = np.array([[_upgrades(old, new, upgrading) for new in worlds] for old in tiles])
        self.replacements = np.zeros_like(self.upgrades)
        for at, tile in enumerate(tiles):
            for power in (it for it in tile.powers if it.effect.replace):
                self.replacements[at] |= _fitting(worlds, power.target) > 0
        meals = [[*map(cost.goods.count, ("any", *GOODS)), cost.distinct] for cost, _ in self._meals]
        self.meal_costs = np.array(meals, np.float32).reshape(-1, 6)
        """Goods of any kind, of each kind, and whether they must differ."""
        self.meal_gains = np.array([_purse(effect) for _, effect in self._meals]).reshape(-1, 4)

    def _describe(self, row: Array, tile: Tile) -> None:
        row[self.owned.start + self.number[tile.id]] = 1
        row[c.TILE_POINTS], row[c.EMPLOYED] = tile.vp, tile.colonists
        row[c.COLONIES], row[c.SPACES] = (0, tile.spaces) if tile.kind is None else (1, 0)
        row[c.BY_KEYWORD] = [it in tile.keywords for it in c.KEYWORDS]
        row[c.BY_KIND] = [it == tile.kind for it in GOODS]
        if tile.goods in ("production", "windfall"):
            row[c.PRODUCTION if tile.goods == "production" else c.WINDFALL][kind_of(tile)] = 1
        for power in tile.powers:
            row[c.BY_SORT][c.SORTS.index(power.action)] += 1
            if meal := _meal(power):
                self._feed(row, meal, power.times)
            elif power in self._counting:
                row[self.counters][self._counting.index(power)] += 1
            elif power.when == "produced_here":
                place = c.ON_PRODUCTION if tile.goods == "production" else c.ON_WINDFALL
                row[place][kind_of(tile)] += _purse(power.effect) @ IN_CREDITS
            else:
                self._empower(row, power, 1, USUAL_COUNT)

    def _feed(self, row: Array, meal: tuple[Cost, Effect], times: int) -> None:
        row[self.uses][self._meals.index(meal)] += times
        cost, effect = meal
        for good in cost.goods:
            at = 1 + GOODS.index(good) if good != "any" else 0 if len(cost.goods) == 1 else 5
            row[c.APPETITE][at] += times
            row[c.APPETITE_VP][at] += times * effect.vp / len(cost.goods)
            others = effect.credits + effect.colonists + effect.worlds - cost.credits
            row[c.APPETITE_CREDITS][at] += times * others / len(cost.goods)

    def _empower(self, row: Array, power: Power, times: float, usual_count: int) -> None:
        effect, per, condition, cost = power.effect, power.per, power.condition, power.cost
        counted = per or condition
        if counted and counted.of in ("produced", "produced_kinds"):
            worth = float(_purse(effect) @ IN_CREDITS) / (per.every if per else 3)
            if counted.of == "produced_kinds":
                row[c.PER_KIND] += worth
            else:
                row[c.PER_GOOD] += [worth * (counted.kind in (None, it)) for it in self._kinds]
        elif per and per.of == "consumed":
            row[c.INCOME["consumed"]] += _purse(effect) / per.every * (IF_CONDITION if per.kind else 1)
        elif effect.military and cost and cost.goods:
            row[c.BOOST] += [effect.military * (cost.goods[0] in ("any", it)) for it in self._kinds]
        else:
            times *= usual_count / per.every if per and usual_count else 1
            times *= (IF_CONDITION if condition else 1) * (IF_COST if cost else 1)
            (self._give if effect.gains else self._modify)(row, power, times)

    def _give(self, row: Array, power: Power, times: float) -> None:
        effect, gains = power.effect, times * _purse(power.effect)
        if power.action == "trade":
            for at, kind in enumerate(GOODS, 1):
                if worlds := [it for it in self._worlds if it.kind == kind]:
                    row[c.TRADE_BONUS][at] += gains[c.CREDITS] * _fitting(worlds, power.target).mean()
            gains[c.CREDITS] = 0
        trigger = power.when if power.when in c.INCOME else power.action
        row[c.INCOME[trigger]] += gains * self._share(power)
        row[c.SALES] += effect.sale
        row[c.REFILLS_ANY] += effect.windfall == "any"
        row[c.REFILLS] += [effect.windfall == it for it in c.KINDS]

    def _share(self, power: Power) -> float:
        targets = self._tiles[self.developments] if power.action == "develop" else self._worlds
        return float(_fitting(targets, power.target).mean()) if targets else 0.0

    def _modify(self, row: Array, power: Power, times: float) -> None:
        effect, fitting = power.effect, _fitting(self._worlds, power.target)
        if power.action == "develop":
            row[c.DEVELOP_DISCOUNT] += times * effect.discount * self._share(power)
            return
        if effect.pay_military:
            fitting *= [it.military for it in self._worlds]
            row[self.paying] += fitting
            row[c.USUAL_PAYING] += fitting.mean()
        row[self.discount] += times * effect.discount * fitting
        row[c.USUAL_DISCOUNT] += times * effect.discount * fitting.mean()
        if power.target is None:
            row[c.MILITARY] += times * effect.military
        else:
            row[self.special] += times * effect.military * fitting
            row[c.USUAL_MILITARY] += times * effect.military * fitting.mean()
        row[c.SECOND_SETTLES] += effect.second_settle
        row[c.UPGRADES] += effect.upgrade is not None
        row[c.REPLACES] += effect.replace

    def _score(self) -> None:
        """A "?" tile counts a tile by its best line, so each pair of tiles has a fixed bonus."""
        earned = np.zeros((len(self._tiles),) * 2, np.float32)
        for at, tile in enumerate(self._tiles):
            for line in tile.score:
                if line.per is None:
                    earned[at] = np.maximum(earned[at], line.vp * _fitting(self._tiles, line.match))
                elif line.per.of == "tiles":
                    earned[at] += line.vp / line.per.every * _fitting(self._tiles, line.per.match)
                elif line.per.of in ("vp_chips", "military"):
                    column = c.VP_PER_CHIP if line.per.of == "vp_chips" else c.VP_PER_MILITARY
                    self.rows[at, column] += line.vp / line.per.every
                else:
                    self.rows[at, c.TILE_POINTS] += line.vp * USUAL_COUNT / line.per.every
        self.rows[:, c.TILE_POINTS] += earned.diagonal()
        np.fill_diagonal(earned, 0)
        self.rows[:, self.bonus] = earned + earned.T
        self.rows[:, c.USUAL_WORLD_BONUS] = earned[:, self.worlds].mean(1)
        developments = earned[:, self.developments]
        self.rows[:, c.USUAL_DEVELOPMENT_BONUS] = developments.sum(1) / max(1, developments.shape[1])

    def _counts(self, rows: Array) -> Array:
        counts: Array = rows[..., self.counters] * rows[..., self.counted]
        return counts

    def empire(self, numbers: list[int]) -> Array:
        row: Array = self.rows[numbers].sum(0)
        row[c.TILE_POINTS] += row[self.bonus][numbers].sum() / 2
        row[: c.FIXED] += self._counts(row) @ self.per_counted
        return row

    def place(self, rows: Array, tiles: Array, sign: int = 1) -> None:
        """A tile for each row, in place. A `sign` of -1 removes them."""
        before = self._counts(rows)
        rows += self.rows[tiles] if sign > 0 else -self.rows[tiles]
        rows[:, c.TILE_POINTS] += sign * rows[np.arange(len(rows)), self.bonus.start + tiles]
        rows[:, : c.FIXED] += (self._counts(rows) - before) @ self.per_counted


@lru_cache(maxsize=8)
def figures_of(box: Box) -> Figures:
    return Figures(box)
