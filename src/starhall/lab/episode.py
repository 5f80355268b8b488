"""A game as the learning libraries play it: one seat at a time, by numbered actions."""

from collections.abc import Iterable
from operator import index
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from starhall.bots.bench import MOST_ASIDES, next_prompt
from starhall.kernel import saving
from starhall.kernel.errors import IllegalMove, quoted
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, Prompt, Report, Seat, message
from starhall.lab.encoding import encoding_for


class Episode:
    """Seats are asked as bots are: offers first, then in seat order."""

    def __init__(self, machine: Machine, asides_made: Iterable[int] = ()) -> None:
        self.machine = machine
        self.encoding = encoding_for(machine.rules.id, machine.state.options)
        self.seats = range(len(machine.state.players))
        self.asides_made = list(asides_made) or [0] * len(self.seats)
        """By seat, since it last answered a prompt of the game."""
        self.prompt = next_prompt(machine, self.seats)
        self._legal: dict[int, str] | None = None

    @property
    def legal(self) -> dict[int, str]:
        """What the seat being asked can do, by action."""
        if self._legal is None:
            options: tuple[str, ...] = ()
            if (prompt := self.prompt) is not None:
                spent = self.asides_made[prompt.seat] >= MOST_ASIDES
                options = prompt.options + (() if spent else self.machine.asides(prompt.seat))
            self._legal = self.encoding.legal(options)
        return self._legal

    def option(self, action: Any) -> str:
        """Raises `IllegalMove` for an action that cannot be taken now."""
        if self.prompt is None:
            raise IllegalMove(message("move-game-over"))
        actions = self.encoding.actions
        try:
            number = index(action)
        except TypeError:
            number = -1
        if isinstance(action, bool) or not 0 <= number < len(actions):
            last = len(actions) - 1
            raise IllegalMove(f"An action is a whole number from 0 to {last}, not {quoted(action)}.")
        if number not in self.legal:
            legal = ", ".join(f"{it} ({option})" for it, option in sorted(self.legal.items()))
            seat = self.prompt.seat
            raise IllegalMove(
                f"Seat {seat} cannot take action {number} ({actions[number]}). It can: {legal}."
            )
        return self.legal[number]

    def play(self, option: str) -> list[Report]:
        """One of `legal`, and the forced moves that follow it."""
        prompt = self.prompt
        assert prompt is not None
        answers = prompt.kind != OFFER and option in prompt.options
        self.asides_made[prompt.seat] = 0 if answers else self.asides_made[prompt.seat] + 1
        return self._apply(prompt.seat, option) + self.make_forced_moves()

    def make_forced_moves(self) -> list[Report]:
        """Each only when its seat's turn comes: made early, it would show the others that it was forced."""
        reports = []
        while (prompt := self.prompt) is not None and len(prompt.options) == 1:
            in_window = prompt.kind != OFFER and self.machine.must_pass(prompt.seat)
            if not in_window and len(self.legal) > 1:
                break
            if not in_window and prompt.kind != OFFER:
                self.asides_made[prompt.seat] = 0
            reports += self._apply(prompt.seat, prompt.options[0])
        return reports

    def _apply(self, seat: Seat, option: str) -> list[Report]:
        reports = self.machine.apply(seat, option).reports
        self.prompt, self._legal = next_prompt(self.machine, self.seats), None
        return list(reports)

    def prompt_of(self, seat: Seat) -> Prompt | None:
        return self.machine.question_for(seat)

    def observe(self, seat: Seat) -> NDArray[np.float32]:
        return self.encoding.observe(self.machine.view(seat), self.prompt_of(seat))

    def returns(self) -> list[float]:
        """They add up to 0, and a sole winner gets 1. A shared win is split."""
        result, count = self.machine.result, len(self.seats)
        if result is None:
            return [0.0] * count
        shares = [(seat in result.winners) / len(result.winners) for seat in self.seats]
        return [(share * count - 1) / (count - 1) for share in shares]

    def redealt(self, seat: Seat, seed: int) -> Self:
        """No forced move is made in it, as that would change what the seat sees."""
        made = [count if other == seat else 0 for other, count in enumerate(self.asides_made)]
        return type(self)(self.machine.determinize(seat, seed), made)

    def __deepcopy__(self, memo: object) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), machine=self.machine.clone(), asides_made=self.asides_made.copy())
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (saving.encode(self.machine), self.asides_made)


def _load(save: bytes, asides_made: list[int]) -> Episode:
    return Episode(saving.decode(save), asides_made)
