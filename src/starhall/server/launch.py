"""Starts the server, and stops it."""

import os
import signal
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from starhall.kernel.records import message
from starhall.server.errors import LaunchError
from starhall.server.listening import address_of, listen, network_addresses
from starhall.server.running import Server, running
from starhall.server.site import Site
from starhall.server.storage import open_storage, url_of
from starhall.server.supervisor import supervise


def serve(
    host: str,
    port: int,
    database: str | None,
    on_ready: Callable[[str], None],
    *,
    site: Site | None = None,
    workers: int = 1,
    on_network: Callable[[list[str]], None] = lambda _: None,
) -> None:
    """Serve until stopped, calling `on_ready` with the address once it answers. Port 0 picks a free one.

    If other devices are let in, `on_network` then gets the addresses for them.
    Raises `LaunchError` if it cannot start.
    """
    check_workers(workers, database)
    _leave_closed_folder(database)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        _stop_on_sigterm(stack)
        listener = stack.enter_context(listen(host, port))
        network = network_addresses(listener)
        site = replace(site or Site(), lan_url=network[0] if network else None)

        def announce() -> None:
            on_ready(address_of(listener))
            if network is not None:
                on_network(network)

        if workers == 1:
            Server(stack.enter_context(running(database, site)), announce).run([listener])
        else:
            open_storage(database).dispose()  # So that a mistake is told once, and a migration runs alone.
            supervise(workers, listener, database, site, announce)


def check_workers(workers: int, database: str | None) -> None:
    if workers > 1 and url_of(database).get_backend_name() == "sqlite":
        raise LaunchError(message("serve-one-worker"))


def _leave_closed_folder(database: str | None) -> None:
    """A worker starts by entering our folder, and `sudo -u` can leave us in one that this user may not."""
    try:
        os.chdir(Path.cwd())
    except OSError:
        open_storage(database).dispose()  # So that a relative path is refused, and not read from the root.
        os.chdir(os.sep)


def _stop_on_sigterm(stack: ExitStack) -> None:
    """uvicorn raises the signal again once it has stopped, which by default would skip our cleaning up."""
    if threading.current_thread() is threading.main_thread():
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, before)
