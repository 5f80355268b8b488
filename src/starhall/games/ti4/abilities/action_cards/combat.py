"""Cards for the rounds of a combat, and for its end."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.components.box import AREAS_OF, TYPE_OF
from starhall.games.ti4.components.records import Area, Unit
from starhall.games.ti4.economy import take_commodities
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.combat import is_contested
from starhall.games.ti4.tactical.dice import ask_dice, reroll
from starhall.games.ti4.tactical.movement import escape_routes, stand_down, withdraw
from starhall.games.ti4.tactical.stage import combat, tactical
from starhall.games.ti4.units import count, force, own_side, repair_all
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

ROUND_STARTS = ("start_space_round", "start_ground_round")
ROUND_ENDS = ("end_space_round", "end_ground_round")


def _will_roll(game: Imperium, use: Use) -> bool:
    return is_contested(game) and not modifiers.rolls_no_combat_dice(game, use.seat)


@action_card("morale_boost", *ROUND_STARTS, when=_will_roll)
def morale_boost(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "morale_boost", use.seat, "combat_round")
    return []


@modifiers.combat_bonus.by("morale_boost")
def high_morale(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus + 1


@action_card(
    "fighter_prototype",
    "start_space_round",
    when=lambda game, use: (
        combat(game).round == 1
        and count(game.players[use.seat], use.trigger.area, "fighter")
        and _will_roll(game, use)
    ),
)
def fighter_prototype(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "fighter_prototype", use.seat, "combat_round")
    return []


@modifiers.combat_bonus.by("fighter_prototype")
def better_fighters(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus + 2 if unit.type == "fighter" else bonus


def _has_damage(game: Imperium, use: Use) -> bool:
    areas = AREAS_OF[tactical(game).system]
    return any(piece != TYPE_OF[piece] for area in areas for piece in force(game.players[use.seat], area))


@action_card("emergency_repairs", *ROUND_STARTS, *ROUND_ENDS, when=_has_damage)
def emergency_repairs(game: Imperium, flow: Flow, use: Use) -> Steps:
    for area in AREAS_OF[tactical(game).system]:
        repair_all(game, flow, use.seat, area)
    return []


def _an_escape_route(game: Imperium, use: Use) -> list[str]:
    return [f"system:{system}" for system in escape_routes(game, use.seat, use.trigger.area)]


@action_card(
    "skilled_retreat",
    "start_space_round",
    when=lambda game, use: is_contested(game),
    choose=[_an_escape_route],
)
def skilled_retreat(game: Imperium, flow: Flow, use: Use) -> Steps:
    """It is not a retreat (CAR-1), and moves even the ships that have no move value (MOV-7)."""
    combat(game).drawn = True
    return [stand_down(use.seat), withdraw(use.seat, use.trigger.area, use.target(), True)]


@action_card("intercept", "after_retreat_announced", who="opponent")
def intercept(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "intercept", use.trigger.seat, "combat_round")
    return []


@modifiers.may_retreat.by("intercept")
def intercepted(game: Imperium, seat: Seat, allowed: bool) -> bool:
    return False


@action_card("fire_team", "after_ground_roll")
def fire_team(game: Imperium, flow: Flow, use: Use) -> Steps:
    side = own_side(game, use.seat)
    reroll(game, flow, side, "fire_team", ask_dice(flow, use.seat, "fire_team", range(len(side.dice))))
    return []


def _loot(game: Imperium, use: Use) -> int:
    return 0 if use.trigger.other is None else game.players[use.trigger.other].commodities


@action_card("salvage", "after_space_combat", when=_loot)
def salvage(game: Imperium, flow: Flow, use: Use) -> Steps:
    if use.trigger.other is not None:
        take_commodities(game, flow, use.seat, use.trigger.other, _loot(game, use))
    return []
