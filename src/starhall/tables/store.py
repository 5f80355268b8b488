"""Tables in the database. Each change is one transaction, ordered by the version on the table's row."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.json import decode, encode
from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update
from sqlalchemy.exc import OperationalError

from starhall.kernel import saving
from starhall.tables import history
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.records import Ledger
from starhall.tables.schema import seats, tables
from starhall.tables.seating import Sitter
from starhall.tables.table import Played, Table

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
            sitters=tuple(Sitter(it.kind, it.name, it.bot, it.token_hash) for it in sitters),
            ledger=ledger,
            version=version,
            machine=saving.decode(save) if save else None,
            save=save,
        )

    def commit(self, old: Table | None, new: Table, played: Sequence[Played]) -> None:
        """Put `new` in the place of `old`, with the moves that led from one to the other."""
        now = time.time_ns() // 1_000_000
        row: dict[str, Any] = {
            "version": new.version,
            "status": new.status,
            "due": new.due,
            "ledger": encode(new.ledger),
            "updated_at": now,
        }
        with self._writer, self.transaction() as connection:
            if old is None:
                row.update(id=new.id, game=new.game, options=encode(new.options), invite=new.invite)
                connection.execute(insert(tables), row | {"created_at": now})
            elif not connection.execute(_ADVANCE, row | {"table_id": old.id, "known": old.version}).rowcount:
                raise Overtaken
            if old is None or old.sitters != new.sitters:
                _write_seats(connection, new)
            if played:
                history.append(connection, old.save if old else b"", played, now)

    def due_tables(self) -> list[str]:
        with self.transaction() as connection:
            return list(connection.scalars(select(tables.c.id).where(tables.c.due)))


def _write_seats(connection: Connection, table: Table) -> None:
    connection.execute(delete(seats).where(seats.c.table_id == table.id))
    rows = [
        {"table_id": table.id, "seat": seat, **msgspec.structs.asdict(sitter)}
        for seat, sitter in enumerate(table.sitters)
    ]
    connection.execute(insert(seats), rows)
