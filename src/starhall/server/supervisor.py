"""`--workers`: several server processes on one socket. One that dies is replaced."""

import logging
import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from starhall.kernel.errors import StarhallError
from starhall.kernel.records import message
from starhall.server.errors import LaunchError
from starhall.server.running import Server, running
from starhall.server.site import Site

log = logging.getLogger(__name__)

RESTART_SECONDS = 1.0
STOP_SECONDS = 10.0


def supervise(
    count: int, listener: socket.socket, database: str | None, site: Site, on_ready: Callable[[], None]
) -> None:
    """Until interrupted."""
    workers: list[_Worker] = []
    try:
        workers.extend(_Worker(listener, database, site, count) for _ in range(count))
        if not all(it.has_started() for it in workers):
            raise LaunchError(message("serve-worker-failed"))
        on_ready()
        while True:
            ended = wait([it.process.sentinel for it in workers])
            time.sleep(RESTART_SECONDS)
            for number, worker in enumerate(workers):
                if worker.process.sentinel in ended:
                    worker.process.join()
                    log.error(
                        "A server process ended with status %s, and is replaced", worker.process.exitcode
                    )
                    worker.pipe.close()
                    workers[number] = _Worker(listener, database, site, count)
    finally:
        for worker in workers:
            worker.pipe.close()
        for worker in workers:
            worker.process.join(STOP_SECONDS)
            worker.process.kill()


class _Worker:
    """It serves for as long as the pipe is open, so it also stops when its supervisor is killed."""

    def __init__(self, listener: socket.socket, database: str | None, site: Site, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        arguments = far_end, listener, database, site, count
        self.process = context.Process(target=_serve, args=arguments, name="server")
        with far_end:
            self.process.start()

    def has_started(self) -> bool:
        try:
            return bool(self.pipe.recv())
        except (EOFError, OSError):
            return False


def _serve(pipe: Any, listener: socket.socket, database: str | None, site: Site, count: int) -> None:
    # uvicorn stops on these, and then raises them again, which would skip our cleaning up.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)

    def report_and_wait() -> None:
        with suppress(EOFError, OSError):
            pipe.send(True)
            pipe.recv()
        server.should_exit = True

    try:
        with running(database, site, count) as app:
            server = Server(app, report_and_wait)
            server.run([listener])
    except StarhallError as error:
        sys.exit(str(error))
