"""A game of Twilight Imperium as plain data.

A save sorts the keys of dicts, so whatever lists options or events from a dict sorts it first.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.games.ti4.components.records import Area, Piece, PlanetId, SystemId
from starhall.kernel.options import Options
from starhall.kernel.records import Seat
from starhall.kernel.steps import StepBook

Phase: TypeAlias = Literal["setup", "strategy", "action", "status", "agenda"]
Stage: TypeAlias = Literal["activation", "movement", "space_cannon", "space_combat", "invasion", "production"]
Span: TypeAlias = Literal[
    "volley",
    "production",
    "combat_round",
    "combat",
    "tactical_action",
    "turn",
    "agenda",
    "agenda_phase",
    "strategy_phase",
    "status_phase",
    "game",
]
Cause: TypeAlias = Literal["combat", "anti_fighter_barrage", "space_cannon", "bombardment", "ability"]
Decision: TypeAlias = Literal["space_cannon", "bombard", "vote"]
Force: TypeAlias = dict[Piece, int]
NoteId: TypeAlias = str
"""A promissory note and the seat that owns it, such as `ceasefire:2`."""

POOLS = ("tactic", "fleet", "strategy")


class ImperiumOptions(Options, frozen=True, kw_only=True):
    first_game: bool = False
    factions: tuple[str, ...] | None = None
    """By seat: an id, `random` or `choose`. Without it they are dealt."""
    map: str = "preset"
    """`preset`, `build` or a map string."""
    points: Literal[10, 14] = 10
    errata: bool = True


class Points(Struct, frozen=True):
    """Victory points, and the objective, card or token that gave or took them."""

    source: str
    points: int


class Player(Struct):
    """All of this is public."""

    faction: str = ""
    technologies: tuple[str, ...] = ()
    units: dict[Area, Force] = {}
    """No count is 0, and no force is empty."""
    planets: tuple[PlanetId, ...] = ()
    exhausted: tuple[str, ...] = ()
    """Planets, technologies and strategy cards."""
    pools: dict[str, int] = {}
    tokens: tuple[SystemId, ...] = ()
    """The systems that hold a command token."""
    trade_goods: int = 0
    commodities: int = 0
    strategy_cards: tuple[str, ...] = ()
    passed: bool = False
    points: tuple[Points, ...] = ()
    scored: tuple[str, ...] = ()
    """Objectives, public and secret."""
    reviving: int = 0
    """Infantry that wait on a technology card."""
    eliminated: bool = False
    assimilated: tuple[tuple[str, str], ...] = ()
    """Each card that copies a rival's technology, with the copy, which is among `technologies` too."""
    notes: tuple[NoteId, ...] = ()
    """Face up."""
    foreign_notes: int = 0
    """The most notes of other players that the hand can hold, as far as everyone can tell."""


class Goods(Struct, frozen=True):
    """One side of a transaction."""

    trade_goods: int = 0
    commodities: int = 0
    action_cards: tuple[str, ...] = ()
    note: NoteId | None = None


class Offer(Struct, frozen=True):
    """A transaction that `seat` proposes. A `promise` makes it a binding deal, and binds the partner."""

    seat: Seat
    partner: Seat
    gives: Goods = Goods()
    asks: Goods = Goods()
    promise: str | None = None
    remark: str = ""
    """A promise for later, which binds nobody."""


class HeldNote(Struct, frozen=True):
    note: NoteId
    known_to: tuple[Seat, ...] | None = None
    """The other seats that know it to be in this hand. None if everyone does."""


class Secrets(Struct):
    """What only the seat knows."""

    action_cards: tuple[str, ...] = ()
    objectives: tuple[str, ...] = ()
    """Those not yet scored."""
    seen: tuple[tuple[Seat, str], ...] = ()
    """Action cards in this hand that another seat knows of."""
    draft: Offer | None = None
    shown: tuple[tuple[Seat, str], ...] = ()
    """As `seen`, for the objectives."""
    audience: Seat | None = None
    """To whom the seat is about to show something."""
    notes: tuple[HeldNote, ...] = ()
    tiles: tuple[SystemId, ...] = ()


class Effect(Struct, frozen=True):
    """Keeps `source` in force for a seat, or for everyone, until the end of a span."""

    source: str
    seat: Seat | None
    until: Span
    target: str = ""


class Law(Struct, frozen=True):
    """It belongs to its `seat`, or to whoever holds its `planet`. With neither it binds everyone."""

    seat: Seat | None = None
    planet: PlanetId | None = None
    objective: str | None = None
    exhausted: bool = False


class Die(Struct, frozen=True):
    unit: str
    hit: int
    """The unit's printed value."""
    result: int
    bonus: int = 0
    roller: int = 0
    """Dice of one miniature share this number."""


class Hits(Struct):
    """Hits that `victim` has yet to assign to their units in `area`."""

    victim: Seat
    by: Seat
    area: Area
    cause: Cause
    count: int
    on_large: int = 0
    """How many of them must go to ships other than fighters, while there are any."""
    sustaining: bool = True
    """The victim may still use Sustain Damage."""
    only: Piece | None = None
    """The one ship that must take them."""


class Wreck(Struct, frozen=True):
    """Units that were destroyed, and whose window has yet to open."""

    seat: Seat
    area: Area
    unit: str
    count: int
    by: Seat | None
    cause: Cause
    last: bool
    """They were the last of their owner's ships, or ground forces, in the area."""


class Side(Struct):
    seat: Seat
    dice: tuple[Die, ...] = ()
    extra_hits: int = 0
    sustained: tuple[str, ...] = ()
    """The units that used Sustain Damage this round."""
    lost: tuple[str, ...] = ()
    scored: bool = False
    """Has scored the one objective that a combat allows."""
    enlisted: tuple[Area, ...] = ()
    """Where each infantry that fights as a ship came from. They are in the space area until it is over."""


class Combat(Struct):
    area: Area
    attacker: Side
    defender: Side
    round: int = 0
    retreating: Seat | None = None
    drawn: bool = False
    """An ability has ended it with no winner."""


class Tactical(Struct, frozen=True):
    seat: Seat
    system: SystemId
    stage: Stage = "activation"
    arrived: bool = False
    """A ship has moved in."""
    invaded: tuple[PlanetId, ...] = ()


class Vote(Struct, frozen=True):
    """An abstention has no outcome."""

    seat: Seat
    outcome: str | None
    count: int


class Council(Struct):
    """The agenda on the floor."""

    agenda: str
    votes: tuple[Vote, ...] = ()
    outcome: str | None = None
    revote: str | None = None
    """A law that is put to the vote again once this agenda is done."""


class Due(Struct, frozen=True):
    """A decision that a deal can bind right now, and what `seat` has promised about it."""

    seat: Seat
    decision: Decision
    promise: str | None = None


class Play(Struct, frozen=True):
    """An action card that has been announced, and may yet be cancelled."""

    seat: Seat
    card: str
    targets: tuple[str, ...]
    cancelled: bool = False


class Imperium(Struct):
    options: ImperiumOptions
    players: list[Player]
    secrets: list[Secrets]
    action_deck: list[str]
    """Sorted, like `secret_deck`: chance picks the card drawn."""
    secret_deck: list[str]
    agenda_deck: list[tuple[str, Seat | None]]
    """From the top, each with the seat that put it there and so knows it."""
    galaxy: tuple[SystemId | None, ...] = ()
    """By position. A home system that lies off the board comes after the last."""
    drawn_tile: SystemId | None = None
    """The speaker's extra tile, until it is laid."""
    wormhole_tokens: tuple[tuple[str, SystemId], ...] = ()
    round: int = 0
    phase: Phase = "setup"
    speaker: Seat = 0
    active: Seat | None = None
    initiative_zero: Seat | None = None
    actions_taken: int = 0
    """In this turn."""
    custodians: bool = True
    strategy_goods: dict[str, int] = {}
    """The trade goods on strategy cards."""
    strategic: str | None = None
    """The strategy card being resolved."""
    objectives: tuple[str, ...] = ()
    """The public ones, in the order revealed."""
    objectives_dealt: int = 0
    """How many of the ten that were dealt are face up. Chance picks each as it is revealed."""
    action_discards: tuple[str, ...] = ()
    agenda_discards: tuple[str, ...] = ()
    laws: dict[str, Law] = {}
    effects: tuple[Effect, ...] = ()
    playing: tuple[Play, ...] = ()
    tactical: Tactical | None = None
    combat: Combat | None = None
    hits: list[Hits] = []
    wrecks: tuple[Wreck, ...] = ()
    windfalls: tuple[Seat, ...] = ()
    """Gains of trade goods whose window has yet to open."""
    council: Council | None = None
    due: Due | None = None
    offers: tuple[Offer, ...] = ()
    offers_made: tuple[tuple[Seat, Seat], ...] = ()
    """In this turn, or on this agenda, like `transactions`."""
    transactions: tuple[tuple[Seat, Seat], ...] = ()
    ending: str | None = None
    winner: Seat | None = None


step = StepBook[Imperium]()


def plus(items: tuple[str, ...], *more: str) -> tuple[str, ...]:
    """Piles are kept sorted, so that their order tells nothing."""
    return tuple(sorted((*items, *more)))


def minus(items: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    """Less one copy of each of `gone` that is there."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return tuple(left)
