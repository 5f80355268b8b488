"""What a bot worker does: from a saved position, play the bots' moves until only people have a choice."""

import logging
import time
from collections.abc import Container
from random import Random

from msgspec import Struct

from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import table_bot
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, PASS, Prompt, Seat
from starhall.kernel.turn import Turn

log = logging.getLogger(__name__)

RUN_SECONDS = 0.25
"""Slow bots hand in what they have after this long, so that people see the game move."""


class Job(Struct, frozen=True):
    save: bytes
    bots: dict[Seat, str]
    most_choices: int = 100
    patient: bool = False
    """The table holds each window open, so the run stops at one, and makes no forced pass."""


class Choice(Struct, frozen=True):
    """Forced passes are not listed: whoever plays a run again makes them too."""

    seat: Seat
    option: str
    ends_batch: bool


def think(job: Job) -> list[Choice]:
    machine, random = saving.decode(job.save), Random()
    bots = {seat: _Dependable(machine, name, random) for seat, name in job.bots.items()}
    bench = Bench(bots, lambda _: random.getrandbits(64))
    deadline = time.monotonic() + RUN_SECONDS
    choices: list[Choice] = []
    passing = () if job.patient else range(len(machine.state.players))
    try:
        _make_forced_passes(machine, passing)
    except Exception:
        log.exception("The rules of %s failed on a forced pass", machine.rules.id)
        return []
    while prompt := next_prompt(machine, bots):
        asides, was_in_window = machine.asides(prompt.seat), machine.in_window
        step = _play_first_that_works(machine, prompt, bench.choose(machine, prompt), random, passing)
        if step is None:
            break
        machine, choice = step
        choices.append(choice)
        # An aside can open a window too, and an accepted offer can start one again.
        preparing = was_in_window and choice.option in asides and prompt.kind != OFFER
        if job.patient and (was_in_window or machine.in_window) and not preparing:
            break
        # A pause in a window would show that a bot has a choice there. One among asides would hide
        # from the next run how many have been made.
        may_pause = not machine.in_window and choice.option not in asides
        if may_pause and (len(choices) >= job.most_choices or time.monotonic() > deadline):
            break
    return choices


class _Dependable:
    """A bot that plays at random where it fails."""

    def __init__(self, machine: Machine, name: str, random: Random) -> None:
        self._game, self._name, self._random = machine.rules.id, name, random
        self._key = machine.chance.key  # No other game has it.

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        try:
            option = table_bot(self._game, self._name, (self._key, prompt.seat), self._random).choose(turn)
            if option not in prompt.options and option not in turn.asides:
                raise LookupError(f"{option!r} is not an option")
        except (Exception, SystemExit):
            log.exception(
                "The bot %s failed at a %s prompt, and plays at random instead", self._name, prompt.kind
            )
            return self._random.choice(prompt.options)
        return str(option)


def _play_first_that_works(
    machine: Machine, prompt: Prompt, wanted: str, random: Random, passing: Container[Seat]
) -> tuple[Machine, Choice] | None:
    for option in [wanted, *random.sample(prompt.options, len(prompt.options))]:
        trial = machine.clone()
        try:
            stops = trial.play(prompt.seat, option).stops
            return trial, Choice(prompt.seat, option, _make_forced_passes(trial, passing) or stops)
        except Exception:
            log.exception("The rules of %s failed on a bot's move", machine.rules.id)
    return None


def _make_forced_passes(machine: Machine, seats: Container[Seat]) -> bool:
    """True if there were any."""
    passed = False
    for seat in machine.forced_passers(seats):
        machine.apply(seat, PASS)
        passed = True
    return passed
