"""What each move does to one player's row. A card that is yet to be drawn counts as `UNSEEN`.

It leaves out what hardly matters, such as giving up two New Military Tactics at once.
"""

import numpy as np

from starhall.bots.network import Array
from starhall.bots.rftg.hard import columns as c

PLAIN, BUY, BY_TACTICS, BY_SHIP, BUY_BY_SHIP, WAYS = range(6)
NO_WAY = 99


def hand_size(row: Array) -> int:
    return int(row[c.HELD] + row[c.UNSEEN])


def goods(row: Array) -> int:
    total = 0
    for slot in range(row[c.PLACED]):
        total += row[c.GOOD + slot]
    return total


def score(row: Array) -> int:
    total = row[c.POINTS] + row[c.CHIPS] + row[c.PER_THREE_CHIPS] * (row[c.CHIPS] // 3)
    total += row[c.PER_MILITARY] * row[c.MILITARY] + (goods(row) * row[c.PER_GOOD] if row[c.PER_GOOD] else 0)
    for six in range(c.SIXES):
        total += row[c.OWNS + six] * row[c.EARNS + six]
    return int(total)


def hold(row: Array, card: int) -> None:
    row[c.HAND + row[c.HELD]] = card
    row[c.HELD] += 1


def let_go(row: Array, card: int) -> None:
    for at in range(c.HAND, c.HAND + row[c.HELD]):
        if row[at] == card:
            row[c.HELD] -= 1
            row[at] = row[c.HAND + row[c.HELD]]
            return


def add_to_tableau(cards: Array, row: Array, card: int) -> None:
    row[c.TABLEAU + row[c.PLACED]], row[c.GOOD + row[c.PLACED]] = card, cards[card, c.WINDFALL]
    row[c.PLACED] += 1
    row[: c.SUMMED] += cards[card, : c.SUMMED]


def remove_from_tableau(cards: Array, row: Array, slot: int) -> None:
    row[: c.SUMMED] -= cards[row[c.TABLEAU + slot], : c.SUMMED]
    row[c.PLACED] -= 1
    row[c.TABLEAU + slot] = row[c.TABLEAU + row[c.PLACED]]
    row[c.GOOD + slot] = row[c.GOOD + row[c.PLACED]]


def give_up(cards: Array, row: Array, power: int) -> None:
    """The first card that has this column."""
    for slot in range(row[c.PLACED]):
        if cards[row[c.TABLEAU + slot], power]:
            remove_from_tableau(cards, row, slot)
            return


def military_short(cards: Array, row: Array, card: int) -> int:
    kind = cards[card, c.KIND]
    strength = row[c.MILITARY] + (row[c.MILITARY + kind] if kind else 0)
    return int(cards[card, c.NUMBER] - strength - cards[card, c.REBEL] * row[c.AGAINST_REBELS])


def price(cards: Array, row: Array, card: int, way: int, bonus: int) -> int:
    """In cards, or `NO_WAY`. `bonus` is 1 for the player who chose Develop."""
    number, kind = int(cards[card, c.NUMBER]), cards[card, c.KIND]
    if not cards[card, c.IS_WORLD]:
        for slot in range(row[c.PLACED]):
            if row[c.TABLEAU + slot] == card:
                return NO_WAY
        return max(0, number - int(row[c.DEVELOP_OFF]) - bonus) if way == PLAIN else NO_WAY
    buying = way in (BUY, BUY_BY_SHIP)
    if cards[card, c.DEFENDED] and not buying:
        short = military_short(cards, row, card)
        wins = short <= 0 if way == PLAIN else way == BY_TACTICS and 0 < short <= min(3, row[c.TACTICS])
        return 0 if wins else NO_WAY
    if way == BY_TACTICS or (buying and not (cards[card, c.DEFENDED] and row[c.CONTACT] and kind != c.ALIEN)):
        return NO_WAY
    if way >= BY_SHIP:
        return 0 if row[c.COLONY_SHIP] and kind != c.ALIEN else NO_WAY
    return max(0, int(number - buying - row[c.SETTLE_OFF] - (row[c.SETTLE_OFF + kind] if kind else 0)))


def least_price(cards: Array, row: Array, card: int, bonus: int) -> int:
    least = price(cards, row, card, PLAIN, bonus)
    if least and cards[card, c.IS_WORLD] and row[c.CONTACT] + row[c.TACTICS] + row[c.COLONY_SHIP]:
        for way in range(BUY, WAYS):
            least = min(least, price(cards, row, card, way, bonus))
    return least


def place(cards: Array, row: Array, card: int, way: int, bonus: int) -> None:
    """All but taking it from the hand, and paying."""
    row[c.UNSEEN] += row[c.SETTLE_DRAW] + bonus if cards[card, c.IS_WORLD] else row[c.DEVELOP_DRAW]
    if way >= BY_TACTICS:
        give_up(cards, row, c.TACTICS if way == BY_TACTICS else c.COLONY_SHIP)
    add_to_tableau(cards, row, card)


def has_bonus(row: Array) -> int:
    """In the Develop or Settle phase under way. In a repeat, only for choosing it twice."""
    stage = row[c.STAGE]
    chosen = row[c.DEVELOP] if stage < c.SETTLING else row[c.SETTLE]
    return int(chosen > (stage in (c.DEVELOPING_AGAIN, c.SETTLING_AGAIN)))


def sale_price(cards: Array, row: Array, slot: int) -> int:
    card = row[c.TABLEAU + slot]
    return int(cards[card, c.PRICE] + row[c.TRADE] + row[c.TRADE + cards[card, c.KIND]])


def dearest_good(cards: Array, row: Array) -> int:
    """Its slot, or -1."""
    best, most = -1, -1
    for slot in range(row[c.PLACED]):
        if row[c.GOOD + slot]:
            worth = 2 * sale_price(cards, row, slot) + cards[row[c.TABLEAU + slot], c.PRODUCES]
            if worth > most:
                best, most = slot, worth
    return best


def sell(cards: Array, row: Array, slot: int, with_trade_powers: bool) -> None:
    plain = cards[row[c.TABLEAU + slot], c.KIND] + 1
    row[c.UNSEEN] += sale_price(cards, row, slot) if with_trade_powers else plain
    row[c.GOOD + slot] = 0


def power_at(cards: Array, row: Array, power: int, column: int) -> int:
    """A power is twice its card's slot, plus its position on the card."""
    return int(cards[row[c.TABLEAU + power // 2], c.TAKES + power % 2 * c.POWER + column])


def consume(cards: Array, row: Array, power: int) -> bool:
    """Use a power that takes goods. False, with nothing changed, if it cannot be used."""
    how = power_at(cards, row, power, c.HOW)
    if not how or row[c.USED] >> power & 1 or not goods(row):
        return False
    if how >= c.SELL:
        sell(cards, row, dearest_good(cards, row), how == c.SELL)
    else:
        wanted = c.MOST_PLACED if how == c.ALL else power_at(cards, row, power, c.COUNT)
        slots, count = _spare_goods(
            cards, row, wanted, power_at(cards, row, power, c.ONLY), how == c.DIFFERENT
        )
        if not count or (how in (c.EXACTLY, c.DIFFERENT) and count < wanted):
            return False
        for slot in range(row[c.PLACED]):
            row[c.GOOD + slot] -= slots >> slot & 1
        times = count if how == c.UP_TO else 1
        points = count - 1 if how == c.ALL else times * power_at(cards, row, power, c.GIVES_VP)
        row[c.CHIPS] += points * (1 + row[c.DOUBLE])
        row[c.UNSEEN] += times * power_at(cards, row, power, c.GIVES_CARDS)
    row[c.USED] |= 1 << power
    return True


def _spare_goods(cards: Array, row: Array, wanted: int, only: int, different: bool) -> tuple[int, int]:
    """The goods that would be missed least, a bit for each slot, and their number."""
    slots = kinds = count = 0
    while count < wanted:
        best, least = -1, 999
        for slot in range(row[c.PLACED]):
            card = row[c.TABLEAU + slot]
            kind = cards[card, c.KIND]
            free = row[c.GOOD + slot] and not slots >> slot & 1 and not (different and kinds >> kind & 1)
            if free and _fits(only, kind):
                worth = (
                    sale_price(cards, row, slot)
                    + 2 * cards[card, c.WINDFALL]
                    + 8 * (row[c.APPETITE + kind] > 0)
                )
                if worth < least:
                    best, least = slot, worth
        if best < 0:
            break
        slots, kinds, count = (
            slots | 1 << best,
            kinds | 1 << int(cards[row[c.TABLEAU + best], c.KIND]),
            count + 1,
        )
    return slots, count


def consume_greedily(cards: Array, row: Array) -> None:
    """For a forecast: the choosier powers first."""
    for choosy in (True, False):
        for power in range(2 * row[c.PLACED] if goods(row) else 0):
            how = power_at(cards, row, power, c.HOW)
            if how and choosy == (how in (c.EXACTLY, c.DIFFERENT) or power_at(cards, row, power, c.ONLY) > 0):
                consume(cards, row, power)


def produce(cards: Array, row: Array) -> Array:
    """The goods, and every draw but that for making the most. Returns how many were made, by kind."""
    made = np.zeros(c.BY_KIND, np.int64)
    for slot in range(row[c.PLACED]):
        if cards[row[c.TABLEAU + slot], c.PRODUCES] and not row[c.GOOD + slot]:
            _make_good(cards, row, slot, made)
    for only in range(c.BY_KIND - 1, -1, -1):
        for _ in range(row[c.REFILL + only] + (row[c.PRODUCE] if only == 0 else 0)):
            best, most = -1, 0
            for slot in range(row[c.PLACED]):
                card = row[c.TABLEAU + slot]
                if cards[card, c.WINDFALL] and not row[c.GOOD + slot] and _fits(only, cards[card, c.KIND]):
                    worth = sale_price(cards, row, slot) + cards[card, c.DRAW_HERE]
                    if worth > most:
                        best, most = slot, worth
            if best >= 0:
                _make_good(cards, row, best, made)
    row[c.UNSEEN] += row[c.PRODUCE_DRAW]
    for kind in range(1, c.BY_KIND):
        row[c.UNSEEN] += made[kind] * row[c.PER_GOOD_MADE + kind] + (made[kind] > 0) * row[c.PER_KIND_MADE]
        row[c.UNSEEN] += row[c.PER_WORLD + kind] * (row[c.PRODUCERS + kind] + row[c.WINDFALLS + kind])
    return made


def _make_good(cards: Array, row: Array, slot: int, made: Array) -> None:
    card = row[c.TABLEAU + slot]
    row[c.GOOD + slot] = 1
    row[c.UNSEEN] += cards[card, c.DRAW_HERE]
    made[0] += 1
    made[cards[card, c.KIND]] += 1


def is_played(game: Array, stage: int) -> bool:
    """Whether someone's action cards bring this stage about."""
    for row in game:
        if stage == c.EXPLORING:
            played = row[c.EXPLORE_5] + row[c.EXPLORE_1_1] > 0
        elif stage <= c.DEVELOPING_AGAIN:
            played = row[c.DEVELOP] > stage - c.DEVELOPING
        elif stage <= c.SETTLING_AGAIN:
            played = row[c.SETTLE] > stage - c.SETTLING
        else:
            played = (row[c.PRODUCE] if stage == c.PRODUCING else row[c.TRADE_BONUS] + row[c.DOUBLE]) > 0
        if played:
            return True
    return False


def _fits(only: int, kind: int) -> bool:
    return not only or only == kind
