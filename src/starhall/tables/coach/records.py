"""What the coach says. A review is stored, so these records may only gain fields.

In their words, `{2}` stands for the name of seat 2, as each client names the seats in its own way.
"""

from msgspec import Struct

from starhall.kernel.records import Seat


class Advice(Struct, frozen=True):
    """A move, and what the coach makes of it."""

    options: list[str]
    name: str
    note: str
    """What its card or piece does."""
    then: list[str]
    """How it goes on, as far as the first roll or draw."""
    chance: float | None
    """Of winning. None for a decision that the coach answers by rule of thumb."""
    changes: dict[str, float]


class Hint(Struct, frozen=True):
    question: str
    moves: list[Advice]
    """The best first."""


class Estimate(Struct, frozen=True):
    """A seat's chance of winning, from what it knew."""

    seat: Seat
    cursor: int
    round: int
    chance: float


class Slip(Struct, frozen=True):
    cursor: int
    round: int
    question: str
    played: Advice
    better: Advice
    cost: float
    """In chance of winning."""
    after: list[str] = []
    """What the seat had already chosen in the same move."""


class Review(Struct, frozen=True):
    done: int
    total: int | None
    """Positions. None until the work has begun."""
    weighed: int
    """How many of the seat's decisions were compared with others."""
    chances: list[Estimate]
    slips: list[Slip]
    """The costliest first."""
