"""What clients send. These are public, so they only gain members, each with a default."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from starhall.tables.house import HouseRules, ProposalKind
from starhall.tables.nights import Night
from starhall.tables.seating import COLOURS

NAME_LENGTH = 40
MESSAGE_LENGTH = 1000
KEY_PATTERN = r"^[A-Za-z0-9_-]{22,100}$"

Name: TypeAlias = Annotated[str, Meta(max_length=NAME_LENGTH)]
Word: TypeAlias = Annotated[str, Meta(max_length=200)]
Key: TypeAlias = Annotated[str, Meta(pattern=KEY_PATTERN)]
Colour: TypeAlias = Annotated[int, Meta(ge=0, lt=COLOURS)]
Language: TypeAlias = Literal["en", "pl"]
Count: TypeAlias = Annotated[int, Meta(ge=0)]


class NewTable(Struct, forbid_unknown_fields=True):
    game: Word
    seats: Annotated[list[Word], Meta(max_length=16)]
    options: dict[str, Any] = {}
    name: Name | None = None
    player: Key | None = None
    colour: Colour | None = None
    house_rules: HouseRules | None = None


class Settings(Struct, forbid_unknown_fields=True):
    players: int
    options: dict[str, Any] = {}


class PackToCheck(Struct, forbid_unknown_fields=True):
    pack: str | dict[str, Any]


class Join(Struct, forbid_unknown_fields=True):
    invite: Word
    name: Name | None = None
    player: Key | None = None
    colour: Colour | None = None
    seat: Count | None = None


class OwnSeat(Struct, forbid_unknown_fields=True):
    name: Name | UnsetType | None = UNSET
    colour: Colour | UnsetType = UNSET
    seat: Count | UnsetType = UNSET
    """An open seat to move to."""
    night: Night | UnsetType | None = UNSET
    player: Key | UnsetType = UNSET


class Arrangement(Struct, forbid_unknown_fields=True):
    seats: Annotated[list[Count | Word], Meta(max_length=16)] | None = None
    options: dict[str, Any] | None = None


class Reissue(Struct, forbid_unknown_fields=True):
    seat: Count


class Moves(Struct, forbid_unknown_fields=True):
    prompt: Word
    options: Annotated[list[Word], Meta(min_length=1, max_length=200)]


class Undo(Struct, forbid_unknown_fields=True):
    undo: Word


class Say(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=MESSAGE_LENGTH)]
    to: Count | None = None
    nonce: Word | None = None


class Propose(Struct, forbid_unknown_fields=True):
    kind: ProposalKind
    seat: Count | None = None
    cursor: Count | None = None


class Vote(Struct, forbid_unknown_fields=True):
    proposal: Count
    agree: bool


class Pause(Struct, forbid_unknown_fields=True):
    paused: bool


class StandIn(Struct, forbid_unknown_fields=True):
    bot: Word | None


class SetOrder(Struct, forbid_unknown_fields=True):
    tag: Word
    choices: Annotated[list[Word], Meta(max_length=200)] | None
    subject: Word = ""


class Fork(Struct, forbid_unknown_fields=True):
    cursor: Count | None = None
    seat: Count | None = None
    bot: Word = "normal"
    name: Name | None = None
    player: Key | None = None


class NewAddress(Struct, forbid_unknown_fields=True):
    """For the service `push`, the target is a subscription's endpoint, and its two keys are needed too."""

    service: Word
    target: Annotated[str, Meta(max_length=2000)]
    language: Language = "en"
    p256dh: Word = ""
    auth: Word = ""


class Hello(Struct, forbid_unknown_fields=True):
    """A client's first and only message on a live connection."""

    token: Word | None = None
    after: Count = 0
    patches: bool = False


class AskHint(Struct, forbid_unknown_fields=True):
    prompt: Word
    language: Language = "en"


class AskReview(Struct, forbid_unknown_fields=True):
    language: Language = "en"
