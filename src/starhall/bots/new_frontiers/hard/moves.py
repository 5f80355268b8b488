"""The action that is under way, played by the rules themselves on a redeal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from starhall.bots.network import Array
from starhall.bots.new_frontiers.hard.judge import Judge
from starhall.bots.new_frontiers.hard.model import read
from starhall.bots.new_frontiers.player import by_rule_of_thumb
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat

UNWEIGHED = frozenset(("kind", "goal_order", "reveal"))
"""The model has nothing that tells these prompts' options apart, so they are answered as `normal` does."""
REPLIES = 4
"""The whole moves that are tried for each rival, unless its prompt has more options."""
READ_AT_ONCE = 250


class Move(NamedTuple):
    seat: Seat
    options: tuple[str, ...]
    after: Machine


def whole_moves(machine: Machine, prompt: Prompt, most: int) -> list[Move]:
    """Each option, with the seat's next answers in the action. Those are thinned to about `most` in all."""
    return list(_branches(Move(prompt.seat, (), machine), prompt, max(most, len(prompt.options))))


def _branches(move: Move, prompt: Prompt, most: int) -> Iterator[Move]:
    machine, options = move.after, list(prompt.options)
    if len(options) > (room := 1 if prompt.kind in UNWEIGHED else most):
        options = list(by_rule_of_thumb(machine.state, prompt))[:room]
    for option in options:
        after = machine.clone()
        after.apply(move.seat, option)
        longer, following = Move(move.seat, (*move.options, option), after), after.prompt_of(move.seat)
        # An answer that follows a draw would be made knowing this redeal's luck.
        if following is None or following.kind == "action" or after.chance.counter != machine.chance.counter:
            yield longer
        else:
            yield from _branches(longer, following, most // len(options))


def merits_of(judge: Judge, moves: Sequence[Move]) -> Array:
    """Each to its own seat, at a glance."""
    merits = []
    for start in range(0, len(moves), READ_AT_ONCE):
        some = moves[start : start + READ_AT_ONCE]
        games = read([it.after.state for it in some])
        who = np.array([at * games.seats + it.seat for at, it in enumerate(some)])
        merits.append(judge.merits(games, who, games.rows[who]))
    return np.concatenate(merits)


def replayed(machine: Machine, move: Move) -> Machine:
    after = machine.clone()
    for option in move.options:
        after.apply(move.seat, option)
    return after


def finished(judge: Judge, machines: Sequence[Machine]) -> list[Machine]:
    """At the next selection, or the end of the game. Each seat makes its best move at a glance."""
    machines = list(machines)
    while True:
        prompts = {at: it.prompts()[0] for at, it in enumerate(machines) if not it.over}
        moves = {
            at: whole_moves(machines[at], it, REPLIES) for at, it in prompts.items() if it.kind != "action"
        }
        if not moves:
            return machines
        merits = merits_of(judge, [it for some in moves.values() for it in some])
        for at, some in moves.items():
            machines[at], merits = some[merits[: len(some)].argmax()].after, merits[len(some) :]
