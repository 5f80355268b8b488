"""The numbered choices of one question in the terminal, and reading which of them a person typed."""

import re
from itertools import pairwise

from rich.table import Table

from starhall.cli.inputs import InputError
from starhall.kernel.errors import quoted
from starhall.kernel.language import Phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, message
from starhall.kernel.tools import AsideNarrator

MOST_ASIDES_UNFOLDED = 2


class Menu:
    def __init__(self, machine: Machine, prompt: Prompt, narrator: AsideNarrator, say: Phrasebook) -> None:
        self.prompt = prompt
        self.view = view = machine.view(prompt.seat)
        self._machine, self._say = machine, say
        asides = machine.asides(prompt.seat)
        choices = list(dict.fromkeys([*prompt.options, *asides]))
        self._words = [
            narrator.aside(view, it) if it in asides else narrator.option(view, prompt, it) for it in choices
        ]
        # Amounts that begin with none are numbered from 0, so that each is typed as itself.
        first = 0 if str(self._words[0]).split()[:1] == ["0"] else 1
        self._numbered = {str(number): option for number, option in enumerate(choices, first)}

    def grid(self, unfolded: bool) -> Table:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(justify="right", style="bold cyan")
        answers = len(self.prompt.options)
        for at, number in enumerate(self._numbered):
            if at == answers and not unfolded and len(self._numbered) - answers > MOST_ASIDES_UNFOLDED:
                grid.add_row("a", self._say("play-asides-folded"), style="dim")
                break
            if at == answers:
                grid.add_row("", self._say("play-asides"), style="dim")
            grid.add_row(number, self._words[at])
        return grid

    def chosen(self, line: str) -> list[str]:
        prompt, numbered = self.prompt, self._numbered
        options = [numbered.get(word, word) for word in re.split(r"[\s,]+", line)]
        for option in options:
            if option not in numbered.values():
                limits = {"first": min(map(int, numbered)), "last": max(map(int, numbered))}
                raise InputError(message("play-not-understood", value=quoted(option), **limits))
        # Several numbers answer the pieces of one question or one aside, and never run on into the next.
        if all(it in prompt.options for it in options):
            wanted = prompt.context.get("left", len(options) if "picked" in prompt.context else 1)
            # A closing word, such as `done`, is no piece.
            closing = "left" in prompt.context and ":" not in options[-1]
            if len(options) - closing > wanted:
                raise InputError(message("play-too-many", count=wanted))
        trial = self._machine.clone()
        for last, option in pairwise(options):
            outcome = trial.play(prompt.seat, last)
            asked = trial.prompt_of(prompt.seat)
            if last in prompt.options:
                fits = asked is not None and asked.kind == prompt.kind and option in asked.options
            else:
                fits = not outcome.reports and trial.is_aside(prompt.seat, option)
            if outcome.stops or not fits:
                raise InputError(message("play-not-together"))
        return options
