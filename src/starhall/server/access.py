"""Who may look at a table, change it, or make one."""

import hmac
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import unquote

from litestar.datastructures import State

from starhall.kernel.records import Seat
from starhall.server import reading
from starhall.server.problems import Problem
from starhall.server.reading import Call
from starhall.tables.change import Change
from starhall.tables.errors import NotHost, NotOver
from starhall.tables.hall import Hall
from starhall.tables.seating import hashed
from starhall.tables.table import Table

T = TypeVar("T")

PASSPHRASE_HEADER = "Starhall-Passphrase"


def hall_of(state: State) -> Hall:
    hall: Hall = state["hall"]
    return hall


def watching(state: State, request: Call, table_id: str) -> tuple[Table, Seat | None]:
    """The seat is None for a spectator."""
    table = hall_of(state).table(table_id)
    return table, table.watcher(reading.bearer(request.headers))


def looking_as(request: Call, table: Table, caller: Seat | None, seat: Seat | None) -> Seat | None:
    """The caller, unless a finished game's player names another seat."""
    if seat is None or seat == caller:
        return caller
    reading.player(request, table)
    if table.status != "over":
        raise NotOver("Another seat's view opens only when the game is over.")
    return table.checked_seat(seat)


def as_seat(state: State, request: Call, table_id: str, make: Callable[[Change, Seat], T]) -> T:
    """The token is read within the change, as a seat can move or be reissued at any moment."""
    return hall_of(state).change(table_id, lambda change: make(change, reading.player(request, change.table)))


def as_host(state: State, request: Call, table_id: str, make: Callable[[Change, Seat], T]) -> T:
    return hall_of(state).change(table_id, lambda change: make(change, host(request, change.table)))


def host(request: Call, table: Table) -> Seat:
    seat = reading.player(request, table)
    if seat != table.host:
        raise NotHost("Only the table's host can do this.")
    return seat


def check_passphrase(state: State, request: Call) -> None:
    wanted, given = state["site"].passphrase, request.headers.get(PASSPHRASE_HEADER)
    if wanted and given is None:
        detail = (
            f"Making a table here needs the passphrase, percent-encoded, in the header {PASSPHRASE_HEADER}."
        )
        raise Problem(403, "passphrase_needed", detail)
    if wanted and not hmac.compare_digest(hashed(unquote(given or "")), hashed(wanted)):
        raise Problem(403, "bad_passphrase", "This is not the server's passphrase.")
