"""Opening the database, and bringing it up to this release's schema."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, update

from starhall.tables import postgres, schema


class NewerDatabase(Exception):
    """A later release has migrated it."""


class ForeignDatabase(Exception):
    """It holds another program's tables."""


class NarrowDatabase(Exception):
    """Its encoding cannot hold every name."""


def open_database(url: URL) -> Engine:
    engine = engine_for(url)
    try:
        with for_writing(engine).begin() as connection:
            postgres.lock(connection, "migrating")
            _check_encoding(connection)
            migrate(connection)
            # Changes nothing, but finds a read-only database now rather than at the first move.
            connection.execute(update(schema.tables).where(schema.tables.c.id == "").values(due=False))
        if not postgres.is_shared(engine):
            # Last, as it is written into the file, and a file that was refused must stay as it was.
            with engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except BaseException:
        engine.dispose()
        raise
    return engine


def engine_for(url: URL) -> Engine:
    """The database as it is, unchecked and unmigrated."""
    if url.get_backend_name() != "sqlite":
        return postgres.engine_for(url)
    # Parameters hold whole games, which must stay out of logged errors.
    engine = create_engine(url, hide_parameters=True, pool_size=16, max_overflow=-1, pool_use_lifo=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    return engine


def for_reading(engine: Engine) -> Engine:
    """Its transactions see the database at one moment."""
    return (
        engine.execution_options(isolation_level="REPEATABLE READ") if postgres.is_shared(engine) else engine
    )


def for_one_query(engine: Engine) -> Engine:
    """It spends nothing on a transaction."""
    if postgres.is_shared(engine):
        return engine.execution_options(isolation_level="AUTOCOMMIT")
    return engine.execution_options(begin=None)


def for_writing(engine: Engine) -> Engine:
    """SQLite then waits for another process's write. A transaction that had begun to read would fail."""
    return engine if postgres.is_shared(engine) else engine.execution_options(begin="BEGIN IMMEDIATE")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, sqlite3 runs reads and schema changes outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _begin(connection: Connection) -> None:
    if statement := connection.get_execution_options().get("begin", "BEGIN"):
        connection.exec_driver_sql(statement)


def _check_encoding(connection: Connection) -> None:
    if postgres.is_shared(connection):
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise NarrowDatabase(encoding)


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    revision = MigrationContext.configure(connection).get_current_revision()
    names = inspect(connection).get_table_names()
    if names and (revision is None or schema.tables.name not in names):
        raise ForeignDatabase
    known = {script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()}
    if revision is not None and revision not in known:
        raise NewerDatabase
    return revision


def migrate(connection: Connection, revision: str = "head") -> None:
    revision_of(connection)
    command.upgrade(_config(connection), revision)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
