"""Choosing action cards: against the rivals' likely ones, and in close calls by playing the round out."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np

from starhall.bots.lookahead import weigh
from starhall.bots.network import MARGIN, WIN, Array
from starhall.bots.rftg.hard import choices, selfplay
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard.choices import Judge
from starhall.bots.rftg.hard.reading import show_hand
from starhall.games.rftg.state import Race
from starhall.kernel.turn import Turn

CLOSE_CALL = 0.03
MOST_COMPARED = 3
ROUNDS_PLAYED = 48
"""For a close call, by one seat in all: with more seats, fewer rounds."""
DOUBT = 24
"""So many playouts of a choice count for as much as the network's own opinion of it."""
_MOST_JUDGED = 400
_NO_DIARY = selfplay.Diary(np.zeros((0, 0), np.float32), np.zeros((0, 0), np.float32), np.zeros(0, np.int64))


class Deal(NamedTuple):
    game: Array
    deck: Array
    seed: int


class Foresight:
    def __init__(self, judge: Judge, game: Array, turn: Turn, random: Random) -> None:
        self._judge, self._game, self._turn, self._random = judge, game, turn, random
        self._seat, self._all = turn.prompt.seat, choices.action_hands(judge.picks)
        self._chances = choices.guess_at_rivals(judge, game, self._seat)

    def worths(self, hands: Array) -> tuple[Array, Array]:
        """Of each row of `hands`: its worth, and the part of that which is the chance of winning."""
        random = np.random.default_rng(self._random.getrandbits(63))
        dice = random.random((_MOST_JUDGED // len(hands), len(self._game)))
        guesses, weights = choices.likely_choices(self._chances, self._all, self._seat, dice, 0.5)
        worths, chances = choices.actions(self._judge, self._game, self._seat, hands, guesses, weights)
        close = [at for at in (-worths).argsort()[:MOST_COMPARED] if worths[at] > worths.max() - CLOSE_CALL]
        if len(close) > 1:
            shifts = self._second_thoughts(hands[close])
            worths[close] += shifts
            chances[close] += shifts
        return worths, chances.clip(0, 1)

    def outcome(self, deal: Deal, hand: Array) -> Array:
        """The game at the end of the round."""
        game = self._revealed(deal.game, deal.game[:, c.CHOSE : c.TABLEAU], hand)
        selfplay.play_phases(self._judge, game, deal.deck.copy(), _NO_DIARY, np.random.default_rng(deal.seed))
        return game

    def redeal(self) -> Deal:
        """Each rival gets a hand, and the action cards that it would choose with it."""
        race: Race = self._turn.sample()._machine.state
        game, seed = self._game.copy(), self._random.getrandbits(63)
        for row, player in zip(game, race.players, strict=True):
            show_hand(row, player.hand)
        random = np.random.default_rng([seed])
        chosen = [
            self._all[0]
            if seat == self._seat
            else selfplay.choose_action(self._judge, game, seat, self._all, random)
            for seat in range(len(game))
        ]
        game[:, c.CHOSE : c.TABLEAU] = chosen
        return Deal(game, np.bincount([c.NUMBER_OF[it] for it in race.deck], minlength=c.CARDS), seed)

    def _revealed(self, game: Array, guess: Array, hand: Array) -> Array:
        game = game.copy()
        game[:, c.CHOSE : c.TABLEAU], game[:, c.STAGE] = guess, c.REVEALED
        game[self._seat, c.CHOSE : c.TABLEAU] = hand
        return game

    def _second_thoughts(self, hands: Array) -> Array:
        """How much better than expected each plays out. The luck of the rivals' action cards cancels."""
        tries = defaultdict[int, int](int)

        def surprise(deal: Deal, at: int) -> float:
            tries[at] += 1
            guess = deal.game[:, c.CHOSE : c.TABLEAU]
            expected = choices.worth(self._judge, self._revealed(deal.game, guess, hands[at]), self._seat)
            return self._worth_after(self.outcome(deal, hands[at])) - expected

        trials = ROUNDS_PLAYED // (len(self._game) * self._judge.picks)
        found = dict(weigh(range(len(hands)), self.redeal, surprise, trials))
        shifts, count = np.array([found[at] for at in range(len(hands))]), min(tries.values())
        centred: Array = (shifts - shifts.mean()) * count / (count + DOUBT)
        return centred

    def _worth_after(self, game: Array) -> float:
        if selfplay.is_over(game):
            final = selfplay.finals(game)[self._seat]
            return float(final[WIN] + choices.MARGIN_WORTH * final[MARGIN])
        selfplay.begin_round(game)
        return choices.worth(self._judge, game, self._seat)
