"""Plays out a seat's own action on a sample of the game, to see what each option leads to."""

from starhall.bots.transgalactica.judge import Judge
from starhall.games.transgalactica.rounds import begin_actions, update_priority
from starhall.games.transgalactica.setup import draft, equip
from starhall.games.transgalactica.turns import end_turn, follow
from starhall.kernel.machine import Machine
from starhall.kernel.records import Seat
from starhall.kernel.steps import Fork, Lane, Step

FREE = ("token:", "reserve:", "complete:", "senate:", "power:", "exchange:")

_LATER = (end_turn, follow, begin_actions, update_priority, draft, equip)
_UNFINISHED = ("mode", "action", "choose", "deal")
"""Prompts whose options show their worth only after further answers."""
_MOST_MOVES = 250
"""For one option. A pack's effects can make long chains."""


def cut_short(machine: Machine, seat: Seat) -> Machine:
    """Drops all that is pending after the seat's present business, so that the round never moves on."""
    steps = machine.main.steps
    if isinstance(top := steps[-1], Fork):
        machine.main = top.lanes[seat]
        return machine
    later = (at for at, it in enumerate(steps[:-1]) if isinstance(it, Step) and it.kind in _LATER)
    machine.main = Lane(steps[max(later, default=-1) + 1 :], machine.main.prompt)
    return machine


class Search:
    def __init__(self, seat: Seat, judge: Judge, width: int) -> None:
        self._seat, self._judge, self._width = seat, judge, width
        self._moves = 0

    def after(self, machine: Machine, option: str) -> Machine:
        self._moves += 1
        machine = machine.clone()
        machine.apply(self._seat, option)
        return machine

    def value(self, machine: Machine, option: str) -> float:
        self._moves = 0
        return self._best(self.after(machine, option), self._width)

    def _best(self, machine: Machine, width: int) -> float:
        prompt = machine.main.prompt
        if (
            prompt is None
            or prompt.seat != self._seat
            or prompt.kind in ("turn", "free")
            or self._moves > _MOST_MOVES
        ):
            return self._judge(machine.state)
        options = [it for it in prompt.options if not it.startswith(FREE)]
        options = [it for it in options if not (it.startswith("move:") and f"drift:{it[5:]}" in options)]
        results = [self.after(machine, it) for it in options]
        if prompt.kind == "explore":
            # Stopping is always possible, and building or fighting where the ship is must be tried.
            moves = [it for option, it in zip(options, results, strict=True) if option.count(":") == 2]
            moves.sort(key=lambda it: -self._judge(it.state))
            results = [it for it in results if it not in moves[width:]]
            return max(self._best(it, 1) for it in results)
        if prompt.kind not in _UNFINISHED and len(results) > 1:
            results = [max(results, key=lambda it: self._judge(it.state))]
        return max(self._best(it, width if prompt.kind != "action" else 1) for it in results)
