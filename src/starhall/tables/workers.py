"""The processes for bots and other long work. Each is started when needed, and can be replaced alone."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import wait
from typing import Any, Protocol, TypeAlias

from starhall.tables.thinking import think

Thinker: TypeAlias = Callable[[Any], Any]
"""From a job to its answer, which is never None."""

SLOW, SLOWEST = 5, 10
"""Degrees of niceness: the system runs such workers when the server and the quick bots leave room."""
IDLE_SECONDS = 600.0


class WorkerLost(Exception):
    """It died, or took too long and was ended."""


class Workers:
    """There are as many as there have been calls to `think` at one time, less those left idle for long."""

    def __init__(
        self, thinker: Thinker = think, patience: float | None = 60, name: str = "bots", niceness: int = 0
    ) -> None:
        self._start = partial(_Worker, thinker, name, niceness)
        self._patience = patience
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._timer: threading.Timer | None = None
        self._closed = False

    def think(self, job: object) -> Any:
        worker = self._take()
        answer = worker.ask(job, self._patience)
        with self._lock:
            self._busy.remove(worker)
            if answer is not None and not self._closed:
                worker.kept_until = time.monotonic() + IDLE_SECONDS
                self._idle.append(worker)
                self._set_timer()
                return answer
        worker.end()
        raise WorkerLost

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._timer:
                self._timer.cancel()
            for worker in self._busy:
                worker.process.kill()
            while self._idle:
                self._idle.pop().end()

    def _set_timer(self) -> None:
        """For the worker that has been idle longest, which is the first."""
        if self._idle and self._timer is None:
            self._timer = threading.Timer(self._idle[0].kept_until - time.monotonic(), self._dismiss)
            self._timer.daemon = True
            self._timer.start()

    def _dismiss(self) -> None:
        with self._lock:
            while self._idle and self._idle[0].kept_until <= time.monotonic():
                self._idle.pop(0).end()
            self._timer = None
            self._set_timer()

    def _take(self) -> "_Worker":
        with self._lock:
            if self._closed:
                raise WorkerLost
            while self._idle and not self._idle[-1].process.is_alive():
                self._idle.pop().end()
            try:
                worker = self._idle.pop() if self._idle else self._start()
            except OSError as error:
                raise WorkerLost from error
            self._busy.add(worker)
            return worker


class _Worker:
    def __init__(self, thinker: Thinker, name: str, niceness: int) -> None:
        self.kept_until = 0.0
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(
            target=_work, args=(far_end, thinker, niceness), name=name, daemon=True
        )
        with far_end:
            self.process.start()

    def ask(self, job: object, patience: float | None) -> Any | None:
        try:
            self._pipe.send(job)
            return self._pipe.recv() if self._pipe.poll(patience) else None
        except (EOFError, OSError):
            return None

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


class _Pipe(Protocol):
    """Its class differs on Windows."""

    def recv(self) -> object: ...

    def send(self, answer: object, /) -> None: ...


def _work(pipe: _Pipe, thinker: Thinker, niceness: int) -> None:
    if niceness and sys.platform != "win32":
        with suppress(PermissionError):  # A sandbox may forbid it.
            os.nice(niceness)
    # NumPy loads later. With a thread for each core in every worker, they would crowd out the server.
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Ctrl+C reaches every process of a terminal, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(thinker(pipe.recv()))
    except (EOFError, ConnectionError):
        return


def _end_with_parent() -> None:
    """A server that was killed cannot say so, and a bot may be deep in thought."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(0)
