"""Plays out a seat's own action on a sample of the game, to see what each option leads to."""

from starhall.bots.transgalactica.judge import Judge
from starhall.games.transgalactica.rounds import begin_actions, update_priority
from starhall.games.transgalactica.setup import draft, equip
from starhall.games.transgalactica.state import Galaxy, Stock
from starhall.games.transgalactica.turns import end_turn, follow, invite_followers, wrap_up
from starhall.kernel.flow import Flow
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat
from starhall.kernel.steps import Fork, Lane, Step, Steps

FREE = ("token:", "reserve:", "complete:", "senate:", "power:", "exchange:")

_LATER = (end_turn, follow, begin_actions, update_priority, draft, equip)
_FLIGHTS = ("move:", "drift:", "warp:", "jump:")
_MOST_MOVES = 120
"""For one option. A pack's effects can make long chains."""


class _Rehearsal(Machine):
    """It stops when the action is done."""

    __slots__ = ()

    def _call(self, step: Step, flow: Flow) -> Steps:
        return () if step.kind is wrap_up or step.kind is invite_followers else super()._call(step, flow)


def rehearsal(machine: Machine, seat: Seat) -> Machine:
    """Without all that is pending after the seat's present business, so that the round never moves on."""
    steps = machine.main.steps
    if isinstance(top := steps[-1], Fork):
        lane = top.lanes[seat]
    else:
        later = (at for at, it in enumerate(steps[:-1]) if isinstance(it, Step) and it.kind in _LATER)
        lane = Lane(steps[max(later, default=-1) + 1 :], machine.main.prompt)
    short = _Rehearsal(machine.rules, machine.state, machine.chance, lane)
    short.telling = False
    return short


class Search:
    def __init__(self, seat: Seat, judge: Judge, width: int) -> None:
        self._seat, self._judge, self._width = seat, judge, width
        self._moves = 0

    def after(self, machine: Machine, option: str) -> Machine:
        self._moves += 1
        machine = machine.clone()
        if not option.startswith(FREE):
            # A follower has no free actions. They are slow to list, and are judged at their own prompt.
            machine.state.following = "omni"
        machine.apply(self._seat, option)
        return machine

    def value(self, machine: Machine, option: str, *, narrow: bool = False) -> float:
        self._moves = 0
        return self._best(self.after(machine, option), 1 if narrow else self._width)

    def _best(self, machine: Machine, width: int) -> float:
        prompt = machine.main.prompt
        if (
            prompt is None
            or prompt.seat != self._seat
            or prompt.kind in ("turn", "free")
            or self._moves > _MOST_MOVES
        ):
            return self._judge(machine.state)
        options = self.likely(machine.state, prompt, width if prompt.kind == "explore" else 1)
        if len(options) > 1 and any(it.startswith("fight:") for it in options):
            options.remove("done")
        narrower = width if prompt.kind == "mode" else 1
        return max(self._best(self.after(machine, it), narrower) for it in options)

    def likely(self, game: Galaxy, prompt: Prompt, width: int) -> list[str]:
        """The options worth playing out: the `width` best of flights, or of bundles, and all the others."""
        options = [it for it in prompt.options if not it.startswith(FREE)]
        player, amounts = game.players[self._seat], prompt.context.get("amounts", {})
        if prompt.kind in ("resources", "pay", "deal"):
            sign = 1 if prompt.kind == "resources" else -1

            def kept(option: str) -> float:
                changes = zip(player.stock, amounts[option].values(), strict=True)
                return self._judge.stock(Stock(*(held + sign * it for held, it in changes)))

            return [
                *sorted(amounts, key=kept, reverse=True)[:width],
                *(it for it in options if it not in amounts),
            ]
        flights = [it for it in options if it.startswith(_FLIGHTS)]
        if not flights:
            return options
        onward = 0.7 if prompt.context.get("steps", 1) > 1 else 0.2

        def lure(option: str) -> float:
            fare = sum(amounts[option].values()) if option in amounts else 1.2 * option.startswith("warp:")
            return self._judge.lure(game, option.rpartition(":")[2], onward) - 0.7 * fare

        flights = [it for it in flights if not (it.startswith("move:") and f"drift:{it[5:]}" in options)]
        return [
            *sorted(flights, key=lure, reverse=True)[:width],
            *(it for it in options if not it.startswith(_FLIGHTS)),
        ]
