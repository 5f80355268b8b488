"""Opening the SQLite database, and bringing it up to this release's schema."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, update

from starhall.tables import schema


class NewerDatabase(Exception):
    """A later release has migrated it."""


class ForeignDatabase(Exception):
    """It holds another program's tables."""


def open_database(url: URL) -> Engine:
    # Parameters hold whole games, which must stay out of logged errors.
    engine = create_engine(url, hide_parameters=True, max_overflow=-1)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        with engine.begin() as connection:
            _migrate(connection)
            # Changes nothing, but finds a read-only file now rather than at the first move.
            connection.execute(update(schema.tables).where(schema.tables.c.id == "").values(due=False))
        # Last, as it is written into the file, and a file that was refused must stay as it was.
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except BaseException:
        engine.dispose()
        raise
    return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, sqlite3 runs reads and schema changes outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    revision = MigrationContext.configure(connection).get_current_revision()
    names = inspect(connection).get_table_names()
    if names and (revision is None or schema.tables.name not in names):
        raise ForeignDatabase
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        raise NewerDatabase
    command.upgrade(config, "head")
