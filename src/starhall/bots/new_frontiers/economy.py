"""What goods are worth to an empire: one is sold, and the rest are consumed by the best powers first."""

from collections.abc import Sequence

from starhall.games.new_frontiers.components.powers import Cost, Good, Power
from starhall.games.new_frontiers.components.tiles import Tile
from starhall.games.new_frontiers.state import SALE_PRICES

Held = tuple[Tile, Good]

WINDFALL_BY_BONUS = 0.35
"""How often a player is the one who selects Produce."""


def usual_good(tile: Tile) -> Good | None:
    return "rare" if tile.kind == "any" else None if tile.kind is None or tile.kind == "gray" else tile.kind


class Economy:
    def __init__(self, tiles: Sequence[Tile], credit: float) -> None:
        self._tiles, self._credit = tiles, credit
        powers = [power for tile in tiles for power in tile.powers]
        self._trade = [it for it in powers if it.action == "trade" and it.cost is None]
        self._windfalls = [it.effect.windfall for it in powers if it.effect.windfall]
        self._sales = 1 + sum(it.effect.sale for it in powers)
        self._per_good = sum(self.reward(it) for it in powers if it.per and it.per.of == "consumed")
        eaters = [(it, it.cost) for it in powers if it.action == "consume" and it.cost and it.cost.goods]
        self._eaters = sorted(eaters, key=lambda it: -self.reward(it[0]) / len(it[1].goods))

    def reward(self, power: Power) -> float:
        """Of one use, less any credits paid."""
        effect, paid = power.effect, power.cost.credits if power.cost else 0
        return effect.vp + self._credit * (
            effect.credits - paid + 0.9 * effect.colonists + 0.8 * effect.worlds
        )

    def sale(self, tile: Tile, good: Good) -> float:
        bonus = sum(self.reward(it) for it in self._trade if tile.fits(it.target, good))
        return SALE_PRICES[good] * self._credit + bonus

    def consumption(self, goods: Sequence[Good], leftover: float = 0.0) -> float:
        left, total = sorted(goods, key=SALE_PRICES.__getitem__), 0.0
        for power, cost in self._eaters:
            spent: list[Good] = []
            for _ in range(power.times):
                if not (taken := _take(left, cost, spent)):
                    break
                spent += taken
                total += self.reward(power) + self._per_good * len(taken)
        return total + leftover * len(left)

    def shipment(self, held: Sequence[Held], leftover: float = 0.0) -> float:
        """One Trade/Consume."""
        best = self.consumption([good for _, good in held], leftover)
        dearest = sorted((it for it in held if not it[0].no_trade), key=lambda it: -self.sale(*it))
        for count in range(1, min(self._sales, len(dearest)) + 1):
            sold = dearest[:count]
            rest = [it[1] for it in held if not any(it is other for other in sold)]
            best = max(best, sum(self.sale(*it) for it in sold) + self.consumption(rest, leftover))
        return best

    def harvest(self, empty: Sequence[Tile]) -> tuple[list[Held], list[Held]]:
        """The goods that Produce brings to these colonies, and the best one more for its selector."""
        held = [(it, good) for it in empty if it.goods == "production" and (good := usual_good(it))]
        windfalls = [(it, good) for it in empty if it.goods == "windfall" and (good := usual_good(it))]
        windfalls.sort(key=lambda it: -SALE_PRICES[it[1]])
        for kind in self._windfalls:
            if found := next((it for it in windfalls if kind in ("any", it[1])), None):
                windfalls.remove(found)
                held.append(found)
        return held, windfalls[:1]

    def cycle(self) -> float:
        """One Produce and the Trade/Consume after it."""
        held, more = self.harvest(self._tiles)
        value = self.shipment(held, 0.3)
        return value + WINDFALL_BY_BONUS * (self.shipment(held + more, 0.3) - value) if more else value


def _take(left: list[Good], cost: Cost, spent: list[Good]) -> list[Good]:
    """Removes the cheapest goods that pay the cost once, or none."""
    if len(left) < len(cost.goods):
        return []
    rest, taken = left[:], []
    for wanted in sorted(cost.goods, key="any".__eq__):
        for good in rest:
            if wanted in ("any", good) and not (cost.distinct and (good in spent or good in taken)):
                rest.remove(good)
                taken.append(good)
                break
        else:
            return []
    left[:] = rest
    return taken
