"""The bots of one game: which of them is asked next, and how."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, PASS, Prompt, Seat
from starhall.kernel.turn import Bot, Turn

MOST_ASIDES = 60
"""After this many in a row, a bot has to answer its prompt."""


def next_prompt(machine: Machine, seats: Collection[Seat]) -> Prompt | None:
    """What to put to one of these seats. Offers come first, as they may lapse with the next move."""
    for seat in seats:
        if offer := machine.offer_to(seat):
            return offer
    return next((prompt for prompt in machine.prompts() if prompt.seat in seats), None)


class Bench:
    def __init__(self, bots: Mapping[Seat, Bot], next_seed: Callable[[Seat], int]) -> None:
        self.bots = bots
        self._next_seed = next_seed
        self._asides_made: Counter[Seat] = Counter()

    def choose(self, machine: Machine, prompt: Prompt) -> str:
        """The bot's option, which is not yet checked. As for a person, a forced pass is made for it."""
        seat = prompt.seat
        if prompt.kind != OFFER and machine.must_pass(seat):
            return PASS
        turn = Turn(machine, prompt, lambda: self._next_seed(seat))
        asides, spent = turn.asides, self._asides_made[seat] >= MOST_ASIDES
        if spent:
            turn.asides = ()
        option = self.bots[seat].choose(turn)
        # One that carries a line of text is not listed as it stands.
        unasked = option not in prompt.options and (option in asides or machine.is_aside(seat, option))
        if spent and unasked:
            option, unasked = prompt.options[self._next_seed(seat) % len(prompt.options)], False
        self._asides_made[seat] = self._asides_made[seat] + 1 if unasked or option in asides else 0
        return option
