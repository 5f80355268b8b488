"""A tableau's powers, gathered by phase. Derived and cached, since every question depends on them."""

from functools import cache, lru_cache
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict, replace

from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, CardId, Edition, catalogue

Draws: TypeAlias = tuple[tuple[CardId, int], ...]
"""Cards to draw, by the card whose power draws them."""

AID_POWERS = (p.DiscardForMilitary, p.DiscardForFreeWorld, p.PayForMilitary)
"""The optional Settle powers."""


class Aids(Struct, frozen=True):
    """A set of optional Settle powers that could be used together."""

    option: str = "use:nothing"
    cards: tuple[CardId, ...] = ()
    given_up: tuple[CardId, ...] = ()
    military: int = 0
    free: p.DiscardForFreeWorld | None = None
    buy: p.PayForMilitary | None = None


NO_AIDS = Aids()


class Consumer(Struct, frozen=True):
    """A consume power. Its `key` is the card and the power's position among that card's consume powers."""

    key: str
    card: CardId
    position: int
    power: p.ConsumePower
    fewest_goods: int
    """That it needs to act."""
    good: p.Good | None
    """The only kind that it takes."""
    all_different: bool
    from_hand: bool


class Empire(Struct, gc=False):
    """Shared between games through the cache: never change one that `empire` returned."""

    printed_points: int = 0
    scorers: tuple[Card, ...] = ()
    """The 6-cost developments."""
    see_more: int = 0
    keep_more: int = 0
    develop_draws_first: Draws = ()
    develop_discount: int = 0
    develop_draws: Draws = ()
    military: int = 0
    special_military: tuple[p.Military, ...] = ()
    settle_discounts: tuple[p.Discount, ...] = ()
    settle_draws: Draws = ()
    aids: tuple[Aids, ...] = (NO_AIDS,)
    trade: tuple[tuple[CardId, p.ExtraCards], ...] = ()
    consume: tuple[Consumer, ...] = ()
    produce: tuple[tuple[CardId, p.ProducePower], ...] = ()
    producers: tuple[CardId, ...] = ()
    refills: tuple[p.Good | None, ...] = ()
    """For each power that refills a windfall world, the kind that it is limited to."""
    produce_draws: tuple[tuple[CardId, p.ProduceDraw], ...] = ()
    windfalls: tuple[Card, ...] = ()

    def military_against(self, world: Card) -> int:
        total = self.military
        for power in self.special_military:
            if power.good == world.good if power.good else power.keyword in world.keywords:
                total += power.n
        return total

    def discount_on(self, world: Card) -> int:
        total = 0
        for power in self.settle_discounts:
            if power.good is None or power.good == world.good:
                total += power.n
        return total

    def trade_bonus(self, world: Card) -> int:
        """The extra cards that trade powers add to a sale of this world's good."""
        total = 0
        for card, power in self.trade:
            if power.good in (None, world.good) and (card == world.id or not power.this_world):
                total += power.n
        return total


@lru_cache(maxsize=4096)
def empire(edition: Edition, tableau: tuple[CardId, ...]) -> Empire:
    if not tableau:
        return Empire()
    grown, card = replace(empire(edition, tableau[:-1])), catalogue(edition).cards[tableau[-1]]
    for field, amount in _additions(edition, card.id):
        setattr(grown, field, getattr(grown, field) + amount)
    for power in card.powers.settle:
        if isinstance(power, AID_POWERS):
            grown.aids += tuple([_with_aid(aids, card.id, power) for aids in grown.aids])
    return grown


@cache
def _additions(edition: Edition, name: CardId) -> tuple[tuple[str, Any], ...]:
    """What a card adds to any empire, field by field. Only the aids depend on what is there already."""
    card = catalogue(edition).cards[name]
    alone = Empire(printed_points=card.vp, scorers=(card,) if card.scoring else (), aids=())
    _add_explore_and_develop(alone, card)
    _add_settle(alone, card)
    _add_trade_and_consume(alone, card)
    _add_produce(alone, card)
    return tuple((field, amount) for field, amount in asdict(alone).items() if amount)


def _add_explore_and_develop(grown: Empire, card: Card) -> None:
    for power in card.powers.explore + card.powers.develop:
        match power:
            case p.SeeMore():
                grown.see_more += power.n
            case p.KeepMore():
                grown.keep_more += power.n
            case p.DrawAtStart():
                grown.develop_draws_first += ((card.id, power.n),)
            case p.Discount():
                grown.develop_discount += power.n
            case p.DrawAfterPlacing():
                grown.develop_draws += ((card.id, power.n),)


def _add_settle(grown: Empire, card: Card) -> None:
    for power in card.powers.settle:
        match power:
            case p.Military(good=None, keyword=None):
                grown.military += power.n
            case p.Military():
                grown.special_military += (power,)
            case p.Discount():
                grown.settle_discounts += (power,)
            case p.DrawAfterPlacing():
                grown.settle_draws += ((card.id, power.n),)


def _add_trade_and_consume(grown: Empire, card: Card) -> None:
    grown.trade += tuple((card.id, extra) for extra in card.powers.trade)
    for position, power in enumerate(card.powers.consume):
        fewest, good, different = 0, None, False
        match power:
            case p.Goods():
                fewest, good = 1, power.good
            case p.GoodsSet():
                fewest, good, different = power.count, power.good, power.all_different
            case p.AllGoods() | p.Sell():
                fewest = 1
        key, from_hand = f"{card.id}:{position}", isinstance(power, p.HandCards)
        grown.consume += (Consumer(key, card.id, position, power, fewest, good, different, from_hand),)


def _add_produce(grown: Empire, card: Card) -> None:
    for power in card.powers.produce:
        grown.produce += ((card.id, power),)
        match power:
            case p.Produce():
                grown.producers += (card.id,)
            case p.RefillWindfall():
                grown.refills += (power.good,)
            case _:
                grown.produce_draws += ((card.id, power),)
    if card.supply == "windfall":
        grown.windfalls += (card,)


def _with_aid(
    aids: Aids, card: CardId, power: p.DiscardForMilitary | p.DiscardForFreeWorld | p.PayForMilitary
) -> Aids:
    cards = tuple(sorted((*aids.cards, card)))
    aids = replace(aids, option=f"use:{'+'.join(cards)}", cards=cards)
    match power:
        case p.PayForMilitary():
            return replace(aids, buy=power)
        case p.DiscardForFreeWorld():
            return replace(aids, free=power, given_up=(*aids.given_up, card))
        case p.DiscardForMilitary():
            return replace(aids, military=aids.military + power.n, given_up=(*aids.given_up, card))
