"""A tableau's powers, gathered by phase. Derived and cached, since every question depends on them."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, CardId, Edition, catalogue

Draws: TypeAlias = tuple[tuple[CardId, int], ...]
"""Cards to draw, by the card whose power draws them."""


class Aids(Struct, frozen=True):
    """A set of optional Settle powers that could be used together."""

    cards: tuple[CardId, ...] = ()
    given_up: tuple[CardId, ...] = ()
    military: int = 0
    free: p.DiscardForFreeWorld | None = None
    buy: p.PayForMilitary | None = None


class Consumer(Struct, frozen=True):
    """A consume power. Its `key` is the card and the power's position among that card's consume powers."""

    key: str
    card: CardId
    position: int
    power: p.ConsumePower


class Empire(Struct):
    """Shared between games through the cache: never change one that `empire` returned."""

    see_more: int = 0
    keep_more: int = 0
    develop_draws_first: Draws = ()
    develop_discount: int = 0
    develop_draws: Draws = ()
    military: int = 0
    special_military: tuple[p.Military, ...] = ()
    settle_discounts: tuple[p.Discount, ...] = ()
    settle_draws: Draws = ()
    aids: tuple[Aids, ...] = (Aids(),)
    trade: tuple[tuple[CardId, p.ExtraCards], ...] = ()
    consume: tuple[Consumer, ...] = ()
    produce: tuple[tuple[CardId, p.ProducePower], ...] = ()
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
        return sum(
            power.n
            for card, power in self.trade
            if power.good in (None, world.good) and (card == world.id or not power.this_world)
        )


@lru_cache(maxsize=4096)
def empire(edition: Edition, tableau: tuple[CardId, ...]) -> Empire:
    if not tableau:
        return Empire()
    grown = replace(empire(edition, tableau[:-1]))
    card = catalogue(edition).cards[tableau[-1]]
    _add_explore_and_develop(grown, card)
    _add_settle(grown, card)
    for extra in card.powers.trade:
        grown.trade += ((card.id, extra),)
    for position, consume in enumerate(card.powers.consume):
        grown.consume += (Consumer(f"{card.id}:{position}", card.id, position, consume),)
    for produce in card.powers.produce:
        grown.produce += ((card.id, produce),)
    if card.supply == "windfall":
        grown.windfalls += (card,)
    return grown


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
            case _:
                grown.aids += tuple(_with_aid(aids, card.id, power) for aids in grown.aids)


def _with_aid(
    aids: Aids, card: CardId, power: p.DiscardForMilitary | p.DiscardForFreeWorld | p.PayForMilitary
) -> Aids:
    aids = replace(aids, cards=tuple(sorted((*aids.cards, card))))
    match power:
        case p.PayForMilitary():
            return replace(aids, buy=power)
        case p.DiscardForFreeWorld():
            return replace(aids, free=power, given_up=(*aids.given_up, card))
        case p.DiscardForMilitary():
            return replace(aids, military=aids.military + power.n, given_up=(*aids.given_up, card))
