"""Moves as a player would name them, from the narrator that a game has for the terminal."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from starhall.bots.advice import Appraisal
from starhall.kernel.language import phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Prompt, Seat
from starhall.kernel.tools import Narrator, find_tool
from starhall.tables.coach.records import Advice

_COST = re.compile(r"^[<(\[]\d+[>)\]] ")
"""A terminal's stand-in for the shape that is printed on a card."""


class Namer:
    """For one prompt. `sample` is a redeal, since a move is played on it to word its later options."""

    def __init__(self, sample: Machine, prompt: Prompt, language: str) -> None:
        narrator: type[Narrator] | None = find_tool(sample.rules, "narrator")
        if narrator is None:
            raise LookupError(f"{sample.rules.id} has no narrator")
        names = [f"{{{seat}}}" for seat in range(len(sample.state.players))]
        self._narrator = narrator(phrasebook(language), sample.state.options, names, prompt.seat)
        self._sample, self._prompt = sample, prompt

    def question(self) -> str:
        return self._narrator.prompt(self._prompt)

    def appraised(self, appraisal: Appraisal) -> Advice:
        changes = {name: float(it) for name, it in appraisal.changes.items()}
        return self.advice(appraisal.options, round(float(appraisal.chance), 4), changes)

    def advice(self, options: Sequence[str], chance: float | None, changes: dict[str, float]) -> Advice:
        """Its name covers all the pieces that answer the first question, such as two cards to discard."""
        made: list[str] = []
        names: list[tuple[str, str]] = []
        then: list[str] = []
        for machine, prompt, option in self._steps(options):
            # A bare word later on, such as "done", only closes what came before.
            if not made or ":" in option:
                title, note = _parts(self._narrator.option(machine.view(prompt.seat), prompt, option))
                if prompt.kind == self._prompt.kind and not then:
                    names.append((title, note))
                else:
                    then.append(title)
            made.append(str(option))
        name = ", ".join(_counted(title for title, _ in names))
        return Advice(made, name, names[0][1] if len(names) == 1 else "", _counted(then), chance, changes)

    def _steps(self, options: Sequence[str]) -> Iterator[tuple[Machine, Prompt, str]]:
        """What follows a roll, a draw or a rival's choice is a guess, and is left out."""
        machine, prompt = self._sample.clone(), self._prompt
        for option, following in zip(options, [*options[1:], None], strict=True):
            yield machine, prompt, option
            asked = play_on(machine, prompt.seat, option) if following else None
            if asked is None or following not in asked.options:
                return
            prompt = asked


def play_on(sample: Machine, seat: Seat, option: str) -> Prompt | None:
    """The seat's next prompt if nobody reacts. None if chance or another seat comes first."""
    counter = sample.chance.counter
    if sample.apply(seat, option).joined:
        return None
    while sample.in_window and PASS in (asked := sample.prompts()[0]).options:
        sample.apply(asked.seat, PASS)
    return sample.prompt_of(seat) if sample.chance.counter == counter else None


def _parts(words: object) -> tuple[str, str]:
    """The title and the note, which a narrator dims."""
    assert isinstance(words, Text)
    title, notes = list(words.plain), []
    for start, end, style in words.spans:
        if style == "dim":
            title[start:end] = [""] * (end - start)
            notes.append(words.plain[start:end])
    note = "".join(it for it in notes if it.startswith(" "))
    return _COST.sub("", "".join(title)).strip(), note.strip()


def _counted(titles: Iterable[str]) -> list[str]:
    return [title if count == 1 else f"{title} ×{count}" for title, count in Counter(titles).items()]
