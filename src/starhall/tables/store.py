"""Tables in the database. Each change is one transaction, ordered by the version on the table's row."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.json import decode, encode
from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import OperationalError

from starhall.kernel import saving
from starhall.tables import chat, history, notices, timing
from starhall.tables.change import Change
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.house import House
from starhall.tables.players import glance_at
from starhall.tables.records import Ledger
from starhall.tables.schema import seats, tables
from starhall.tables.seating import row_of, sitter_of
from starhall.tables.table import Table

# Built once, as every request runs one or both.
_VERSION = select(tables.c.version).where(tables.c.id == bindparam("table_id"))
_ADVANCE = update(tables).where(tables.c.id == bindparam("table_id"), tables.c.version == bindparam("known"))


class Overtaken(Exception):
    """Another process has changed the table since it was read. Nothing was written."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # SQLite has one writer, and makes the others sleep and poll. A lock hands over at once.
        self._writer = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except OperationalError as error:
            raise StorageFailed(f"The database failed ({error.orig}), so nothing was changed.") from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer, self.transaction() as connection:
            yield connection

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """`known` is returned if it is still the latest."""
        with self.transaction() as connection:
            version = connection.scalar(_VERSION, {"table_id": table_id})
            if version is None:
                raise NoSuchTable("There is no such table.")
            if known is not None and known.version == version:
                return known
            row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
            sitters = connection.execute(
                select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
            ).all()
            ledger = decode(row.ledger, type=Ledger)
            save = history.save_at(connection, table_id, ledger.last_move) if ledger.last_move >= 0 else b""
        return Table(
            id=table_id,
            game=row.game,
            options=decode(row.options),
            invite=row.invite,
            sitters=tuple(map(sitter_of, sitters)),
            ledger=ledger,
            house=decode(row.house or b"{}", type=House),
            version=version,
            machine=saving.decode(save) if save else None,
            save=save,
        )

    def commit(self, change: Change) -> None:
        """Put the changed table in the place of the old, with all that led from one to the other."""
        old, new = change.old, change.table
        row: dict[str, Any] = {
            "version": new.version,
            "status": new.status,
            "due": new.due,
            "ledger": encode(new.ledger),
            "house": encode(new.house),
            "glance": encode(glance_at(new)),
            "wake_at": timing.wake_time(new),
        }
        if old is None or (old.status, old.cursor(None)) != (new.status, new.cursor(None)):
            row["updated_at"] = change.now
        if old is None or old.options is not new.options:
            row["options"] = encode(new.options)
        owed = list(notices.owed(change))
        with self.writing() as connection:
            if old is None:
                row.update(id=new.id, game=new.game, invite=new.invite, created_at=change.now)
                connection.execute(insert(tables), row)
            elif not connection.execute(_ADVANCE, row | {"table_id": old.id, "known": old.version}).rowcount:
                raise Overtaken
            if old is None or old.sitters != new.sitters:
                _write_seats(connection, new)
            if change.played:
                history.append(connection, old.save if old else b"", change.played, change.now)
            if change.imported:
                history.write(connection, new.id, *change.imported)
            if change.said:
                chat.append(connection, change)
            notices.queue(connection, change, owed)

    def delete(self, table_id: str) -> None:
        with self.writing() as connection:
            connection.execute(delete(tables).where(tables.c.id == table_id))

    def due_tables(self) -> list[str]:
        with self.transaction() as connection:
            return list(connection.scalars(select(tables.c.id).where(tables.c.due)))

    def wake_times(self, until: int) -> dict[str, int]:
        with self.transaction() as connection:
            rows = connection.execute(select(tables.c.id, tables.c.wake_at).where(tables.c.wake_at <= until))
            return {row.id: row.wake_at for row in rows}

    def unfinished_tables(self) -> int:
        with self.transaction() as connection:
            unfinished = tables.c.status.in_(("waiting", "playing"))
            return connection.scalar(select(func.count()).select_from(tables).where(unfinished)) or 0


def _write_seats(connection: Connection, table: Table) -> None:
    connection.execute(delete(seats).where(seats.c.table_id == table.id))
    rows = [{"table_id": table.id, "seat": seat, **row_of(it)} for seat, it in enumerate(table.sitters)]
    connection.execute(insert(seats), rows)
