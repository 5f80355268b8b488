"""The public face of a game in progress."""

from collections.abc import Callable
from typing import Any

from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import Event, Prompt, Result
from starhall.kernel.registry import find_rules


class Game:
    """A game in progress, made by `new_game` or `load`. Seats count from 0."""

    __slots__ = ("_machine",)

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @property
    def over(self) -> bool:
        return not self._machine.main.steps

    @property
    def round(self) -> int:
        return int(self._machine.state.round)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self._machine.result

    def prompts(self) -> list[Prompt]:
        """The decisions now owed, at most one a seat, in seat order. Empty only when the game is over."""
        # `Prompt.copy` is spelt out, as every move of a playout comes through here.
        if (it := self._machine.main.prompt) is not None:
            return [Prompt(it.seat, it.kind, it.options, it.context.copy())]
        prompts = []
        for it in self._machine.prompts():
            prompts.append(Prompt(it.seat, it.kind, it.options, it.context.copy()))
        return prompts

    def asides(self, seat: int) -> tuple[str, ...]:
        """The options that this seat may apply unasked."""
        return self._machine.asides(seat)

    def apply(self, seat: int, option: str) -> list[Event]:
        """Make a move, and return what happened as that seat sees it.

        Raises `IllegalMove`, with the reason, and then nothing has changed.
        """
        return self._machine.apply(seat, option).events(seat)

    def view(self, seat: int | None) -> Any:
        """What this seat knows, or with None what a spectator knows, as a record that msgspec can encode."""
        return self._machine.view(seat)

    def clone(self) -> "Game":
        """An independent copy, which has the same secrets and will draw the same cards."""
        return Game(self._machine.clone())

    def determinize(self, seat: int | None, seed: int | None) -> "Game":
        """A copy with all that the seat cannot know dealt afresh. The rest, and `seed`, decide it."""
        return Game(self._machine.determinize(seat, seed))

    def save(self) -> bytes:
        """Versioned JSON for `load`. It holds every seat's secrets."""
        return saving.encode(self._machine)

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Callable[[bytes], "Game"], tuple[bytes]]:
        return load, (self.save(),)

    def __repr__(self) -> str:
        stage = "over" if self.over else f"round {self.round}"
        return f"<Game {self._machine.rules.id}, {len(self._machine.state.players)} players, {stage}>"


def new_game(id: str, players: int, seed: int | None = None, **options: Any) -> Game:
    """Start a game. A seed repeats it within one release. Bad settings raise `SetupError`."""
    machine, _ = Machine.start(find_rules(id), players, seed, options)
    return Game(machine)


def load(data: bytes | str) -> Game:
    """Open what `Game.save` gave, in this release or an earlier one. Bad data raises `SaveError`."""
    return Game(saving.decode(data))
