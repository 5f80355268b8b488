"""What a worker does for a hint."""

import hashlib
from itertools import accumulate
from random import Random

import msgspec

from starhall.bots.advice import Adviser, Appraisal
from starhall.bots.registry import table_bot
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat
from starhall.kernel.turn import Turn
from starhall.tables.coach.records import Advice, Hint
from starhall.tables.coach.words import Namer, play_on

BOT = "hard"
SHOWN = 3
MOST_PIECES = 24


class Consultation:
    """The coach at one prompt. Its chance is seeded by what the seat knows, so it can tell nothing more."""

    def __init__(self, machine: Machine, prompt: Prompt) -> None:
        known = msgspec.json.encode([machine.view(prompt.seat), prompt], order="sorted")
        self._random = Random(hashlib.blake2b(known).digest())
        self._bot = table_bot(machine.rules.id, BOT, None, self._random)
        self._prompt = prompt
        self._sample = machine.determinize(prompt.seat, self._random.getrandbits(64))

    def namer(self, language: str) -> Namer:
        return Namer(self._sample, self._prompt, language)

    def chance(self) -> float | None:
        if not isinstance(self._bot, Adviser):
            return None
        return round(float(self._bot.chance(self._turn(self._sample, self._prompt))), 4)

    def appraisals(self) -> list[Appraisal]:
        """A bot ranks by its lead too, and no move is to look better than one that it prefers."""
        if not isinstance(self._bot, Adviser) or len(self._prompt.options) < 2:
            return []
        found = self._bot.appraise(self._turn(self._sample, self._prompt))
        ceilings = accumulate((it.chance for it in found), min)
        return [Appraisal(it.options, most, it.changes) for it, most in zip(found, ceilings, strict=True)]

    def plain_choice(self) -> list[str]:
        """With every piece of it, as a screen gathers them into one decision."""
        machine, prompt, options = self._sample.clone(), self._prompt, list[str]()
        while True:
            options.append(self._bot.choose(self._turn(machine, prompt)))
            asked = play_on(machine, prompt.seat, options[-1])
            if asked is None or asked.kind != prompt.kind or len(options) == MOST_PIECES:
                return options
            if ":" not in options[-1]:  # It closed the question, and this is another of its kind.
                return options
            prompt = asked

    def _turn(self, machine: Machine, prompt: Prompt) -> Turn:
        turn = Turn(machine, prompt, lambda: self._random.getrandbits(64))
        turn.asides = ()  # The question is what to answer, not what to offer first.
        return turn


def hint_at(machine: Machine, prompt: Prompt, language: str) -> Hint:
    coach = Consultation(machine, prompt)
    namer, moves = coach.namer(language), dict[tuple[str, str], Advice]()
    for appraisal in coach.appraisals():
        move = namer.appraised(appraisal)
        moves.setdefault((move.name, move.note), move)  # Of the ways to go on with one move, the best.
        if len(moves) == SHOWN:
            break
    return Hint(namer.question(), [*moves.values()] or [namer.advice(coach.plain_choice(), None, {})])


def give_hint(job: tuple[bytes, Seat, str]) -> Hint:
    save, seat, language = job
    machine = saving.decode(save)
    prompt = machine.prompt_of(seat)
    assert prompt is not None
    return hint_at(machine, prompt, language)
