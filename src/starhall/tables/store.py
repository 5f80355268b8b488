"""Tables in the database. Each change is one transaction, ordered by the version on the table's row."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from msgspec.json import decode, encode
from sqlalchemy import Connection, Engine, bindparam, delete, exc, func, insert, select, true, update

from starhall.kernel import saving
from starhall.tables import chat, history, notices, postgres, timing
from starhall.tables.change import Change
from starhall.tables.database import for_one_query, for_reading, for_writing
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.house import House
from starhall.tables.players import glance_at
from starhall.tables.records import Ledger
from starhall.tables.schema import seats, tables
from starhall.tables.seating import row_of, sitter_of
from starhall.tables.table import Table
from starhall.tables.writer import Write, Writer

_IDS_AT_ONCE = 1000
_TROUBLES = {
    "SQLITE_FULL": "has a full disk",
    "53100": "has a full disk",
    "SQLITE_BUSY": "is locked by another program",
}

# Built once, as that costs more than running them.
_ROW = select(tables).where(tables.c.id == bindparam("table_id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("table_id")).order_by(seats.c.seat)
_VERSIONS = select(tables.c.id, tables.c.version)
_VERSION = select(tables.c.version).where(tables.c.id == bindparam("table_id"))
_ADVANCE = update(tables).where(tables.c.id == bindparam("table_id"), tables.c.version == bindparam("known"))


class Overtaken(Exception):
    """Another process has changed the table since it was read. Nothing was written."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._for_reading, self._for_writing = for_reading(engine), for_writing(engine)
        self._for_one_query = for_one_query(engine)
        self.shared = postgres.is_shared(engine)
        """Other servers may be using the database."""
        # SQLite has one writer, and makes the others sleep and poll. A lock hands over at once.
        self._turn: AbstractContextManager[object] = nullcontext() if self.shared else threading.Lock()
        self._writer = Writer(self.writing)
        self._name = secrets.token_hex(8)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with _failing_plainly(), self._for_reading.begin() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._turn, _failing_plainly(), self._for_writing.begin() as connection:
            yield connection

    @contextmanager
    def claiming(self, table_id: str) -> Iterator[bool]:
        """False if another server has claimed the table. A claim ends with its server, even a killed one."""
        if not self.shared:
            yield True
            return
        with self.writing() as connection:
            yield postgres.try_lock(connection, f"table {table_id}")

    @contextmanager
    def listening(self) -> Iterator[Callable[[float], set[str]]]:
        """Gives a function that waits up to so many seconds for the ids of tables changed by others."""
        if not self.shared:
            yield _hear_nothing
            return
        with _failing_plainly(), postgres.listening(self._engine) as hear:
            yield lambda seconds: {
                it.partition(" ")[2] for it in hear(seconds) if not it.startswith(self._name)
            }

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """`known` is returned if it is still the latest, and else saves reading what it holds."""
        if known is not None:
            with _failing_plainly(), self._for_one_query.connect() as connection:
                if connection.scalar(_VERSION, {"table_id": table_id}) == known.version:
                    return known
        with self.transaction() as connection:
            # PostgreSQL takes no NUL even as something to look for.
            row = None if "\0" in table_id else connection.execute(_ROW, {"table_id": table_id}).first()
            if row is None:
                raise NoSuchTable("There is no such table.")
            sitters = connection.execute(_SEATS, {"table_id": table_id}).all()
            ledger = decode(row.ledger, type=Ledger)
            save, news = history.catch_up(connection, table_id, ledger.last_move, known)
        if known is not None and save is known.save:
            machine = known.machine
        else:
            machine = saving.decode(save) if save else None
        return Table(
            id=table_id,
            game=row.game,
            options=decode(row.options),
            invite=row.invite,
            sitters=tuple(map(sitter_of, sitters)),
            ledger=ledger,
            house=decode(row.house or b"{}", type=House),
            version=row.version,
            machine=machine,
            save=save,
            news=news,
        )

    def commit(self, change: Change) -> None:
        """Put the changed table in the place of the old, with all that led from one to the other."""
        old, new = change.old, change.table
        row: dict[str, Any] = {
            "version": new.version,
            "due": new.due,
            "ledger": encode(new.ledger),
            "house": encode(new.house),
            "glance": encode(glance_at(new)),
        }
        # SQLite writes the index of each column that is set, changed or not.
        if old is None or old.status != new.status:
            row["status"] = new.status
        if old is None or timing.wake_time(old) or timing.wake_time(new):
            row["wake_at"] = timing.wake_time(new)
        if old is None or (old.status, old.cursor(None)) != (new.status, new.cursor(None)):
            row["updated_at"] = change.now
        if old is None or old.options is not new.options:
            row["options"] = encode(new.options)
        owed = list(notices.owed(change))
        past = change.imported or history.record(old.save if old else b"", change.played, change.now)

        def write(connection: Connection) -> bool:
            if old is None:
                row.update(id=new.id, game=new.game, invite=new.invite, created_at=change.now)
                connection.execute(insert(tables), row)
            elif not connection.execute(_ADVANCE, row | {"table_id": old.id, "known": old.version}).rowcount:
                return False
            if old is None or old.sitters != new.sitters:
                _write_seats(connection, new)
            history.write(connection, new.id, *past)
            if change.said:
                chat.append(connection, change)
            notices.queue(connection, change, owed)
            postgres.announce(connection, f"{self._name} {new.id}")
            return True

        if not self._store(write):
            raise Overtaken

    def _store(self, write: Write) -> bool:
        if not self.shared:
            return self._writer.store(write)
        # PostgreSQL takes transactions side by side, and shares out its waits for the disk itself.
        with self.writing() as connection:
            return write(connection)

    def delete(self, table_id: str) -> None:
        with self.writing() as connection:
            connection.execute(delete(tables).where(tables.c.id == table_id))
            postgres.announce(connection, f"{self._name} {table_id}")

    def due_tables(self) -> list[str]:
        with self.transaction() as connection:
            return list(connection.scalars(select(tables.c.id).where(tables.c.due == true())))

    def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        for start in range(0, len(table_ids), _IDS_AT_ONCE):
            some = [it for it in table_ids[start : start + _IDS_AT_ONCE] if "\0" not in it]
            with self.transaction() as connection:
                found |= {
                    it.id: it.version for it in connection.execute(_VERSIONS.where(tables.c.id.in_(some)))
                }
        return found

    def wake_times(self, until: int) -> dict[str, int]:
        with self.transaction() as connection:
            rows = connection.execute(select(tables.c.id, tables.c.wake_at).where(tables.c.wake_at <= until))
            return {row.id: row.wake_at for row in rows}

    def unfinished_tables(self) -> int:
        with self.transaction() as connection:
            unfinished = tables.c.status.in_(("waiting", "playing"))
            return connection.scalar(select(func.count()).select_from(tables).where(unfinished)) or 0


@contextmanager
def _failing_plainly() -> Iterator[None]:
    """The driver's own words can name hosts and files, so they are only for the log."""
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.InternalError) as error:
        code = getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorname", None)
        lost = code is None or error.connection_invalidated
        trouble = "cannot be reached" if lost else _TROUBLES.get(str(code), "failed")
        raise StorageFailed(f"The database {trouble}. Try again later.") from error.orig
    except exc.TimeoutError as error:
        raise StorageFailed("The database is busy. Try again later.") from error


def _hear_nothing(seconds: float) -> set[str]:
    time.sleep(seconds)
    return set()


def _write_seats(connection: Connection, table: Table) -> None:
    connection.execute(delete(seats).where(seats.c.table_id == table.id))
    rows = [{"table_id": table.id, "seat": seat, **row_of(it)} for seat, it in enumerate(table.sitters)]
    connection.execute(insert(seats), rows)
