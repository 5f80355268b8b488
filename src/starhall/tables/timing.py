"""Who has been waited for since when, and when a table must next be looked at."""

import secrets
from collections.abc import Sequence

from starhall.kernel.records import Seat
from starhall.tables.house import Wait
from starhall.tables.nights import Night, after_waking
from starhall.tables.table import Played, Table

SLEEPLESS_SECONDS = 3600
"""Shorter limits belong to an evening's game, and run on into the night."""
MORNING_SECONDS = 3600


def waits_after(old: Table | None, new: Table, played: Sequence[Played], now: int) -> dict[Seat, Wait]:
    """A wait begins anew only for a reason that everyone can see, as everyone is shown its deadline."""
    if new.machine is None or not new.running:
        return {}
    told = old is None or old.ledger.public_events != new.ledger.public_events
    movers = {it.move.seat for it in played} if told else set()
    awaited, waits = new.machine.waiting_for(), {}
    for seat in new.people:
        if new.prompt_id(seat) is not None:
            wait, public = new.house.waits.get(seat), seat in awaited
            waits[seat] = wait if wait and wait.public == public and seat not in movers else Wait(now, public)
    return waits


def hold_after(old: Table | None, new: Table, now: int) -> int | None:
    """Each window that the others can tell from the last is held open for a new random time."""
    if not (new.patient and new.running and new.in_window):
        return None
    # A pause or a change of rules ends a hold. If no new one began, either would test for a card.
    undisturbed = old is not None and old.running and old.house.rules == new.house.rules
    if old and undisturbed and old.in_window and old.ledger.public_events == new.ledger.public_events:
        return new.house.held_until
    return now + 1 + secrets.randbelow(new.house.rules.pass_delay * 1000)


def deadline(table: Table, seat: Seat) -> int | None:
    return _after_waiting(table, seat, table.house.rules.clock)


def reminder_time(table: Table, seat: Seat) -> int | None:
    wait = table.house.waits.get(seat)
    return None if wait and wait.reminded else _after_waiting(table, seat, table.house.rules.reminder)


def past_the_night(night: Night | None, now: int, end: int) -> int:
    """The `end` of a time to object, unless the night cuts into it. Then the player gets a waking hour."""
    if after_waking(night, now, end - now) == end:
        return end
    return after_waking(night, now, MORNING_SECONDS * 1000)


def wake_time(table: Table) -> int | None:
    house = table.house
    times = [house.held_until]
    for proposal in house.proposals:
        times += proposal.ripe_at, proposal.lapses_at
    for seat in house.waits:
        times += deadline(table, seat), reminder_time(table, seat)
    return min((it for it in times if it is not None), default=None)


def _after_waiting(table: Table, seat: Seat, seconds: int | None) -> int | None:
    wait = table.house.waits.get(seat)
    if wait is None or seconds is None:
        return None
    if seconds < SLEEPLESS_SECONDS:
        return wait.since + seconds * 1000 + wait.lost
    return after_waking(table.sitters[seat].night, wait.since, seconds * 1000 + wait.lost_by_day)
