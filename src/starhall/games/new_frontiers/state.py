"""A game of New Frontiers. Only the goals are secret. The bag is kept sorted: chance picks what is drawn."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from starhall.games.new_frontiers.components.box import Box, PowerId, open_box
from starhall.games.new_frontiers.components.goals import GoalId
from starhall.games.new_frontiers.components.pack import FORMAT, Tiles
from starhall.games.new_frontiers.components.powers import Good
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.kernel.options import PackOptions
from starhall.kernel.packs.records import PackFormat
from starhall.kernel.records import Seat
from starhall.kernel.steps import StepBook

Action: TypeAlias = Literal[
    "retreat", "chart_goals", "develop", "explore", "settle", "produce", "trade_consume", "envoys"
]
Stage: TypeAlias = Literal["setup", "select", "action", "scoring", "over"]
Ending: TypeAlias = Literal["developments", "colonies", "colonists", "pool", "round_limit"]
Number: TypeAlias = Annotated[int, Meta(ge=0)]

_ALWAYS: tuple[Action, ...] = ("develop", "explore", "settle", "produce", "trade_consume", "envoys")
ACTIONS: dict[bool, tuple[Action, ...]] = {False: ("retreat", *_ALWAYS), True: ("chart_goals", *_ALWAYS)}
"""Without goals, and with them."""

GOODS_IN_BOX: dict[Good, int] = {"alien": 11, "genes": 13, "novelty": 19, "rare": 17}
SALE_PRICES: dict[Good, int] = {"novelty": 1, "rare": 2, "genes": 3, "alien": 4}
SMALL_STACK = {2: 1, 3: 2, 4: 2, 5: 3}
POOL_PER_PLAYER = 12
"""Of VP, and of colonists."""
WORLD_LIMIT = 9
MOST_SPACES = 10
MOST_COLONIES = 7
FEWEST_COLONISTS = 5
"""Going past any of these three ends the game."""


class FrontiersOptions(PackOptions, frozen=True, kw_only=True):
    first_game: bool = False
    goals: bool = False

    @classmethod
    def pack_format(cls) -> PackFormat[Tiles]:
        return FORMAT


class Player(Struct, forbid_unknown_fields=True):
    mat: int = 0
    home: TileId | None = None
    colonies: tuple[TileId, ...] = ()
    developments: tuple[TileId, ...] = ()
    explored: tuple[TileId, ...] = ()
    goods: dict[TileId, Good] = {}
    credits: Number = 0
    chips: Number = 0
    colonists: Number = 0
    """On the mat. Those on colonies follow from the tiles."""
    scrapped: tuple[TileId, ...] = ()
    """Developments given up to pay for their own powers."""
    stocked_goods: tuple[Good, ...] = ()
    stocked_worlds: tuple[TileId, ...] = ()
    stocked_credits: Number = 0

    # The rest lasts for one action.
    fresh: tuple[TileId, ...] = ()
    """Just placed, so their powers are off."""
    used: tuple[PowerId, ...] = ()
    boosts: tuple[PowerId, ...] = ()
    """Temporary military and discounts that have been paid for."""
    kinds: dict[TileId, Good] = {}
    """As named for colonies of any kind."""
    produced: tuple[Good, ...] = ()
    consumed: tuple[Good, ...] = ()


class StackedGoal(Struct, frozen=True, forbid_unknown_fields=True):
    goal: GoalId
    placed_by: Seat | None = None
    """The one seat that knows it."""


class Frontiers(Struct, forbid_unknown_fields=True, dict=True):
    options: FrontiersOptions
    players: list[Player]
    bag: list[TileId]
    supply: dict[Good, Number]
    pool: int
    """Of VP. It goes below zero, as VP are never short."""
    colonists: Number
    market: dict[TileId, Number] = {}
    track: list[Seat] = []
    selected: list[Action] = []
    """By the discs at the left of the track: those that have selected are always the leftmost."""
    round: Number = 1
    stage: Stage = "setup"
    action: Action | None = None
    order: tuple[Seat, ...] = ()
    """Of this action, from its selector."""
    produce_credits: Number = 0
    table: list[TileId] = []
    """Worlds that go back to the bag when this action ends: those on offer in Explore, and those replaced."""
    endings: tuple[Ending, ...] = ()
    goals: tuple[GoalId, ...] = ()
    """Face up."""
    goal_stack: tuple[StackedGoal, ...] = ()
    """From the top."""
    drawn_goals: tuple[GoalId, ...] = ()
    """In the selector's hand."""
    hidden_goal: tuple[Seat, GoalId] | None = None

    @cached_property
    def box(self) -> Box:
        return open_box(self.options.pack)


step = StepBook[Frontiers]()
