"""A change to a table while it is being put together, and once it is ready to be stored."""

from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from starhall.kernel.records import Seat
from starhall.tables.errors import ChatFull
from starhall.tables.house import Said
from starhall.tables.table import Played, Table

MOST_NOTES = 2000
"""That one seat, or the clock, causes at one table."""


@dataclass
class Change:
    old: Table | None
    """None for a new table."""
    table: Table
    now: int
    played: list[Played] = field(default_factory=list)
    said: list[Said] = field(default_factory=list)
    imported: tuple[list[dict[str, Any]], dict[int, bytes]] | None = None
    """In place of `played`: the rows of a whole history, and its snapshots by move."""

    def play(self, *played: Played) -> None:
        """The moves start from `table`."""
        if played:
            self.played += played
            self.table = played[-1].table

    def set(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def set_house(self, **fields: Any) -> None:
        self.table = self.table.with_house(**fields)

    def set_sitter(self, seat: Seat, **fields: Any) -> None:
        sitters = list(self.table.sitters)
        sitters[seat] = msgspec.structs.replace(sitters[seat], **fields)
        self.set(sitters=tuple(sitters))

    def say(self, seat: Seat | None, **content: Any) -> None:
        """`seat` is None for the table itself, or whoever runs the server."""
        name = None if seat is None else self.table.sitters[seat].name
        said, house = Said(seat=seat, name=name, at=self.now, **content), self.table.house
        self.said.append(said)
        self.set_house(messages=house.messages + 1, public_messages=house.public_messages + (said.to is None))

    def note(self, seat: Seat | None, note: str, about: Seat | None = None) -> None:
        """Past the limit the deed goes unnoted, as the table itself shows a pause, a stand-in or a vote."""
        notes, doer = self.table.house.notes, -1 if seat is None else seat
        if notes.get(doer, 0) < MOST_NOTES:
            self.set_house(notes=notes | {doer: notes.get(doer, 0) + 1})
            self.say(seat, note=note, about=about)

    def proclaim(self, seat: Seat | None, note: str, about: Seat | None = None) -> None:
        """For a deed that must not pass unseen. Past the limit it is refused, but never to the operator."""
        if seat is None:
            self.say(seat, note=note, about=about)
        elif self.table.house.notes.get(seat, 0) >= MOST_NOTES:
            raise ChatFull(f"This is told in the chat, where a seat can cause {MOST_NOTES} notes.")
        else:
            self.note(seat, note, about)
