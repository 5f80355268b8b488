"""The notices that a change owes, queued in its own transaction, and the addresses that they go to."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from starhall.kernel.records import Seat
from starhall.tables import postgres
from starhall.tables.change import Change
from starhall.tables.errors import TooManyAddresses
from starhall.tables.nights import after_waking
from starhall.tables.schema import addresses, notices
from starhall.tables.seating import hashed
from starhall.tables.table import Table

Kind: TypeAlias = Literal["turn", "reminder", "offer", "message", "proposal", "stand_in", "over", "test"]

MOST_ADDRESSES = 10
GRACE_SECONDS = 20
"""A player who is at the table answers sooner, and is not disturbed."""
RETRY_SECONDS = (30, 120, 600, 1800, 3600, 4 * 3600, 12 * 3600)

# Locked, so that none is removed before its notice is stored.
_ADDRESS_IDS = (
    select(addresses.c.id)
    .where(addresses.c.player_hash == bindparam("player"))
    .with_for_update(read=True, key_share=True)
)


class Address(Struct, frozen=True):
    id: str
    service: str
    target: str
    language: str


class Notice(Struct, frozen=True):
    address: Address
    table_id: str
    kind: Kind
    seat: Seat
    attempts: int
    stamp: int


def owed(change: Change) -> Iterator[tuple[Seat, Kind]]:
    old, new = change.old, change.table
    if old is None:
        # A rematch starts, with its clocks, whether or not the others are there.
        yield from ((seat, "turn") for seat in new.house.waits if new.has_guests)
        return
    movers = {it.move.seat for it in change.played}
    for seat, sitter in enumerate(new.sitters):
        if sitter.player_hash is None or sitter.resigned:
            continue
        wait, before = new.house.waits.get(seat), old.house.waits.get(seat)
        if wait and not before:
            yield seat, "turn"
        elif wait and before and wait.reminded and not before.reminded:
            yield seat, "reminder"
        if change.played and (offer := _offer(new, seat)) and offer != _offer(old, seat):
            yield seat, "offer"
        if any(it.to == seat for it in change.said):
            yield seat, "message"
        if any(it.id > old.house.proposed and seat not in it.agreed for it in new.house.proposals):
            yield seat, "proposal"
        if seat in new.house.replaced and seat not in old.house.replaced:
            yield seat, "stand_in"
        if new.status == "over" != old.status and seat not in movers:
            yield seat, "over"


def still_holds(notice: Notice, table: Table) -> bool:
    seat = notice.seat
    match notice.kind:
        case "turn" | "reminder":
            return seat in table.house.waits
        case "offer":
            return _offer(table, seat) is not None
        case "proposal":
            return any(seat not in it.agreed for it in table.house.proposals)
        case "stand_in":
            return table.sitters[seat].stand_in is not None
        case _:
            return True


def _offer(table: Table, seat: Seat) -> object:
    return table.machine.offer_to(seat) if table.machine and table.running and seat in table.people else None


def queue(connection: Connection, change: Change, due: list[tuple[Seat, Kind]]) -> None:
    """A notice takes the place of its like that is still waiting, so none piles up."""
    for seat, kind in due:
        sitter = change.table.sitters[seat]
        for address_id in connection.scalars(_ADDRESS_IDS, {"player": sitter.player_hash}).all():
            key = {"address_id": address_id, "table_id": change.table.id, "kind": kind}
            due_at = after_waking(sitter.night, change.now + GRACE_SECONDS * 1000, 0)
            connection.execute(delete(notices).filter_by(**key))
            connection.execute(
                insert(notices), key | {"seat": seat, "due_at": due_at, "attempts": 0, "stamp": change.now}
            )


def take_due(connection: Connection, now: int, most: int) -> list[Notice]:
    """Each is put off until its next attempt, so no other server sends it, and no crash loses it."""
    query = select(notices, addresses).join(addresses).where(notices.c.due_at <= now)
    query = query.with_for_update(of=notices, skip_locked=True)
    taken = []
    for row in connection.execute(query.order_by(notices.c.due_at).limit(most)).all():
        address = Address(row.id, row.service, row.target, row.language)
        notice = Notice(address, row.table_id, row.kind, row.seat, row.attempts, row.stamp)
        pause = RETRY_SECONDS[min(row.attempts, len(RETRY_SECONDS) - 1)]
        putting_off = update(notices).filter_by(**_key(notice), attempts=row.attempts)
        if connection.execute(
            putting_off.values(attempts=row.attempts + 1, due_at=now + pause * 1000)
        ).rowcount:
            taken.append(notice)
    return taken


def postpone(connection: Connection, notice: Notice, until: int) -> None:
    """It does not count as an attempt."""
    connection.execute(
        update(notices).filter_by(**_key(notice)).values(attempts=notice.attempts, due_at=until)
    )


def finish(connection: Connection, notice: Notice) -> None:
    connection.execute(delete(notices).filter_by(**_key(notice)))


def _key(notice: Notice) -> dict[str, object]:
    about = {"table_id": notice.table_id, "kind": notice.kind, "stamp": notice.stamp}
    return {"address_id": notice.address.id, **about}


def addresses_of(connection: Connection, key: str) -> list[Address]:
    rows = connection.execute(select(addresses).filter_by(player_hash=hashed(key)).order_by(addresses.c.id))
    return [Address(it.id, it.service, it.target, it.language) for it in rows]


def add_address(connection: Connection, key: str, service: str, target: str, language: str) -> Address:
    """Adding the same one again only sets its language."""
    player = hashed(key)
    postgres.lock(connection, f"player {player}")
    address = Address(hashed(f"{player} {service} {target}")[:16], service, target, language)
    if not connection.execute(update(addresses).filter_by(id=address.id).values(language=language)).rowcount:
        held = connection.scalar(select(func.count()).where(addresses.c.player_hash == player))
        if held and held >= MOST_ADDRESSES:
            raise TooManyAddresses(f"A player can have {MOST_ADDRESSES} addresses for notices.")
        row = {"id": address.id, "service": service, "target": target, "language": language}
        connection.execute(insert(addresses), row | {"player_hash": player})
    return address


def remove_address(connection: Connection, address: Address) -> None:
    connection.execute(delete(addresses).filter_by(id=address.id))
