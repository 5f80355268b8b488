"""Table chat and private messages. A seat counts only what it can read, so others' talk goes unseen."""

from msgspec.json import decode, encode
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, insert, select

from starhall.kernel.records import Seat
from starhall.tables.change import Change
from starhall.tables.errors import BadSeat, ChatFull, NotPlaying
from starhall.tables.house import Said, Talker
from starhall.tables.schema import messages
from starhall.tables.table import Table

MOST_MESSAGES = 5000
"""From one seat at one table, and in all before the start, when people can leave and join afresh."""


def say(change: Change, seat: Seat, text: str, to: Seat | None, nonce: str | None) -> None:
    """A message with the same `nonce` as the seat's last is a repeat, and is dropped."""
    table = change.table
    talker = _talker(table, seat)
    if nonce is not None and nonce == talker.nonce:
        return
    if talker.sent >= MOST_MESSAGES:
        raise ChatFull(f"A seat can send {MOST_MESSAGES} messages at one table.")
    if table.status == "waiting" and table.house.messages >= MOST_MESSAGES:
        raise ChatFull(f"A lobby holds {MOST_MESSAGES} messages. Chat goes on once the game starts.")
    talker = replace(talker, sent=talker.sent + 1, private=talker.private + (to is not None), nonce=nonce)
    talkers = {table.sitters[seat].tag: talker}
    if to is not None:
        if table.status == "waiting":
            raise NotPlaying("Private messages begin with the game, once the seats stand.")
        if table.checked_seat(to) == seat or table.sitters[to].token_hash is None:
            raise BadSeat("A private message goes to another person at the table.")
        hearer = _talker(table, to)
        talkers[table.sitters[to].tag] = replace(hearer, private=hearer.private + 1)
    change.set_house(talkers=table.house.talkers | talkers)
    change.say(seat, text=text, to=to)


def count(table: Table, seat: Seat | None) -> int:
    return table.house.public_messages + (0 if seat is None else _talker(table, seat).private)


def append(connection: Connection, change: Change) -> None:
    first = change.table.house.messages - len(change.said)
    rows = [
        {"table_id": change.table.id, "number": number, "seat": it.seat, "to_seat": it.to, "body": encode(it)}
        for number, it in enumerate(change.said, first)
    ]
    connection.execute(insert(messages), rows)


def read(connection: Connection, table: Table, seat: Seat | None, after: int) -> list[Said]:
    readable: ColumnElement[bool] = messages.c.to_seat.is_(None)
    if seat is not None:
        readable = readable | (messages.c.to_seat == seat) | (messages.c.seat == seat)
    query = (
        select(messages.c.body)
        .where(messages.c.table_id == table.id, messages.c.number < table.house.messages, readable)
        .order_by(messages.c.number.desc())
        .limit(max(0, count(table, seat) - after))
    )
    return [decode(body, type=Said) for body in connection.scalars(query)][::-1]


def _talker(table: Table, seat: Seat) -> Talker:
    return table.house.talkers.get(table.sitters[seat].tag, Talker())
