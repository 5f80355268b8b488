"""`starhall backup` and `starhall restore`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.inputs import Database, InputError, Lang
from starhall.kernel.records import message


def backup(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="[FILE]", help="help-backup-file", show_default=False)] = ".",
    database: Database = None,
    lang: Lang = None,
) -> None:
    # Imported late: the other commands start faster without the database.
    from starhall.server import backing_up

    path = Path(file)
    if path.is_dir():
        path /= f"starhall-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    elif file.endswith(("/", "\\")) or not path.parent.is_dir():
        raise InputError(message("backup-no-folder", path=file))
    print(context.obj("backup-done", tables=backing_up.back_up(database, path), path=str(path)))


def restore(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="help-restore-file")],
    database: Database = None,
    lang: Lang = None,
) -> None:
    from starhall.server import backing_up

    print(context.obj("restore-done", tables=backing_up.restore(Path(file), database)))
