"""The small records that pass between a game and whoever plays it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

Seat: TypeAlias = Annotated[int, Meta(ge=0, title="Seat")]

PASS = "pass"
DONE = "done"
"""Closes an answer that is given a piece at a time."""
OFFER = "offer"
"""The kind of prompt as which an offer is put to a seat."""


class Prompt(Struct, frozen=True, gc=False):
    """A decision that a seat owes. `context` says what it is about, such as the cards left to pay."""

    seat: Seat
    kind: str
    options: tuple[str, ...]
    context: dict[str, Any] = {}

    def copy(self) -> "Prompt":
        """For handing out, since a game and its clones share their prompts."""
        return Prompt(self.seat, self.kind, self.options, self.context.copy())


class Event(Struct, frozen=True, gc=False):
    """Something that happened, as one seat sees it: a message key and its arguments."""

    key: str
    args: dict[str, Any] = {}


class Report(Struct, frozen=True, gc=False):
    """An event with all its arguments, and who may see which. With no `public` part, only insiders see it."""

    key: str
    public: dict[str, Any] | None
    secret: dict[str, Any] | None = None
    insiders: tuple[Seat, ...] = ()

    def seen_by(self, seat: Seat | None) -> Event | None:
        if seat in self.insiders:
            return Event(self.key, (self.public or {}) | (self.secret or {}))
        return None if self.public is None else Event(self.key, self.public)


def events_for(seat: Seat | None, reports: Iterable[Report]) -> list[Event]:
    return [event for report in reports if (event := report.seen_by(seat)) is not None]


class Result(Struct, frozen=True):
    """How a game ended. `scores` and `breakdown` are by seat; a shared win has several `winners`."""

    scores: list[int]
    winners: list[Seat]
    endings: list[str]
    breakdown: list[dict[str, Any]]


def best_seats(ranks: Sequence[tuple[int, int]] | Sequence[int]) -> list[Seat]:
    """Those that share the win. A rank is a score, with or without its tiebreak."""
    best = max(ranks, default=None)
    return [seat for seat, rank in enumerate(ranks) if rank == best]


class Message(Struct, frozen=True):
    """A sentence that is not yet in any language."""

    key: str
    args: dict[str, Any] = {}


def message(key: str, /, **args: Any) -> Message:
    return Message(key, args)
