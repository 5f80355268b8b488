"""Whole games in the model, by a network against itself. Training compiles this with Numba."""

from typing import NamedTuple

import numpy as np

from starhall.bots.learning import trace_back
from starhall.bots.network import GUESSES, MARGIN, WIN, Array
from starhall.bots.rftg.hard import choices, model
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard.choices import Judge
from starhall.games.rftg.setup import CARDS_DEALT, CARDS_KEPT
from starhall.games.rftg.state import CHIPS_PER_PLAYER, FULL_TABLEAU, HAND_LIMIT

MOST_ROUNDS = 24
MOST_POSITIONS = 4 * (1 + 10 * MOST_ROUNDS)
GUESSES_AT_RIVALS = 6
HEAD_STARTS = 0.6
"""The share of games that begin with random tableaus. Otherwise it never learns the plans it dislikes."""
ACTION_HEAT, PLACING_HEAT = 0.008, 0.004
"""How far below the best a choice may be worth, and still be tried now and then."""


class Diary(NamedTuple):
    """The positions of one game. `owners` ends with their number. An empty diary notes nothing."""

    inputs: Array
    targets: Array
    owners: Array


def play(judge: Judge, hands: Array, seats: int, diary: Diary, random: np.random.Generator) -> int:
    """Returns the number of positions that it wrote down."""
    game, deck = np.zeros((seats, c.ROW), np.int64), np.zeros(c.CARDS, np.int64)
    diary.owners[-1] = 0
    starts = np.nonzero(judge.cards[:, c.START])[0]
    random.shuffle(starts)
    for seat in range(seats):
        model.add_to_tableau(judge.cards, game[seat], starts[seat])
    if random.random() < HEAD_STARTS:
        _head_start(judge, game, deck, random)
    game[:, c.UNSEEN] = CARDS_DEALT
    _draw(judge, game, deck, random)
    _phase(judge, game, c.DEALT, deck, diary, random)
    for _ in range(MOST_ROUNDS):
        begin_round(game)
        _choose_actions(judge, game, hands, diary, random)
        play_phases(judge, game, deck, diary, random)
        if is_over(game):
            break
    count = int(diary.owners[-1])
    trace_back(diary.targets[:count], diary.owners[:count], finals(game))
    return count


def _head_start(judge: Judge, game: Array, deck: Array, random: np.random.Generator) -> None:
    """As many cards for everyone. Some seats get only military ones, which are of little use singly."""
    cards, count = judge.cards, random.integers(1, 4)
    for row in game:
        martial = random.random() < 0.35
        while row[c.PLACED] <= count:
            card = _take(judge, game, deck, random)
            fits = not martial or cards[card, c.MILITARY] > 0
            if fits and cards[card, c.NUMBER] <= 3 + count and card not in row[c.TABLEAU :][: row[c.PLACED]]:
                model.add_to_tableau(cards, row, card)
            else:
                deck[card] += 1
    game[:, c.ROUND] = count


def begin_round(game: Array) -> None:
    game[:, c.ROUND] += 1
    game[:, c.CHOSE : c.TABLEAU], game[:, c.STAGE], game[:, c.USED] = 0, c.CHOOSING, 0


def play_phases(judge: Judge, game: Array, deck: Array, diary: Diary, random: np.random.Generator) -> None:
    for stage in range(c.EXPLORING, c.STAGES):
        if stage == c.DISCARDING or model.is_played(game, stage):
            _phase(judge, game, stage, deck, diary, random)


def is_over(game: Array) -> bool:
    return bool(
        game[:, c.PLACED].max() >= FULL_TABLEAU or game[:, c.CHIPS].sum() >= CHIPS_PER_PLAYER * len(game)
    )


def finals(game: Array) -> Array:
    ranks, results = np.zeros(len(game)), np.zeros((len(game), 2))
    for seat in range(len(game)):
        ranks[seat] = model.score(game[seat]) + (model.hand_size(game[seat]) + model.goods(game[seat])) / 64
    ordered = np.sort(ranks)
    for seat in range(len(game)):
        won = ranks[seat] == ordered[-1]
        results[seat, WIN] = won / (ranks == ordered[-1]).sum()
        results[seat, MARGIN] = (ranks[seat] - ordered[-2 if won else -1]) / choices.POINTS_PER_MARGIN
    return results


def _note(judge: Judge, game: Array, seat: int, diary: Diary) -> None:
    choices.worth(judge, game, seat)
    at = diary.owners[-1]
    diary.inputs[at], diary.targets[at], diary.owners[at] = judge.inputs, 0, seat
    diary.targets[at, WIN], diary.targets[at, MARGIN] = (
        choices.chance_of_winning(judge),
        judge.outputs[MARGIN],
    )
    diary.owners[-1] += 1


def _tempted(values: Array, heat: float, random: np.random.Generator) -> int:
    return int((values - heat * np.log(random.standard_exponential(len(values)))).argmax())


def choose_action(judge: Judge, game: Array, seat: int, hands: Array, random: np.random.Generator) -> Array:
    seats, chances = len(game), choices.guess_at_rivals(judge, game, seat)
    dice = random.random((GUESSES_AT_RIVALS if seats == 2 and judge.picks == 1 else 3, seats))
    guesses, weights = choices.likely_choices(chances, hands, seat, dice, dice[0, seat])
    values, _ = choices.actions(judge, game, seat, hands, guesses, weights)
    hand: Array = hands[_tempted(values, ACTION_HEAT, random)]
    return hand


def _choose_actions(
    judge: Judge, game: Array, hands: Array, diary: Diary, random: np.random.Generator
) -> None:
    seats, first = len(game), diary.owners[-1]
    chosen = np.zeros((seats, c.ACTION_CARDS), np.int64)
    for seat in range(seats):
        _note(judge, game, seat, diary)
        chosen[seat] = choose_action(judge, game, seat, hands, random)
    game[:, c.CHOSE : c.TABLEAU], game[:, c.STAGE] = chosen, c.REVEALED
    for seat in range(seats):
        diary.targets[first + seat, GUESSES:] = (chosen.sum(0) - chosen[seat]) / ((seats - 1) * judge.picks)
        _note(judge, game, seat, diary)


def _phase(
    judge: Judge, game: Array, stage: int, deck: Array, diary: Diary, random: np.random.Generator
) -> None:
    """Each seat decides as if the others had not yet."""
    game[:, c.STAGE] = stage
    if stage in (c.DEVELOPING, c.DEVELOPING_AGAIN):
        game[:, c.UNSEEN] += game[:, c.DRAW_FIRST]
        _draw(judge, game, deck, random)
    after, made = game.copy(), np.zeros((len(game), c.BY_KIND), np.int64)
    for seat in range(len(game)):
        row = game[seat].copy()
        if stage == c.PRODUCING:
            made[seat] = model.produce(judge.cards, game[seat])
        elif _decide(judge, game, seat, deck, random) and len(diary.owners):
            _note(judge, game, seat, diary)
        after[seat], game[seat] = game[seat], row
    game[:] = after
    for kind in range(1, c.BY_KIND if stage == c.PRODUCING else 0):
        most = made[:, kind].argmax()
        if (made[:, kind] == made[most, kind]).sum() == 1:
            game[most, c.UNSEEN] += game[most, c.IF_MOST_MADE + kind]
    _draw(judge, game, deck, random)


def _decide(judge: Judge, game: Array, seat: int, deck: Array, random: np.random.Generator) -> bool:
    """False if there was nothing to decide."""
    row, stage = game[seat], game[seat, c.STAGE]
    if stage in (c.DEALT, c.DISCARDING):
        extra = row[c.HELD] - (CARDS_KEPT if stage == c.DEALT else HAND_LIMIT)
        choices.discard(judge, game, seat, extra)
        return bool(extra > 0)
    if stage == c.EXPLORING:
        _explore(judge, game, seat, deck, random)
    elif stage == c.CONSUMING:
        row[c.UNSEEN] += row[c.CONSUME_DRAW] + (row[c.GAMBLES] > 0 and random.random() < 0.25)
        if row[c.TRADE_BONUS] and model.goods(row):
            model.sell(judge.cards, row, int(choices.sales(judge, game, seat).argmax()), True)
        choices.consume(judge, game, seat)
    elif stage == c.CASHING:
        for _ in range(row[c.CASHES]):
            card = choices.card_to_cash(judge, game, seat)
            if card < 0:
                break
            model.let_go(row, card)
            row[c.CHIPS] += 1
        return bool(row[c.CASHES])
    else:
        _place(judge, game, seat, random)
    return True


def _explore(judge: Judge, game: Array, seat: int, deck: Array, random: np.random.Generator) -> None:
    row = game[seat]
    seen = np.zeros(2 + 5 * row[c.EXPLORE_5] + row[c.EXPLORE_1_1] + row[c.SEE], np.int64)
    for at in range(len(seen)):
        seen[at] = _take(judge, game, deck, random)
    for more in range(min(row[c.KEEP] + row[c.EXPLORE_1_1], len(seen) - 1), -1, -1):
        best = choices.worth_with_each(judge, game, seat, seen, more).argmax()
        model.hold(row, seen[best])
        seen[best] = seen[-1]
        seen = seen[:-1]


def _place(judge: Judge, game: Array, seat: int, random: np.random.Generator) -> None:
    row, values = game[seat], choices.placements(judge, game, seat).ravel()
    if not len(values) or values.max() == choices.NOT_POSSIBLE:
        return
    best = _tempted(values, PLACING_HEAT, random)
    if values[best] > choices.worth(judge, game, seat) + PLACING_HEAT * np.log(
        1 / (1 - random.random()) - 1 + 1e-9
    ):
        card, way, bonus = row[c.HAND + best // model.WAYS], best % model.WAYS, model.has_bonus(row)
        price = model.price(judge.cards, row, card, way, bonus)
        model.let_go(row, card)
        model.place(judge.cards, row, card, way, bonus)
        choices.discard(judge, game, seat, price)


def _draw(judge: Judge, game: Array, deck: Array, random: np.random.Generator) -> None:
    for row in game:
        for _ in range(min(row[c.UNSEEN], c.MOST_HELD - 8 - row[c.HELD])):
            model.hold(row, _take(judge, game, deck, random))
        row[c.UNSEEN] = 0


def _take(judge: Judge, game: Array, deck: Array, random: np.random.Generator) -> int:
    """`deck` counts each card's copies. Goods are drawn from nowhere, as nobody ever sees them."""
    if not deck.any():
        deck[:] = judge.cards[:, c.COPIES]
        for row in game:
            for card in np.concatenate((row[c.TABLEAU :][: row[c.PLACED]], row[c.HAND :][: row[c.HELD]])):
                deck[card] = max(0, deck[card] - 1)
        if not deck.any():
            return int(random.integers(0, c.CARDS))
    card = int(np.searchsorted(np.cumsum(deck), random.random() * deck.sum(), side="right"))
    deck[card] -= 1
    return card
