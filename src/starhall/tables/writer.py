"""SQLite's one writer. The changes that come while it waits for the disk share its next transaction."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection

from starhall.tables.errors import StorageFailed

Write: TypeAlias = Callable[[Connection], bool]
"""False if it found that it must write nothing. It may be run again after a rollback."""


class _Job(NamedTuple):
    write: Write
    stored: Future[bool]
    called: threading.Event
    """It is over, or its thread is to write next."""


class Writer:
    """It has no thread of its own: the caller that has waited longest writes for the rest."""

    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._jobs: list[_Job] = []
        self._lock = threading.Lock()

    def store(self, write: Write) -> bool:
        """Returns what `write` did, once that is on the disk."""
        job = _Job(write, Future(), threading.Event())
        with self._lock:
            self._jobs.append(job)
            first = len(self._jobs) == 1
        if not first:
            job.called.wait()
        if not job.stored.done():
            self._write_for_all()
        return job.stored.result()

    def _write_for_all(self) -> None:
        with self._lock:
            jobs = self._jobs[:]
        try:
            self._run(jobs)
        finally:
            with self._lock:
                del self._jobs[: len(jobs)]
                for job in (*self._jobs[:1], *jobs):
                    job.called.set()

    def _run(self, jobs: Sequence[_Job]) -> None:
        try:
            with self._transaction() as connection:
                results = [job.write(connection) for job in jobs]
        except BaseException as error:
            # A fault of the database's is everyone's. Any other must cost only its own change.
            alone = len(jobs) > 1 and isinstance(error, Exception) and not isinstance(error, StorageFailed)
            for job in jobs:
                if alone:
                    self._run([job])
                else:
                    job.stored.set_exception(error)
        else:
            for job, result in zip(jobs, results, strict=True):
                job.stored.set_result(result)
