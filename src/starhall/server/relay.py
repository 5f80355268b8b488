"""Brings this process's WebSockets the changes that other processes have stored."""

import logging
import threading
import time
from collections.abc import Collection

from starhall.server.audience import Audience
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.hall import Hall

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5.0
"""For what is not announced: a command's change to SQLite, or our own commit that got no reply."""
RETRY_SECONDS = 1.0
BLINK_SECONDS = 0.2


class Relay:
    def __init__(self, hall: Hall, audience: Audience) -> None:
        self._hall, self._audience = hall, audience
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="relay", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(RETRY_SECONDS)

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except StorageFailed as error:
                log.error("Other servers' moves will be listened for again: %s", error.for_log)
            except Exception:
                log.exception("Other servers' moves could not be passed on")
            self._stopped.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        with self._hall.store.listening() as changed_elsewhere:
            # The first sweep comes at once, for whatever was announced while nobody listened.
            sweep_at = 0.0
            while not self._stopped.is_set():
                if time.monotonic() >= sweep_at:
                    self._sweep()
                    sweep_at = time.monotonic() + SWEEP_SECONDS
                self._pass_on(changed_elsewhere(BLINK_SECONDS))

    def _sweep(self) -> None:
        told = self._audience.versions()
        stored = self._hall.store.versions(list(told))
        self._pass_on([it for it, version in told.items() if stored.get(it) != version])

    def _pass_on(self, table_ids: Collection[str]) -> None:
        for table_id in filter(self._audience.follows, table_ids):
            try:
                self._audience.tell(self._hall.table(table_id))
            except NoSuchTable:
                self._audience.dismiss(table_id)
            except StorageFailed:
                raise
            except Exception:
                log.exception("Table %r cannot be opened", table_id)
