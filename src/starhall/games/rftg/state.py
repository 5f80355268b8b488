"""A game of Race, secrets included. Piles are kept sorted: chance picks the card that is drawn."""

from functools import lru_cache
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from starhall.games.rftg.components.cards import CardId, Cards, Edition, catalogue
from starhall.games.rftg.empire import Empire, empire
from starhall.kernel.options import Options
from starhall.kernel.records import Seat
from starhall.kernel.steps import StepBook

Action: TypeAlias = Literal[
    "explore_5", "explore_1_1", "develop", "settle", "consume_trade", "consume_x2", "produce"
]
Phase: TypeAlias = Literal["explore", "develop", "settle", "consume", "produce"]
Stage: TypeAlias = Literal[
    "setup", "actions", "explore", "develop", "settle", "consume", "produce", "discard", "over"
]
Count: TypeAlias = Annotated[int, Meta(ge=0)]

ACTIONS: tuple[Action, ...] = get_args(Action)
CHIPS_PER_PLAYER = 12
FULL_TABLEAU = 12
HAND_LIMIT = 10


class RaceOptions(Options, frozen=True, kw_only=True):
    first_game: bool = False
    advanced: bool = False
    edition: Edition = 1


class Player(Struct, forbid_unknown_fields=True):
    tableau: tuple[CardId, ...] = ()
    hand: list[CardId] = []
    goods: dict[CardId, CardId] = {}
    """The face-down card on each world that has one."""
    chips: Count = 0
    actions: tuple[Action, ...] = ()
    """This round's action cards, once revealed."""
    choice: tuple[str, ...] | None = None
    """Laid face down: action cards, or the card to place (still in the hand), or nothing for a pass."""
    placing: CardId | None = None
    """Revealed and not yet paid for. It joins the tableau last, so its powers miss this phase."""
    owes: Count | None = None
    """The price of that card, once the way of placing it is chosen. None for a conquest."""
    explored: list[CardId] = []
    discards: list[CardId] = []
    """The part of the discard pile that this player put there, and so knows."""
    shown: tuple[CardId, ...] = ()
    """Cards that everyone knows to be in this hand."""
    used: tuple[str, ...] = ()
    """Consume powers used in this phase, as `card:position`."""
    guess: int | None = None
    """Named for a gamble, until the card is turned up."""
    produced: tuple[CardId, ...] = ()
    """The worlds that get a good in this Produce phase."""


class Race(Struct, forbid_unknown_fields=True):
    options: RaceOptions
    players: list[Player]
    deck: list[CardId]
    pool: int
    round: Count = 1
    stage: Stage = "setup"
    repeat: bool = False
    """The second Develop or Settle of a round, in the advanced game."""
    open_discards: list[CardId] = []
    """The part of the discard pile that everyone saw go there."""
    spent_goods: list[CardId] = []
    """The part of the discard pile that nobody has seen."""

    @property
    def cards(self) -> Cards:
        return catalogue(self.options.edition).cards

    @property
    def discard_piles(self) -> list[list[CardId]]:
        return [self.open_discards, self.spent_goods, *(player.discards for player in self.players)]

    def empire(self, player: Player) -> Empire:
        return empire(self.options.edition, player.tableau)

    def order(self) -> tuple[Seat, ...]:
        """Clockwise from the lowest-numbered start world (rulebook, "Kolejność")."""
        return _clockwise(self.options.edition, *[player.tableau[0] for player in self.players])

    def has_bonus(self, player: Player, action: Action) -> bool:
        """In a repeated phase, only for the player who chose it twice."""
        return player.actions.count(action) > self.repeat


@lru_cache(maxsize=512)
def _clockwise(edition: Edition, *start_worlds: CardId) -> tuple[Seat, ...]:
    numbers = [catalogue(edition).cards[world].start_world or 0 for world in start_worlds]
    first = numbers.index(min(numbers))
    return (*range(first, len(numbers)), *range(first))


step = StepBook[Race]()
