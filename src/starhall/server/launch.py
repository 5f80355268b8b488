"""Runs the server."""

import signal
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

import uvicorn

from starhall.server.app import create_app
from starhall.server.courier import Courier
from starhall.server.gate import Gate
from starhall.server.listening import address_of, listen, network_addresses
from starhall.server.site import Site
from starhall.server.storage import open_storage
from starhall.tables.driver import Driver
from starhall.tables.hall import Hall
from starhall.tables.store import Store
from starhall.tables.workers import Workers

MESSAGE_BYTES = 4096


def serve(
    host: str,
    port: int,
    database: str | None,
    on_ready: Callable[[str], None],
    *,
    site: Site | None = None,
    on_network: Callable[[list[str]], None] = lambda _: None,
) -> None:
    """Serve until stopped, calling `on_ready` with the address once it answers. Port 0 picks a free one.

    If other devices are let in, `on_network` then gets the addresses for them.
    Raises `LaunchError` if it cannot start.
    """
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        _stop_on_sigterm(stack)
        listener = stack.enter_context(listen(host, port))
        engine = open_storage(database)
        stack.callback(engine.dispose)
        network = network_addresses(listener)
        site = replace(site or Site(), lan_url=network[0] if network else None)
        hall = Hall(Store(engine), most_tables=site.most_tables)
        app = create_app(hall, site=site)
        driver = Driver(hall, Workers())
        stack.callback(driver.stop)
        driver.start()
        courier = Courier(hall, site)
        stack.callback(courier.stop)
        courier.start()

        def announce() -> None:
            on_ready(address_of(listener))
            if network is not None:
                on_network(network)

        Server(app, announce).run([listener])


def _stop_on_sigterm(stack: ExitStack) -> None:
    """uvicorn raises the signal again once it has stopped, which by default would skip our cleaning up."""
    if threading.current_thread() is threading.main_thread():
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, before)


class Server(uvicorn.Server):
    def __init__(self, app: Gate, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_level="warning",
            # Addresses hold invites.
            access_log=False,
            server_header=False,
            ws_max_size=MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # In a thread: opening a browser can block until it has loaded the page, or has been closed.
        threading.Thread(target=self._on_ready, name="ready", daemon=True).start()
