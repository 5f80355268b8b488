"""The values that cards and abilities may change. The rules ask for them here, and so name no card.

@hand_limit.by("executive_sanctions")
def _(game: Imperium, seat: Seat, limit: int) -> int:
    return min(limit, 3)
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeAlias, TypeVar

from starhall.games.ti4.components.records import Area, Color, Dice, PlanetId, SystemId, Technology, Unit
from starhall.games.ti4.sheet import anyone_has, has, held_among
from starhall.games.ti4.state import Die, Imperium, Side
from starhall.kernel.records import Seat

T = TypeVar("T")
P = ParamSpec("P")

Whose: TypeAlias = Literal["own", "active", "anyone"]
"""Who must have a source for it to change a seat's value."""


def _in_force(game: Imperium, source: str, whose: Whose) -> bool:
    if whose == "active":
        return game.active is not None and has(game, game.active, source)
    return anyone_has(game, source)


class Modifier(Generic[T, P]):
    """Passes a seat's printed value through each change whose source that seat `has`."""

    def __init__(self) -> None:
        self._changes: list[tuple[str, Whose, Callable[Concatenate[Imperium, Seat, T, P], T]]] = []

    def __call__(self, game: Imperium, seat: Seat, value: T, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for source, whose, change in self._changes:
            if has(game, seat, source) if whose == "own" else _in_force(game, source, whose):
                value = change(game, seat, value, *args, **kwargs)
        return value

    def acts_on(self, game: Imperium, seat: Seat) -> bool:
        """If not, every value stays as printed, so a loop need not ask for each."""
        for source, whose, _ in self._changes:
            if has(game, seat, source) if whose == "own" else _in_force(game, source, whose):
                return True
        return False

    @property
    def sources(self) -> frozenset[str]:
        if any(whose != "own" for _, whose, _ in self._changes):
            raise TypeError("a source of another seat can change this value")
        return frozenset(source for source, _, _ in self._changes)

    def by(
        self, source: str, of: Whose = "own"
    ) -> Callable[
        [Callable[Concatenate[Imperium, Seat, T, P], T]], Callable[Concatenate[Imperium, Seat, T, P], T]
    ]:
        def enter(
            change: Callable[Concatenate[Imperium, Seat, T, P], T],
        ) -> Callable[Concatenate[Imperium, Seat, T, P], T]:
            self._changes.append((source, of, change))
            return change

        return enter


class Switch:
    """A rule that holds for a seat that `has` any of its sources."""

    def __init__(self) -> None:
        self.sources: frozenset[str] = frozenset()

    def __call__(self, game: Imperium, seat: Seat) -> bool:
        return bool(held_among(game, seat, self.sources))

    def by(self, *sources: str) -> None:
        self.sources = self.sources.union(sources)


class Family:
    """Rules that are asked for together. For a seat that none of them acts on, all is as printed."""

    def __init__(self, *members: Modifier[Any, ...] | Switch) -> None:
        self._members = members

    @cached_property
    def _sources(self) -> frozenset[str]:
        """Not before the first game, as the abilities are declared after this module."""
        return frozenset().union(*(it.sources for it in self._members))

    def acts_on(self, game: Imperium, seat: Seat) -> bool:
        return bool(held_among(game, seat, self._sources))


# Cards, tokens and planets.
hand_limit = Modifier[int, []]()
no_hand_limit = Switch()
sifted_cards = Modifier[int, []]()
"""Drawn on top of every draw, after which as many are discarded."""
status_draw = Modifier[int, []]()
status_tokens = Modifier[int, []]()
fleet_pool_cap = Modifier[int, []]()
fleet_limit = Modifier[int, []]()
actions_per_turn = Modifier[int, []]()
planet_resources = Modifier[int, [PlanetId]]()
planet_influence = Modifier[int, [PlanetId]]()
swapped_planets = Modifier[tuple[PlanetId, ...], []]()
"""Their resources and influence have changed places."""
trade_good_value = Modifier[int, []]()
custodians_price = Modifier[int, []]()
needs_no_home = Switch()
"""To score public objectives."""
may_use = Modifier[bool, [str, bool]]()
"""The ability of this source, which is optional or not."""
structure_limit = Modifier[int, [str]]()
closed_planets = Modifier[tuple[PlanetId, ...], []]()
"""No unit may land, be produced or be placed on them."""
limits = Family(hand_limit, no_hand_limit, fleet_pool_cap, fleet_limit)
planet_values = Family(planet_resources, planet_influence, swapped_planets)

# Strategy cards and research.
keeps_strategy_cards = Switch()
follow_cost = Modifier[int, [str]]()
"""The strategy tokens for the secondary ability of this card."""
follows_with_primary = Modifier[bool, [str]]()
research_is_free = Switch()
"""Of the resources that the Technology card asks for."""
prerequisites_waived = Modifier[int, [Technology]]()
research_teams = Modifier[tuple[tuple[str, Color], ...], []]()
"""Ready laws that can be exhausted for a prerequisite."""
research_shortcuts = Modifier[tuple[tuple[str, int], ...], []]()
"""Ready technologies that stand in for all prerequisites, and the resources that each asks for."""
tokens_for_research = Modifier[int, []]()
"""If any, the seat gains these command tokens whenever it would research."""

# Adjacency and movement.
may_activate = Modifier[bool, [SystemId]]()
"""A system with an anomaly."""
cannot_move = Switch()
extra_wormholes = Modifier[tuple[tuple[str, SystemId], ...], []]()
"""They are there for everyone, during this seat's tactical actions."""
wormholes_joined = Switch()
"""For everyone."""
wormholes_entangled = Switch()
"""Joined for this seat alone."""
wormholes_closed = Switch()
"""To movement only."""
extra_links = Modifier[tuple[tuple[SystemId, SystemId], ...], []]()
move_value = Modifier[int, [SystemId]]()
"""Of ships that start in this system."""
lone_ship_bonus = Modifier[int, []]()
"""More move for one ship in a tactical action."""
may_enter = Modifier[bool, [str]]()
may_cross = Modifier[bool, [str]]()
"""Both are about a kind of anomaly."""
slips_past_ships = Modifier[bool, [SystemId, Unit]]()
adjacency = Family(wormholes_joined, wormholes_entangled, wormholes_closed, extra_links)
engines = Family(cannot_move, move_value, lone_ship_bonus, slips_past_ships)

# Dice and hits.
combat_bonus = Modifier[int, [Area, Unit]]()
combat_dice = Modifier[int, [Unit]]()
hits_on_large_ships = Modifier[int, [Side]]()
"""Of the hits that a side has just rolled."""
hits_of_die = Modifier[int, [Die]]()
rolls_no_combat_dice = Switch()
may_retreat = Modifier[bool, []]()
may_sustain = Modifier[bool, [Area, Unit]]()
hits_per_sustain = Modifier[int, []]()
renewed_sustains = Modifier[int, [Area]]()
"""How many uses of Sustain Damage the seat can keep up, round after round."""
extra_volley_dice = Modifier[int, []]()
"""For one unit of a bombardment or of a space cannon volley."""
extra_cannons = Modifier[tuple[tuple[str, Dice], ...], []]()
"""Unit types and their dice, in space cannon offence."""
cannon_hits_large_ships = Switch()
incoming_cannon_bonus = Modifier[int, []]()
incoming_bombardment_bonus = Modifier[int, []]()
may_bombard = Modifier[bool, [PlanetId]]()
lands_fighters = Modifier[bool, [SystemId]]()
lands_unopposed = Switch()
"""No space cannon defence fires at this player."""
disables_pds = Switch()
"""Rival PDS have neither space cannon nor planetary shield in this player's invasion."""

# Production.
production_value = Modifier[int, [Area]]()
may_produce = Modifier[bool, [SystemId]]()
docks_make_no_infantry = Switch()
production_discount = Modifier[int, []]()
production_batch = Modifier[int, []]()

# Transactions and votes.
trades_at_any_distance = Switch()
trades_action_cards = Switch()
watches_trade_goods = Switch()
"""The seat can react when a rival gains trade goods."""
cannot_vote = Switch()
has_one_vote = Switch()
