"""A backup is an SQLite database, whichever kind it was taken from, so that it can go back into either."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, delete, func, insert, select

from starhall.tables import database, postgres, schema

ROWS_AT_ONCE = 500


class EmptyDatabase(Exception):
    """No server has ever used it."""


class OccupiedDatabase(Exception):
    """It holds tables, or players' addresses."""


def back_up(source: Engine, file: Path) -> int:
    """Copy the database as it is at one moment, and count its tables. The file appears only when whole.

    Nothing is migrated, so the release that is serving can open both the database and the copy.
    """
    handle, name = tempfile.mkstemp(".part", f"{file.name}.", file.parent)  # Only its owner can read it.
    os.close(handle)
    part = Path(name)
    try:
        with database.for_reading(source).begin() as connection:
            if (revision := database.revision_of(connection)) is None:
                raise EmptyDatabase
            if postgres.is_shared(source):
                with _opened(part) as engine, engine.begin() as copy:
                    database.migrate(copy, revision)
                    _copy_rows(connection, copy)
        if not postgres.is_shared(source):
            with database.for_one_query(source).connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (name,))
        with _opened(part) as engine, engine.begin() as copy:
            count = _count_tables(copy)
        with part.open("r+b") as written:
            os.fsync(written.fileno())
        part.replace(file)
    finally:
        part.unlink(missing_ok=True)
    return count


@contextmanager
def brought_up_to_date(file: Path) -> Iterator[Engine]:
    """A migrated copy of a backup, which itself stays as it is."""
    with tempfile.TemporaryDirectory(prefix="starhall-") as folder:
        with _opened(file) as engine:
            back_up(engine, copy := Path(folder, "backup.db"))
        with _opened(copy) as engine:
            with engine.begin() as connection:
                database.migrate(connection)
            yield engine


def restore(source: Engine, target: Engine) -> int:
    """All in one transaction. Returns the number of tables."""
    with source.begin() as backup, database.for_writing(target).begin() as connection:
        if any(connection.execute(select(it).limit(1)).first() for it in (schema.tables, schema.addresses)):
            raise OccupiedDatabase
        connection.execute(delete(schema.server_keys))  # Players' browsers are subscribed to the backup's.
        connection.execute(delete(schema.uptimes))  # No server has been up for the backup's tables since.
        _copy_rows(backup, connection)
        return _count_tables(connection)


@contextmanager
def _opened(file: Path) -> Iterator[Engine]:
    engine = database.engine_for(URL.create("sqlite", database=str(file)))
    try:
        yield engine
    finally:
        engine.dispose()


def _copy_rows(source: Connection, target: Connection) -> None:
    layout = MetaData()
    layout.reflect(target, only=lambda name, _: name != "alembic_version")
    for table in layout.sorted_tables:
        for rows in source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).partitions():
            target.execute(insert(table), [row._asdict() for row in rows])


def _count_tables(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(schema.tables)) or 0
