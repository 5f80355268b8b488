"""Stepping through a table's past, and forking a new table from it. A place is the caller's cursor."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import select

from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.errors import SaveError
from starhall.kernel.machine import Machine
from starhall.kernel.records import Report, Seat
from starhall.tables import history, lobby, playing
from starhall.tables.errors import CannotUndo, NoSuchPosition, NotPlaying
from starhall.tables.hall import Hall
from starhall.tables.house import House
from starhall.tables.lobby import Newcomer
from starhall.tables.schema import moves
from starhall.tables.table import Table


class Stop(Struct, frozen=True):
    move: int
    cursor: int


class StandingBatch(NamedTuple):
    number: int
    seat: Seat
    options: tuple[str, ...]
    """Those that were played."""


class _Audience(Struct, frozen=True):
    """Of a report, only who sees it."""

    public: object
    insiders: tuple[Seat, ...] = ()


class Past:
    def __init__(self, hall: Hall, table: Table) -> None:
        if table.machine is None:
            raise NotPlaying("The game has not started.")
        self._table = table
        column = moves.c
        query = select(column.kind, column.seat, column.undoes, column.final, column.awaited, column.reports)
        query = query.add_columns(column.options, column.applied)
        with hall.store.transaction() as connection:
            self._rows = connection.execute(
                query.where(column.table_id == table.id, column.number <= table.ledger.last_move).order_by(
                    column.number
                )
            ).all()
        self._audiences = [decode(row.reports, type=list[_Audience]) for row in self._rows]

    def stops(self, seat: Seat | None) -> list[Stop]:
        """The first position to show at each of the seat's cursors. The last is the present."""
        firsts: dict[int, int] = {}
        for move, (cursor, shown) in enumerate(zip(self.cursors(seat), self._shown(), strict=True)):
            if shown:
                firsts.setdefault(cursor, move)
        firsts.setdefault(self._table.cursor(seat), self._table.ledger.last_move)
        return [Stop(move, cursor) for cursor, move in firsts.items()]

    def stop_at(self, seat: Seat | None, cursor: int) -> Stop:
        """The last stop that is not past the cursor, or else the first."""
        stops = self.stops(seat)
        if cursor > stops[-1].cursor:
            raise NoSuchPosition(f"The log ends at {stops[-1].cursor}.")
        return next((it for it in reversed(stops) if it.cursor <= cursor), stops[0])

    def returns(self, seat: Seat | None) -> Iterator[tuple[int, int, int]]:
        """For each undo in the seat's log: its event's place, and the start and end of what it took back."""
        starts = [0, *self.cursors(seat)]
        for move, row in enumerate(self._rows):
            if row.kind == "rewind":
                yield starts[move], starts[row.undoes + 1], starts[move]
            elif row.kind == "undo" and starts[move + 1] > starts[move]:
                yield starts[move], starts[row.undoes], starts[row.undoes + 1]

    def cursors_after(self, move: int) -> tuple[int, ...]:
        """Each seat's, and last a spectator's."""
        return tuple(list(self.cursors(it))[move] for it in (*range(len(self._table.sitters)), None))

    def before_last_move(self, seat: Seat) -> int:
        for batch in self.standing_batches():
            if batch.seat == seat:
                return batch.number - 1
        raise CannotUndo("This seat has no move to take back.")

    def standing_batches(self) -> Iterator[StandingBatch]:
        """Those that have not been taken back, from the last."""
        number, undone = len(self._rows) - 1, set()
        while number > 0:
            row = self._rows[number]
            if row.kind == "batch" and number not in undone:
                yield StandingBatch(number, row.seat, tuple(decode(row.options)[: row.applied]))
            if row.kind == "undo":
                undone.add(row.undoes)
            number = row.undoes if row.kind == "rewind" else number - 1

    def cursors(self, seat: Seat | None) -> Iterator[int]:
        """After each move."""
        cursor = 0
        for reports in self._audiences:
            cursor += sum(it.public is not None or seat in it.insiders for it in reports)
            yield cursor

    def _shown(self) -> Iterator[bool]:
        """While a game goes on, only where the turn passed: where else a move ends can depend on a secret."""
        over, before = self._table.status == "over", None
        for row in self._rows:
            if row.awaited is None:  # Stored by the first release.
                yield over or row.final
            else:
                yield over or row.kind == "rewind" or row.awaited not in (history.IN_WINDOW, before)
                before = before if row.awaited == history.IN_WINDOW else row.awaited


def machine_after(hall: Hall, table: Table, move: int) -> Machine:
    with hall.store.transaction() as connection:
        save = history.save_at(connection, table.id, move)
    try:
        return saving.decode(save)
    except SaveError as error:
        raise NoSuchPosition("This position cannot be opened.") from error


def fork(
    hall: Hall, table: Table, knower: Seat | None, cursor: int | None, seat: Seat, bot: str, host: Newcomer
) -> tuple[Table, list[str | None]]:
    """A new table: `host` in `seat`, and bots in the rest. Only a finished game's players keep the deal."""
    seats = [lobby.ME if it == table.checked_seat(seat) else bot for it in range(len(table.sitters))]
    past = Past(hall, table)
    move = table.ledger.last_move if cursor is None else past.stop_at(knower, cursor).move
    machine = machine_after(hall, table, move)
    if machine.over:
        raise NoSuchPosition("The game is over at this point, so there is nothing to try.")
    if table.status == "over" and knower is not None:
        machine.chance = Chance.from_seed(hall.seeds(), b"fork")
    else:
        with playing.running_rules():
            machine = machine.determinize(knower, hall.seeds())
    change = hall.begin(table.game, *lobby.line_up(table.game, seats, table.options), House())
    tokens = lobby.seat_own(change, seats, host)
    where = {"round": machine.state.round}
    change.play(playing.start_from(change.table, machine, [Report("round", where), Report("forked", where)]))
    return hall.commit(change), tokens
