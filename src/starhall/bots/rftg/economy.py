"""What a tableau makes of its goods."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, Catalogue
from starhall.games.rftg.empire import Consumer, Empire

_GAMBLE_ODDS = 0.26


class Use(Struct, frozen=True):
    """A consume power with the goods that it would take, and its reward before any doubling."""

    consumer: Consumer
    goods: Sequence[Card]
    vp: int
    cards: float


class Economy:
    def __init__(self, catalogue: Catalogue, empire: Empire) -> None:
        self.catalogue = catalogue
        self.empire = empire

    def base_price(self, world: Card) -> int:
        return self.catalogue.trade_prices[world.good] if world.good else 0

    def price(self, world: Card) -> int:
        return self.base_price(world) + (self.empire.trade_bonus(world) if self.empire.trade else 0)

    def consumption(
        self, consumers: Iterable[Consumer], goods: Iterable[Card], vp_in_cards: float
    ) -> list[Use]:
        """An order for the powers: the best reward for each good first, spending the cheapest goods."""
        waiting = list(consumers)
        left = sorted(goods, key=self.price)
        plan = []
        while uses := [use for consumer in waiting if (use := self._use(consumer, left, waiting))]:
            best = max(uses, key=lambda use: _merit(use, vp_in_cards))
            plan.append(best)
            waiting.remove(best.consumer)
            left = [world for world in left if world not in best.goods]
        return plan

    def _use(self, consumer: Consumer, goods: list[Card], waiting: list[Consumer]) -> Use | None:
        power = consumer.power
        match power:
            case p.Goods() if taken := _fitting(power, goods, waiting)[: power.up_to]:
                return Use(consumer, taken, power.vp * len(taken), power.cards * len(taken))
            case p.GoodsSet() if len(taken := _fitting(power, goods, waiting)[: power.count]) == power.count:
                return Use(consumer, taken, power.vp, 0)
            case p.AllGoods() if goods:
                return Use(consumer, goods, len(goods) - 1, 0)
            case p.Sell() if goods:
                price = self.price if power.with_trade_powers else self.base_price
                world = max(goods, key=price)
                return Use(consumer, [world], 0, price(world))
            case p.Draw():
                return Use(consumer, (), 0, power.n)
            case p.Gamble():
                return Use(consumer, (), 0, _GAMBLE_ODDS)
        return None

    def production(
        self, tableau: Sequence[Card], full: Sequence[Card], bonus: bool
    ) -> tuple[list[Card], float]:
        """The goods that a Produce phase would make, and the cards that it would draw."""
        made = [world for world in tableau if world.supply == "production" and world not in full]
        empty = sorted((it for it in self.empire.windfalls if it not in full), key=self.price, reverse=True)
        refills = [power.good for _, power in self.empire.produce if isinstance(power, p.RefillWindfall)]
        for kind in sorted(refills, key=lambda kind: kind is None) + [None] * bonus:
            if world := next((it for it in empty if kind in (None, it.good)), None):
                empty.remove(world)
                made.append(world)
        kinds = [world.good for world in made]
        cards = 0.0
        for card, power in self.empire.produce:
            match power:
                case p.Draw():
                    cards += power.n
                case p.DrawIfProducedHere() if any(world.id == card for world in made):
                    cards += power.n
                case p.DrawPerGoodProduced():
                    cards += power.n * kinds.count(power.good)
                case p.DrawPerKindProduced():
                    cards += power.n * len(set(kinds))
                case p.DrawIfMostProduced():
                    cards += power.n * min(1, kinds.count(power.good) / 2)
                case p.DrawPerWorld():
                    cards += power.n * sum(world.good == power.good for world in tableau)
        return made, cards

    def capacity(self) -> int:
        """How many goods the consume powers could take."""
        powers = [consumer.power for consumer in self.empire.consume]
        return sum(
            it.up_to if isinstance(it, p.Goods) else it.count if isinstance(it, p.GoodsSet) else 1
            for it in powers
            if isinstance(it, p.Goods | p.GoodsSet | p.Sell | p.AllGoods)
        )


def _fitting(power: p.Goods | p.GoodsSet, goods: list[Card], waiting: list[Consumer]) -> list[Card]:
    """The goods that a power could take, with those that a choosier power wants at the end."""
    if power.good is not None:
        return [world for world in goods if world.good == power.good]
    if isinstance(power, p.GoodsSet) and power.all_different:
        return list({world.good: world for world in goods}.values())
    wanted = {it.power.good for it in waiting if isinstance(it.power, p.Goods | p.GoodsSet)}
    return sorted(goods, key=lambda world: world.good in wanted)


def _merit(use: Use, vp_in_cards: float) -> float:
    return (use.vp * vp_in_cards + use.cards) / (len(use.goods) or 0.01)
