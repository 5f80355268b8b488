"""What a table keeps beside the game. These records are stored, so they may only gain fields."""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.kernel.records import Report, Seat

MoveKind: TypeAlias = Literal["start", "batch", "passes", "undo", "rewind"]


class Move(Struct, frozen=True, kw_only=True):
    """A line of history. Move 0 is the set-up. An undo is a move too, and so is a run of forced passes."""

    number: int
    kind: MoveKind
    reports: list[Report]
    final: bool
    seat: Seat | None = None
    prompt: str | None = None
    """The id that a batch answered."""
    options: tuple[str, ...] = ()
    """As they were sent. The first `applied` of them were played."""
    applied: int = 0
    undoes: int | None = None
    """The batch that an undo took back, or the move after which a rewind goes on."""


class Tally(Struct, frozen=True):
    """Counts of what one seat has seen, so that its ids and its cursor tell it nothing new."""

    prompts: int = 0
    asides: int = 0
    events: int = 0


class Batch(Struct, frozen=True):
    """A move that has not been taken back, and that no final move has followed."""

    number: int
    seat: Seat
    prompt: str
    options: tuple[str, ...]
    """As they were played, with the seat's forced passes."""
    told: bool
    """It showed an event to someone else."""
    noticed_by: tuple[Seat, ...]
    """Of the seats with an earlier batch that `told`, those for which this one changed anything."""
    passes: int = 0
    """How many of the options were forced passes."""
    stands: bool = False
    """It cannot be taken back: it was forced, or handed a reaction window on to another seat."""
    apart: bool = False
    """It was all asides, and play stood where it had stood."""


class Ledger(Struct, frozen=True):
    tallies: tuple[Tally, ...]
    public_events: int = 0
    last_move: int = -1
    last_final: int = 0
    trail: tuple[Batch, ...] = ()
    """Played on the position after move `last_final`, these give the present one."""
    rematch: str | None = None
    """The table at which the same seats play again."""
