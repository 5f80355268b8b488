"""The bot itself."""

from random import Random

import numpy as np

from starhall.bots.advice import Appraisal, changes
from starhall.bots.lookahead import mix
from starhall.bots.network import Array, shipped_network
from starhall.bots.rftg.hard import choices
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard.choices import Judge
from starhall.bots.rftg.hard.foresight import Foresight
from starhall.bots.rftg.hard.moves import Move, Mover
from starhall.bots.rftg.hard.reading import measures, rows_of
from starhall.bots.rftg.player import RaceBot
from starhall.bots.rftg.taste import NORMAL
from starhall.games.rftg.state import ACTIONS
from starhall.kernel.turn import Turn

HEAT = 0.002
"""Action cards that are worth nearly the same are mixed, so that a rival cannot count on one."""
_SHOWN_ROUNDS, _SHOWN_ACTIONS = 4, 4


class HardBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, turn: Turn) -> str:
        if len(turn.prompt.options) == 1:
            return turn.prompt.options[0]
        judge, game = _read(turn)
        if turn.prompt.kind == "action":
            options, hands = _action_cards(turn, judge.picks)
            worths, _ = Foresight(judge, game, turn, self._random).worths(hands)
            return options[mix(list(worths), HEAT, self._random)][0]
        if judged := _judged(judge, game, turn):
            return judged[0][0].options[0]
        return RaceBot(NORMAL, self._random).choose(turn)

    def appraise(self, turn: Turn) -> list[Appraisal]:
        judge, game = _read(turn)
        if turn.prompt.kind == "action":
            return self._appraise_actions(judge, game, turn)
        before, found = measures(game[turn.prompt.seat]), dict[frozenset[str], Appraisal]()
        for move, chance in _judged(judge, game, turn):
            told = changes(before, measures(move.row)) if move.told is None else move.told
            found.setdefault(frozenset(move.options), Appraisal(move.options, chance, told))
        return list(found.values())

    def chance(self, turn: Turn) -> float:
        judge, game = _read(turn)
        if turn.prompt.kind in (
            "explore",
            "discard",
            "way",
            "pay",
        ):  # The network knows these only when done.
            return _judged(judge, game, turn)[0][1]
        if turn.prompt.kind != "action":
            game[:, c.STAGE] -= game[0, c.STAGE] > c.EXPLORING
        choices.worth(judge, game, turn.prompt.seat)
        return choices.chance_of_winning(judge)

    def _appraise_actions(self, judge: Judge, game: Array, turn: Turn) -> list[Appraisal]:
        seat, foresight = turn.prompt.seat, Foresight(judge, game, turn, self._random)
        options, hands = _action_cards(turn, judge.picks)
        worths, chances = foresight.worths(hands)
        before, deals, found = measures(game[seat]), [foresight.redeal() for _ in range(_SHOWN_ROUNDS)], []
        for rank, at in enumerate((-worths).argsort()):
            ends = [measures(foresight.outcome(it, hands[at])[seat]) for it in deals if rank < _SHOWN_ACTIONS]
            mean = {name: sum(it[name] for it in ends) / len(ends) for name in before if ends}
            found.append(Appraisal(options[at], float(chances[at]), changes(before, mean)))
        return found


def _read(turn: Turn) -> tuple[Judge, Array]:
    options = turn.view.options
    judge = choices.new_judge(
        c.card_table(options.edition), shipped_network(__package__), 1 + options.advanced
    )
    return judge, rows_of(turn.view)


def _action_cards(turn: Turn, picks: int) -> tuple[list[tuple[str, ...]], Array]:
    """The hands of action cards that include those picked so far, and the options that would finish each."""
    picked = np.bincount([ACTIONS.index(it) for it in turn.prompt.context["picked"]], minlength=len(ACTIONS))
    hands = np.array([it for it in choices.action_hands(picks) if (it >= picked).all()])
    return [tuple(f"action:{it}" for it in np.repeat(ACTIONS, hand - picked)) for hand in hands], hands


def _judged(judge: Judge, game: Array, turn: Turn) -> list[tuple[Move, float]]:
    """The best first, each with its chance of winning."""
    seat, trial, found = turn.prompt.seat, game.copy(), []
    for move in Mover(judge, game, turn.view.me, turn.prompt).moves():
        trial[seat] = move.row
        found.append((choices.worth(judge, trial, seat), move, choices.chance_of_winning(judge)))
    return [(move, chance) for _, move, chance in sorted(found, key=lambda it: -it[0])]
