"""The tool `tutorial`: chapters that are played on the rules, by a learner in seat 0 and scripted rivals."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Prompt, Report, Seat
from starhall.kernel.rules import Rules
from starhall.kernel.steps import Lane, Steps

LEARNER = 0

Opening: TypeAlias = tuple[Machine, list[Report]]


@dataclass(frozen=True)
class Chapter:
    """Moves are regular expressions for options, with spaces between them."""

    opening: Callable[[], Opening]
    tasks: Mapping[str, str]
    """The learner's moves in order, under the names of the steps that ask for them."""
    rivals: Mapping[Seat, str] = field(default_factory=dict)
    """A rival makes its next move once that is on offer, and until then does as little as it can."""


@dataclass(frozen=True)
class Tutorial:
    chapters: Mapping[str, Chapter]
    idle: Sequence[str] = (PASS,)
    """The options of a rival who does little. With none on offer, it takes the first that is."""


def opening(rules: Rules[Any], state: Any, steps: Steps, *, in_round: int | None = None) -> Opening:
    """A prepared position, run up to its first prompt. `in_round` heads the log of a round that has begun."""
    machine = Machine(rules, state, Chance.from_seed(0, b"tutorial"), Lane([*reversed(steps)]))
    heading = [] if in_round is None else [Report("round", {"round": in_round})]
    return machine, [*heading, *machine.resume()]


class Lesson:
    """A chapter under way."""

    def __init__(self, tutorial: Tutorial, name: str) -> None:
        chapter = tutorial.chapters[name]
        self.machine, self.reports = chapter.opening()
        self.wanted = [(task, move) for task, moves in chapter.tasks.items() for move in moves.split()]
        self.scripts = {seat: moves.split() for seat, moves in chapter.rivals.items()}
        self._idle = tutorial.idle
        self._play_rivals()

    @property
    def task(self) -> str | None:
        """None once all are done."""
        return self.wanted[0][0] if self.wanted else None

    def accepted(self) -> list[str]:
        """The legal options that the learner's task allows now."""
        if not self.wanted:
            return []
        prompt = self.machine.prompt_of(LEARNER)
        legal = [*(prompt.options if prompt else ()), *self.machine.asides(LEARNER)]
        return _matching(self.wanted[0][1], legal)

    def play(self, options: Sequence[str]) -> int:
        """Make a batch, which stops where a table would stop it, and say how many options that was.

        It is 0 if one of them strays from the task. The lesson is then of no further use.
        """
        for applied, option in enumerate(options, 1):
            if option not in self.accepted():
                return 0
            del self.wanted[0]
            outcome = self.machine.play(LEARNER, option)
            self.reports += outcome.reports
            if self._play_rivals() or outcome.stops:
                return applied
        return len(options)

    def _play_rivals(self) -> bool:
        """And the learner's forced passes. True if there was any move to make."""
        machine, moved = self.machine, False
        while due := [it for it in machine.prompts() if it.seat != LEARNER or machine.must_pass(LEARNER)]:
            self.reports += machine.apply(due[0].seat, self._answer(due[0])).reports
            moved = True
        return moved

    def _answer(self, prompt: Prompt) -> str:
        script = self.scripts.get(prompt.seat)
        if script and (scripted := _matching(script[0], prompt.options)):
            del script[0]
            return scripted[0]
        return next((it for it in self._idle if it in prompt.options), prompt.options[0])


def _matching(move: str, options: Sequence[str]) -> list[str]:
    return [option for option in options if re.fullmatch(move, option)]
