"""Standing orders: answers that a player gives ahead. A game says which there are with its tool `orders`."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

from starhall.kernel.records import Prompt, Seat


class Order(Struct, frozen=True):
    """It is stored with a table, so it may only gain fields, and a game must go on reading its choices."""

    tag: str
    subject: str
    choices: tuple[str, ...]
    round: int
    """In which it was given."""
    failed: bool = False
    """It could not be carried out when due, and the player was asked instead."""

    def chosen(self, verb: str) -> list[str]:
        """What follows the verb in each choice that has it."""
        return [rest for first, _, rest in (it.partition(":") for it in self.choices) if first == verb]


class OrderField(Struct, frozen=True):
    name: str
    options: list[str]
    least: int = 0
    most: int = 1
    ranked: bool = False
    """The order of the choices matters."""
    repeats: bool = False


class OrderForm(Struct, frozen=True):
    """An order that can be given now. No two of its fields share an option."""

    tag: str
    subject: str
    fields: list[OrderField]


class Unfit(Exception):
    """The order is due, and cannot be carried out as it was given."""


class OrderBook(Protocol):
    """It reads only what the seat knows."""

    def forms(self, state: Any, seat: Seat) -> list[OrderForm]: ...

    def stands(self, state: Any, seat: Seat, order: Order) -> bool:
        """False once its moment has passed."""

    def answer(self, state: Any, prompt: Prompt, order: Order, begun: bool) -> str | None:
        """None if the order is silent on this. `begun` says that it answered the prompt before."""

    def asides(self, state: Any, seat: Seat, order: Order) -> Sequence[str]:
        """What the order does unasked, now. That uses it up."""
