"""Who is following which table, and the changes on their way to them."""

import asyncio
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from starhall.server.showing import Scene
from starhall.tables.errors import NoSuchTable
from starhall.tables.table import Table

BACKLOG = 16


class Feed:
    """A table's changes on their way to one connection. A slow one skips positions, but never events."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.scenes: deque[Scene | None] = deque(maxlen=BACKLOG)
        """None once the table is gone."""
        self.filled = asyncio.Event()

    async def get(self) -> Scene:
        while not self.scenes:
            await self.filled.wait()
            self.filled.clear()
        if (scene := self.scenes.popleft()) is None:
            raise NoSuchTable("There is no such table.")
        return scene


class Audience:
    """Any thread may tell it of a change. Its feeds are all read on one event loop."""

    def __init__(self) -> None:
        self._feeds: dict[str, set[Feed]] = {}
        self._told: dict[str, int] = {}
        self._to_wake: deque[tuple[Feed, ...]] = deque()
        self._lock = threading.Lock()

    def tell(self, table: Table) -> None:
        with self._lock:
            if table.id in self._feeds:
                self._told[table.id] = max(table.version, self._told[table.id])
                self._put(table.id, Scene(table))

    def dismiss(self, table_id: str) -> None:
        with self._lock:
            if table_id in self._feeds:
                self._put(table_id, None)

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

    def _put(self, table_id: str, scene: Scene | None) -> None:
        feeds = tuple(self._feeds[table_id])
        for feed in feeds:
            feed.scenes.append(scene)
        self._to_wake.append(feeds)
        if len(self._to_wake) == 1:
            feeds[0].loop.call_soon_threadsafe(self._wake_next)

    def _wake_next(self) -> None:
        """One table in each turn of the loop. A request takes several, and would wait for all in each."""
        with self._lock:
            for feed in self._to_wake.popleft():
                feed.filled.set()
            if self._to_wake:
                asyncio.get_running_loop().call_soon(self._wake_next)
