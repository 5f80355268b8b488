"""Finds and opens the database that the user asked for."""

import os
import re
import sqlite3
from pathlib import Path

import platformdirs
from sqlalchemy import URL, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from starhall.kernel.records import message
from starhall.server.errors import LaunchError
from starhall.tables.database import ForeignDatabase, NewerDatabase, open_database

_LOOKS_LIKE_URL = re.compile(r".*://|sqlite(\+\w+)?:")


def open_storage(database: str | None) -> Engine:
    """`database` is an SQLAlchemy URL or a file's path. None is the file in the user's data folder."""
    path = _file_of(database).expanduser().absolute()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise LaunchError(message("serve-database-is-folder", path=str(path)))
        if not path.exists():
            # It will hold every player's hand.
            path.touch(mode=0o600)
        return open_database(URL.create("sqlite", database=str(path)))
    except OSError as error:
        cause = message("serve-database-unwritable", path=str(path), detail=error.strerror)
    except NewerDatabase:
        cause = message("serve-database-newer", path=str(path))
    except ForeignDatabase:
        cause = message("serve-database-foreign", path=str(path))
    except (DBAPIError, sqlite3.Error) as error:
        reason = error.orig if isinstance(error, DBAPIError) else error
        key = "unwritable" if isinstance(reason, sqlite3.OperationalError) else "unreadable"
        cause = message(f"serve-database-{key}", path=str(path), detail=str(reason))
    raise LaunchError(cause)


def _file_of(database: str | None) -> Path:
    if database is None:
        folder = os.environ.get("STARHALL_DATA") or platformdirs.user_data_dir("starhall", appauthor=False)
        return Path(folder, "starhall.db")
    name: str | None = database
    if _LOOKS_LIKE_URL.match(database):
        # The URL is not repeated in errors, as it may hold a password.
        try:
            url = make_url(database)
        except (ArgumentError, ValueError):
            raise LaunchError(message("serve-database-url")) from None
        if url.get_backend_name() != "sqlite":
            raise LaunchError(message("serve-database-kind", kind=url.get_backend_name()))
        if url.drivername not in ("sqlite", "sqlite+pysqlite") or url.host or url.query:
            raise LaunchError(message("serve-database-url"))
        name = url.database
    if not name or name == ":memory:":
        raise LaunchError(message("serve-database-no-file"))
    return Path(name)
