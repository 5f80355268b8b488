"""What happens at a table merely because time has passed."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from starhall.kernel.records import PASS, Seat
from starhall.tables import absence, playing, proposals, timing
from starhall.tables.change import Change
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.hall import Hall
from starhall.tables.outages import Outage, Pulse, give_back
from starhall.tables.table import Table

log = logging.getLogger(__name__)

POLL_MS = 2000
BROKEN_MS = 60_000
EXCUSED_AT_ONCE = 20
NEVER = 2**62


class AlarmClock:
    """Reads its times from the database, so that they outlive a restart and any server can ring them."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._sooner = threading.Event()
        self._stopped = False
        self._put_off: dict[str, int] = {}
        self._pulse = Pulse(hall)
        self._outage: Outage | None = None
        self._unexcused: list[str] = []
        """The tables that have yet to be given that outage back."""
        self._thread = threading.Thread(target=self._run, name="alarms", daemon=True)

    def start(self) -> None:
        self._hall.listeners.append(self._changed)
        self._thread.start()

    def stop(self) -> None:
        self._stopped = True
        self._sooner.set()
        if self._thread.is_alive():
            self._thread.join()

    def _changed(self, table: Table) -> None:
        held = table.house.held_until
        if held is not None and held < self._hall.clock() + POLL_MS:
            self._sooner.set()

    def _run(self) -> None:
        while not self._stopped:
            self._sooner.clear()
            try:
                pause = self.ring_due()
            except StorageFailed as error:
                log.error("Clocks will be looked at again: %s", error.for_log)
                pause = POLL_MS
            self._sooner.wait(pause / 1000)

    def ring_due(self) -> int:
        """Returns the milliseconds until the next is due."""
        now = self._hall.clock()
        self._put_off = {table_id: until for table_id, until in self._put_off.items() if until > now}
        times = self._hall.store.wake_times(now + POLL_MS)
        for table_id, time in times.items():
            if time <= now and table_id not in self._put_off and not self._stopped:
                self._ring(table_id)
        if self._excuse_some():
            return 0
        return min((time - now for time in times.values() if time > now), default=POLL_MS)

    def _excuse_some(self) -> bool:
        """A few tables at a time, so that no alarm waits for thousands. True while more are left."""
        if not (outages := self._pulse.beat()):
            return False
        if outages[-1] != self._outage:
            times = self._hall.store.wake_times(NEVER)
            self._outage, self._unexcused = outages[-1], sorted(times, key=lambda it: -times[it])
        for table_id in self._unexcused[: -EXCUSED_AT_ONCE - 1 : -1]:
            self._ring(table_id)
            self._unexcused.pop()
        if not self._unexcused:
            self._pulse.forget(outages[-1])
        return bool(self._unexcused)

    def _ring(self, table_id: str) -> None:
        try:
            with suppress(NoSuchTable):
                ring(self._hall, table_id, self._pulse.beat())
        except StorageFailed:
            raise
        except Exception:
            log.exception("The clocks of table %s failed", table_id)
            self._put_off[table_id] = self._hall.clock() + BROKEN_MS


def ring(hall: Hall, table_id: str, outages: Sequence[Outage] = ()) -> None:
    hall.change(table_id, lambda change: _ring(hall, change, outages))


def _ring(hall: Hall, change: Change, outages: Sequence[Outage]) -> None:
    give_back(change, outages)
    table = change.table

    def has_come(time: int | None) -> bool:
        return time is not None and time <= change.now

    if not has_come(timing.wake_time(table)):
        return
    house = table.house
    change.set_house(
        held_until=None if has_come(house.held_until) else house.held_until,
        proposals=tuple(replace(it, ripe_at=None) if has_come(it.ripe_at) else it for it in house.proposals),
        waits={
            seat: replace(wait, reminded=True) if has_come(timing.reminder_time(table, seat)) else wait
            for seat, wait in house.waits.items()
        },
    )
    late = [seat for seat in house.waits if has_come(timing.deadline(table, seat))]
    if late and table.in_window and _pass_for(change, late[0]):
        late = []
    if late and late == table.people:
        # Bots must not play out a game that everyone has merely left for a while.
        absence.pause(change, None, True)
    else:
        for seat in late:
            absence.hand_over(change, seat, absence.STAND_IN, None)
    proposals.settle(hall, change)
    proposals.lapse(change)


def _pass_for(change: Change, seat: Seat) -> bool:
    """A stand-in would tell everyone who held the window up."""
    table = change.table
    prompt, prompt_id = table.machine.prompt_of(seat) if table.machine else None, table.prompt_id(seat)
    if prompt is None or prompt_id is None or PASS not in prompt.options:
        return False
    change.set_house(waits={})
    change.play(playing.play(change.table, seat, prompt_id, [PASS]))
    return True
