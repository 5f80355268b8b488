"""What a worker does for a review: it judges past positions, each from what its seat knew then."""

import logging
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from starhall.bots.advice import Appraisal
from starhall.kernel import saving
from starhall.kernel.language import LANGUAGES
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Seat
from starhall.tables.coach.advising import Consultation
from starhall.tables.coach.records import Estimate, Slip

log = logging.getLogger(__name__)

PIECE_SECONDS = 1.0
LEAST_COST = 0.005
"""A smaller difference is noise."""


class Case(Struct, frozen=True):
    """A move in a table's history."""

    number: int
    seat: Seat
    cursor: int
    """Just before it, in the log of whoever the review is for."""
    charted: bool
    options: tuple[str, ...]
    """Empty unless they are to be judged."""


class Finding(Struct, frozen=True):
    estimate: Estimate | None = None
    weighed: bool = False
    slip: dict[str, Slip] | None = None
    """By language."""


class _Comparison(NamedTuple):
    at: int
    """The option's place in its batch."""
    coach: Consultation
    played: Appraisal
    best: Appraisal


def look_back(cases: Sequence[tuple[Case, bytes]]) -> list[Finding]:
    """Each case comes with the save before it. As many are judged as fit in a small piece of time."""
    deadline, findings = time.monotonic() + PIECE_SECONDS, []
    for case, save in cases:
        try:
            findings.append(_judge(case, saving.decode(save)))
        except Exception:
            # A rule may have been mended since the move was made.
            log.exception("The coach leaves move %d out of a review", case.number)
            findings.append(Finding())
        if time.monotonic() > deadline:
            break
    return findings


def _judge(case: Case, machine: Machine) -> Finding:
    estimate, round_, prompt = None, machine.state.round, machine.prompt_of(case.seat)
    if case.charted and prompt and (chance := Consultation(machine, prompt).chance()) is not None:
        estimate = Estimate(case.seat, case.cursor, round_, chance)
    compared = list(_comparisons(machine.clone(), case.seat, case.options))
    if not compared:
        return Finding(estimate)
    at, coach, played, best = max(compared, key=lambda it: it.best.chance - it.played.chance)
    if (cost := round(float(best.chance - played.chance), 4)) < LEAST_COST:
        return Finding(estimate, weighed=True)
    slip = {}
    for language in LANGUAGES:
        namer = coach.namer(language)
        moves = namer.appraised(played), namer.appraised(best)
        after = []
        if at and prompt and case.options[0] in prompt.options:
            begun = Consultation(machine, prompt).namer(language).advice(case.options[:at], None, {})
            after = [begun.name, *begun.then]
        slip[language] = Slip(case.cursor, round_, namer.question(), *moves, cost, after)
    return Finding(estimate, True, slip)


def _comparisons(machine: Machine, seat: Seat, options: Sequence[str]) -> Iterator[_Comparison]:
    """For the options of a batch: what was played, and the best.

    An option is taken at the best that could follow it, and what did follow is judged in its turn.
    """
    foreseen: tuple[str, ...] = ()
    for at, option in enumerate(options):
        while at and machine.must_pass(seat) and not machine.is_aside(seat, option):
            machine.apply(seat, PASS)
        prompt = machine.prompt_of(seat)
        if foreseen[:1] == (option,):
            foreseen = foreseen[1:]
        elif prompt and option in prompt.options and len(prompt.options) > 1:
            coach = Consultation(machine, prompt)
            appraisals = coach.appraisals()
            own = next((it for it in appraisals if _can_begin(it, option)), None)
            foreseen = own.options[1:] if own and own.options[0] == option else ()
            if own:
                # Only what the seat did play is put down to it.
                whole = sorted(own.options) == sorted(options[at : at + len(own.options)])
                made = tuple(options[at : at + len(own.options)]) if whole else (option,)
                yield _Comparison(at, coach, Appraisal(made, own.chance, own.changes), appraisals[0])
        if at + 1 < len(options):
            machine.apply(seat, option)


def _can_begin(appraisal: Appraisal, option: str) -> bool:
    """Pieces of one sort, such as cards to discard, come in any order."""
    return option in appraisal.options and option.split(":")[0] == appraisal.options[0].split(":")[0]
