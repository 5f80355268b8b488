"""A table at one moment. It never changes: a move makes a new one, so any thread may read it."""

import hmac
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from starhall.bots.bench import next_prompt
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat
from starhall.tables.errors import BadToken
from starhall.tables.records import Ledger, Move
from starhall.tables.seating import Sitter, hashed

Status: TypeAlias = Literal["waiting", "playing", "over"]


@dataclass(frozen=True, kw_only=True)
class Table:
    id: str
    game: str
    options: dict[str, Any]
    invite: str
    sitters: tuple[Sitter, ...]
    ledger: Ledger
    version: int = 0
    machine: Machine | None = None
    """None until the game starts. Play only on its clones."""
    save: bytes = b""
    """As stored: an earlier release's save stays unmigrated here, for the next patch to start from."""

    @property
    def status(self) -> Status:
        if self.machine is None:
            return "waiting"
        return "over" if self.machine.over else "playing"

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.kind == "open"]

    def seat_of(self, token: str) -> Seat:
        wanted = hashed(token)
        for seat, sitter in enumerate(self.sitters):
            if hmac.compare_digest(sitter.token_hash or "", wanted):
                return seat
        raise BadToken("This token belongs to no seat at this table.")

    def cursor(self, seat: Seat | None) -> int:
        return self.ledger.public_events if seat is None else self.ledger.tallies[seat].events

    def prompt_id(self, seat: Seat) -> str | None:
        if self.machine is None or decision_of(self.machine, seat) is None:
            return None
        return f"p{seat}-{self.ledger.tallies[seat].prompts}"

    def asides_id(self, seat: Seat) -> str | None:
        if self.machine is None or not self.machine.asides(seat):
            return None
        return f"a{seat}-{self.ledger.tallies[seat].asides}"

    @property
    def bots(self) -> dict[Seat, str]:
        return {seat: sitter.bot for seat, sitter in enumerate(self.sitters) if sitter.bot is not None}

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.bot is None]

    @property
    def due(self) -> bool:
        """The table itself owes a move: a bot's answer to a prompt or an offer, or a forced pass."""
        if self.machine is None:
            return False
        return next_prompt(self.machine, self.bots) is not None or any(
            map(self.machine.must_pass, self.people)
        )


def decision_of(machine: Machine, seat: Seat) -> Prompt | None:
    """The seat's prompt, unless the table is to pass for it. Only these are shown, and have ids."""
    return None if machine.must_pass(seat) else machine.prompt_of(seat)


@dataclass(frozen=True)
class Played:
    """A move that is not yet stored, and the table that it leaves."""

    move: Move
    table: Table
