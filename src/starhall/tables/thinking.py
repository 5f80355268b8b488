"""What a bot worker does: from a saved position, play the bots' moves until only people are asked."""

import logging
import time
from random import Random

from msgspec import Struct

from starhall.bots.bench import next_prompt
from starhall.bots.registry import find_bot
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat
from starhall.kernel.turn import Turn

log = logging.getLogger(__name__)

RUN_SECONDS = 0.25
"""Slow bots hand in what they have after this long, so that people see the game move."""


class Job(Struct, frozen=True):
    save: bytes
    bots: dict[Seat, str]
    most_choices: int = 100


class Choice(Struct, frozen=True):
    seat: Seat
    option: str
    final: bool


def think(job: Job) -> list[Choice]:
    machine, random = saving.decode(job.save), Random()
    deadline = time.monotonic() + RUN_SECONDS
    choices: list[Choice] = []
    while prompt := next_prompt(machine, job.bots):
        wanted = _ask(job.bots[prompt.seat], machine, prompt, random)
        step = _play_first_that_works(machine, prompt, wanted, random)
        if step is None:
            break
        machine, choice = step
        choices.append(choice)
        if len(choices) >= job.most_choices or time.monotonic() > deadline:
            break
    return choices


def _ask(name: str, machine: Machine, prompt: Prompt, random: Random) -> list[str]:
    """The bot's option, or none if the bot fails."""
    try:
        turn = Turn(machine, prompt, lambda: random.getrandbits(64))
        option = find_bot(machine.rules.id, name)(random).choose(turn)
        if option not in prompt.options and option not in turn.asides:
            raise LookupError(f"{option!r} is not an option")
    except Exception:
        log.exception("The bot %s failed at a %s prompt, and plays at random instead", name, prompt.kind)
        return []
    return [str(option)]


def _play_first_that_works(
    machine: Machine, prompt: Prompt, wanted: list[str], random: Random
) -> tuple[Machine, Choice] | None:
    for option in [*wanted, *random.sample(prompt.options, len(prompt.options))]:
        trial = machine.clone()
        try:
            return trial, Choice(prompt.seat, option, trial.play(prompt.seat, option).final)
        except Exception:
            log.exception("The rules of %s failed on a bot's move", machine.rules.id)
    return None
