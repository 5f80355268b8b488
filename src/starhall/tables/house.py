"""What a table keeps about the people at it. These records are stored, so they may only gain fields.

Times are milliseconds since 1970, and settings are in seconds.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from starhall.kernel.orders import Order
from starhall.kernel.records import Seat

MONTH = 31 * 24 * 3600

Span: TypeAlias = Annotated[int, Meta(ge=10, le=MONTH)]
ProposalKind: TypeAlias = Literal["undo", "stand_in", "abandon"]
Closing: TypeAlias = Literal["abandoned", "resigned"]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    spectators: bool = True
    pass_delay: Annotated[int, Meta(ge=0, le=24 * 3600)] = 0
    """The longest that a reaction window is held open, so that a wait betrays no card."""
    clock: Span | None = None
    """For each decision. Then a bot stands in."""
    reminder: Span | None = None
    coach: bool | None = None
    """Whether players may ask for hints. None: only if all the other seats are bots."""


class Proposal(Struct, frozen=True, kw_only=True):
    id: int
    kind: ProposalKind
    by: Seat
    agreed: tuple[Seat, ...]
    seat: Seat | None = None
    """Whom a bot is to stand in for."""
    ripe_at: int | None = None
    """Until then, a player who is absent can still object."""
    lapses_at: int | None = None
    """None in a proposal of an earlier release, which stays until it is answered."""
    made_at: int = 0
    live: bool = False
    """It was made in a live game, which waits for nobody's night."""
    move: int = 0
    """An undo returns to the position after this one."""
    cursors: tuple[int, ...] = ()
    """Where that is in each seat's log, and last in a spectator's."""


class Wait(Struct, frozen=True, omit_defaults=True):
    """A person owes a decision."""

    since: int
    public: bool
    reminded: bool = False
    lost: int = 0
    """For how long no server has been up since."""
    lost_by_day: int = 0
    """The part of that outside the player's night."""


class Talker(Struct, frozen=True):
    sent: int = 0
    private: int = 0
    """The private messages that the seat has sent or been sent."""
    nonce: str | None = None


class House(Struct, frozen=True, omit_defaults=True):
    rules: HouseRules = HouseRules()
    paused: bool = False
    closed: Closing | None = None
    proposals: tuple[Proposal, ...] = ()
    proposed: int = 0
    waits: dict[Seat, Wait] = {}
    orders: dict[Seat, tuple[Order, ...]] = {}
    held_until: int | None = None
    """The open reaction window does not close of itself before this."""
    replaced: dict[Seat, int] = {}
    """By seat whose stand-in its player did not choose: a spectator's cursor when it began."""
    last_outage: int = 0
    """The end of the last one that the clocks have been given back."""
    notes: dict[int, int] = {}
    """How many of the chat's notes each seat has caused, or under -1 the clock."""
    messages: int = 0
    public_messages: int = 0
    talkers: dict[str, Talker] = {}
    """By a sitter's tag, which follows them from seat to seat in the lobby."""


class Said(Struct, frozen=True, kw_only=True):
    """A line of chat. With a `note` it is the table's own word on what `seat` did."""

    seat: Seat | None
    name: str | None
    at: int
    to: Seat | None = None
    text: str = ""
    note: str | None = None
    about: Seat | None = None
