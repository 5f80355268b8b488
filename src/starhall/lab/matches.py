"""One game between bots."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from msgspec import Struct

from starhall.bots.registry import BotMaker
from starhall.kernel.machine import Machine
from starhall.kernel.records import Result
from starhall.kernel.registry import find_rules
from starhall.kernel.turn import Turn


class Match(Struct, frozen=True):
    """A finished game. The lists are by seat."""

    result: Result
    rounds: int
    decisions: list[int]
    seconds: list[float]


def play_match(game: str, makers: Sequence[BotMaker], seed: int, options: Mapping[str, Any]) -> Match:
    machine, _ = Machine.start(find_rules(game), len(makers), seed, options)
    machine.telling = False
    # Each seat has streams of its own, so one bot's thinking never shifts another's luck.
    bots = [make(Random(f"{seed} bot {seat}")) for seat, make in enumerate(makers)]
    sample_seeds = [partial(Random(f"{seed} samples {seat}").getrandbits, 64) for seat in range(len(bots))]
    decisions, seconds = [0] * len(bots), [0.0] * len(bots)
    while (result := machine.result) is None:
        prompt = machine.prompts()[0]
        seat = prompt.seat
        started = perf_counter()
        option = bots[seat].choose(Turn(machine, prompt, sample_seeds[seat]))
        seconds[seat] += perf_counter() - started
        decisions[seat] += 1
        machine.apply(seat, option)
    return Match(result, machine.state.round, decisions, seconds)
