"""Cards for the activation of a system, and for the ships that then move in."""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.components.records import Dice, SystemId, Unit
from starhall.games.ti4.galaxy import all_wormholes, has_ships, links, neighbours, presence
from starhall.games.ti4.hands import hand
from starhall.games.ti4.placing import place
from starhall.games.ti4.seats import clockwise
from starhall.games.ti4.sheet import has, last, targets_of
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.routes import Navigator, Route, Ship
from starhall.games.ti4.tactical.stage import tactical
from starhall.games.ti4.units import areas_with, ask_to_lift, can_place, count, remove
from starhall.games.ti4.usable import all_discarded
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

Guns: TypeAlias = tuple[tuple[str, Dice], ...]

ROUTE_CARDS = ("flank_speed", "in_the_silence_of_space", "lost_star_chart")


def _fleets_helped(game: Imperium, use: Use, card: str) -> Iterator[SystemId]:
    """Where ships start that get another route from the card, alone or with others that the hand may hold."""
    seat, system = use.seat, use.trigger.area
    navigator = Navigator(game, seat, joined=True)
    speed = 0 if has(game, seat, "flank_speed") else 1
    # The ships that could get there with all three cards, which in most activations is none.
    hopeful = [
        it
        for it in navigator.ships
        if navigator.routes_of(
            Ship(it.origin, it.piece, it.move + speed, True, it.carries), system, navigator.links
        )
    ]
    if not hopeful:
        return
    unjoined = links(game, seat, moving=True)

    def routes(ship: Ship, *cards: str) -> tuple[Route, ...]:
        move = ship.move + speed * ("flank_speed" in cards)
        slips = ship.slips or (
            "in_the_silence_of_space" in cards and has_ships(navigator.player, ship.origin)
        )
        adjacent = navigator.links if "lost_star_chart" in cards else unjoined
        return navigator.routes_of(Ship(ship.origin, ship.piece, move, slips, ship.carries), system, adjacent)

    others = [it for it in ROUTE_CARDS if it != card and not all_discarded(game, it)]
    for number in range(min(len(others) + 1, len(hand(game, seat)))):
        for played in combinations(others, number):
            for ship in hopeful:
                if (helped := routes(ship, *played, card)) and set(helped).difference(routes(ship, *played)):
                    yield ship.origin


@action_card(
    "flank_speed", "after_activation", when=lambda game, use: any(_fleets_helped(game, use, "flank_speed"))
)
def flank_speed(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "flank_speed", use.seat, "tactical_action")
    return []


@modifiers.move_value.by("flank_speed")
def faster(game: Imperium, seat: Seat, move: int, origin: SystemId) -> int:
    return move + 1


def _a_blocked_fleet(game: Imperium, use: Use) -> list[str]:
    return [f"system:{it}" for it in sorted(set(_fleets_helped(game, use, "in_the_silence_of_space")))]


@action_card("in_the_silence_of_space", "after_activation", choose=[_a_blocked_fleet])
def in_the_silence_of_space(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "in_the_silence_of_space", use.seat, "tactical_action", use.target())
    return []


@modifiers.slips_past_ships.by("in_the_silence_of_space")
def unnoticed(game: Imperium, seat: Seat, slips: bool, origin: SystemId, unit: Unit) -> bool:
    return slips or origin in targets_of(game, seat, "in_the_silence_of_space")


def _wormholes_could_matter(game: Imperium, use: Use) -> bool:
    """To retreats and PDS II if the active system has one, and otherwise to transactions or to routes."""
    if all(modifiers.wormholes_joined(game, seat) for seat in clockwise(game)):
        return False
    seat, wormholes = use.seat, all_wormholes(game)
    return (
        not {"alpha", "beta"}.isdisjoint(wormholes.get(use.trigger.area, ()))
        or (
            not presence(game.players[seat]).isdisjoint(wormholes)
            and neighbours(game, seat, joined=True) != neighbours(game, seat)
        )
        or any(_fleets_helped(game, use, "lost_star_chart"))
    )


@action_card("lost_star_chart", "after_activation", when=_wormholes_could_matter)
def lost_star_chart(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "lost_star_chart", None, "tactical_action")
    return []


modifiers.wormholes_joined.by("lost_star_chart")


def _can_upgrade(game: Imperium, use: Use) -> bool:
    system = use.trigger.area
    has_cruiser = count(game.players[use.seat], system, "cruiser") > 0
    return has_cruiser and can_place(game, use.seat, system, "dreadnought")


@action_card("upgrade", "after_activation", when=_can_upgrade)
def upgrade(game: Imperium, flow: Flow, use: Use) -> Steps:
    system = use.trigger.area
    if not _can_upgrade(game, use) or not ask_to_lift(game, flow, use.seat, system, "dreadnought"):
        return []
    remove(game, flow, use.seat, system, ["cruiser"], "upgrade")
    return [place(use.seat, system, "dreadnought", 1)]


def _a_dock_in_range(game: Imperium, use: Use) -> list[str]:
    near = (use.trigger.area, *links(game, use.seat)[use.trigger.area])
    docks = areas_with(game.players[use.seat], "space_dock")
    return [f"unit:space_dock:{area}:{use.seat}" for area in docks if SYSTEM_OF[area] in near]


@action_card(
    "experimental_battlestation",
    "after_ships_move",
    who="other",
    when=lambda game, use: has_ships(game.players[tactical(game).seat], use.trigger.area),
    choose=[_a_dock_in_range],
)
def experimental_battlestation(game: Imperium, flow: Flow, use: Use) -> Steps:
    """The dock fires with its owner's other cannons (CAR-4)."""
    last(game, "experimental_battlestation", use.seat, "tactical_action", use.target().split(":")[1])
    return []


@modifiers.extra_cannons.by("experimental_battlestation")
def armed_dock(game: Imperium, seat: Seat, guns: Guns) -> Guns:
    return (*guns, ("space_dock", Dice(hit=5, dice=3)))
