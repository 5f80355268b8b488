"""Finds and opens the database that the user asked for."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import platformdirs
from sqlalchemy import URL, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from starhall.kernel.records import message
from starhall.server.errors import LaunchError
from starhall.tables.database import ForeignDatabase, NarrowDatabase, NewerDatabase, open_database

_LOOKS_LIKE_URL = re.compile(r".*://|(sqlite|postgres(ql)?)(\+\w+)?:")


def open_storage(database: str | None) -> Engine:
    """`database` is a URL or a file's path. None is the file in the user's data folder."""
    url = url_of(database)
    with explaining(url):
        if path := file_of(url):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise LaunchError(message("serve-database-is-folder", path=str(path)))
            if not path.exists():
                # It will hold every player's hand.
                path.touch(mode=0o600)
        return open_database(url)


def url_of(database: str | None) -> URL:
    if database is None:
        folder = os.environ.get("STARHALL_DATA") or platformdirs.user_data_dir("starhall", appauthor=False)
        return _file_url(str(Path(folder, "starhall.db")))
    if not _LOOKS_LIKE_URL.match(database):
        return _file_url(database)
    # The URL is not repeated in errors, as it may hold a password.
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise LaunchError(message("serve-database-url")) from None
    kind = url.drivername.partition("+")[0]
    if kind in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise LaunchError(message("serve-database-password"))
        if find_spec("psycopg") is None:
            raise LaunchError(message("serve-database-extra"))
        return url.set(drivername="postgresql+psycopg")
    if kind != "sqlite":
        raise LaunchError(message("serve-database-kind", kind=kind))
    if url.drivername not in ("sqlite", "sqlite+pysqlite") or url.host or url.query:
        raise LaunchError(message("serve-database-url"))
    return _file_url(url.database)


def _file_url(name: str | None) -> URL:
    if not name or name == ":memory:":
        raise LaunchError(message("serve-database-no-file"))
    return URL.create("sqlite", database=str(Path(name).expanduser().absolute()))


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def name_of(url: URL) -> str:
    """With no password."""
    return url.database or url.username or "PostgreSQL"


@contextmanager
def explaining(url: URL) -> Iterator[None]:
    """Turns what goes wrong with this database into a `LaunchError`."""
    path = name_of(url)
    try:
        yield
    except OSError as error:
        cause = message("serve-database-unwritable", path=path, detail=error.strerror)
    except NewerDatabase:
        cause = message("serve-database-newer", path=path)
    except ForeignDatabase:
        cause = message("serve-database-foreign", path=path)
    except NarrowDatabase as error:
        cause = message("serve-database-encoding", path=path, encoding=str(error))
    except ArgumentError:
        cause = message("serve-database-url")
    except (DBAPIError, sqlite3.Error) as error:
        reason = error.orig if isinstance(error, DBAPIError) else error
        if file_of(url) is None:
            key = "postgres"
        else:
            key = "unwritable" if isinstance(reason, sqlite3.OperationalError) else "unreadable"
        cause = message(f"serve-database-{key}", path=path, detail=str(reason).partition("\n")[0])
    else:
        return
    raise LaunchError(cause)
