"""Whether a game is live or slow, and so how long its players get to answer a proposal."""

from collections import Counter

from sqlalchemy import select

from starhall.kernel.records import Seat
from starhall.tables.hall import Hall
from starhall.tables.schema import moves
from starhall.tables.table import Table
from starhall.tables.timing import SLEEPLESS_SECONDS

TURNS = 3
LATELY_SECONDS = 2 * 3600
MOST_MOVES = 2000


def is_live(hall: Hall, table: Table, now: int) -> bool:
    """Its clock says so. With none, all its people have been taking turns lately."""
    if (clock := table.house.rules.clock) is not None:
        return clock < SLEEPLESS_SECONDS
    turns = _turns_since(hall, table, now - LATELY_SECONDS * 1000)
    return all(turns[seat] >= TURNS for seat in table.people)


def _turns_since(hall: Hall, table: Table, since: int) -> Counter[Seat]:
    """A turn ends when another person moves, so playing on against bots is one turn."""
    query = select(moves.c.kind, moves.c.seat, moves.c.made_at).order_by(moves.c.number)
    recent = moves.c.number > table.ledger.last_move - MOST_MOVES, moves.c.made_at >= since
    with hall.store.transaction() as connection:
        rows = connection.execute(query.where(moves.c.table_id == table.id, *recent)).all()
    turns, people, mover, before = Counter[Seat](), table.people, None, None
    for kind, seat, made_at in rows:
        # A standing order's move is stored with the one that led to it, and its player may be asleep.
        if kind == "batch" and seat in people and seat != mover and made_at != before:
            turns[seat] += 1
            mover = seat
        before = made_at
    return turns
