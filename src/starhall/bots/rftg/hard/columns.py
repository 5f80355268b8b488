"""The model's layout, and the cards as a table of numbers.

A player's row begins with the same columns as a card's, summed over the tableau. A column "by kind" is five
wide: for any good, then for each of the four.
"""

from functools import cache
from itertools import accumulate
from typing import get_args

import numpy as np

from starhall.bots.network import Array
from starhall.games.rftg.components import clauses
from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, Edition, catalogue
from starhall.games.rftg.scoring import points_for

NAMES = tuple(sorted(catalogue(1).cards))
NUMBER_OF = {name: number for number, name in enumerate(NAMES)}
SIX_COSTS = tuple(name for name in NAMES if catalogue(1).cards[name].scoring)
KINDS: tuple[p.Good | None, ...] = (None, *get_args(p.Good))
CARDS, SIXES, BY_KIND, ALIEN = len(NAMES), len(SIX_COSTS), len(KINDS), KINDS.index("alien")
MOST_PLACED, MOST_HELD, ACTION_CARDS = 16, 64, 7

# Summed over a tableau.
(POINTS, SEE, KEEP, DRAW_FIRST, DEVELOP_OFF, DEVELOP_DRAW, SETTLE_DRAW, AGAINST_REBELS, TACTICS, COLONY_SHIP,
 CONTACT, CONSUME_DRAW, CASHES, GAMBLES, PRODUCE_DRAW, PER_KIND_MADE, MILITARY) = range(17)  # fmt: skip
(SETTLE_OFF, TRADE, REFILL, PER_GOOD_MADE, IF_MOST_MADE, PER_WORLD, PRODUCERS, WINDFALLS, APPETITE,
 EARNS) = range(MILITARY + BY_KIND, MILITARY + 11 * BY_KIND, BY_KIND)  # fmt: skip
OWNS = EARNS + SIXES
"""`EARNS` and `OWNS` have a column for each 6-cost development: the points for it, and having it."""
PER_THREE_CHIPS, PER_MILITARY, PER_GOOD, SUMMED = range(OWNS + SIXES, OWNS + SIXES + 4)

# A card's own. It has up to two powers that take goods, each `POWER` columns wide.
(COPIES, START, IS_WORLD, NUMBER, DEFENDED, REBEL, KIND, WINDFALL, PRODUCES, PRICE, DRAW_HERE, SIX,
 TAKES) = range(SUMMED, SUMMED + 13)  # fmt: skip
HOW, COUNT, ONLY, GIVES_VP, GIVES_CARDS, POWER = range(6)
UP_TO, EXACTLY, DIFFERENT, ALL, SELL, SELL_PLAIN = range(1, 7)

# A player's own. `UNSEEN` cards are held, but not known. `USED` has a bit for each power that takes goods.
CHIPS, PLACED, HELD, UNSEEN, USED, STAGE, ROUND, CHOSE, TABLEAU, GOOD, HAND, ROW = accumulate(
    (1, 1, 1, 1, 1, 1, 1, ACTION_CARDS, MOST_PLACED, MOST_PLACED, MOST_HELD), initial=SUMMED
)
EXPLORE_5, EXPLORE_1_1, DEVELOP, SETTLE, TRADE_BONUS, DOUBLE, PRODUCE = range(CHOSE, TABLEAU)
(DEALT, CHOOSING, REVEALED, EXPLORING, DEVELOPING, DEVELOPING_AGAIN, SETTLING, SETTLING_AGAIN, CONSUMING,
 CASHING, PRODUCING, DISCARDING, STAGES) = range(13)  # fmt: skip


@cache
def card_table(edition: Edition) -> Array:
    table = np.zeros((CARDS, TAKES + 2 * POWER), np.int64)
    for row, name in zip(table, NAMES, strict=True):
        card = catalogue(edition).cards[name]
        _enter_face(row, card, edition)
        _enter_building(row, card)
        _enter_consuming(row, card)
        _enter_producing(row, card)
    return table


def _enter_face(row: Array, card: Card, edition: Edition) -> None:
    box, kind = catalogue(edition), KINDS.index(card.good)
    row[POINTS], row[COPIES], row[START] = card.vp, card.copies, card.start_world is not None
    row[IS_WORLD], row[NUMBER], row[KIND] = card.type == "world", card.number, kind
    row[DEFENDED], row[REBEL] = card.defense is not None, "rebel" in card.keywords
    row[PRICE] = box.trade_prices[card.good] if card.good else 0
    row[WINDFALL] = row[WINDFALLS] = row[WINDFALLS + kind] = card.supply == "windfall"
    row[EARNS:OWNS] = [points_for(box.cards[it], card) for it in SIX_COSTS]
    row[SIX] = SIX_COSTS.index(card.id) if card.scoring else -1
    row[OWNS : OWNS + SIXES] = [it == card.id for it in SIX_COSTS]
    others = {clauses.PerChips: PER_THREE_CHIPS, clauses.PerMilitary: PER_MILITARY, clauses.PerGood: PER_GOOD}
    for clause in card.scoring:
        if type(clause) in others:
            row[others[type(clause)]] += clause.vp


def _enter_building(row: Array, card: Card) -> None:
    for explore in card.powers.explore:
        row[SEE if isinstance(explore, p.SeeMore) else KEEP] += explore.n
    columns = {p.DrawAtStart: DRAW_FIRST, p.Discount: DEVELOP_OFF, p.DrawAfterPlacing: DEVELOP_DRAW}
    for develop in card.powers.develop:
        row[columns[type(develop)]] += develop.n
    for power in card.powers.settle:
        match power:
            case p.Military():
                row[AGAINST_REBELS if power.keyword else MILITARY + KINDS.index(power.good)] += power.n
            case p.Discount():
                row[SETTLE_OFF + KINDS.index(power.good)] += power.n
            case p.DrawAfterPlacing():
                row[SETTLE_DRAW] += power.n
            case p.DiscardForMilitary():
                row[TACTICS] += power.n
            case p.DiscardForFreeWorld():
                row[COLONY_SHIP] += 1
            case p.PayForMilitary():
                row[CONTACT] += power.discount


def _enter_consuming(row: Array, card: Card) -> None:
    """`DRAW_HERE` aside, a world's own trade power is the only one that is not summed: it is in its price."""
    for extra in card.powers.trade:
        row[PRICE if extra.this_world else TRADE + KINDS.index(extra.good)] += extra.n
    for position, power in enumerate(card.powers.consume):
        takes = row[TAKES + position * POWER :][:POWER]
        match power:
            case p.Goods():
                takes[:] = UP_TO, power.up_to, KINDS.index(power.good), power.vp, power.cards
            case p.GoodsSet():
                takes[:] = (
                    DIFFERENT if power.all_different else EXACTLY,
                    power.count,
                    KINDS.index(power.good),
                    power.vp,
                    0,
                )
            case p.AllGoods():
                takes[HOW] = ALL
            case p.Sell():
                takes[HOW] = SELL if power.with_trade_powers else SELL_PLAIN
            case p.Draw():
                row[CONSUME_DRAW] += power.n
            case p.HandCards():
                row[CASHES] += power.up_to
            case p.Gamble():
                row[GAMBLES] += 1
        row[APPETITE + takes[ONLY]] += takes[COUNT]


def _enter_producing(row: Array, card: Card) -> None:
    by_kind = {
        p.DrawPerGoodProduced: PER_GOOD_MADE,
        p.DrawIfMostProduced: IF_MOST_MADE,
        p.DrawPerWorld: PER_WORLD,
    }
    plain = {p.Draw: PRODUCE_DRAW, p.DrawIfProducedHere: DRAW_HERE, p.DrawPerKindProduced: PER_KIND_MADE}
    for power in card.powers.produce:
        match power:
            case p.Produce():
                row[PRODUCES] = row[PRODUCERS] = row[PRODUCERS + row[KIND]] = 1
            case p.RefillWindfall():
                row[REFILL + KINDS.index(power.good)] += 1
            case p.DrawPerGoodProduced() | p.DrawIfMostProduced() | p.DrawPerWorld():
                row[by_kind[type(power)] + KINDS.index(power.good)] += power.n
            case _:
                row[plain[type(power)]] += power.n
