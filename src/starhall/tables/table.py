"""A table at one moment. It never changes: a move makes a new one, so any thread may read it."""

import hmac
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeAlias

from starhall.bots.bench import next_prompt
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Seat, events_for
from starhall.tables.errors import BadToken
from starhall.tables.records import Batch, Ledger, Move, Tally
from starhall.tables.seating import Sitter, hashed

Status: TypeAlias = Literal["waiting", "playing", "over"]
Channel: TypeAlias = Literal["prompt", "asides"]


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
        if self.machine is None or self.machine.prompt_of(seat) is None:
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
    def bots_asked(self) -> bool:
        return self.machine is not None and next_prompt(self.machine, self.bots) is not None

    @property
    def forced_passes(self) -> list[Seat]:
        """People in a reaction window with nothing to play, for whom the table passes."""
        if self.machine is None:
            return []
        bots, openly_asked = self.bots, self.machine.waiting_for()
        return [
            prompt.seat
            for prompt in self.machine.prompts()
            if prompt.options == (PASS,) and prompt.seat not in openly_asked and prompt.seat not in bots
        ]

    @property
    def due(self) -> bool:
        """The table itself owes a move."""
        return self.bots_asked or bool(self.forced_passes)

    def after(
        self, move: Move, machine: Machine, trail: tuple[Batch, ...], spent: Collection[Channel] = ()
    ) -> Self:
        """The table with `machine` on it. The mover's `spent` ids end even if the same is asked again."""
        before = self.machine
        tallies = []
        for seat, tally in enumerate(self.ledger.tallies):
            used = spent if seat == move.seat else ()
            prompt, asides = machine.prompt_of(seat), machine.asides(seat)
            new_prompt = before is None or "prompt" in used or prompt != before.prompt_of(seat)
            new_asides = before is None or "asides" in used or asides != before.asides(seat)
            tallies.append(
                Tally(
                    prompts=tally.prompts + (new_prompt and prompt is not None),
                    asides=tally.asides + (new_asides and bool(asides)),
                    events=tally.events + len(events_for(seat, move.reports)),
                )
            )
        ledger = Ledger(
            tallies=tuple(tallies),
            public_events=self.ledger.public_events + len(events_for(None, move.reports)),
            last_move=move.number,
            last_final=move.number if move.final else self.ledger.last_final,
            trail=trail,
        )
        return replace(self, ledger=ledger, machine=machine, save=saving.encode(machine))


@dataclass(frozen=True)
class Played:
    """A move that is not yet stored, and the table that it leaves."""

    move: Move
    table: Table
