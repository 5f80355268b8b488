"""Hints on request. Asking changes nothing at the table, so nobody else can tell who has a decision."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from starhall.kernel.errors import quoted
from starhall.kernel.records import Seat
from starhall.tables.coach.advising import give_hint
from starhall.tables.coach.records import Hint
from starhall.tables.errors import CoachBusy, CoachFailed, NoCoach, StalePrompt
from starhall.tables.table import Table
from starhall.tables.workers import SLOW, WorkerLost, Workers

AT_ONCE = 2
MOST_WAITING = 32
PATIENCE = 45


class Hinter:
    def __init__(self, workers: Workers | None = None) -> None:
        self._workers = workers or Workers(give_hint, PATIENCE, "hints", SLOW)
        self._threads = ThreadPoolExecutor(AT_ONCE, "hints")
        self._lock = threading.Lock()
        self._waiting: dict[tuple[str, str, str], Future[Hint]] = {}

    def ask(self, table: Table, seat: Seat, prompt: str, language: str) -> Future[Hint]:
        """Asking again while it is being worked out costs nothing more."""
        if not table.coached:
            raise NoCoach("This table's house rules allow no hints.")
        table.check_may_move(seat)
        if prompt != table.prompt_id(seat):
            raise StalePrompt(f"This seat has no open prompt {quoted(prompt)}.")
        key = table.id, prompt, language
        with self._lock:
            self._waiting = {key: it for key, it in self._waiting.items() if not it.done()}
            if key not in self._waiting:
                if len(self._waiting) >= MOST_WAITING:
                    raise CoachBusy("The coach is busy with other hints. Try again in a moment.")
                self._waiting[key] = self._threads.submit(self._work_out, (table.save, seat, language))
            return self._waiting[key]

    def stop(self) -> None:
        self._workers.close()
        self._threads.shutdown(cancel_futures=True)

    def _work_out(self, job: tuple[bytes, Seat, str]) -> Hint:
        try:
            hint: Hint = self._workers.think(job)
        except WorkerLost:
            raise CoachFailed("The coach found no hint. The server's log has the cause.") from None
        return hint
