"""Empties the queue of notices."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor

from starhall.kernel.language import phrasebook
from starhall.kernel.registry import find_rules
from starhall.server.sending import BadAddress, Letter, NotSent, Sender, Unsubscribed
from starhall.server.site import Site
from starhall.tables import notices
from starhall.tables.errors import NoSuchTable, StorageFailed
from starhall.tables.hall import Hall
from starhall.tables.nights import after_waking
from starhall.tables.notices import Notice

log = logging.getLogger(__name__)
# It logs the addresses that fail, which can hold a player's or the operator's password.
logging.getLogger("apprise").disabled = True

AT_ONCE = 8
POLL_SECONDS = 3


class Courier:
    def __init__(self, hall: Hall, site: Site) -> None:
        self._hall = hall
        self._sender = Sender(site, hall.store)
        self._stopped = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="courier", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def deliver_due(self) -> None:
        """No more are taken than can go at once, so that each is done before its next attempt is due."""
        while not self._stopped.is_set():
            with self._hall.store.writing() as connection:
                taken = notices.take_due(connection, self._hall.clock(), AT_ONCE)
            if not taken:
                return
            with ThreadPoolExecutor(AT_ONCE, "courier") as threads:
                list(threads.map(self._deliver, taken))

    def _run(self) -> None:
        while not self._stopped.wait(POLL_SECONDS):
            try:
                self.deliver_due()
            except StorageFailed as error:
                log.error("Notices will be tried again: %s", error.for_log)
            except Exception:
                log.exception("Notices could not be sent")

    def _deliver(self, notice: Notice) -> None:
        try:
            table = self._hall.table(notice.table_id)
            if notices.still_holds(notice, table):
                now = self._hall.clock()
                if (morning := after_waking(table.sitters[notice.seat].night, now, 0)) > now:
                    with self._hall.store.writing() as connection:
                        notices.postpone(connection, notice, morning)
                    return
                letter = write(notice.address.language, notice.kind, find_rules(table.game).name, table.id)
                self._sender.send(notice.address, letter)
        except NoSuchTable:
            return
        except Unsubscribed:
            with self._hall.store.writing() as connection:
                notices.remove_address(connection, notice.address)
        except (NotSent, BadAddress) as error:  # The operator may offer its service again.
            log.warning("A notice was not sent: %s", error)
            if notice.attempts < len(notices.RETRY_SECONDS):
                return
        with self._hall.store.writing() as connection:
            notices.finish(connection, notice)


def write(language: str, kind: str, title: str, table_id: str | None) -> Letter:
    """It names the game and what is wanted, and nothing of the position, the players or their words."""
    body = phrasebook(language, __package__)(f"notice-{kind}")
    return Letter(title, body, f"/t/{table_id}" if table_id else "/", f"{table_id}-{kind}")
