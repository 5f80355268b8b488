"""A crew on this machine."""

import os
import pickle
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from starhall.lab.crew import Crew
from starhall.tables.workers import WorkerLost, Workers


def local_crew(workers: int | None = None) -> Crew:
    """By default a process for each core. One worker is this process itself."""
    count = workers or os.cpu_count() or 1
    return Crew(_Here, 1) if count == 1 else Crew(partial(_Processes, count), 2 * count)


class _Here(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class _Processes(ThreadPoolExecutor):
    """Unlike in `ProcessPoolExecutor`, a worker that dies is replaced alone, and none outlives its parent."""

    def __init__(self, count: int) -> None:
        super().__init__(count, "crew")
        self._workers = Workers(_work, patience=None, name="crew")

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return super().submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        self._workers.close()
        super().shutdown(wait)

    def _run(self, job: Callable[[], Any]) -> Any:
        try:
            result, error = self._workers.think(pickle.dumps(job))
        except WorkerLost:
            raise BrokenExecutor from None
        if error is not None:
            raise error
        return result


def _work(job: bytes) -> tuple[Any, Exception | None]:
    try:
        return pickle.loads(job)(), None
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, error
