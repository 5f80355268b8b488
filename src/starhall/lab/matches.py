"""One game between bots."""

from collections.abc import Mapping, Sequence
from random import Random
from time import perf_counter
from typing import Any

from msgspec import Struct

from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import BotMaker
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, Result
from starhall.kernel.registry import find_rules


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
    bots = {seat: make(Random(f"{seed} bot {seat}")) for seat, make in enumerate(makers)}
    samples = [Random(f"{seed} samples {seat}") for seat in bots]
    bench = Bench(bots, lambda seat: samples[seat].getrandbits(64))
    decisions, seconds = [0] * len(bots), [0.0] * len(bots)
    while prompt := next_prompt(machine, bots):
        seat = prompt.seat
        # A forced pass is no decision, and would flatter the mean time to think.
        decisions[seat] += prompt.kind == OFFER or not machine.must_pass(seat)
        started = perf_counter()
        option = bench.choose(machine, prompt)
        seconds[seat] += perf_counter() - started
        machine.apply(seat, option)
    result = machine.result
    assert result is not None
    return Match(result, machine.state.round, decisions, seconds)
