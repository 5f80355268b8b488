"""What a bot is, and all that it gets to see."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any, Protocol, Self

from starhall.kernel.errors import IllegalMove
from starhall.kernel.game import Game
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, message


class Turn:
    """One decision, as the seat that owes it sees it. It stays as it is when the game goes on."""

    def __init__(self, machine: Machine, prompt: Prompt, next_seed: Callable[[], int]) -> None:
        machine = machine.clone()
        self.prompt = prompt.copy()
        # Closures keep the game out of the attributes, where a bot could read secrets by accident.
        self._list: Callable[[], tuple[str, ...]] = lambda: machine.asides(prompt.seat)
        self._look: Callable[[], Any] = lambda: machine.view(prompt.seat)
        self._redeal: Callable[[], Machine] = lambda: machine.determinize(prompt.seat, next_seed())

    @classmethod
    def of(cls, game: Game, seat: int, seed: int | None = None) -> Self:
        """The public way to make one. An offer to the seat comes before its prompt.

        Raises `IllegalMove` if it has neither.
        """
        machine = game._machine
        seat = machine.checked_seat(seat, IllegalMove)
        prompt = machine.question_for(seat)
        if prompt is None:
            raise IllegalMove(message("move-not-asked", seat=seat))
        return cls(machine, prompt, _Seeds(seed).next)

    @cached_property
    def asides(self) -> tuple[str, ...]:
        return self._list()

    @cached_property
    def view(self) -> Any:
        return self._look()

    def sample(self) -> Game:
        """A game that fits all that this seat knows, dealt afresh at each call. It builds no events."""
        machine = self._redeal()
        machine.telling = False
        return Game(machine)


class _Seeds:
    """Seeding costs as much as the rest of a turn, and many bots never sample, so it is put off."""

    def __init__(self, seed: int | None) -> None:
        self._seed = seed

    @cached_property
    def _random(self) -> Random:
        return Random(self._seed)

    def next(self) -> int:
        return self._random.getrandbits(64)


class Bot(Protocol):
    def choose(self, turn: Turn) -> str:
        """One of `turn.prompt.options` or `turn.asides`."""
