"""Whether a game is live or slow, and so how long its players get to answer a proposal."""

from collections import Counter

from msgspec.json import decode
from sqlalchemy import select

from starhall.kernel.records import Report, Seat, events_for
from starhall.tables import history
from starhall.tables.hall import Hall
from starhall.tables.schema import moves
from starhall.tables.table import Table
from starhall.tables.timing import SLEEPLESS_SECONDS

TURNS = 3
LATELY_SECONDS = 2 * 3600


def is_live(hall: Hall, table: Table, now: int) -> bool:
    """Its clock says so. With none, all its people have been taking turns lately."""
    if (clock := table.house.rules.clock) is not None:
        return clock < SLEEPLESS_SECONDS
    turns = _turns_since(hall, table, now - LATELY_SECONDS * 1000)
    return all(turns[seat] >= TURNS for seat in table.people)


def _turns_since(hall: Hall, table: Table, since: int) -> Counter[Seat]:
    """A turn ends when another person moves, so playing on against bots is one turn."""
    turns, people, mover = Counter[Seat](), table.people, None
    for seat in _seen_movers(hall, table, since):
        if seat in people and seat != mover:
            turns[seat] += 1
            mover = seat
    return turns


def _seen_movers(hall: Hall, table: Table, since: int) -> list[Seat]:
    """Everyone is shown the outcome, so a pass in a window or a half-made choice must not count."""
    move, before = moves.c, moves.alias().c
    query = select(move.seat, move.reports, move.awaited, before.awaited).order_by(move.number)
    query = query.where(
        move.table_id == table.id,
        move.kind == "batch",
        move.made_at >= since,
        before.table_id == table.id,
        before.number == move.number - 1,
        before.awaited != history.IN_WINDOW,
        # A standing order's move is stored with the one that led to it, and its player may be asleep.
        before.made_at != move.made_at,
    )
    with hall.store.transaction() as connection:
        rows = connection.execute(query).all()
    return [
        seat
        for seat, reports, awaited, was_awaited in rows
        if was_awaited >> seat & 1
        and (awaited != was_awaited or events_for(None, decode(reports, type=list[Report])))
    ]
