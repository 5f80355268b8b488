"""Maps jobs over any `concurrent.futures` executor, in order, with retries and resuming. It knows no game."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from itertools import islice
from typing import Self, TypeVar

from starhall.kernel.records import message
from starhall.lab.errors import LabError
from starhall.lab.journal import Journal

J = TypeVar("J")
T = TypeVar("T")

ATTEMPTS = 5
_MOST_HELD = 2000
"""Results that may wait for an earlier job."""


class Crew:
    """Results come in the order of the jobs, so nothing can depend on which worker was quicker.

    A job that fails with `BrokenExecutor`, or is cancelled, lost its worker and is run again, so it must be
    safe to repeat. Any other error is the job's own, and is raised in its turn. An executor is opened when
    first needed, kept from one call to the next, and replaced if it refuses work.
    """

    def __init__(self, open_executor: Callable[[], Executor], ahead: int) -> None:
        """`ahead` is how many jobs to keep handed in."""
        self._open, self._ahead = open_executor, ahead
        self._executor: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor is not None:
            executor.shutdown(cancel_futures=True)

    def map(self, work: Callable[[J], T], jobs: Iterable[J]) -> Iterator[T]:
        waiting = enumerate(jobs)
        running: dict[Future[T], tuple[int, J, int]] = {}
        held: dict[int, Future[T]] = {}
        due = 0
        try:
            while True:
                room = self._ahead - len(running) if len(held) < _MOST_HELD else 0
                for place, job in islice(waiting, room):
                    running[self._submit(work, job)] = place, job, 1
                if not running:
                    return
                # With a time limit, as Ctrl+C does not end an endless wait on Windows.
                for future in wait(running, 1, FIRST_COMPLETED).done:
                    place, job, attempt = running.pop(future)
                    if _lost(future) and attempt < ATTEMPTS:
                        running[self._submit(work, job)] = place, job, attempt + 1
                    else:
                        held[place] = future
                while due in held:
                    if _lost(future := held.pop(due)):
                        raise LabError(message("lab-workers-lost", attempts=ATTEMPTS))
                    yield future.result()
                    due += 1
        finally:
            for future in running:
                future.cancel()

    def resume(self, work: Callable[[J], T], jobs: Iterable[J], journal: Journal[T]) -> Iterator[T]:
        """`map`, where the journal has the results of the first jobs, and gets the others."""
        left = iter(jobs)
        for result, _ in zip(journal.read(), left, strict=False):
            yield result
        for result in self.map(work, left):
            journal.append(result)
            yield result

    def _submit(self, work: Callable[[J], T], job: J) -> Future[T]:
        if self._executor is not None:
            try:
                return self._executor.submit(work, job)
            except BrokenExecutor:
                self.close()
        self._executor = self._open()
        return self._executor.submit(work, job)


def _lost(future: Future[T]) -> bool:
    return future.cancelled() or isinstance(future.exception(), BrokenExecutor)
