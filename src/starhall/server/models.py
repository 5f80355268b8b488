"""What clients get. These are public, so they only gain members."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from starhall.kernel.orders import Order
from starhall.tables.house import HouseRules, ProposalKind, Said
from starhall.tables.nights import Night
from starhall.tables.seating import SeatKind
from starhall.tables.table import Status

Scalar: TypeAlias = bool | int | str


class Health(Struct):
    status: Literal["ok"]
    version: str


class Site(Struct):
    public_url: str | None
    lan_url: str | None
    passphrase: bool
    push: bool
    services: list[str]


class PushKey(Struct):
    key: str


class GameOption(Struct):
    name: str
    kind: Literal["flag", "choice", "number", "pack"]
    default: Scalar | None
    choices: list[Scalar]


class GameInfo(Struct):
    id: str
    name: str
    min_players: int
    max_players: int
    options: list[GameOption]
    bots: list[str]


class TableCreated(Struct):
    id: str
    invite: str
    tokens: list[str | None]


class Joined(Struct):
    seat: int
    token: str


class Applied(Struct):
    applied: int


class Undone(Struct):
    undone: int


class Rematch(Struct):
    id: str


class SeatInfo(Struct):
    kind: SeatKind
    name: str | None
    bot: str | None


class Proposal(Struct):
    id: int
    kind: ProposalKind
    by: int
    seat: int | None
    cursor: int | None
    """For an undo: the place in the caller's log to which it returns."""
    agreed: list[int]
    awaited: list[int]
    ripe_at: int | None
    lapses_at: int | None


class Prompt(Struct):
    id: str
    kind: str
    options: list[str]
    context: dict[str, Any]


class Asides(Struct):
    id: str
    options: list[str]


class Result(Struct):
    scores: list[int]
    winners: list[int]
    endings: list[str]
    breakdown: list[dict[str, Any]]


class Table(Struct):
    """A table as one caller sees it."""

    id: str
    game: str
    options: dict[str, Any]
    status: Status
    seat: int | None
    seats: list[SeatInfo]
    view: Any
    prompts: list[Prompt]
    asides: Asides | None
    result: Result | None
    waiting_for: list[int]
    undo: str | None
    cursor: int
    invite: str | None
    rematch: str | None
    host: int | None
    colours: list[int]
    stand_ins: list[str | None]
    resigned: list[int]
    house_rules: HouseRules
    paused: bool
    proposals: list[Proposal]
    deadlines: list[int | None]
    messages: int
    night: Night | None
    orders: list[Order]
    coach: bool


class OwnSeatInfo(Struct):
    seat: int
    token: str
    asked: bool


class MyTable(Struct):
    id: str
    game: str
    status: Status
    round: int
    paused: bool
    winners: list[int]
    updated_at: int
    seats: list[SeatInfo]
    colours: list[int]
    mine: list[OwnSeatInfo]


class Address(Struct):
    id: str
    service: str
    target: str | None


class Chat(Struct):
    messages: list[Said]
    count: int


class Return(Struct):
    """The undo that is event number `event` of a log took back those from `start` to just before `end`."""

    event: int
    start: int
    end: int


class History(Struct):
    stops: list[int]
    returns: list[Return]


class Position(Struct):
    cursor: int
    view: Any
    waiting_for: list[int]
    result: Result | None
    seat_cursor: int
    """The same place in the log of the seat whose view it is."""


class Event(Struct):
    """A message key and its arguments."""

    key: str
    args: dict[str, Any]


class PackChecked(Struct):
    game: str
    name: str | None
    warnings: list[str]
    causes: list[Event]
    """The warnings, for a client to translate."""


class Log(Struct):
    events: list[Event]
    cursor: int


class Frame(Struct):
    """What a live connection sends: the table, and the events since the last frame."""

    table: Table
    events: list[Event]


class PatchFrame(Struct):
    """A later frame, for a client that asked for patches. Each edit is a path in the table, and its value."""

    patch: list[list[Any]]
    events: list[Event]


class Problem(Struct):
    """An error, as in RFC 9457. `causes` has the game's own reasons, for a client to translate."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    causes: list[Event]
