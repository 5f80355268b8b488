"""What clients send and get. These are public, so they only gain members."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from starhall.tables.seating import SeatKind
from starhall.tables.table import Status

NAME_LENGTH = 40

Name: TypeAlias = Annotated[str, Meta(max_length=NAME_LENGTH)]
Word: TypeAlias = Annotated[str, Meta(max_length=200)]
Scalar: TypeAlias = bool | int | str


class NewTable(Struct, forbid_unknown_fields=True):
    game: Word
    seats: Annotated[list[Word], Meta(max_length=16)]
    options: dict[str, Any] = {}
    name: Name | None = None


class Settings(Struct, forbid_unknown_fields=True):
    players: int
    options: dict[str, Any] = {}


class PackToCheck(Struct, forbid_unknown_fields=True):
    pack: str | dict[str, Any]


class Join(Struct, forbid_unknown_fields=True):
    invite: Word
    name: Name | None = None


class Moves(Struct, forbid_unknown_fields=True):
    prompt: Word
    options: Annotated[list[Word], Meta(min_length=1, max_length=200)]


class Undo(Struct, forbid_unknown_fields=True):
    undo: Word


class Hello(Struct, forbid_unknown_fields=True):
    """A client's first and only message on a live connection."""

    token: Word | None = None
    after: Annotated[int, Meta(ge=0)] = 0


class Health(Struct):
    status: Literal["ok"]
    version: str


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


class Problem(Struct):
    """An error, as in RFC 9457. `causes` has the game's own reasons, for a client to translate."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    causes: list[Event]
