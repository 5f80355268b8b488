"""The WebSocket that follows a table."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

import msgspec
from litestar import WebSocket, websocket
from litestar.concurrency import sync_to_thread
from litestar.datastructures import State
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from starhall.server import models, reading, requests, showing
from starhall.server.problems import Problem
from starhall.tables.errors import BadToken, NoSpectators, NoSuchTable, StorageFailed
from starhall.tables.hall import Hall
from starhall.tables.table import Table

log = logging.getLogger(__name__)

Socket: TypeAlias = WebSocket[Any, Any, Any]

HELLO_SECONDS = 10
BACKLOG = 16


class Feed:
    """A table's changes on their way to one connection. A slow one skips positions, but never events."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._tables: deque[Table | None] = deque(maxlen=BACKLOG)
        self._filled = asyncio.Event()

    def put(self, table: Table | None) -> None:
        """None once the table is gone."""
        self._tables.append(table)
        self._loop.call_soon_threadsafe(self._filled.set)

    async def get(self) -> Table:
        while not self._tables:
            await self._filled.wait()
            self._filled.clear()
        if (table := self._tables.popleft()) is None:
            raise NoSuchTable("There is no such table.")
        return table


class Audience:
    """Who is following which table."""

    def __init__(self) -> None:
        self._feeds: dict[str, set[Feed]] = {}
        self._told: dict[str, int] = {}
        self._lock = threading.Lock()

    def tell(self, table: Table) -> None:
        with self._lock:
            for feed in self._feeds.get(table.id, ()):
                feed.put(table)
                self._told[table.id] = max(table.version, self._told[table.id])

    def dismiss(self, table_id: str) -> None:
        with self._lock:
            for feed in self._feeds.get(table_id, ()):
                feed.put(None)

    def follows(self, table_id: str) -> bool:
        return table_id in self._feeds

    def versions(self) -> dict[str, int]:
        """By table: the last that was told."""
        with self._lock:
            return dict(self._told)

    @contextmanager
    def following(self, table_id: str) -> Iterator[Feed]:
        feed = Feed()
        with self._lock:
            self._feeds.setdefault(table_id, set()).add(feed)
            self._told.setdefault(table_id, -1)
        try:
            yield feed
        finally:
            with self._lock:
                self._feeds[table_id].remove(feed)
                if not self._feeds[table_id]:
                    del self._feeds[table_id], self._told[table_id]


class Framer:
    """Makes one caller's frames, and none for a change that the caller cannot see."""

    def __init__(self, hall: Hall, hello: requests.Hello) -> None:
        self._hall = hall
        self._token, self._cursor = hello.token, hello.after
        self._version = -1
        self._shown: models.Table | None = None

    def must_read(self, table: Table) -> bool:
        """Whether the frame needs the database, and so a thread."""
        return (
            table.version > self._version and table.news_for(table.watcher(self._token), self._cursor) is None
        )

    def frame(self, table: Table) -> bytes | None:
        if table.version <= self._version:
            return None
        self._version = table.version
        seat = table.watcher(self._token)
        shown = showing.table(table, seat)
        if shown == self._shown:
            return None
        events = showing.events(self._hall, table, seat, self._cursor)
        self._shown, self._cursor = shown, shown.cursor
        return msgspec.json.encode(models.Frame(shown, events))


@websocket("/api/tables/{id:str}/live")
async def live(socket: Socket, state: State, id: FromPath[str]) -> None:
    await socket.accept()
    try:
        await _follow(socket, state["hall"], state["audience"], id)
    except TimeoutError:
        await _close(socket, 4408, "no_hello")
    except (WebSocketDisconnect, OSError):
        return
    except Problem as problem:
        await _close(socket, 4400, problem.body.code)
    except BadToken:
        await _close(socket, 4401, "bad_token")
    except NoSpectators:
        await _close(socket, 4403, "no_spectators")
    except NoSuchTable:
        await _close(socket, 4404, "no_such_table")
    except StorageFailed as error:
        log.error("A live connection to table %r failed: %s", id, error.for_log)
        await _close(socket, 1011, "storage_failed")
    except Exception:
        log.exception("A live connection to table %r failed", id)
        await _close(socket, 1011, "server_error")


async def _follow(socket: Socket, hall: Hall, audience: Audience, table_id: str) -> None:
    hello = await _hello(socket)
    # Before the first read, so that no change falls between the two.
    with audience.following(table_id) as feed:
        tasks = [
            asyncio.create_task(_send_frames(socket, hall, table_id, Framer(hall, hello), feed)),
            asyncio.create_task(_await_leaving(socket)),
        ]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()


async def _hello(socket: Socket) -> requests.Hello:
    """A browser cannot set headers, and must keep its token out of the address, so it sends a message."""
    token, after = reading.bearer(socket.headers), socket.query_params.get("after")
    if token is not None or after is not None:
        return reading.shaped({"token": token, "after": reading.parse(after or "0")}, requests.Hello)
    async with asyncio.timeout(HELLO_SECONDS):
        return reading.shaped(reading.parse(await _receive(socket)), requests.Hello)


async def _send_frames(socket: Socket, hall: Hall, table_id: str, framer: Framer, feed: Feed) -> None:
    table = await sync_to_thread(hall.table, table_id)
    while True:
        frame = await sync_to_thread(framer.frame, table) if framer.must_read(table) else framer.frame(table)
        if frame:
            await socket.send_text(frame)
        table = await feed.get()


async def _await_leaving(socket: Socket) -> None:
    while True:
        await _receive(socket)


async def _receive(socket: Socket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="The client has gone")
    return message.get("text") or message.get("bytes") or b""


async def _close(socket: Socket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, OSError):
        await socket.close(code, reason)
