"""A table at one moment. It never changes: a move makes a new one, so any thread may read it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

import msgspec

from starhall.bots.bench import next_prompt
from starhall.kernel.machine import Machine
from starhall.kernel.records import Event, Prompt, Report, Result, Seat, events_for
from starhall.tables.errors import (
    BadSeat,
    BadToken,
    BotPlaying,
    NoSpectators,
    NoSuchTable,
    NotPlaying,
    Paused,
)
from starhall.tables.house import House, Proposal
from starhall.tables.records import Ledger, Move
from starhall.tables.seating import Sitter, proof_by

Status: TypeAlias = Literal["waiting", "playing", "over"]


@dataclass(frozen=True, kw_only=True)
class Table:
    id: str
    game: str
    options: dict[str, Any]
    invite: str
    sitters: tuple[Sitter, ...]
    ledger: Ledger
    house: House = field(default_factory=House)
    version: int = 0
    deleted: bool = False
    machine: Machine | None = None
    """None until the game starts. Play only on its clones."""
    save: bytes = b""
    """As stored: an earlier release's save stays unmigrated here, for the next patch to start from."""
    news: Sequence[Report] = ()
    """The end of the log, or none of it. It spares those who follow the table a query each."""

    def with_house(self, **fields: Any) -> "Table":
        if all(getattr(self.house, name) == value for name, value in fields.items()):
            return self
        return replace(self, house=msgspec.structs.replace(self.house, **fields))

    @property
    def status(self) -> Status:
        if self.machine is None:
            return "waiting"
        return "over" if self.machine.over or self.house.closed else "playing"

    @property
    def running(self) -> bool:
        return self.status == "playing" and not self.house.paused

    @property
    def in_window(self) -> bool:
        return self.machine is not None and self.machine.in_window

    @property
    def patient(self) -> bool:
        """Reaction windows are held open for a random time."""
        return self.house.rules.pass_delay > 0

    @property
    def coached(self) -> bool:
        """Players may ask for hints."""
        chosen = self.house.rules.coach
        return sum(it.kind != "bot" for it in self.sitters) <= 1 if chosen is None else chosen

    @property
    def result(self) -> Result | None:
        """A seat that has resigned cannot win, and nobody wins an abandoned game."""
        if self.machine is None or self.status != "over":
            return None
        result, closed = self.machine.rules.result(self.machine.state), self.house.closed
        left = [seat for seat, sitter in enumerate(self.sitters) if not sitter.resigned]
        best = max(result.scores[seat] for seat in left)
        winners = [it for it in result.winners if it in left] or [
            it for it in left if result.scores[it] == best
        ]
        endings = [closed] if closed else result.endings
        return Result(result.scores, [] if closed == "abandoned" else winners, [*endings], result.breakdown)

    @property
    def host(self) -> Seat | None:
        return next((seat for seat, sitter in enumerate(self.sitters) if sitter.host), None)

    @property
    def has_guests(self) -> bool:
        """People other than the host, and those who share the host's device."""
        own = {it.player_hash for it in self.sitters if it.host} - {None}
        return any(
            it.token_hash and not (it.host or it.resigned or it.player_hash in own) for it in self.sitters
        )

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.kind == "open"]

    def seat_of(self, token: str) -> Seat:
        proves = proof_by(token)
        for seat, sitter in enumerate(self.sitters):
            if proves(sitter):
                return seat
        raise BadToken("This token belongs to no seat at this table.")

    def watcher(self, token: str | None) -> Seat | None:
        """None for a spectator. Anyone may look into the lobby, as a guest must before joining."""
        if self.deleted:
            raise NoSuchTable("There is no such table.")
        if token is None and not (self.house.rules.spectators or self.machine is None):
            raise NoSpectators("This table allows no spectators.")
        return None if token is None else self.seat_of(token)

    def checked_seat(self, seat: Seat) -> Seat:
        if not 0 <= seat < len(self.sitters):
            raise BadSeat(f"There is no seat {seat}. They count from 0 to {len(self.sitters) - 1}.")
        return seat

    def check_plays(self, seat: Seat | None) -> None:
        if self.status != "playing":
            raise NotPlaying("The game is over." if self.machine else "The game has not started.")
        if seat is not None and self.sitters[seat].resigned:
            raise NotPlaying("This seat has resigned.")

    def check_may_move(self, seat: Seat) -> None:
        self.check_plays(seat)
        if self.house.paused:
            raise Paused("The table is paused. Any player can resume it.")
        if self.sitters[seat].stand_in is not None:
            raise BotPlaying("A bot is standing in for this seat. Take the seat back first.")

    def may_move(self, seat: Seat) -> bool:
        return self.running and self.sitters[seat].stand_in is None

    def cursor(self, seat: Seat | None) -> int:
        return self.ledger.public_events if seat is None else self.ledger.tallies[seat].events

    def news_for(self, seat: Seat | None, after: int) -> list[Event] | None:
        """The seat's events but for the first `after`. None if some have to be read from the database."""
        count, events = self.cursor(seat) - after, events_for(seat, self.news)
        return None if count > len(events) else events[len(events) - max(0, count) :]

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
        return {seat: bot for seat, it in enumerate(self.sitters) if (bot := it.bot or it.stand_in)}

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters) if not (sitter.bot or sitter.stand_in)]

    def awaited_by(self, proposal: Proposal) -> list[Seat]:
        """Bots agree to anything. Only a stand-in that its player chose gives their consent as well."""
        absent = [
            seat
            for seat, since in self.house.replaced.items()
            if (proposal.kind == "undo" and proposal.cursors[-1] < since)
            or (proposal.kind == "abandon" and proposal.ripe_at is not None)
        ]
        return sorted({*self.people, *absent} - set(proposal.agreed))

    @property
    def due(self) -> bool:
        """The table itself owes a move: a bot's answer to a prompt or an offer, or a forced pass."""
        if self.machine is None or not self.running or self.house.held_until is not None:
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
