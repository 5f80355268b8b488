"""Makes the moves that a table owes itself, whether or not anyone is watching."""

import logging
import os
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from starhall.kernel.errors import IllegalMove
from starhall.kernel.records import message
from starhall.tables import playing
from starhall.tables.alarms import AlarmClock
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.hall import Hall
from starhall.tables.table import Played, Table
from starhall.tables.thinking import Choice, Job, think
from starhall.tables.workers import WorkerLost, Workers

log = logging.getLogger(__name__)

MOST_WORKERS = 4
RETRY_SECONDS = 1.0
SWEEP_SECONDS = 3.0
QUICK_BOTS = frozenset(("random", "easy", "normal"))


class _Queue(NamedTuple):
    threads: ThreadPoolExecutor
    workers: Workers


class Driver:
    """Tables take turns: each gets one run of moves, and then goes to the back of the queue.

    Those with a bot that may think for long have a queue of their own, so that they hold up no other.
    The server that stores a change makes the moves that it calls for, and any server those that were left.
    """

    def __init__(self, hall: Hall, workers: Workers, processes: int = 1, slow: Workers | None = None) -> None:
        """`processes` is how many servers share this machine's cores. `slow` think for the slow queue."""
        self._hall = hall
        width = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) // processes))
        self._quick = _Queue(ThreadPoolExecutor(width, "driver"), workers)
        self._slow = _Queue(ThreadPoolExecutor(width, "slow-driver"), slow or workers)
        self._lock = threading.Lock()
        self._queued: dict[str, bool] = {}
        """By table: whether it changed again after its turn was queued."""
        self._tried: dict[str, int] = {}
        """By table: the version that last had its turn here. If it is still due, another would not help."""
        self._stopped = threading.Event()
        self._sweeper = threading.Thread(target=self._sweep, name="sweeper", daemon=True)
        self._alarms = AlarmClock(hall)

    def start(self) -> None:
        self._hall.listeners.append(self._changed)
        self._alarms.start()
        self._sweeper.start()

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
        self._alarms.stop()
        if self._sweeper.is_alive():
            self._sweeper.join()
        for queue in (self._quick, self._slow):
            queue.workers.close()
            queue.threads.shutdown(cancel_futures=True)

    def _sweep(self) -> None:
        """At the start it wakes every table that is due, and later those that have been so for a while."""
        before: set[tuple[str, int]] | None = None
        while not self._stopped.is_set():
            try:
                due = set(self._hall.store.versions(self._hall.store.due_tables()).items())
            except StorageFailed as error:
                log.error("Bots' moves will be looked for again: %s", error.for_log)
            else:
                with self._lock:
                    self._tried = dict(due & self._tried.items())
                    left = (due if before is None else due & before) - self._tried.items()
                    idle = [table_id for table_id, _ in left if table_id not in self._queued]
                for table_id in idle:
                    self._wake(table_id)
                before = due
            self._stopped.wait(SWEEP_SECONDS)

    def _changed(self, table: Table) -> None:
        if table.due and not table.deleted:
            self._wake(table.id)

    def _wake(self, table_id: str) -> None:
        with self._lock:
            if table_id in self._queued:
                self._queued[table_id] = True
            elif not self._stopped.is_set():
                self._queued[table_id] = False
                self._quick.threads.submit(self._turn, table_id, self._quick)

    def _turn(self, table_id: str, queue: _Queue) -> None:
        retry = False
        try:
            if queue is self._quick and not QUICK_BOTS.issuperset(self._hall.table(table_id).bots.values()):
                with self._lock:
                    if not self._stopped.is_set():
                        self._slow.threads.submit(self._turn, table_id, self._slow)
                return
            retry = self._claim_and_move(table_id, queue.workers)
        except StorageFailed as error:
            log.error("Table %s will be tried again: %s", table_id, error.for_log)
            retry = not self._stopped.wait(RETRY_SECONDS)
        except NoSuchTable:
            log.info("Table %s was deleted while its bots thought", table_id)
        except Exception:
            log.exception("The bots at table %s cannot move", table_id)
        with self._lock:
            changed = self._queued.pop(table_id)
        if changed or retry:
            self._wake(table_id)

    def _claim_and_move(self, table_id: str, workers: Workers) -> bool:
        """True if the table needs another turn."""
        with self._hall.store.claiming(table_id) as ours:
            if not ours:
                return False
            table = self._hall.table(table_id)
            with self._lock:
                self._tried[table_id] = table.version
            if table.due:
                choices = self._think(table, workers)
                self._hall.play_out(table.id, lambda now: still_good(choices, table, now))
        if not self._hall.store.shared:
            return False
        # A server that stored a change meanwhile found the table claimed, and left its moves to this one.
        latest = self._hall.table(table_id)
        return latest.version != table.version and latest.due

    def _think(self, table: Table, workers: Workers) -> list[Choice]:
        try:
            choices: list[Choice] = workers.think(Job(table.save, table.bots, patient=table.patient))
        except WorkerLost:
            if self._stopped.is_set():
                return []
            log.error("A bot's worker was lost at table %s, so one move is made at random", table.id)
            return think(Job(table.save, dict.fromkeys(table.bots, "random"), 1, table.patient))
        return choices


def still_good(choices: list[Choice], then: Table, now: Table) -> list[Played]:
    """Play, at the table as it is `now`, what bots chose at the table as it was `then`.

    If someone moved meanwhile, a bot whose prompt stands keeps its answers. Those after a final move were
    for a position that may never come, and are dropped.
    """
    if not now.due:
        return []
    if (now.ledger.last_move, now.bots, now.patient) != (then.ledger.last_move, then.bots, then.patient):
        return _salvaged(choices, then, now)
    seats = () if now.patient else range(len(now.sitters))
    played = playing.forced_passes(now, seats)
    for batch in _batches(choices):
        played.append(_play(played[-1].table if played else now, batch))
        played += playing.forced_passes(played[-1].table, seats)
    return played


def _salvaged(choices: list[Choice], then: Table, now: Table) -> list[Played]:
    assert now.machine is not None
    if any(map(now.machine.offer_to, now.bots)):
        return []  # The offer comes first.
    standing = {it for it in now.bots if now.prompt_id(it) and now.prompt_id(it) == then.prompt_id(it)}
    played: list[Played] = []
    for batch in _batches(choices):
        if batch[0].seat not in standing:
            break
        try:
            played.append(_play(now, batch))
        except IllegalMove:
            break
        now = played[-1].table
        if batch[-1].ends_batch or played[-1].move.final:
            break
    return played


def _play(table: Table, batch: list[Choice]) -> Played:
    assert table.machine is not None
    seat, options = batch[0].seat, [choice.option for choice in batch]
    prompt = table.asides_id(seat) if table.machine.is_aside(seat, options[0]) else table.prompt_id(seat)
    if prompt is None:
        raise IllegalMove(message("move-not-asked", seat=seat))
    return playing.play(table, seat, prompt, options)


def _batches(choices: list[Choice]) -> Iterator[list[Choice]]:
    start = 0
    for end, choice in enumerate(choices, 1):
        if choice.ends_batch or end == len(choices) or choices[end].seat != choice.seat:
            yield choices[start:end]
            start = end
