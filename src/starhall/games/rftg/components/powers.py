"""The vocabulary of card powers (rulebook, "Zdolności kart").

A power is stated once, here and in cards.yaml. The rules, the icons and the help all follow from it.
A power is compulsory unless its docstring says "may". `good` and `keyword` narrow a power to that kind.
"""

import re
from typing import Literal, TypeAlias

from msgspec import Struct

Good: TypeAlias = Literal["novelty", "rare", "genes", "alien"]
Keyword: TypeAlias = Literal["rebel", "alien", "uplift", "chromosome", "imperium", "terraforming"]
PowerPhase: TypeAlias = Literal["explore", "develop", "settle", "trade", "consume", "produce"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Power(Struct, frozen=True, tag_field="type", tag=_snake_case, forbid_unknown_fields=True):
    """Something that a card does for its owner in one phase."""


class SeeMore(Power, frozen=True):
    """`n` more cards to choose from."""

    n: int


class KeepMore(Power, frozen=True):
    """`n` more cards kept."""

    n: int


class DrawAtStart(Power, frozen=True):
    """Draw before choosing, whether or not a card is then placed."""

    n: int


class Discount(Power, frozen=True):
    """Pay `n` less, also for a military world that is bought."""

    n: int
    good: Good | None = None


class DrawAfterPlacing(Power, frozen=True):
    """Draw after paying or conquering."""

    n: int


class Military(Power, frozen=True):
    """`n` may be negative. With a good or a keyword it is specialised, and counts only against those."""

    n: int
    good: Good | None = None
    keyword: Keyword | None = None


class DiscardForMilitary(Power, frozen=True):
    """May leave the tableau for `n` military in this phase."""

    n: int


class DiscardForFreeWorld(Power, frozen=True):
    """May leave the tableau to make a world's payment 0."""

    except_good: Good


class PayForMilitary(Power, frozen=True):
    """May buy a military world for its defense less `discount`."""

    discount: int
    except_good: Good


class ExtraCards(Power, frozen=True):
    """`n` more cards for a sale; with `this_world`, only for the good on this card."""

    n: int
    good: Good | None = None
    this_world: bool = False


class Goods(Power, frozen=True):
    """Takes as many goods as it can, up to the limit, and rewards each."""

    up_to: int
    good: Good | None = None
    vp: int = 0
    cards: int = 0


class GoodsSet(Power, frozen=True):
    """Takes exactly `count` goods, and rewards once."""

    count: int
    vp: int
    good: Good | None = None
    all_different: bool = False


class AllGoods(Power, frozen=True):
    """Takes every good left, for their number less one in VP."""


class Sell(Power, frozen=True):
    """Takes one good for its trade price in cards."""

    with_trade_powers: bool


class HandCards(Power, frozen=True):
    """May discard from the hand for `vp` a card, which is never doubled."""

    up_to: int
    vp: int


class Draw(Power, frozen=True):
    """Draw `n` cards."""

    n: int


class Gamble(Power, frozen=True):
    """Name a number, reveal a card, and keep it if its cost or defense matches."""

    lowest: int
    highest: int


class Produce(Power, frozen=True):
    """A good on this world, if it has none."""


class RefillWindfall(Power, frozen=True):
    """A good on one of the owner's empty windfall worlds."""

    good: Good | None = None


class DrawIfProducedHere(Power, frozen=True):
    """Draw if this world got a good in this Produce phase."""

    n: int


class DrawPerGoodProduced(Power, frozen=True):
    """Draw for each good of the kind that the owner produced in this phase."""

    n: int
    good: Good


class DrawPerKindProduced(Power, frozen=True):
    """Draw for each different kind that the owner produced in this phase."""

    n: int


class DrawIfMostProduced(Power, frozen=True):
    """Draw for producing strictly more of the kind than every other player."""

    n: int
    good: Good


class DrawPerWorld(Power, frozen=True):
    """Draw for each world of the kind, with a good on it or not."""

    n: int
    good: Good


SettlePower: TypeAlias = (
    Discount | Military | DiscardForMilitary | DiscardForFreeWorld | PayForMilitary | DrawAfterPlacing
)
ConsumePower: TypeAlias = Goods | GoodsSet | AllGoods | Sell | HandCards | Draw | Gamble
ProduceDraw: TypeAlias = (
    Draw | DrawIfProducedHere | DrawPerGoodProduced | DrawPerKindProduced | DrawIfMostProduced | DrawPerWorld
)
ProducePower: TypeAlias = Produce | RefillWindfall | ProduceDraw


class Powers(Struct, frozen=True, forbid_unknown_fields=True):
    """A card's powers by phase. Trade is no phase: its powers modify a sale, and are not consume powers."""

    explore: tuple[SeeMore | KeepMore, ...] = ()
    develop: tuple[DrawAtStart | Discount | DrawAfterPlacing, ...] = ()
    settle: tuple[SettlePower, ...] = ()
    trade: tuple[ExtraCards, ...] = ()
    consume: tuple[ConsumePower, ...] = ()
    produce: tuple[ProducePower, ...] = ()
