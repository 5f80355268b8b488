"""Runs a game: its state, its chance and its pending steps. It knows every secret, so it stays private."""

import operator
from bisect import insort
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, Self, SupportsIndex

from msgspec import Struct

from starhall.kernel.chance import Chance
from starhall.kernel.copying import copier
from starhall.kernel.errors import IllegalMove, SetupError, StarhallError, quoted
from starhall.kernel.flow import Flow, Suspended
from starhall.kernel.options import read_options
from starhall.kernel.records import PASS, Message, Prompt, Report, Result, Seat, message
from starhall.kernel.rules import Rules
from starhall.kernel.steps import Fork, Lane, Step, Steps

MOST_TEXT = 160

_BACKWARDS = slice(None, None, -1)
_SEAT = operator.attrgetter("seat")
_NO_LANES: Mapping[Seat, Lane] = {}


class Outcome(Struct, frozen=True):
    """What a move did."""

    reports: list[Report]
    final: bool
    """It rolled, drew, revealed, or was seen to prompt another seat."""
    handed_on: bool
    """It prompted another seat within a reaction window, which only those two can know."""
    apart: bool
    """It was an aside, and play stands where it stood."""

    @property
    def stops(self) -> bool:
        return self.final or self.handed_on


class Machine:
    __slots__ = ("_asides", "_copy_state", "chance", "main", "rules", "state", "telling")

    def __init__(self, rules: Rules[Any], state: Any, chance: Chance, main: Lane) -> None:
        self.rules = rules
        self.state = state
        self.chance = chance
        self.main = main
        self.telling = True
        self._copy_state: Callable[[Any], Any] = copier(rules.state_type)
        self._asides: dict[Seat, tuple[str, ...]] | None = None

    @classmethod
    def start(
        cls, rules: Rules[Any], players: int, seed: int | None, options: Mapping[str, Any]
    ) -> tuple[Self, list[Report]]:
        """A new game at its first prompt, and what happened in its set-up."""
        mistakes: list[Message] = []
        counts = rules.player_counts
        if _whole(players) not in counts:
            limits = {"fewest": counts[0], "most": counts[-1]}
            mistakes.append(message("setup-players", game=rules.name, players=quoted(players), **limits))
        if seed is not None and _whole(seed) is None:
            mistakes.append(message("setup-seed", seed=quoted(seed)))
        try:
            chosen = read_options(rules.name, rules.options_type, options)
        except SetupError as error:
            mistakes.extend(error.causes)
        if mistakes:
            raise SetupError(*mistakes)
        state, steps = rules.set_up(int(players), chosen)
        machine = cls(rules, state, Chance.from_seed(_whole(seed), b"game"), Lane([*reversed(steps)]))
        return machine, machine.resume()

    @property
    def over(self) -> bool:
        return not self.main.steps

    @property
    def result(self) -> Result | None:
        return None if self.main.steps else self.rules.result(self.state)

    @property
    def in_window(self) -> bool:
        return self.main.prompt is not None and self.main.in_window

    def prompts(self) -> list[Prompt]:
        """In seat order."""
        if self.main.prompt is not None:
            return [self.main.prompt]
        prompts: list[Prompt] = []
        for lane in self._open_lanes().values():
            if (prompt := lane.prompt) is None:
                continue
            if prompts and prompts[-1].seat > prompt.seat:
                insort(prompts, prompt, key=_SEAT)
            else:
                prompts.append(prompt)
        return prompts

    def prompt_of(self, seat: Seat) -> Prompt | None:
        lane = self._asking(seat)
        return None if lane is None else lane.prompt

    def waiting_for(self) -> list[Seat]:
        """The seats that everyone may know are being asked: not those in a reaction window."""
        lanes = [self.main, *self._open_lanes().values()]
        return sorted(lane.prompt.seat for lane in lanes if lane.prompt is not None and not lane.in_window)

    def asides(self, seat: Seat) -> tuple[str, ...]:
        seat = self.checked_seat(seat)
        if self.rules.asides is None or self.over:
            return ()
        known = {} if self._asides is None else self._asides
        if seat not in known:
            known[seat] = tuple(self.rules.asides.options(self.state, seat))
        return known[seat]

    def remember_asides(self) -> None:
        """Until the next move. For one who asks for them often, and alters the state in no other way."""
        if self._asides is None:
            self._asides = {}

    def is_aside(self, seat: Seat, option: str) -> bool:
        return self._as_listed(option) in self.asides(seat)

    def offer_to(self, seat: Seat) -> Prompt | None:
        """An offer that the seat can answer now. It blocks nobody, so it is not among `prompts`."""
        asides = self.rules.asides
        if asides is None or asides.awaiting is None or self.over:
            return None
        return asides.awaiting(self.state, seat)

    def question_for(self, seat: Seat) -> Prompt | None:
        """What a bot in this seat is asked next: an offer before its prompt."""
        return self.offer_to(seat) or self.prompt_of(seat)

    def must_pass(self, seat: Seat) -> bool:
        """The seat is asked in a reaction window, and has nothing to play."""
        lane = self._asking(seat)
        if lane is None or lane.prompt is None:
            return False
        return lane.in_window and lane.prompt.options == (PASS,)

    def forced_passers(self, seats: Container[Seat]) -> Iterator[Seat]:
        """Each of these seats that must pass, for as long as one must. The caller makes the passes."""
        while passers := [it.seat for it in self.prompts() if it.seat in seats and self.must_pass(it.seat)]:
            yield passers[0]

    def view(self, seat: Seat | None) -> Any:
        return self.rules.view(self.state, None if seat is None else self.checked_seat(seat))

    def checked_seat(self, seat: Seat, error: type[StarhallError] = StarhallError) -> Seat:
        number = _whole(seat)
        count = len(self.state.players)
        if number is None or not 0 <= number < count:
            raise error(message("move-no-such-seat", seat=quoted(seat), last=count - 1))
        return number

    def apply(self, seat: Seat, option: str) -> Flow:
        """Make a move, and run on to the next prompts. The flow holds what happened."""
        self._asides = None
        if type(seat) is not int:
            seat = self.checked_seat(seat, IllegalMove)
        main = lane = self.main
        if main.prompt is None:
            lanes = self._open_lanes()
            lane = lanes.get(seat, main)
        prompt = lane.prompt
        if prompt is None or prompt.seat != seat or option not in prompt.options:
            flow = Flow(self.chance, self.telling)
            self._take_aside(flow, self.checked_seat(seat, IllegalMove), option)
            self._run(flow)
            return flow
        step = lane.steps[-1]
        assert type(step) is Step
        answers = (*step.answers, (seat, prompt.kind, str(option)))
        flow, lane.prompt = Flow(self.chance, self.telling, answers, lane.notes), None
        self._advance(lane, flow, lane is main)
        if lane is not main:
            for other in lanes.values():
                if other.prompt is not None:
                    return flow
        if main.prompt is None:
            self._run(flow)
        return flow

    def play(self, seat: Seat, option: str) -> Outcome:
        """`apply`, for a table, which must also know whether the move can be built on or taken back."""
        counter, asked, place, in_window = self.chance.counter, self.prompts(), self._place(), self.in_window
        answers = any(prompt.seat == seat and option in prompt.options for prompt in asked)
        flow = self.apply(seat, option)
        apart = not answers and self._place() == place
        prompted = not apart and any(it.seat != seat and it not in asked for it in self.prompts())
        unseen = answers and in_window and self.in_window and not flow.told
        learnt = bool(flow.reveals) or flow.joined or self.chance.counter != counter
        final = learnt or self.over or (prompted and not unseen)
        return Outcome(flow.reports, final, prompted and not final, apart)

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules = self.rules
        twin.state = self._copy_state(self.state)
        twin.chance = Chance(self.chance.key, self.chance.counter)
        twin.main = self.main.copy()
        twin.telling = self.telling
        twin._copy_state = self._copy_state
        twin._asides = None
        return twin

    def determinize(self, seat: Seat | None, seed: int | None) -> Self:
        seat = None if seat is None else self.checked_seat(seat)
        if seed is not None and _whole(seed) is None:
            raise SetupError(message("setup-seed", seed=quoted(seed)))
        twin = self.clone()
        twin.chance = Chance.from_seed(_whole(seed), b"redeal")
        self.rules.redeal(twin.state, seat, twin.chance)
        for lane in twin.lanes():
            _forget_unseen_answers(lane, seat)
        twin.resume()
        return twin

    def resume(self) -> list[Report]:
        """Put every pending question afresh, as the state under it may have changed."""
        self._asides = None
        self._forget_prompts()
        flow = Flow(self.chance, self.telling)
        self._run(flow)
        return flow.reports

    def lanes(self) -> Iterator[Lane]:
        yield self.main
        for step in self.main.steps:
            if isinstance(step, Fork):
                yield from step.lanes.values()

    def _place(self) -> object:
        """Where play stands, whatever its step has been told so far."""
        if self.main.prompt is None:
            return self.prompts()
        step = self.main.steps[-1]
        assert isinstance(step, Step)
        return len(self.main.steps), step.kind, step.args

    def _open_lanes(self) -> Mapping[Seat, Lane]:
        steps = self.main.steps
        return top.lanes if steps and type(top := steps[-1]) is Fork else _NO_LANES

    def _asking(self, seat: Seat) -> Lane | None:
        prompt = self.main.prompt
        if prompt is not None:
            return self.main if prompt.seat == seat else None
        return self._open_lanes().get(seat)

    def _forget_prompts(self) -> None:
        for lane in self.lanes():
            lane.prompt = None

    def _as_listed(self, option: str) -> str:
        """Without the player's own text."""
        asides = self.rules.asides
        stems = asides.with_text if asides is not None and isinstance(option, str) else ()
        return next((stem for stem in stems if option.startswith(stem)), option)

    def _take_aside(self, flow: Flow, seat: Seat, option: str) -> None:
        asides, listed = self.rules.asides, self._as_listed(option)
        if asides is None or listed not in self.asides(seat):
            raise IllegalMove(self._refusal(seat, option))
        if len(text := option[len(listed) :]) > MOST_TEXT or not text.isprintable():
            raise IllegalMove(message("move-bad-text", most=MOST_TEXT))
        in_window, steps = self.in_window, self.main.steps
        self._forget_prompts()
        following = asides.take(self.state, flow, seat, option)
        if in_window and flow.reopening and isinstance(top := steps[-1], Step):
            steps[-1] = Step(top.kind, top.args, ())
        if flow.unwinding is not None:
            self._unwind(steps, flow)
        steps += following[_BACKWARDS]

    def _refusal(self, seat: Seat, option: str) -> Message:
        if self.over:
            return message("move-game-over")
        asides = self.rules.asides
        explain_aside = asides.explain if asides and isinstance(option, str) else None
        if explain_aside and (reason := explain_aside(self.state, seat, option)):
            return reason
        prompt = self.prompt_of(seat)
        if prompt is None:
            return message("move-not-asked", seat=seat)
        explain = self.rules.explain
        reason = explain(self.state, prompt, option) if explain and isinstance(option, str) else None
        options = ", ".join(prompt.options)
        return reason or message(
            "move-not-an-option", option=quoted(option), kind=prompt.kind, options=options
        )

    def _run(self, flow: Flow) -> None:
        main = self.main
        while main.steps and main.prompt is None:
            top = main.steps[-1]
            if type(top) is not Fork:
                self._advance(main, flow, True)
            elif self._run_lanes(top, flow):
                main.steps.pop()
            else:
                return

    def _run_lanes(self, fork: Fork, flow: Flow) -> bool:
        """True once every lane is done. Parked lanes draw, in their order, when no lane is asking."""
        for may_draw in (False, True):
            asking = False
            for lane in fork.lanes.values():
                if lane.prompt is None and lane.steps:
                    self._advance(lane, flow, may_draw)
                if lane.prompt is not None:
                    asking = True
            if asking:
                return False
            flow.joined = True
        return True

    def _advance(self, lane: Lane, flow: Flow, may_draw: bool) -> None:
        """Run a lane until it asks, parks, forks or ends. The flow may bring its top step's answers."""
        steps, state, watched = lane.steps, self.state, type(self) is not Machine
        while steps:
            step = steps[-1]
            if type(step) is not Step:
                if lane is not self.main:
                    raise RuntimeError("together() cannot be used inside a lane")
                return
            if not may_draw and step.kind.draws:
                return
            if step.answers and not flow.answers:
                flow.answers = step.answers
            run, args = step.kind.run, step.args
            try:
                # Calls without `*args` are cheaper, and few steps take more than two.
                if watched:
                    following = self._call(step, flow)
                elif not args:
                    following = run(state, flow)
                elif len(args) == 1:
                    following = run(state, flow, args[0])
                elif len(args) == 2:
                    following = run(state, flow, args[0], args[1])
                else:
                    following = run(state, flow, *args)
            except Suspended as suspended:
                lane.prompt, lane.in_window = suspended.args
                lane.notes = flow.notes
                if flow.answers:
                    steps[-1] = Step(step.kind, args, flow.answers[: flow.recalled])
                return
            finally:
                if flow.answers:
                    flow.answers, flow.recalled = (), 0
                if flow.notes:
                    flow.notes, flow.noted = (), 0
            steps.pop()
            if flow.unwinding is not None:
                self._unwind(steps, flow)
            if following:
                steps += following if len(following) == 1 else following[_BACKWARDS]

    def _call(self, step: Step, flow: Flow) -> Steps:
        """A subclass runs every step through here, so that it can watch them."""
        return step.kind.run(self.state, flow, *step.args)

    @staticmethod
    def _unwind(steps: list[Step | Fork], flow: Flow) -> None:
        assert flow.unwinding is not None
        (target,), flow.unwinding = flow.unwinding, None
        while steps and not (isinstance(top := steps[-1], Step) and top.kind is target):
            steps.pop()
        if target is not None and not steps:
            raise RuntimeError(f"no {target.name} step is pending to unwind to")


def _forget_unseen_answers(lane: Lane, seat: Seat | None) -> None:
    """A seat knows that a step got as far as its own questions, and no more."""
    being_asked = lane.prompt is not None and lane.prompt.seat == seat
    for place, step in enumerate(lane.steps[:-1] if being_asked else lane.steps):
        if isinstance(step, Step) and step.answers:
            known = max((at + 1 for at, answer in enumerate(step.answers) if answer[0] == seat), default=0)
            lane.steps[place] = Step(step.kind, step.args, step.answers[:known])


def _whole(value: object) -> int | None:
    """NumPy's integers are welcome; booleans and floats are mistakes."""
    if type(value) is int:
        return value
    return operator.index(value) if isinstance(value, SupportsIndex) and type(value) is not bool else None
