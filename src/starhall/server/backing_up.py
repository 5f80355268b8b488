"""Backing up and restoring the database that the user named, with a plain message for what goes wrong."""

from pathlib import Path

from sqlalchemy.exc import DBAPIError

from starhall.kernel.records import message
from starhall.server.errors import LaunchError
from starhall.server.storage import explaining, file_of, name_of, open_storage, url_of
from starhall.tables import backups
from starhall.tables.database import engine_for, revision_of


def back_up(database: str | None, file: Path) -> int:
    url = url_of(database)
    missing = LaunchError(message("backup-no-database", path=name_of(url)))
    with explaining(url):
        if (path := file_of(url)) and not path.is_file():
            raise missing
        engine = engine_for(url)
        try:
            with engine.begin() as connection:
                if revision_of(connection) is None:
                    raise missing
            try:
                if file.exists():
                    raise LaunchError(message("backup-exists", path=str(file)))
                return backups.back_up(engine, file)
            except (OSError, DBAPIError) as error:
                detail = error.strerror if isinstance(error, OSError) else str(error.orig).partition("\n")[0]
                raise LaunchError(message("backup-failed", path=str(file), detail=detail)) from None
        finally:
            engine.dispose()


def restore(file: Path, database: str | None) -> int:
    url = url_of(database)
    try:
        with explaining(url_of(str(file.absolute()))):
            if not file.is_file():
                raise backups.EmptyDatabase
            with backups.brought_up_to_date(file) as source:
                target = open_storage(database)
                try:
                    with explaining(url):
                        return backups.restore(source, target)
                finally:
                    target.dispose()
    except backups.EmptyDatabase:
        raise LaunchError(message("restore-no-backup", path=str(file))) from None
    except backups.OccupiedDatabase:
        raise LaunchError(message("restore-occupied", path=name_of(url))) from None
