"""Reviews of finished games: worked out in the background, a piece at a time, and kept in the database."""

import logging
import math
import threading
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct
from msgspec.json import decode, encode
from sqlalchemy import Connection, delete, insert, select

from starhall.kernel.records import Seat
from starhall.tables import history
from starhall.tables.coach.hindsight import Case, Finding, look_back
from starhall.tables.coach.records import Estimate, Review, Slip
from starhall.tables.errors import CoachBusy, CoachFailed, NoSuchTable, NotOver
from starhall.tables.hall import Hall
from starhall.tables.replay import Past
from starhall.tables.schema import reviews
from starhall.tables.table import Table
from starhall.tables.workers import SLOWEST, Workers

log = logging.getLogger(__name__)

MOST_SLIPS = 3
MOST_CHARTED = 40
"""Positions, for each seat."""
MOST_IN_A_PIECE = 12
MOST_AT_ONCE = 32
PATIENCE = 300


class _Kept(Struct, frozen=True):
    """This is stored, so it may only gain fields."""

    done: int = 0
    total: int | None = None
    weighed: int = 0
    chances: tuple[Estimate, ...] = ()
    slips: tuple[dict[str, Slip], ...] = ()

    def with_findings(self, findings: list[Finding]) -> "_Kept":
        slips = [*self.slips, *(it.slip for it in findings if it.slip)]
        return _Kept(
            self.done + len(findings),
            self.total,
            self.weighed + sum(it.weighed for it in findings),
            (*self.chances, *(it.estimate for it in findings if it.estimate)),
            tuple(sorted(slips, key=lambda it: -it["en"].cost)[:MOST_SLIPS]),
        )


class Reviewer:
    """Reviews take turns, a piece each. Any server can go on with one that another has begun."""

    def __init__(self, hall: Hall, workers: Workers | None = None) -> None:
        self._hall = hall
        self._workers = workers or Workers(look_back, PATIENCE, "reviews", SLOWEST)
        self._thread = ThreadPoolExecutor(1, "reviews")
        self._lock = threading.Lock()
        self._busy: set[tuple[str, Seat]] = set()
        self._failed: list[tuple[str, Seat]] = []
        self._stopped = False

    def read(self, table: Table, seat: Seat, language: str) -> Review:
        if table.status != "over":
            raise NotOver("A game can be reviewed only when it is over.")
        with self._hall.store.transaction() as connection:
            kept = _load(connection, table.id, seat)
        slips = [it.get(language, it["en"]) for it in kept.slips]
        return Review(kept.done, kept.total, kept.weighed, list(kept.chances), slips)

    def ask(self, table: Table, seat: Seat, language: str) -> Review:
        """As far as it has come, and the work goes on. A failure is told once, and can be tried again."""
        review, key = self.read(table, seat, language), (table.id, seat)
        with self._lock:
            if review.done == review.total or key in self._busy or self._stopped:
                return review
            if key in self._failed:
                self._failed.remove(key)
                raise CoachFailed("The review broke off. The server's log has the cause.")
            if len(self._busy) >= MOST_AT_ONCE:
                raise CoachBusy("The coach is busy with other reviews. Try again in a moment.")
            self._busy.add(key)
            self._thread.submit(self._turn, table.id, seat, None)
        return review

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
        self._workers.close()
        self._thread.shutdown(cancel_futures=True)

    def _turn(self, table_id: str, seat: Seat, cases: list[Case] | None) -> None:
        more = failed = False
        try:
            with self._hall.store.claiming(f"{table_id} review {seat}") as ours:
                if ours:
                    table = self._hall.table(table_id)
                    cases = _cases(Past(self._hall, table), seat) if cases is None else cases
                    more = self._work_on(table, seat, cases)
        except NoSuchTable:
            log.info("Table %s was deleted during its review", table_id)
        except Exception:
            if failed := not self._stopped:
                log.exception("The review of table %s broke off", table_id)
        with self._lock:
            if more and not self._stopped:
                self._thread.submit(self._turn, table_id, seat, cases)
                return
            self._busy.remove((table_id, seat))
            if failed:
                self._failed = [*self._failed[-MOST_AT_ONCE:], (table_id, seat)]

    def _work_on(self, table: Table, seat: Seat, cases: list[Case]) -> bool:
        """True if there is more to do."""
        with self._hall.store.transaction() as connection:
            kept = _load(connection, table.id, seat)
            if kept.done == kept.total:
                return False
            if kept.total != len(cases):  # It is new, or a release that chose other cases began it.
                kept = _Kept(total=len(cases))
            some = cases[kept.done : kept.done + MOST_IN_A_PIECE]
            piece = [(it, history.save_at(connection, table.id, it.number - 1)) for it in some]
        kept = kept.with_findings(self._workers.think(piece))
        self._hall.table(table.id)  # It may have been deleted meanwhile.
        with self._hall.store.writing() as connection:
            connection.execute(delete(reviews).where(reviews.c.table_id == table.id, reviews.c.seat == seat))
            connection.execute(insert(reviews), {"table_id": table.id, "seat": seat, "body": encode(kept)})
        return kept.done < len(cases)


def _load(connection: Connection, table_id: str, seat: Seat) -> _Kept:
    body = connection.scalar(
        select(reviews.c.body).where(reviews.c.table_id == table_id, reviews.c.seat == seat)
    )
    return _Kept() if body is None else decode(body, type=_Kept)


def _cases(past: Past, reader: Seat) -> list[Case]:
    """All the reader's moves, and enough of everyone's to draw a chart."""
    batches, cursors = list(past.standing_batches())[::-1], list(past.cursors(reader))
    charted: set[int] = set()
    for seat in {it.seat for it in batches}:
        numbers = [it.number for it in batches if it.seat == seat]
        charted.update(numbers[:: math.ceil(len(numbers) / MOST_CHARTED)])
    return [
        Case(number, seat, cursors[number - 1], number in charted, options if seat == reader else ())
        for number, seat, options in batches
        if seat == reader or number in charted
    ]
