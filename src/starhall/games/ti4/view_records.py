"""The records of a view. They are public, so they only ever gain members."""

from msgspec import Struct

from starhall.games.ti4.components.records import Area, Piece, PlanetId, SystemId
from starhall.games.ti4.state import (
    Die,
    Due,
    Effect,
    ImperiumOptions,
    Law,
    NoteId,
    Phase,
    Play,
    Points,
    Tactical,
    Vote,
)
from starhall.games.ti4.tactical.routes import Route
from starhall.kernel.records import Seat


class PlanetView(Struct, frozen=True):
    """A planet card, with its values as the laws have changed them."""

    resources: int
    influence: int
    exhausted: bool


class PlayerView(Struct, frozen=True):
    """What everyone can see of a player."""

    faction: str
    """Empty until it is chosen or dealt."""
    eliminated: bool
    passed: bool
    points: int
    point_sources: tuple[Points, ...]
    scored: tuple[str, ...]
    progress: dict[str, tuple[int, int]]
    """For each public objective: what the player has, and what it asks for."""
    holds_home: bool
    units: dict[Area, dict[Piece, int]]
    stats: dict[str, str]
    """The stat block in use for each unit type."""
    production: dict[Area, int]
    planets: dict[PlanetId, PlanetView]
    technologies: tuple[str, ...]
    researchable: tuple[str, ...]
    """The rest of the player's technology deck."""
    strategy_cards: tuple[str, ...]
    exhausted: tuple[str, ...]
    pools: dict[str, int]
    spare_tokens: int
    tokens: tuple[SystemId, ...]
    fleet_limit: int
    fleet_pool_cap: int
    """The most tokens that the fleet pool may hold."""
    trade_goods: int
    commodities: int
    action_cards: int
    known_cards: tuple[str, ...]
    """The action cards that the viewer knows this rival to hold."""
    secret_objectives: int
    """Not yet scored."""
    reviving: int
    neighbours: tuple[Seat, ...]
    votes: int
    """The most that the player could cast now."""
    trade_good_value: int
    assimilated: dict[str, str]
    """Each card that copies a rival's technology, with the copy, which is among `technologies` too."""
    known_secrets: tuple[str, ...]
    """The secret objectives that this rival has shown to the viewer."""
    notes: int
    """The promissory notes in hand."""
    known_notes: tuple[NoteId, ...]
    """Those that the viewer knows to be there. A note is its id and its owner's seat: `ceasefire:2`."""
    foreign_notes: int
    """At most this many of them are other players'."""
    notes_in_play: tuple[NoteId, ...]
    tiles: dict[str, int]
    """While the galaxy is built: the tiles in hand, by the colour of their backs."""


class GoodsView(Struct, frozen=True):
    trade_goods: int
    commodities: int
    cards: int
    action_cards: tuple[str, ...]
    """Shown to the two parties only, like `note`."""
    notes: int
    note: NoteId | None


class OfferView(Struct, frozen=True):
    seat: Seat
    partner: Seat
    gives: GoodsView
    asks: GoodsView
    promise: str | None
    remark: str
    """A promise for later, which binds nobody. A player wrote it."""


class PartnerView(Struct, frozen=True):
    """Someone with whom a transaction is possible now, and what it may hold."""

    seat: Seat
    action_cards: bool
    promises: tuple[str, ...]
    notes: tuple[NoteId, ...]
    """The promissory notes that the viewer cannot rule out of the partner's hand, and so can ask for."""


class OwnView(Struct, frozen=True):
    """What only the seat itself knows, and what it can do."""

    action_cards: tuple[str, ...]
    secret_objectives: dict[str, tuple[int, int]]
    """With the progress towards each."""
    agendas: tuple[tuple[int, str], ...]
    """The cards that the seat put back, by their distance from the top of the deck."""
    draft: OfferView | None
    partners: tuple[PartnerView, ...]
    reach: dict[SystemId, list[Route]]
    """On the seat's turn, until its ships have moved: the routes to each system that it could activate."""
    notes: tuple[NoteId, ...]
    tiles: tuple[SystemId, ...]
    audience: Seat | None
    """To whom the seat is about to show something."""
    unshown: tuple[tuple[str, ...], ...]
    """By seat: what that rival has not seen of this hand, as `card:`, `secret:` and `note:` items."""


class SideView(Struct, frozen=True):
    seat: Seat
    dice: tuple[Die, ...]
    hits: int
    enlisted: int
    """The infantry in the space area that fight as ships."""


class CombatView(Struct, frozen=True):
    area: Area
    attacker: SideView
    defender: SideView
    round: int
    retreating: Seat | None


class HitsView(Struct, frozen=True):
    victim: Seat
    area: Area
    count: int


class CouncilView(Struct, frozen=True):
    agenda: str
    outcomes: tuple[str, ...]
    votes: tuple[Vote, ...]
    tally: dict[str, int]
    outcome: str | None


class ImperiumView(Struct, frozen=True):
    seat: Seat | None
    options: ImperiumOptions
    round: int
    phase: Phase
    points_to_win: int
    galaxy: tuple[SystemId | None, ...]
    """By position. A home system that lies off the board comes after the last."""
    homes: tuple[int, ...]
    """The position of each seat's home."""
    open_positions: tuple[int, ...]
    """While the galaxy is built: where the next tile can go."""
    drawn_tile: SystemId | None
    """The extra tile that the speaker is about to lay."""
    map_string: str
    wormhole_tokens: dict[str, SystemId]
    wormholes: dict[SystemId, tuple[str, ...]]
    custodians: bool
    speaker: Seat
    active: Seat | None
    initiative_zero: Seat | None
    initiative_order: tuple[Seat, ...]
    players: tuple[PlayerView, ...]
    you: OwnView | None
    strategy_goods: dict[str, int]
    strategic: str | None
    objectives: tuple[str, ...]
    objectives_left: int
    laws: dict[str, Law]
    effects: tuple[Effect, ...]
    """Cards whose effect lasts. A rider's `target` is its prediction."""
    playing: tuple[Play, ...]
    tactical: Tactical | None
    combat: CombatView | None
    hits: tuple[HitsView, ...]
    council: CouncilView | None
    due: Due | None
    offers: tuple[OfferView, ...]
    action_deck: int
    action_discards: tuple[str, ...]
    agenda_deck: int
    agendas_returned: tuple[tuple[int, Seat], ...]
    """Who put a card back into the deck, by its distance from the top. Everyone saw where it went."""
    agenda_discards: tuple[str, ...]
    secret_deck: int
