"""One server process: the application, and the threads that work beside it."""

import asyncio
import gc
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from starhall.server.app import create_app
from starhall.server.audience import Audience
from starhall.server.courier import Courier
from starhall.server.gate import Gate
from starhall.server.relay import Relay
from starhall.server.site import Site
from starhall.server.storage import open_storage
from starhall.tables.coach.hints import Hinter
from starhall.tables.coach.reviews import Reviewer
from starhall.tables.driver import Driver
from starhall.tables.hall import Hall
from starhall.tables.store import Store
from starhall.tables.workers import SLOW, Workers

MESSAGE_BYTES = 4096
THREADS = 24
"""By default two cores get 6, which a few slow requests for odds or test notices would all take."""


@contextmanager
def running(database: str | None, site: Site, processes: int = 1) -> Iterator[Gate]:
    """`processes` is how many share this machine's cores."""
    with ExitStack() as stack:
        engine = open_storage(database)
        stack.callback(engine.dispose)
        hall, audience = Hall(Store(engine), most_tables=site.most_tables), Audience()
        hinter, reviewer = Hinter(), Reviewer(hall)
        stack.callback(hinter.stop)
        stack.callback(reviewer.stop)
        app = create_app(hall, site=site, audience=audience, hinter=hinter, reviewer=reviewer)
        driver = Driver(hall, Workers(), processes, Workers(name="slow bots", niceness=SLOW))
        _tune()
        for it in (driver, Courier(hall, site), Relay(hall, audience)):
            stack.callback(it.stop)
            it.start()
        yield app


def _tune() -> None:
    # A commit lets go of the interpreter at each statement, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.001)
    # A collection stops every request. These keep the young ones short, the full ones rare, and spare
    # them the libraries.
    gc.collect()
    gc.freeze()
    gc.set_threshold(1000, 2, 2000)
    allow_many_sockets()


def allow_many_sockets() -> None:
    """Each open page holds one, and a process starts with room for 1,024, or on macOS 256."""
    if sys.platform != "win32":
        import resource

        for wanted in (4096, 10_240, 65_536):
            allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            if 0 <= allowed < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class _LightlyCompressed(WebSocketsSansIOProtocol):
    """At zlib's usual level, compressing frames took an eighth of the server's time."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for extension in self.conn.available_extensions or ():
            if isinstance(extension, ServerPerMessageDeflateFactory):
                extension.compress_settings = {"memLevel": 5, "level": 1}


class Server(uvicorn.Server):
    def __init__(self, app: Gate, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            http="h11",  # Unlike httptools, it limits the size of headers.
            ws=_LightlyCompressed,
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
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS, "request"))
        await super().startup(sockets)
        # In a thread: opening a browser can block until it has loaded the page, or has been closed.
        threading.Thread(target=self._on_ready, name="ready", daemon=True).start()
