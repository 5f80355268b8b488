"""`starhall tables`, for whoever runs the server. It works while the server does."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from starhall.cli.inputs import Database, InputError, Inputs, Json, Lang
from starhall.cli.screen import command_group
from starhall.kernel.errors import quoted
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import message

if TYPE_CHECKING:
    from starhall.tables.hall import Hall
    from starhall.tables.players import Listed

TableId = Annotated[str, typer.Argument(metavar="TABLE", help="help-tables-id")]

PAGE = 500

tables = command_group("help-tables")


@tables.command("list", help="help-tables-list")
def list_(context: typer.Context, database: Database = None, json: Json = False, lang: Lang = None) -> None:
    from starhall.tables.players import list_tables

    say: Phrasebook = context.obj
    listed: list[Listed] = []
    with _hall(database) as hall, hall.store.transaction() as connection:
        while page := list_tables(connection, None, len(listed), PAGE):
            listed += page
    if json:
        print(msgspec.json.encode([_record(it) for it in listed]).decode())
    elif not listed:
        print(say("tables-none"))
    for it in () if json else listed:
        moved = datetime.fromtimestamp(it.updated_at / 1000).strftime("%Y-%m-%d %H:%M")
        print(say("tables-row", id=it.id, game=it.game, status=it.status, round=it.glance.round, moved=moved))
        for seat, sitter in enumerate(it.sitters):
            name = sitter.name or sitter.bot
            print("  " + say("tables-seat", seat=seat, kind=sitter.kind, name=name or "?", host=sitter.host))


@tables.command(help="help-tables-reissue")
def reissue(
    context: typer.Context,
    table: TableId,
    seat: Annotated[str, typer.Argument(metavar="SEAT", help="help-tables-seat")],
    database: Database = None,
    url: Annotated[
        str, typer.Option("--public-url", metavar="URL", help="help-tables-url")
    ] = "http://127.0.0.1:8000",
    lang: Lang = None,
) -> None:
    from starhall.tables import lobby

    inputs = Inputs()
    number = inputs.number("SEAT", seat, 0)
    inputs.refuse_mistakes()
    with _hall(database, table) as hall:
        token = hall.change(table, lambda change: lobby.reissue(change, number, None))
    print(context.obj("tables-reissued", seat=number))
    print(f"{url.rstrip('/')}/t/{table}#token={token}")


def _record(listed: "Listed") -> dict[str, object]:
    seats = [{"kind": it.kind, "name": it.name, "bot": it.bot, "host": it.host} for it in listed.sitters]
    about = {"id": listed.id, "game": listed.game, "status": listed.status, "round": listed.glance.round}
    return about | {"updated_at": listed.updated_at, "seats": seats}


@contextmanager
def _hall(database: str | None, table_id: str = "") -> Iterator["Hall"]:
    # Imported late: the other commands start faster without the database.
    from starhall.server.errors import LaunchError
    from starhall.server.storage import file_of, open_storage, url_of
    from starhall.tables import errors
    from starhall.tables.hall import Hall
    from starhall.tables.store import Store

    if (path := file_of(url_of(database))) and not path.exists():
        raise LaunchError(message("backup-no-database", path=str(path)))
    engine = open_storage(database)
    try:
        yield Hall(Store(engine))
    except errors.NoSuchTable:
        raise InputError(message("tables-unknown", id=quoted(table_id))) from None
    except errors.BadSeat:
        raise InputError(message("tables-no-person")) from None
    except errors.StorageFailed as error:
        raise InputError(message("tables-failed", detail=error.for_log)) from None
    finally:
        engine.dispose()
