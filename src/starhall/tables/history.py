"""A table's moves in the database: only ever added to, and read back without running any rule."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.json import decode, encode
from sqlalchemy import Connection, bindparam, insert, select

from starhall.kernel.records import Event, Report, Seat, events_for
from starhall.tables import patches
from starhall.tables.schema import moves, snapshots
from starhall.tables.table import Played, Table

SNAPSHOT_EVERY = 100
IN_WINDOW = -1

_HERE = moves.c.table_id == bindparam("table_id")
_APPEND = insert(moves)
_BETWEEN = _HERE, moves.c.number > bindparam("after"), moves.c.number <= bindparam("last")
_SINCE = select(moves.c.patch, moves.c.reports).where(*_BETWEEN).order_by(moves.c.number)
_BACKWARDS = select(moves.c.reports).where(*_BETWEEN).order_by(moves.c.number.desc())


class Answered(msgspec.Struct, frozen=True):
    options: tuple[str, ...]
    applied: int
    undone: bool


def record(save: bytes, played: Sequence[Played], now: int) -> tuple[list[dict[str, Any]], dict[int, bytes]]:
    """The rows and snapshots to `write`. `save` is the position before, or empty for the set-up."""
    rows: list[dict[str, Any]] = []
    saves: dict[int, bytes] = {}
    for it in played:
        move, table = it.move, it.table
        before, save = save, table.save
        rows.append(
            msgspec.structs.asdict(move)
            | {
                "options": encode(move.options),
                "reports": encode(move.reports),
                "patch": encode(patches.diff(before, save)) if before else None,
                "made_at": now,
                "awaited": _awaited(table),
            }
        )
        if move.number % SNAPSHOT_EVERY == 0:
            saves[move.number] = table.save
    return rows, saves


def write(connection: Connection, table_id: str, rows: list[dict[str, Any]], saves: dict[int, bytes]) -> None:
    for number, save in saves.items():
        snapshot = {"table_id": table_id, "number": number, "save": zlib.compress(save)}
        connection.execute(insert(snapshots), snapshot)
    if rows:
        connection.execute(_APPEND, [row | {"table_id": table_id} for row in rows])


def _awaited(table: Table) -> int:
    assert table.machine is not None
    return IN_WINDOW if table.in_window else sum(1 << seat for seat in table.machine.waiting_for())


def save_at(connection: Connection, table_id: str, number: int) -> bytes:
    """The position after a move, in the format of the release that made the move."""
    first, packed = connection.execute(
        select(snapshots.c.number, snapshots.c.save)
        .where(snapshots.c.table_id == table_id, snapshots.c.number <= number)
        .order_by(snapshots.c.number.desc())
        .limit(1)
    ).one()
    position = decode(zlib.decompress(packed))
    for patch in connection.scalars(
        select(moves.c.patch)
        .where(moves.c.table_id == table_id, moves.c.number > first, moves.c.number <= number)
        .order_by(moves.c.number)
    ):
        position = patches.apply(position, decode(patch))
    return encode(position, order="sorted")


def catch_up(
    connection: Connection, table_id: str, last: int, known: Table | None
) -> tuple[bytes, Sequence[Report]]:
    """The position after move `last`, and the latest reports if they are at hand."""
    if last < 0:
        return b"", ()
    if known is None or not known.save or not 0 <= last - known.ledger.last_move <= SNAPSHOT_EVERY:
        return save_at(connection, table_id, last), ()
    if last == known.ledger.last_move:
        return known.save, known.news
    position, news = decode(known.save), []
    for row in connection.execute(
        _SINCE, {"table_id": table_id, "after": known.ledger.last_move, "last": last}
    ):
        position = patches.apply(position, decode(row.patch))
        news += decode(row.reports, type=list[Report])
    return encode(position, order="sorted"), news


def last_events(connection: Connection, table: Table, seat: Seat | None, count: int) -> list[Event]:
    """Read from the end, so that following a long game costs no more than following a short one."""
    backwards: list[Event] = []
    last, page = table.ledger.last_move, count + 8
    while len(backwards) < count and last >= 0:
        span = {"table_id": table.id, "after": max(-1, last - page), "last": last}
        for reports in connection.scalars(_BACKWARDS, span).all():
            backwards += reversed(events_for(seat, decode(reports, type=list[Report])))
        last, page = last - page, page * 2
    return backwards[:count][::-1]


def answer_to(connection: Connection, table_id: str, seat: Seat, prompt: str) -> Answered | None:
    if "\0" in prompt:  # PostgreSQL takes no NUL even as something to look for.
        return None
    here = moves.c.table_id == table_id
    row = connection.execute(
        select(moves.c.number, moves.c.options, moves.c.applied).where(
            here, moves.c.prompt == prompt, moves.c.seat == seat
        )
    ).first()
    if row is None:
        return None
    undone = (moves.c.kind == "undo") & (moves.c.undoes == row.number)
    rewound = (moves.c.kind == "rewind") & (moves.c.undoes < row.number)
    undo = select(moves.c.number).where(here, moves.c.number > row.number, undone | rewound).limit(1)
    return Answered(tuple(decode(row.options)), row.applied, connection.scalar(undo) is not None)
