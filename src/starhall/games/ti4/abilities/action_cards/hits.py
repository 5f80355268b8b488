"""Cards that answer hits and losses."""

from msgspec.structs import replace

from starhall.games.ti4.ability import Condition, Use, action_card
from starhall.games.ti4.components.box import DAMAGED, PLANETS, SHIPS, STRUCTURES
from starhall.games.ti4.components.records import Dice
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, step
from starhall.games.ti4.tactical.dice import volley
from starhall.games.ti4.tactical.hits import cancel_hits, hits_on, sustainers, targets
from starhall.games.ti4.units import choose_losses, destroy, fleet, force, opponent
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

IMMUNE_TO_DIRECT_HIT = frozenset(("dreadnought_2", "exotrireme_2", "super_dreadnought_2"))


def _would_save_something(most: int) -> Condition:
    def check(game: Imperium, use: Use) -> bool:
        hits = hits_on(game, use.seat)
        rest = replace(hits, count=hits.count - most)
        return hits.count > 0 and (rest.count < len(targets(game, hits)) or bool(sustainers(game, rest)))

    return check


@action_card("maneuvering_jets", "before_assign_space_cannon_hits", when=_would_save_something(1))
def maneuvering_jets(game: Imperium, flow: Flow, use: Use) -> Steps:
    cancel_hits(game, flow, use.seat, 1)
    return []


@action_card("shields_holding", "before_assign_space_hits", when=_would_save_something(2))
def shields_holding(game: Imperium, flow: Flow, use: Use) -> Steps:
    cancel_hits(game, flow, use.seat, 2)
    return []


def _damaged_by_own_hit(game: Imperium, use: Use) -> bool:
    """As first printed, only a hit from a unit will do (ERR-3)."""
    event = use.trigger
    assert event.seat is not None
    victim = game.players[event.seat]
    return (
        event.other == use.seat
        and (game.options.errata or event.cause != "ability")
        and event.subject in SHIPS
        and DAMAGED[event.subject] in force(victim, event.area)
        and sheet(victim).units[event.subject].id not in IMMUNE_TO_DIRECT_HIT
    )


@action_card("direct_hit", "after_sustain_damage", who="other", when=_damaged_by_own_hit)
def direct_hit(game: Imperium, flow: Flow, use: Use) -> Steps:
    event = use.trigger
    if event.seat is not None and _damaged_by_own_hit(game, use):
        destroy(game, flow, event.seat, event.area, [DAMAGED[event.subject]], by=use.seat)
    return []


def _lost_a_ship_in_combat(game: Imperium, use: Use) -> bool:
    enemy, event = opponent(game, use.seat), use.trigger
    here = game.combat is not None and game.combat.area == event.area
    return (
        here
        and event.area not in PLANETS
        and event.subject not in STRUCTURES
        and event.subject in sheet(game.players[use.seat]).units  # A copied war sun may be gone by now.
        and enemy is not None
        and bool(fleet(game, enemy, event.area))
    )


@action_card("courageous_to_the_end", "after_unit_destroyed", when=_lost_a_ship_in_combat)
def courageous_to_the_end(game: Imperium, flow: Flow, use: Use) -> Steps:
    """They are not combat rolls, and make no hits (DIE-2, CAR-2)."""
    ship, system = use.trigger.subject, use.trigger.area
    printed, enemy = sheet(game.players[use.seat]).units[ship].combat, opponent(game, use.seat)
    assert printed is not None
    assert enemy is not None
    kills = volley(flow, use.seat, system, "courageous_to_the_end", [(ship, Dice(printed.hit, 2))])
    return [go_down_fighting(use.seat, enemy, system, kills)] if kills else []


@step
def go_down_fighting(game: Imperium, flow: Flow, seat: Seat, enemy: Seat, system: str, kills: int) -> Steps:
    lost = choose_losses(flow, enemy, fleet(game, enemy, system), kills, "courageous_to_the_end", system)
    destroy(game, flow, enemy, system, lost, by=seat)
    return []
