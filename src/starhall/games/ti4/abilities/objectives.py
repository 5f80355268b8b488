"""The secret objectives that are scored on the spot, in the action phase."""

from collections.abc import Callable

from starhall.games.ti4.ability import Condition, Use, secret_objective
from starhall.games.ti4.components.box import GROUND_FORCES, SHIPS
from starhall.games.ti4.objectives import holds_home, score
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import count, own_side, side_of
from starhall.games.ti4.victory import leaders
from starhall.games.ti4.windows import Who
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


def scored_when(*windows: str, who: Who) -> Callable[[Condition], Condition]:
    """The function is named for the objective, and is its condition. A combat allows one score (OBJ-2)."""

    def declare(met: Condition) -> Condition:
        objective = met.__name__

        def allowed(game: Imperium, use: Use) -> object:
            side = side_of(game, use.seat)
            barred = objective in game.objectives and not holds_home(game, use.seat)  # It was made public.
            return game.phase == "action" and not (side and side.scored) and not barred and met(game, use)

        def claim(game: Imperium, flow: Flow, use: Use) -> Steps:
            if side := side_of(game, use.seat):
                side.scored = True
            return [score(use.seat, objective)]

        claim.__name__ = objective
        secret_objective(objective, *windows, who=who, when=allowed)(claim)
        return met

    return declare


def _wiped_out(game: Imperium, use: Use, cause: str, among: frozenset[str]) -> bool:
    """By the hits themselves: a ship that a card finishes off does not count (OBJ-4)."""
    event = use.trigger
    return event.other == use.seat and event.cause == cause and event.subject in among and event.last


@scored_when("after_unit_destroyed", who="other")
def destroy_their_greatest_ship(game: Imperium, use: Use) -> bool:
    return use.trigger.other == use.seat and use.trigger.subject in ("flagship", "war_sun")


@scored_when("after_unit_destroyed", who="other")
def make_an_example_of_their_world(game: Imperium, use: Use) -> bool:
    return _wiped_out(game, use, "bombardment", GROUND_FORCES)


@scored_when("after_unit_destroyed", who="other")
def turn_their_fleets_to_dust(game: Imperium, use: Use) -> bool:
    return _wiped_out(game, use, "space_cannon", SHIPS)


@scored_when("after_space_combat", "after_ground_combat", who="you")
def spark_a_rebellion(game: Imperium, use: Use) -> bool:
    return use.trigger.other in leaders(game)


@scored_when("after_space_combat", who="you")
def unveil_flagship(game: Imperium, use: Use) -> bool:
    side = own_side(game, use.seat)
    return count(game.players[use.seat], use.trigger.area, "flagship") > 0 and "flagship" not in side.lost
