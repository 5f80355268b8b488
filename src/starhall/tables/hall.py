"""All the tables of one database, and the one way to change them. Any thread may call; calls block."""

import secrets
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

import msgspec

from starhall.kernel import saving
from starhall.kernel.errors import quoted
from starhall.kernel.records import Event, Seat
from starhall.tables import automatic, history, lobby, playing, timing, undo
from starhall.tables.change import Change
from starhall.tables.errors import (
    CannotUndo,
    HasPlayers,
    NoSuchTable,
    NotOver,
    StalePrompt,
    StorageFailed,
    TooManyTables,
)
from starhall.tables.house import House, HouseRules
from starhall.tables.lobby import Newcomer
from starhall.tables.recent import MOST_KEPT, Recent
from starhall.tables.records import Ledger, Tally
from starhall.tables.seating import Sitter, new_code
from starhall.tables.store import Overtaken, Store
from starhall.tables.table import Played, Table

T = TypeVar("T")

Listener: TypeAlias = Callable[[Table], None]

MOST_TABLES = 10_000


def _secret_seed() -> int:
    return secrets.randbits(128)


def _wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Hall:
    def __init__(
        self,
        store: Store,
        seeds: Callable[[], int] = _secret_seed,
        remembered: int = MOST_KEPT,
        clock: Callable[[], int] = _wall_clock,
        codes: Callable[[], str] = new_code,
        most_tables: int = MOST_TABLES,
    ) -> None:
        self.store = store
        self.seeds, self.clock = seeds, clock
        self.listeners: list[Listener] = []
        """Told of each stored change, in a table's order. They must be quick."""
        self._codes = codes
        self._most_tables = most_tables
        self._recent = Recent(remembered)
        # Tables share a fixed set of locks, so that none is left behind by a table that has gone quiet.
        self._locks = [threading.Lock() for _ in range(1024)]

    def table(self, table_id: str) -> Table:
        return self._recent.put(self.store.load(table_id, self._recent.get(table_id)))

    def events(self, table: Table, seat: Seat | None, after: int) -> list[Event]:
        """What the seat has seen at this table, but for the first `after` events."""
        if (events := table.news_for(seat, after)) is not None:
            return events
        with self.store.transaction() as connection:
            return history.last_events(connection, table, seat, table.cursor(seat) - after)

    def change(self, table_id: str, make: Callable[[Change], T]) -> T:
        """Store whatever `make` changes, in one transaction. It runs again if another process was quicker."""
        with self._lock_of(table_id):
            # The table in memory is nearly always the latest, and storing a change proves it.
            table = self._recent.get(table_id) or self.table(table_id)
            while True:
                with suppress(Overtaken):
                    return self._attempt(table, make)
                table = self.table(table_id)

    def _attempt(self, table: Table, make: Callable[[Change], T]) -> T:
        change = Change(table, table, self.clock())
        try:
            answer = make(change)
        except StorageFailed:
            raise
        except Exception:
            self._check_latest(table)
            raise
        if change.table is table:
            self._check_latest(table)
        else:
            self.commit(change)
        return answer

    def _check_latest(self, table: Table) -> None:
        if self.table(table.id).version != table.version:
            raise Overtaken

    def begin(self, game: str, options: dict[str, Any], sitters: Sequence[Sitter], house: House) -> Change:
        """A new table, for `commit`."""
        if self.store.unfinished_tables() >= self._most_tables:
            raise TooManyTables(f"This server holds its limit of {self._most_tables} unfinished tables.")
        table = Table(
            id=self._codes(),
            game=game,
            options=options,
            invite=self._codes(),
            sitters=tuple(sitters),
            ledger=Ledger(tallies=(Tally(),) * len(sitters)),
            house=house,
        )
        return Change(None, table, self.clock())

    def commit(self, change: Change) -> Table:
        """Start a game whose seats are all taken, make the answers that follow unasked, and store it."""
        old, now = change.old, change.now
        if change.table.machine is None and not change.table.open_seats:
            change.play(playing.start(change.table, self.seeds()))
        change.table, following = automatic.follow_up(old, change.table, now)
        change.played += following
        change.set_house(waits=timing.waits_after(old, change.table, change.played, now))
        if change.table.status == "over":
            change.set_house(proposals=(), paused=False, orders={})
        news = [report for it in change.played for report in it.move.reports]
        change.set(version=change.table.version + 1, news=news or change.table.news)
        self.store.commit(change)
        self._recent.put(change.table)
        self._tell(change.table)
        return change.table

    def create(
        self,
        game: str,
        seats: Sequence[str],
        options: Mapping[str, Any],
        host: Newcomer = lobby.ANYONE,
        rules: HouseRules | None = None,
    ) -> tuple[Table, list[str | None]]:
        """A new table, and a token for each "me" seat. The first of those is the host's."""
        change = self.begin(game, *lobby.line_up(game, seats, options), House(rules or HouseRules()))
        tokens = lobby.seat_own(change, seats, host)
        return self.commit(change), tokens

    def join(self, table_id: str, invite: str, newcomer: Newcomer = lobby.ANYONE) -> tuple[Seat, str]:
        return self.change(table_id, lambda change: lobby.join(change, invite, newcomer))

    def rematch(self, table_id: str) -> str:
        """The id of the one table that follows this one. Everyone keeps their seat and their token."""
        opened: list[str] = []

        def follow(change: Change) -> str:
            table = change.table
            if table.status != "over":
                raise NotOver("A rematch can begin only when this game is over.")
            with suppress(NoSuchTable):
                return self.table(table.ledger.rematch or "").id
            successor = self.commit(
                self.begin(table.game, table.options, lobby.rested(table.sitters), House(table.house.rules))
            )
            opened.append(successor.id)
            change.set(ledger=msgspec.structs.replace(table.ledger, rematch=successor.id))
            return successor.id

        self.table(table_id)  # So that none is opened for a table that another process has deleted.
        chosen = self.change(table_id, follow)
        for spare in set(opened) - {chosen}:  # Another process was quicker.
            self.store.delete(spare)
        return chosen

    def delete(self, table_id: str) -> None:
        with self._lock_of(table_id):
            table = self.table(table_id)
            if table.status == "playing" and table.has_guests:
                raise HasPlayers("Others are still playing here. Agree to abandon the game first.")
            self.store.delete(table_id)
            self._recent.forget(table_id)
            self._tell(replace(table, version=table.version + 1, deleted=True))

    def move(self, table_id: str, seat: Seat, prompt: str, options: Sequence[str]) -> int:
        """Play a batch, and return how many of its options were applied."""
        return self.change(table_id, lambda change: self.answer(change, seat, prompt, options))

    def answer(self, change: Change, seat: Seat, prompt: str, options: Sequence[str]) -> int:
        table = change.table
        if prompt not in (table.prompt_id(seat), table.asides_id(seat)):
            return self._repeat(table, seat, prompt, options)
        table.check_may_move(seat)
        change.play(played := playing.play(table, seat, prompt, options))
        return played.move.applied

    def play_out(self, table_id: str, moves_at: Callable[[Table], list[Played]]) -> None:
        """Store a run of moves in one transaction."""
        self.change(table_id, lambda change: change.play(*moves_at(change.table)))

    def undo(self, table_id: str, seat: Seat, undo_id: str) -> int:
        """Take back the seat's last batch, and return how many options it had."""

        def take_back(change: Change) -> int:
            table = change.table
            batch = undo.undoable(table, seat)
            if batch is None or undo.undo_id(batch) != undo_id:
                raise CannotUndo("This move cannot be taken back, or has been already.")
            with self.store.transaction() as connection:
                save = history.save_at(connection, table.id, table.ledger.last_final)
            change.play(undo.take_back(table, batch, saving.decode(save)))
            return len(batch.options) - batch.passes

        return self.change(table_id, take_back)

    def _repeat(self, table: Table, seat: Seat, prompt: str, options: Sequence[str]) -> int:
        """A client that got no reply sends its batch again."""
        with self.store.transaction() as connection:
            answered = history.answer_to(connection, table.id, seat, prompt)
        if answered is None:
            raise StalePrompt(f"This seat has no open prompt {quoted(prompt)}.")
        if answered.undone:
            raise StalePrompt("The answer to this prompt was taken back, and it has a new id.")
        if answered.options != tuple(options):
            raise StalePrompt("This prompt has been answered with other options.")
        return answered.applied

    def _lock_of(self, table_id: str) -> threading.Lock:
        return self._locks[hash(table_id) % len(self._locks)]

    def _tell(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)
