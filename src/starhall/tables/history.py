"""A table's moves in the database: only ever added to, and read back without running any rule."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.json import decode, encode
from sqlalchemy import Connection, insert, select

from starhall.kernel.records import Event, Report, Seat, events_for
from starhall.tables import patches
from starhall.tables.schema import moves, snapshots
from starhall.tables.table import Played, Table

SNAPSHOT_EVERY = 100
IN_WINDOW = -1


class Answered(msgspec.Struct, frozen=True):
    options: tuple[str, ...]
    applied: int
    undone: bool


def append(connection: Connection, save: bytes, played: Sequence[Played], now: int) -> None:
    """`save` is the position before the first of these moves, and empty before the set-up."""
    position = decode(save) if save else None
    rows: list[dict[str, Any]] = []
    saves: dict[int, bytes] = {}
    for it in played:
        move, table = it.move, it.table
        before, position = position, decode(table.save)
        rows.append(
            msgspec.structs.asdict(move)
            | {
                "options": encode(move.options),
                "reports": encode(move.reports),
                "patch": None if before is None else encode(patches.diff(before, position)),
                "made_at": now,
                "awaited": _awaited(table),
            }
        )
        if move.number % SNAPSHOT_EVERY == 0:
            saves[move.number] = table.save
    write(connection, played[0].table.id, rows, saves)


def write(connection: Connection, table_id: str, rows: list[dict[str, Any]], saves: dict[int, bytes]) -> None:
    for number, save in saves.items():
        snapshot = {"table_id": table_id, "number": number, "save": zlib.compress(save)}
        connection.execute(insert(snapshots), snapshot)
    connection.execute(insert(moves), [row | {"table_id": table_id} for row in rows])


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


def last_events(connection: Connection, table: Table, seat: Seat | None, count: int) -> list[Event]:
    """Read from the end, so that following a long game costs no more than following a short one."""
    backwards: list[Event] = []
    with connection.execute(
        select(moves.c.reports)
        .where(moves.c.table_id == table.id, moves.c.number <= table.ledger.last_move)
        .order_by(moves.c.number.desc())
    ) as rows:
        for (reports,) in rows:
            backwards += reversed(events_for(seat, decode(reports, type=list[Report])))
            if len(backwards) >= count:
                break
    return backwards[:count][::-1]


def answer_to(connection: Connection, table_id: str, seat: Seat, prompt: str) -> Answered | None:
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
