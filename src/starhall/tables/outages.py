"""Time in which no server was up, which counts against no player."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, delete, insert, select, update

from starhall.kernel.records import Seat
from starhall.tables import postgres, timing
from starhall.tables.change import Change
from starhall.tables.hall import Hall
from starhall.tables.house import Proposal, Wait
from starhall.tables.nights import waking_time
from starhall.tables.schema import tables, uptimes
from starhall.tables.table import Table

BEAT_MS = 5000
SILENCE_MS = 15_000
"""With no beat from any server for longer than this, none was up."""

_ANY_ALARM = select(tables.c.id).where(tables.c.wake_at > 0).limit(1)
_UPTIMES = select(uptimes).order_by(uptimes.c.began)


class Outage(NamedTuple):
    start: int
    end: int


class Pulse:
    """Servers keep stretching the last row of `uptimes`. A gap between two rows is an outage."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._last = 0
        self._outages: tuple[Outage, ...] = ()

    def beat(self) -> tuple[Outage, ...]:
        """The outages that some table may not have been given back yet. Call it before ringing any."""
        now = self._hall.clock()
        if 0 <= now - self._last < BEAT_MS:
            return self._outages
        with self._hall.store.transaction() as connection:
            # With no clock running nothing is written, and a disk can rest.
            needed = connection.scalar(_ANY_ALARM) is not None
        if needed:
            with self._hall.store.writing() as connection:
                self._outages = self._note(connection, now)
        self._last = now
        return self._outages

    def forget(self, outage: Outage) -> None:
        """Every table has been given back this one, and those before it."""
        with self._hall.store.writing() as connection:
            postgres.lock(connection, "uptimes")
            connection.execute(delete(uptimes).where(uptimes.c.began < outage.end))
        self._outages = tuple(it for it in self._outages if it.end > outage.end)

    def _note(self, connection: Connection, now: int) -> tuple[Outage, ...]:
        postgres.lock(connection, "uptimes")
        rows = connection.execute(_UPTIMES).all()
        outages = [Outage(it.ended, after.began) for it, after in pairwise(rows)]
        if rows:
            # This server's own last beat counts even if it was not written.
            seen = max(rows[-1].ended, self._last)
            unbroken = now - seen <= SILENCE_MS
            last = update(uptimes).where(uptimes.c.began == rows[-1].began)
            connection.execute(last.values(ended=max(seen, now) if unbroken else seen))
            if unbroken:
                return tuple(outages)
            outages.append(Outage(seen, now))
        connection.execute(insert(uptimes), {"began": now, "ended": now})
        return tuple(outages)


def give_back(change: Change, outages: Sequence[Outage]) -> None:
    """Each outage is given back once, however many servers come to do it."""
    for outage in outages:
        table, house = change.table, change.table.house
        if outage.end > house.last_outage:
            change.set_house(
                last_outage=outage.end,
                waits={seat: _excused(table, seat, it, outage) for seat, it in house.waits.items()},
                proposals=tuple(_prolonged(table, it, outage) for it in house.proposals),
            )


def _excused(table: Table, seat: Seat, wait: Wait, outage: Outage) -> Wait:
    start = min(max(outage.start, wait.since), outage.end)
    by_day = waking_time(table.sitters[seat].night, start, outage.end)
    return replace(wait, lost=wait.lost + outage.end - start, lost_by_day=wait.lost_by_day + by_day)


def _prolonged(table: Table, proposal: Proposal, outage: Outage) -> Proposal:
    lost = outage.end - max(outage.start, proposal.made_at)
    if lost <= 0:
        return proposal
    ripe_at, lapses_at = (it and it + lost for it in (proposal.ripe_at, proposal.lapses_at))
    if ripe_at is not None and proposal.seat is not None and not proposal.live:
        ripe_at = timing.past_the_night(table.sitters[proposal.seat].night, outage.end, ripe_at)
    return replace(proposal, ripe_at=ripe_at, lapses_at=lapses_at)
