"""Each decision, as the values of its choices. Those that return nothing make the best one."""

from typing import NamedTuple

import numpy as np

from starhall.bots.network import GUESSES, MARGIN, WIN, Array, Network, layers
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard import features, model

POINTS_PER_MARGIN = 10
MARGIN_WORTH = 0.05
"""In chances of winning. It keeps play purposeful in a game that is as good as won or lost."""
NOT_POSSIBLE = -9.0


class Judge(NamedTuple):
    cards: Array
    network: Network
    picks: int
    inputs: Array
    outputs: Array
    notes: Array
    memory: Array
    """For the compiled network, by seat: the last inputs, and after them the first layer's sums."""


def new_judge(cards: Array, network: Network, picks: int) -> Judge:
    memory = np.zeros((4, features.INPUTS + len(network.b1)), np.float32)
    inputs, notes = np.zeros(features.INPUTS, np.float32), np.zeros((127, features.NOTE))
    return Judge(cards, network, picks, inputs, network.b3.copy(), notes, memory)


def think(network: Network, inputs: Array, outputs: Array, memory: Array) -> None:
    outputs[:] = layers(network, inputs)[2]


def chance_of_winning(judge: Judge) -> float:
    """In the position that was judged last."""
    return float(1 / (1 + np.exp(-judge.outputs[WIN])))


def worth(judge: Judge, game: Array, me: int) -> float:
    features.describe(judge.cards, judge.notes, game, me, judge.picks, judge.inputs)
    think(judge.network, judge.inputs, judge.outputs, judge.memory[me])
    return chance_of_winning(judge) + MARGIN_WORTH * float(judge.outputs[MARGIN])


def worth_without_each(judge: Judge, game: Array, me: int) -> Array:
    row = game[me].copy()
    values = np.empty(row[c.HELD])
    for held in range(len(values)):
        model.let_go(game[me], row[c.HAND + held])
        values[held] = worth(judge, game, me)
        game[me] = row
    return values


def discard(judge: Judge, game: Array, me: int, count: int) -> None:
    if count >= game[me, c.HELD]:
        game[me, c.HELD] = 0
        return
    for _ in range(count):
        model.let_go(game[me], game[me, c.HAND + worth_without_each(judge, game, me).argmax()])


def worth_with_each(judge: Judge, game: Array, me: int, offered: Array, more: int) -> Array:
    """`more` cards are still to be kept after this one."""
    values = np.empty(len(offered))
    game[me, c.UNSEEN] += more
    for at in range(len(offered)):
        model.hold(game[me], offered[at])
        values[at] = worth(judge, game, me)
        game[me, c.HELD] -= 1
    game[me, c.UNSEEN] -= more
    return values


def placements(judge: Judge, game: Array, me: int) -> Array:
    """By place in the hand and way. Each is paid with what is missed least now."""
    row, cards = game[me].copy(), judge.cards
    values = np.full((row[c.HELD], model.WAYS), NOT_POSSIBLE)
    bonus, money = model.has_bonus(row), np.zeros(0, np.int64)
    for held in range(row[c.HELD]):
        card = row[c.HAND + held]
        if cards[card, c.IS_WORLD] != (row[c.STAGE] >= c.SETTLING):
            continue
        for way in range(model.WAYS):
            price = model.price(cards, row, card, way, bonus)
            if price >= row[c.HELD]:
                continue
            if not len(money) and 0 < price < row[c.HELD] - 1:
                money = np.argsort(-worth_without_each(judge, game, me))
            model.let_go(game[me], card)
            model.place(cards, game[me], card, way, bonus)
            for other in money:
                if price and other != held:
                    model.let_go(game[me], row[c.HAND + other])
                    price -= 1
            discard(judge, game, me, price)
            values[held, way] = worth(judge, game, me)
            game[me] = row
    return values


def consume(judge: Judge, game: Array, me: int) -> None:
    """Use the powers that take goods in the best order."""
    best, most = game[me].copy(), NOT_POSSIBLE
    stack, reached, judged = [best], {-1}, {-1}
    while stack:
        row = stack.pop()
        outcome, finished, after = _outcome(row), True, row.copy()
        for power in range(2 * row[c.PLACED]):
            if model.consume(judge.cards, after, power):
                finished, key = False, _outcome(after) << 32 | int(after[c.USED])
                if key not in reached:
                    reached.add(key)
                    stack.append(after)
                after = row.copy()
        if finished and outcome not in judged:
            judged.add(outcome)
            game[me] = row
            # A lone outcome needs no judging.
            value = worth(judge, game, me) if stack or len(judged) > 2 else 0.0
            if value > most:
                best, most = row, value
    game[me] = best


def _outcome(row: Array) -> int:
    key = int(row[c.CHIPS] % 128) << 22 | int(row[c.UNSEEN] % 64) << 16
    for slot in range(row[c.PLACED]):
        key |= int(row[c.GOOD + slot]) << slot
    return key


def sales(judge: Judge, game: Array, me: int) -> Array:
    """By slot: selling that good, and then consuming the rest."""
    row = game[me].copy()
    values = np.full(row[c.PLACED], NOT_POSSIBLE)
    for slot in range(row[c.PLACED]):
        if row[c.GOOD + slot]:
            model.sell(judge.cards, game[me], slot, True)
            consume(judge, game, me)
            values[slot] = worth(judge, game, me)
            game[me] = row
    return values


def card_to_cash(judge: Judge, game: Array, me: int) -> int:
    """The card to discard for a chip, or -1 to keep them all."""
    kept = worth(judge, game, me)
    game[me, c.CHIPS] += 1
    values = worth_without_each(judge, game, me)
    game[me, c.CHIPS] -= 1
    return int(game[me, c.HAND + values.argmax()]) if len(values) and values.max() > kept else -1


def guess_at_rivals(judge: Judge, game: Array, me: int) -> Array:
    """The chance of each action card. The position is at `CHOOSING`."""
    worth(judge, game, me)
    odds = np.exp(judge.outputs[GUESSES:] - judge.outputs[GUESSES:].max()).astype(np.float64)
    chances: Array = odds / odds.sum()
    return chances


def actions(
    judge: Judge, game: Array, me: int, hands: Array, guesses: Array, weights: Array
) -> tuple[Array, Array]:
    """By row of `hands`, which counts action cards: its worth, and its chance of winning.

    Each of `guesses` has such a row for every seat.
    """
    game, values, chances = game.copy(), np.zeros(len(hands)), np.zeros(len(hands))
    for guess in range(len(guesses)):
        game[:, c.CHOSE : c.TABLEAU] = guesses[guess]
        game[me, c.STAGE] = c.REVEALED
        for hand in range(len(hands)):
            game[me, c.CHOSE : c.TABLEAU] = hands[hand]
            values[hand] += weights[guess] * worth(judge, game, me)
            chances[hand] += weights[guess] * chance_of_winning(judge)
    return values, chances


def likely_choices(chances: Array, hands: Array, me: int, dice: Array, shift: float) -> tuple[Array, Array]:
    """The guesses and weights for `actions`. `dice` has a number below 1 for each guess and seat.

    The next seat's are respaced evenly from `shift`, so that like guesses adjoin and are judged once.
    """
    seats, odds = dice.shape[1], np.ones(len(hands))
    dice[:, (me + 1) % seats] = (np.arange(len(dice)) + shift) / len(dice)
    dice[:, me] = 0
    for hand in range(len(hands)):
        for action in range(c.ACTION_CARDS):
            for _ in range(hands[hand, action]):
                odds[hand] *= chances[action]
    edges = np.cumsum(odds) / odds.sum()
    guesses, weights, count = np.zeros((len(dice), seats, c.ACTION_CARDS), np.int64), np.zeros(len(dice)), 0
    for roll in dice:
        for seat in range(seats):
            guesses[count, seat] = hands[min(np.searchsorted(edges, roll[seat]), len(hands) - 1)]
        if not count or (guesses[count] != guesses[count - 1]).any():
            count += 1
        weights[count - 1] += 1 / len(dice)
    return guesses[:count], weights[:count]


def action_hands(picks: int) -> Array:
    """Every way to choose so many action cards. Only Develop and Settle come twice."""
    single = np.eye(c.ACTION_CARDS, dtype=np.int64)
    twice = (c.DEVELOP - c.CHOSE, c.SETTLE - c.CHOSE)
    pairs = [single[a] + single[b] for a in range(len(single)) for b in range(a + (a in twice))]
    return single if picks == 1 else np.array(pairs)
