"""A bot in its seat for one game, in this process."""

import random
import sys
from collections.abc import Callable, Sequence
from random import Random
from time import perf_counter
from typing import Protocol, TypeAlias

from starhall.bots.bench import Bench
from starhall.bots.faults import Fault, ask
from starhall.bots.registry import BotMaker
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat
from starhall.kernel.turn import Bot

Move: TypeAlias = tuple[int, str]
"""A seat and its option."""


class Player(Protocol):
    def answer(self, machine: Machine, prompt: Prompt, moves: Sequence[Move]) -> tuple[str, float]:
        """An option, and the seconds that it took. `moves` are all the game's so far. Raises `Fault`."""


class LocalPlayer:
    def __init__(self, make: BotMaker, seed: int, seat: Seat) -> None:
        # Each seat has streams of its own, so one bot's thinking never shifts another's luck.
        samples = Random(f"{seed} samples {seat}")
        self._bench = Bench({seat: make(Random(f"{seed} bot {seat}"))}, lambda _: samples.getrandbits(64))

    def answer(self, machine: Machine, prompt: Prompt, moves: Sequence[Move]) -> tuple[str, float]:
        started = perf_counter()
        return ask(self._bench, machine, prompt), perf_counter() - started


def own_player(make: Callable[[], Bot], seed: int, seat: Seat) -> LocalPlayer:
    """For a process that holds no other bot: it seeds the generators that a user's code reaches for."""

    def seeded(luck: Random) -> Bot:
        seed_libraries(luck.getrandbits(32))
        try:
            return make()
        except (Exception, SystemExit) as error:
            raise Fault.of(error) from error

    return LocalPlayer(seeded, seed, seat)


def seed_libraries(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
