"""Carrying a plan out on a redeal, to where the network can judge it."""

from dataclasses import replace
from functools import partial
from random import Random

from starhall.bots.ti4.answering import best
from starhall.bots.ti4.hard.actions import Plan
from starhall.bots.ti4.hard.instinct import Instinct
from starhall.bots.ti4.hard.picks import pick_worth
from starhall.bots.ti4.position import Level, Position
from starhall.games.ti4.state import Imperium, plus
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, PASS, Prompt, Seat

MOST_MOVES = 400
WITHIN_A_CARD = frozenset(("follow", "research", "buy_tokens", "construct", "recall_token", "diplomacy"))
HURRIED = frozenset(("announce_retreat", "land"))
"""Play-outs answer these without the exact odds, which would take most of their time."""


class Cast:
    """Plays every seat by rule of thumb, in the play-outs of one decision."""

    def __init__(self, level: Level, random: Random) -> None:
        self._level, self._random, self._pickers = level, random, dict[Seat, Position]()
        self.careful, self.hasty = Instinct(level, random), Instinct(replace(level, plans=False), random)

    def move(self, machine: Machine, prompt: Prompt) -> str:
        if prompt.kind == "strategy_card":
            option = self._pick(machine, prompt)
        else:
            option = (self.hasty if prompt.kind in HURRIED else self.careful).answer(prompt, lambda: machine)
        machine.apply(prompt.seat, option)
        return option

    def _pick(self, machine: Machine, prompt: Prompt) -> str:
        """A seat values the cards once, as other seats' picks hardly change their worth."""
        if prompt.seat not in self._pickers:
            game = machine.clone().state
            self._pickers[prompt.seat] = Position(game, prompt.seat, self._level, self._random)
        return best(prompt, partial(pick_worth, self._pickers[prompt.seat]))


def _is_done(machine: Machine, prompt: Prompt, first: Prompt, before: Imperium) -> bool:
    game = machine.state
    if first.kind == "vote":
        return game.council is None or game.council.agenda != (before.council and before.council.agenda)
    # The rivals who follow a card later do the same whatever the plan.
    handed_on = first.kind in WITHIN_A_CARD and prompt.seat != first.seat and not machine.in_window
    return handed_on or prompt.kind == "action" or game.phase not in ("strategy", "action")


def play_out(deal: Machine, first: Prompt, plan: Plan, cast: Cast) -> tuple[Machine, list[str]]:
    """The position after it, which is only for judging, and the seat's own options on the way."""
    machine, seat = deal.clone(), first.seat
    game: Imperium = machine.state
    cast.hasty.forget()
    options = [cast.careful.adopt(plan, first)]
    if first.kind == "action" and plan.option == PASS:
        game.players[seat].passed = True  # The last pass would set off the status phase.
        return machine, options
    machine.apply(seat, options[0])
    for _ in range(MOST_MOVES * (first.kind != OFFER)):
        if machine.over or _is_done(machine, prompt := machine.prompts()[0], first, deal.state):
            break
        option = cast.move(machine, prompt)
        if prompt.seat == seat and prompt.kind != "react":
            options.append(option)
    if first.kind == "action" and plan.worth <= 0 and PASS in first.options:
        # The network hopes for more from a seat that has not passed, which is no reason to waste a token.
        game.players[seat].passed = True
    if game.strategic and game.active is not None:
        holder = game.players[game.active]
        holder.exhausted = plus(holder.exhausted, game.strategic)
    return machine, options
