"""A finished game as a file. The format is released, so it only gains fields, each with a default."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.json import decode, encode
from sqlalchemy import select

from starhall.bots.registry import bots_of
from starhall.kernel import saving
from starhall.kernel.errors import SaveError, SetupError
from starhall.kernel.records import Report, Seat, events_for
from starhall.kernel.text import decode_text
from starhall.tables import chat, history, lobby, patches
from starhall.tables.absence import STAND_IN
from starhall.tables.change import Change
from starhall.tables.errors import BadExport, NotOver
from starhall.tables.hall import Hall
from starhall.tables.house import Closing, House, Said
from starhall.tables.records import Ledger, MoveKind, Tally
from starhall.tables.schema import moves
from starhall.tables.seating import COLOURS, Sitter, colours_of, with_new_token
from starhall.tables.table import Table

FORMAT, VERSION = "starhall-game", 1
MOST_MOVES = 100_000
POSITION_BYTES = 4 * 1024 * 1024
SNAPSHOT_BYTES = 32 * 1024 * 1024

Small: TypeAlias = Annotated[int, Meta(ge=-1, le=MOST_MOVES)]
Name: TypeAlias = Annotated[str, Meta(max_length=40, pattern=r"^[^\x00-\x1f\x7f]*$")]


class _Header(Struct):
    format: Literal["starhall-game"]
    version: int


class _Seat(Struct):
    name: Name | None
    bot: Name | None
    colour: Annotated[int, Meta(ge=0, lt=COLOURS)]
    resigned: bool


class _Move(Struct):
    kind: MoveKind
    seat: Small | None
    options: list[str]
    applied: Small
    final: bool
    undoes: Small | None
    awaited: Small | None
    made_at: Annotated[int, Meta(ge=0, le=2**53)]
    reports: list[Report]
    patch: Raw


class _Export(_Header):
    game: str
    options: dict[str, Any]
    seats: Annotated[list[_Seat], Meta(max_length=COLOURS)]
    seat: Seat
    """Whose file it is."""
    closed: Closing | None
    start: Raw
    moves: Annotated[list[_Move], Meta(min_length=1, max_length=MOST_MOVES)]
    chat: list[Said]


def export_game(hall: Hall, table: Table, seat: Seat) -> bytes:
    """It holds every secret of the game, but no token and no private message."""
    if table.status != "over":
        raise NotOver("A game can be exported only when it is over, as the file holds every secret.")
    with hall.store.transaction() as connection:
        start = history.save_at(connection, table.id, 0)
        rows = connection.execute(select(moves).where(moves.c.table_id == table.id).order_by(moves.c.number))
        played = [_exported(row) for row in rows]
        said = chat.read(connection, table, None, 0)
    colours = colours_of(table.sitters)
    seats = [_Seat(it.name, it.bot, colours[at], it.resigned) for at, it in enumerate(table.sitters)]
    about = table.game, table.options, seats, seat, table.house.closed
    return encode(_Export("starhall-game", VERSION, *about, Raw(start), played, said))


def _exported(row: Any) -> _Move:
    facts = row.applied, row.final, row.undoes, row.awaited, row.made_at
    reports = decode(row.reports, type=list[Report])
    return _Move(row.kind, row.seat, decode(row.options), *facts, reports, Raw(row.patch or b"[]"))


def import_game(hall: Hall, data: bytes) -> tuple[Table, list[str | None]]:
    """A new table that holds the game, hosted from the seat whose file it was."""
    try:
        export = _read(data)
        snapshots, save = _positions(export)
        machine = saving.decode(save)
        options, _ = lobby.line_up(export.game, [lobby.OPEN] * len(export.seats), export.options)
    except (SaveError, SetupError) as error:
        raise BadExport(f"The file's game cannot be opened. {error}") from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise BadExport(f"This is not an exported game, or it is damaged: {error}") from None
    except RecursionError:
        raise BadExport("The file is nested too deeply.") from None
    seats = range(len(export.seats))
    named = {export.seat, *(seat for it in export.chat for seat in (it.seat, it.about) if seat is not None)}
    if (machine.rules.id, len(machine.state.players)) != (export.game, len(seats)) or named - set(seats):
        raise BadExport("The file's seats or its game do not match its moves.")
    if not (machine.over or export.closed) or all(it.resigned for it in export.seats):
        raise BadExport("The file's game has no result.")
    sitters = [_sitter(export.game, it) for it in export.seats]
    own = msgspec.structs.replace(sitters[export.seat], kind="person", bot=None, host=True)
    sitters[export.seat], token = with_new_token(own)
    change = hall.begin(export.game, options, sitters, House(closed=export.closed))
    _fill(change, export, snapshots)
    change.set(machine=machine, save=save)
    return hall.commit(change), [token if it == export.seat else None for it in seats]


def _sitter(game: str, seat: _Seat) -> Sitter:
    """A bot that this server lacks keeps its name, and `normal` would play its rematch."""
    if seat.bot is None or seat.bot in bots_of(game):
        name, bot = seat.name, seat.bot
    else:
        name, bot = seat.bot, STAND_IN
    return Sitter("bot" if bot else "person", name, bot, colour=seat.colour, resigned=seat.resigned)


def _read(data: bytes) -> _Export:
    text = decode_text(data)
    if (version := decode(text, type=_Header).version) > VERSION:
        raise BadExport(
            f"The file has version {version}, and this release reads up to {VERSION}. Upgrade it."
        )
    return decode(text, type=_Export)


def _positions(export: _Export) -> tuple[dict[int, bytes], bytes]:
    """The snapshots to store, by move, and the last position."""
    position, snapshots, size = decode(export.start), {}, 0
    for number, move in enumerate(export.moves):
        goes_back = move.kind in ("undo", "rewind")
        if move.seat not in (None, *range(len(export.seats))) or (
            goes_back and move.undoes not in range(number)
        ):
            raise BadExport(f"The file is damaged: move {number} names a seat or a move that it cannot.")
        try:
            position = patches.apply(position, decode(move.patch)) if number else position
        except (LookupError, TypeError, ValueError):
            raise BadExport(f"The file is damaged: move {number} does not fit the one before.") from None
        if number % history.SNAPSHOT_EVERY == 0:
            snapshots[number] = encode(position, order="sorted")
            size += len(snapshots[number])
            if len(snapshots[number]) > POSITION_BYTES or size > SNAPSHOT_BYTES:
                raise BadExport("The file's positions are larger than any game's.")
    return snapshots, encode(position, order="sorted")


def _fill(change: Change, export: _Export, snapshots: dict[int, bytes]) -> None:
    reports, last = [report for it in export.moves for report in it.reports], len(export.moves) - 1
    tallies = tuple(Tally(events=len(events_for(it, reports))) for it in range(len(export.seats)))
    said = [it for it in export.chat if it.to is None]
    change.set(ledger=Ledger(tallies, len(events_for(None, reports)), last, last))
    change.set_house(messages=len(said), public_messages=len(said))
    change.said = said
    rows = [
        msgspec.structs.asdict(it)
        | {"number": number, "options": encode(it.options), "reports": encode(it.reports)}
        | {"patch": bytes(it.patch) if number else None}
        for number, it in enumerate(export.moves)
    ]
    change.imported = rows, snapshots
