"""A crew on a Dask cluster."""

import logging
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from typing import Any

from starhall.kernel.errors import quoted
from starhall.kernel.records import message
from starhall.lab.crew import Crew
from starhall.lab.errors import LabError
from starhall.lab.records import release

CONNECT_SECONDS = 10
AHEAD = 1024


def cluster_crew(
    address: str, on_empty: Callable[[], None] | None = None, tidy: Callable[[], None] | None = None
) -> Crew:
    """`on_empty` is called if the scheduler has no workers yet. `tidy` runs on each worker at the end."""
    if find_spec("distributed") is None:
        raise LabError(message("lab-no-dask"))
    return Crew(partial(_Cluster, address, on_empty, tidy), AHEAD)


class _Cluster(Executor):
    """Dask's own executor takes no `cancel_futures`, and waits for ever on a result that it cannot fetch."""

    def __init__(
        self, address: str, on_empty: Callable[[], None] | None, tidy: Callable[[], None] | None
    ) -> None:
        from distributed import Client

        # What goes wrong reaches the user as one line of ours.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self._tidy = tidy
        connect: Any = Client
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            detail = " ".join(str(error).split())
            raise LabError(message("lab-no-scheduler", address=quoted(address), detail=detail)) from None
        if on_empty is not None and not self._client.nthreads():
            on_empty()

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if self._client.status != "running":
            raise BrokenExecutor
        # Bytes and a lambda, so that the scheduler, which opens each task, needs no Starhall.
        parcel = pickle.dumps(partial(_work, release(), pickle.dumps(partial(fn, *args, **kwargs))))
        remote = self._client.submit(lambda it: pickle.loads(it)(), parcel, pure=False)
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()
        remote.add_done_callback(partial(_hand_on, future))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._tidy is not None and self._client.status == "running":
            parcel = pickle.dumps(self._tidy)
            with suppress(OSError):
                self._client.run(lambda it: pickle.loads(it)(), parcel, on_error="ignore")
        self._client.close()


def _work(wanted: str, job: bytes) -> Any:
    if release() != wanted:
        raise LabError(message("lab-worker-release", theirs=release(), ours=wanted))
    return pickle.loads(job)()


def _hand_on(future: Future[Any], remote: Any) -> None:
    from distributed import KilledWorker

    try:
        future.set_result(remote.result())
    except (KilledWorker, CancelledError):
        future.set_exception(BrokenExecutor())
    except ModuleNotFoundError as error:
        future.set_exception(LabError(message("lab-worker-lacks", module=str(error.name), ours=release())))
    except BaseException as error:
        future.set_exception(error if remote.status == "error" else BrokenExecutor())
