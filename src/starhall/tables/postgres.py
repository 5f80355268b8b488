"""What lets several servers share one PostgreSQL database: locks that end with their holder, and notices."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import URL, BigInteger, Connection, Engine, bindparam, create_engine, event, func, select
from sqlalchemy.exc import OperationalError

CHANNEL = "starhall"
CONNECTIONS = 12
"""For each server process. PostgreSQL allows 100 unless told otherwise."""
PATIENCE_SECONDS = 10

# Both ends give up on a machine that has vanished within half a minute, which also frees its locks.
_CLIENT_SETTINGS = {
    "application_name": "starhall",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
_SESSION_SETTINGS = """
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_LOCK = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)))
_TRY_LOCK = select(func.pg_try_advisory_xact_lock(bindparam("key", type_=BigInteger)))
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("text")))


def engine_for(url: URL) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=_CLIENT_SETTINGS | dict(url.query)),
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=PATIENCE_SECONDS,
        pool_use_lifo=True,
    )
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: Any, _: object) -> None:
    connection.execute(_SESSION_SETTINGS)
    connection.commit()


def is_shared(database: Engine | Connection) -> bool:
    return database.dialect.name == "postgresql"


def lock(connection: Connection, name: str) -> None:
    """Until the transaction ends. SQLite needs none, as it has one writer."""
    if is_shared(connection):
        connection.execute(_LOCK, {"key": _key(name)})


def try_lock(connection: Connection, name: str) -> bool:
    return bool(connection.scalar(_TRY_LOCK, {"key": _key(name)}))


def _key(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)


def announce(connection: Connection, text: str) -> None:
    """It is heard when the transaction commits."""
    if is_shared(connection):
        connection.execute(_NOTIFY, {"text": text})


@contextmanager
def listening(engine: Engine) -> Iterator[Callable[[float], list[str]]]:
    """Gives a function that waits up to so many seconds for announcements."""
    import psycopg

    arguments, settings = engine.dialect.create_connect_args(engine.url)
    try:
        with closing(psycopg.connect(*arguments, **settings, autocommit=True)) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            yield lambda seconds: [it.payload for it in connection.notifies(timeout=seconds, stop_after=1)]
    except psycopg.Error as error:
        raise OperationalError(None, None, error) from error
