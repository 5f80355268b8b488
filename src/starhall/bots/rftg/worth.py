"""What a tableau is worth: its points, and what it will bring in during the rounds that are left."""

import math
from functools import lru_cache

from msgspec import Struct

from starhall.bots.rftg.economy import Economy
from starhall.bots.rftg.taste import Taste
from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import CardId, Edition, catalogue
from starhall.games.rftg.empire import Empire, empire
from starhall.games.rftg.scoring import score_tableau


class Income(Struct, frozen=True):
    """What a tableau brings in each round, and what its one-use cards will save once."""

    cards: float
    chips: float
    savings: float


def tableau_worth(
    taste: Taste, edition: Edition, tableau: tuple[CardId, ...], chips: int, rounds: float, card: float
) -> float:
    """`card` is what a card in the hand is worth now."""
    earned = income(taste, edition, tableau)
    printed, bonuses = _points(edition, tableau, chips)
    # Cards that arrive in the last rounds come too late to be spent.
    cards = earned.cards * max(0.0, rounds - taste.card_fades / 3) + earned.savings * min(1.0, rounds / 3)
    return printed + bonuses * (1 + taste.bonus_growth * rounds) + cards * card + earned.chips * rounds


@lru_cache(maxsize=4096)
def _points(edition: Edition, tableau: tuple[CardId, ...], chips: int) -> tuple[int, int]:
    score = score_tableau(edition, tableau, chips, goods=1)
    return score.cards, sum(score.bonuses.values())


@lru_cache(maxsize=4096)
def income(taste: Taste, edition: Edition, tableau: tuple[CardId, ...]) -> Income:
    powers = empire(edition, tableau)
    economy = Economy(catalogue(edition), powers)
    cards = [economy.catalogue.cards[card] for card in tableau]

    goods, drawn = economy.production(cards, (), bonus=False)
    plan = economy.consumption(powers.consume, goods, 2 / taste.card)
    consumed = sum(len(use.goods) for use in plan)
    saleable = [*map(economy.price, goods), *(economy.price(world) * 0.6 for world in powers.windfalls)]
    for_hand_cards = sum(isinstance(consumer.power, p.HandCards) for consumer in powers.consume)

    drawn = (
        _building_income(taste, powers)
        + taste.produce_rate * (drawn + sum(use.cards for use in plan))
        + taste.trade_rate * max(saleable, default=0)
        + taste.production_world * len(goods)
    )
    chips = taste.consume_rate * sum(use.vp for use in plan)
    chips += taste.spare_capacity * (min(3, economy.capacity() - consumed) + 2 * min(1, for_hand_cards))
    one_use = sum(len(aids.cards) == len(aids.given_up) == 1 for aids in powers.aids)
    return Income(drawn, chips, taste.one_use_aid * one_use)


def _building_income(taste: Taste, powers: Empire) -> float:
    discount = sum(it.n * (taste.specialised if it.good else 1) for it in powers.settle_discounts)
    military = max(0.0, powers.military + taste.specialised * sum(it.n for it in powers.special_military))
    return (
        taste.see_more * powers.see_more
        + taste.keep_more * powers.keep_more
        + taste.develop_draw * sum(count for _, count in powers.develop_draws_first)
        + taste.develop_discount * (powers.develop_discount + sum(count for _, count in powers.develop_draws))
        + taste.settle_discount * discount
        + taste.settle_draw * sum(count for _, count in powers.settle_draws)
        + taste.military * (1 - math.pow(taste.military_fades, military)) / (1 - taste.military_fades)
        + taste.buying_military * any(aids.buy for aids in powers.aids)
    )
