"""A player's tables, found by their key without opening any game."""

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import Connection, select

from starhall.kernel.records import Seat
from starhall.tables.schema import seats, tables
from starhall.tables.seating import Sitter, hashed, sitter_of
from starhall.tables.table import Status, Table


class Glance(Struct, frozen=True, omit_defaults=True):
    """What a list of tables needs of a game. It is stored, so it may only gain fields."""

    round: int = 0
    asked: tuple[Seat, ...] = ()
    """A secret, but for each seat's own place in it."""
    winners: tuple[Seat, ...] = ()
    paused: bool = False


class Listed(Struct, frozen=True):
    id: str
    game: str
    status: Status
    updated_at: int
    glance: Glance
    sitters: list[Sitter]


def glance_at(table: Table) -> Glance:
    house, result = table.house, table.result
    voters = {seat for it in house.proposals for seat in table.awaited_by(it)}
    return Glance(
        table.machine.state.round if table.machine else 0,
        tuple(sorted(voters | set(house.waits))),
        tuple(result.winners) if result else (),
        house.paused,
    )


def list_tables(connection: Connection, key: str | None, skip: int, most: int) -> list[Listed]:
    """Unfinished ones first, then the latest. With no key, everyone's."""
    column = tables.c
    query = select(column.id, column.game, column.status, column.updated_at, column.glance)
    if key is not None:
        query = query.where(column.id.in_(select(seats.c.table_id).where(seats.c.player_hash == hashed(key))))
    order = column.status == "over", column.updated_at.desc(), column.id
    listed = {
        it.id: Listed(it.id, it.game, it.status, it.updated_at, decode(it.glance or b"{}", type=Glance), [])
        for it in connection.execute(query.order_by(*order).offset(skip).limit(most))
    }
    for row in connection.execute(select(seats).where(seats.c.table_id.in_(listed)).order_by(seats.c.seat)):
        listed[row.table_id].sitters.append(sitter_of(row))
    return list(listed.values())
