"""The tables that a process keeps in memory, so that a move need not open its game again."""

import threading
from collections import OrderedDict

from msgspec.json import encode

from starhall.tables.table import Table

MOST_KEPT = 4096
MOST_SAVE_BYTES = 48 * 1024 * 1024
"""A game in memory takes a few times the size of its save, and a pack can make that a megabyte."""


class Recent:
    def __init__(self, most: int) -> None:
        self._most = most
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def get(self, table_id: str) -> Table | None:
        with self._lock:
            return self._tables.get(table_id)

    def put(self, table: Table) -> Table:
        """A later version that is already here stays."""
        with self._lock:
            known = self._drop(table.id) or table
            self._tables[table.id] = kept = table if table.version >= known.version else known
            self._bytes += _size(kept)
            while len(self._tables) > self._most or self._bytes > MOST_SAVE_BYTES:
                self._drop(next(iter(self._tables)))
        return table

    def forget(self, table_id: str) -> None:
        with self._lock:
            self._drop(table_id)

    def _drop(self, table_id: str) -> Table | None:
        table = self._tables.pop(table_id, None)
        self._bytes -= _size(table) if table else 0
        return table


def _size(table: Table) -> int:
    return len(table.save) or len(encode(table.options))
