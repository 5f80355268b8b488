"""The sixteen technologies that every faction can have."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import relocate
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.components.box import (
    DAMAGED,
    GROUND_FORCES,
    NON_FIGHTER_SHIPS,
    SYSTEM_OF,
    SYSTEMS,
    TYPE_OF,
)
from starhall.games.ti4.components.records import Area, SystemId, Unit
from starhall.games.ti4.economy import worth
from starhall.games.ti4.galaxy import systems_with_ships
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.production import Works, can_produce, produce
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.hits import can_sustain
from starhall.games.ti4.tactical.invasion import bombers, garrison_of, is_shielded
from starhall.games.ti4.units import (
    can_place,
    choose_losses,
    destroy,
    fleet,
    force,
    large_ships,
    located,
    opponent,
    own_side,
    pieces,
    repair,
)
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

EXHAUST = Cost(exhaust=True)
DIODE_CAPACITY = 4
ASSAULT_SHIPS = 3

# Biotic.


@modifiers.status_draw.by("neural_motivator")
def neural_motivator(game: Imperium, seat: Seat, cards: int) -> int:
    return cards + 1


@may(
    "dacxive_animators",
    "after_ground_combat",
    when=lambda game, use: can_place(game, use.seat, use.trigger.area, "infantry"),
)
def dacxive_animators(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.trigger.area, "infantry", 1)]


@modifiers.status_tokens.by("hyper_metabolism")
def hyper_metabolism(game: Imperium, seat: Seat, tokens: int) -> int:
    """As first printed it gives the two tokens that everyone gets anyway (ERR-2)."""
    return tokens + game.options.errata


def _within_reach_of_bombers(game: Imperium, use: Use) -> list[str]:
    """A rival's planet, like every card that destroys (CRD-4)."""
    return [
        f"planet:{planet}"
        for system in systems_with_ships(game.players[use.seat])
        if bombers(game, use.seat, system)
        for planet in SYSTEMS[system].planets
        if garrison_of(game, use.seat, planet) is not None
    ]


@may("x89_bacterial_weapon", "action", cost=EXHAUST, choose=[_within_reach_of_bombers])
def x89_bacterial_weapon(game: Imperium, flow: Flow, use: Use) -> Steps:
    planet = use.target()
    if (victim := garrison_of(game, use.seat, planet)) is not None:
        destroy(game, flow, victim, planet, pieces(game.players[victim], planet, {"infantry"}), by=use.seat)
    return []


# Propulsion.


@modifiers.may_enter.by("antimass_deflectors")
@modifiers.may_cross.by("antimass_deflectors")
def through_asteroids(game: Imperium, seat: Seat, allowed: bool, anomaly: str) -> bool:
    return allowed or anomaly == "asteroid_field"


@modifiers.incoming_cannon_bonus.by("antimass_deflectors")
def deflect_cannon(game: Imperium, seat: Seat, bonus: int) -> int:
    return bonus - 1


@modifiers.lone_ship_bonus.by("gravity_drive")
def gravity_drive(game: Imperium, seat: Seat, bonus: int) -> int:
    return bonus + 1


@modifiers.actions_per_turn.by("fleet_logistics")
def fleet_logistics(game: Imperium, seat: Seat, actions: int) -> int:
    return actions + 1


@modifiers.slips_past_ships.by("light_wave_deflector")
def light_wave_deflector(game: Imperium, seat: Seat, slips: bool, origin: SystemId, unit: Unit) -> bool:
    return True


# Cybernetic.


@modifiers.production_discount.by("sarween_tools")
def sarween_tools(game: Imperium, seat: Seat, discount: int) -> int:
    return discount + 1


def _fighters_would_screen(game: Imperium, use: Use) -> bool:
    assert use.trigger.other is not None
    there = force(game.players[use.trigger.other], use.trigger.area)
    return "fighter" in there and not NON_FIGHTER_SHIPS.isdisjoint(there)


@may("graviton_laser_system", "before_space_cannon", cost=EXHAUST, when=_fighters_would_screen)
def graviton_laser_system(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "graviton_laser_system_volley", use.seat, "volley")
    return []


modifiers.cannon_hits_large_ships.by("graviton_laser_system_volley")


@may(
    "transit_diodes",
    "start_turn",
    cost=EXHAUST,
    when=lambda game, use: (
        located(game.players[use.seat], GROUND_FORCES) and building_sites(game, use.seat, "infantry")
    ),
)
def transit_diodes(game: Imperium, flow: Flow, use: Use) -> Steps:
    """Command tokens do not matter (CAR-17)."""
    player, planets = game.players[use.seat], building_sites(game, use.seat, "infantry")
    sites = {origin: [it for it in planets if it != origin] for origin in player.units}
    relocate(game, flow, use, located(player, GROUND_FORCES), sites, DIODE_CAPACITY)
    return []


def _works_on(game: Imperium, use: Use) -> Works:
    planet = use.trigger.area
    return Works(SYSTEM_OF[planet], (planet,), cost_cap=worth(game, use.seat, planet, "resources"))


@may(
    "integrated_economy",
    "after_gain_planet",
    when=lambda game, use: can_produce(game, use.seat, _works_on(game, use)),
)
def integrated_economy(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [produce(use.seat, _works_on(game, use))]


# Warfare.


@modifiers.extra_volley_dice.by("plasma_scoring")
def plasma_scoring(game: Imperium, seat: Seat, dice: int) -> int:
    return dice + 1


@may(
    "magen_defense_grid",
    "start_ground_round",
    cost=EXHAUST,
    when=lambda game, use: is_shielded(game, use.seat, use.trigger.area),
)
def magen_defense_grid(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "magen_defense_grid_round", opponent(game, use.seat), "combat_round")
    return []


modifiers.rolls_no_combat_dice.by("magen_defense_grid_round")


def _damaged_earlier(game: Imperium, use: Use) -> list[str]:
    """CAR-11."""
    side, area = own_side(game, use.seat), use.trigger.area
    here = force(game.players[use.seat], area)
    return [
        f"unit:{piece}:{area}:{use.seat}"
        for unit, piece in DAMAGED.items()
        if here.get(piece, 0) > side.sustained.count(unit)
    ]


@must("duranium_armor", "after_assign_hits", choose=[_damaged_earlier])
def duranium_armor(game: Imperium, flow: Flow, use: Use) -> Steps:
    piece, area, _ = use.target().split(":")
    repair(game, flow, use.seat, area, TYPE_OF[piece])
    return []


@modifiers.renewed_sustains.by("duranium_armor")
def repaired_in_turn(game: Imperium, seat: Seat, sustains: int, area: Area) -> int:
    """One ship takes the hit while another is repaired."""
    able = [it for it in fleet(game, seat, area) if can_sustain(game, seat, area, it)]
    return sustains + (len(able) >= sustains + 2 and sum(it == TYPE_OF[it] for it in able) > sustains)


def _large_ships(game: Imperium, seat: Seat | None, system: SystemId) -> list[str]:
    return [] if seat is None else large_ships(game, seat, system)


@must(
    "assault_cannon",
    "start_space_combat",
    when=lambda game, use: (
        len(_large_ships(game, use.seat, use.trigger.area)) >= ASSAULT_SHIPS
        and _large_ships(game, opponent(game, use.seat), use.trigger.area)
    ),
)
def assault_cannon(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim, system = opponent(game, use.seat), use.trigger.area
    assert victim is not None
    lost = choose_losses(flow, victim, _large_ships(game, victim, system), 1, "assault_cannon", system)
    destroy(game, flow, victim, system, lost, by=use.seat)
    return []
