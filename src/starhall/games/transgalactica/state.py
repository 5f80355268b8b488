"""A game of Transgalactica. Only the goals are secret. Face-down piles are sorted: chance picks the card."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, field

from starhall.games.transgalactica.components.box import Box, Chart, Powers, Ref, open_box
from starhall.games.transgalactica.components.effects import TRACKS, Action, TrackId
from starhall.games.transgalactica.components.pack import FORMAT, Components
from starhall.kernel.options import PackOptions
from starhall.kernel.packs.records import PackFormat
from starhall.kernel.records import Seat
from starhall.kernel.steps import StepBook

Stage: TypeAlias = Literal["draft", "income", "actions", "cleanup", "over"]
Worker: TypeAlias = Literal["captain", "crew", "lieutenant"]
Role: TypeAlias = Literal["main", "follow", "planet", "private"]
Part: TypeAlias = Literal[
    "income", "mining", "missions", "senate", "pirates", "military", "planets", "technologies", "bonuses"
]
NodeId: TypeAlias = str
Number: TypeAlias = Annotated[int, Meta(ge=0)]

ROUNDS = 5
CREW = 6
START_MARKERS = 2
MISSION_LIMIT = 2
GOALS_DEALT = 2
SEATS_PER_OFFICE = 2
RESOURCES_PER_VP = 3


class GalaxyOptions(PackOptions, frozen=True, kw_only=True):
    captains: Literal[None, 2, 3] = None
    """None: 3 each for two players, and otherwise 2 (T1)."""

    @classmethod
    def pack_format(cls) -> PackFormat[Components]:
        return FORMAT


class Stock(NamedTuple):
    """What a player holds, or pays."""

    ore: int = 0
    energy: int = 0
    alien: int = 0
    credit: int = 0

    def by_item(self) -> dict[str, int]:
        ore, energy, alien, credit = self
        return {"ore": ore, "energy": energy, "alien": alien, "credit": credit}


class Player(Struct, forbid_unknown_fields=True):
    captains: Number
    """Not yet placed this round."""
    crew: Number = 1
    """Mobilized, placed or not. The lieutenant is not among them."""
    ready_crew: Number = 1
    pods: Number = CREW - 1
    lieutenant: Literal["none", "ready", "placed"] = "none"
    ore: Number = 0
    energy: Number = 0
    alien: Number = 0
    credit: Number = 1
    vp: dict[Part, int] = {}
    levels: dict[TrackId, Number] = field(default_factory=lambda: dict.fromkeys(TRACKS, 0))
    markers: Number = START_MARKERS
    """Development markers in the hold."""
    ability: str | None = None
    wealth: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    ships: tuple[NodeId, ...] = ()
    outposts: tuple[NodeId, ...] = ()
    segment: Number = 1
    """Of the priority track: the outposts built when the marker last moved."""
    technologies: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    pirates: tuple[str, ...] = ()
    mining: tuple[str, ...] = ()
    fleet: tuple[str, ...] = ()
    """In the order of the trade track, unlocked or not."""
    tokens: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    reserve: tuple[str, ...] = ()
    double_income: bool = False

    # The rest lasts for a round at most.
    boosts: dict[TrackId, Number] = {}
    used: tuple[Ref, ...] = ()
    """Each use of a power that has a limit."""
    passed: bool = False
    skipping: bool = False
    """Is not offered follows until its next turn."""

    @property
    def stock(self) -> Stock:
        # Quicker than `Stock()`.
        return tuple.__new__(Stock, (self.ore, self.energy, self.alien, self.credit))


class Site(Struct, frozen=True, forbid_unknown_fields=True):
    planet: str
    outposts: tuple[Seat | None, ...]
    """By outpost space. Those built beyond the spaces follow."""
    pirate: str | None = None
    token: str | None = None


class Placement(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Seat
    worker: Worker
    role: Role
    space: str
    """An action, or a planet's node. For the private omni space, `omni`."""


class Office(Struct, frozen=True, forbid_unknown_fields=True):
    decree: str
    seats: tuple[Seat, ...]
    """Gold, then silver."""


class Galaxy(Struct, forbid_unknown_fields=True, dict=True):
    options: GalaxyOptions
    players: list[Player]
    round: Number = 1
    stage: Stage = "draft"
    order: tuple[Seat, ...] = ()
    sites: dict[NodeId, Site] = {}
    stacks: dict[str, tuple[str, ...]] = {}
    """Bonus tokens by `track:level` or `round:number`, from the top."""
    boxed: tuple[str, ...] = ()
    """Bonus tokens that are not in the game."""
    technologies: tuple[tuple[str, ...], ...] = ()
    """A row for each level, from the card that opens first. So are the `missions`."""
    missions: tuple[tuple[str, ...], ...] = ()
    mission_deck: list[str] = []
    mining_token: str | None = None
    mining_stack: list[str] = []
    decrees: tuple[str, ...] = ()
    senate: dict[str, Office] = {}
    wealth_offer: tuple[tuple[str, ...], ...] = ()
    ability_offer: tuple[str, ...] = ()
    placements: tuple[Placement, ...] = ()
    passes: Number = 0
    """In a row."""

    # The rest lasts for a turn.
    active: Seat | None = None
    following: Action | None = None
    wormhole_open: bool = False
    may_share: bool = False
    """A token lets the active seat's captain use an occupied space."""

    @cached_property
    def box(self) -> Box:
        return open_box(self.options.pack)

    @cached_property
    def chart(self) -> Chart:
        return self.box.charts[len(self.players)]

    @property
    def captains(self) -> int:
        return self.options.captains or (3 if len(self.players) == 2 else 2)

    @property
    def last_round(self) -> int:
        return min(ROUNDS, self.options.max_rounds)

    def powers(self, player: Player) -> Powers:
        return self.box.powers(player.ability, player.technologies)


step = StepBook[Galaxy]()
