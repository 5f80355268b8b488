"""Actions that harm a rival. None that destroys can be aimed at its own player (CRD-4)."""

from starhall.games.ti4.abilities.targets import a_rival, a_rival_with_cards
from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.command import change_pool, place_token
from starhall.games.ti4.components.box import PLANETS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import Dice, Piece, PlanetId
from starhall.games.ti4.economy import exhaust, gain_trade_goods, ready_planets, worth
from starhall.games.ti4.galaxy import (
    holder,
    is_home,
    links,
    planets,
    systems_with_planets,
    systems_with_ships,
)
from starhall.games.ti4.hands import hand, steal
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.dice import volley
from starhall.games.ti4.tactical.invasion import bombers
from starhall.games.ti4.units import areas_with, destroy, force, of_type, pieces
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps

PLAGUE_KILLS_ON = 6
QUAKE_TOLL = 3


def _a_rival_planet(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{it}" for other in rivals(game, use.seat) for it in game.players[other].planets]


def _stationed(game: Imperium, planet: PlanetId, unit: str) -> list[Piece]:
    owner = holder(game, planet)
    return [] if owner is None else pieces(game.players[owner], planet, of_type(unit))


def _destroy_on_planet(game: Imperium, flow: Flow, use: Use, lost: list[Piece]) -> None:
    if (owner := holder(game, use.target())) is not None:
        destroy(game, flow, owner, use.target(), lost, by=use.seat)


def _exhaust_planet(game: Imperium, flow: Flow, planet: PlanetId) -> None:
    if (owner := holder(game, planet)) is not None:
        exhaust(game, flow, owner, [planet])


@action_card("cripple_defenses", "action", choose=[_a_rival_planet])
def cripple_defenses(game: Imperium, flow: Flow, use: Use) -> Steps:
    _destroy_on_planet(game, flow, use, _stationed(game, use.target(), "pds"))
    return []


@action_card("plague", "action", choose=[_a_rival_planet])
def plague(game: Imperium, flow: Flow, use: Use) -> Steps:
    if infantry := _stationed(game, use.target(), "infantry"):
        dice = [("infantry", Dice(PLAGUE_KILLS_ON, len(infantry)))]
        _destroy_on_planet(game, flow, use, infantry[: volley(flow, use.seat, use.target(), "plague", dice)])
    return []


def _a_hazardous_planet(game: Imperium, use: Use) -> list[str]:
    """As first printed it needs all three infantry to be there (ERR-5)."""
    return [
        f"planet:{it}"
        for it in planets(game)
        if PLANETS[it].trait == "hazardous"
        and it not in game.players[use.seat].planets
        and (game.options.errata or len(_stationed(game, it, "infantry")) >= QUAKE_TOLL)
    ]


@action_card("unstable_planet", "action", choose=[_a_hazardous_planet])
def unstable_planet(game: Imperium, flow: Flow, use: Use) -> Steps:
    _exhaust_planet(game, flow, use.target())
    _destroy_on_planet(game, flow, use, _stationed(game, use.target(), "infantry")[:QUAKE_TOLL])
    return []


def _a_ready_colony(game: Imperium, use: Use) -> list[str]:
    return [
        f"planet:{it}"
        for other in rivals(game, use.seat)
        for it in ready_planets(game.players[other])
        if not is_home(SYSTEM_OF[it])
    ]


@action_card("uprising", "action", choose=[_a_ready_colony])
def uprising(game: Imperium, flow: Flow, use: Use) -> Steps:
    if (owner := holder(game, use.target())) is not None:
        exhaust(game, flow, owner, [use.target()])
        gain_trade_goods(game, flow, use.seat, worth(game, owner, use.target(), "resources"))
    return []


def _a_system_with_bombers(game: Imperium, use: Use) -> list[str]:
    held = systems_with_ships(game.players[use.seat])
    return [f"system:{system}" for system in held if bombers(game, use.seat, system)]


@action_card("tactical_bombardment", "action", choose=[_a_system_with_bombers])
def tactical_bombardment(game: Imperium, flow: Flow, use: Use) -> Steps:
    for planet in SYSTEMS[use.target()].planets:
        if planet not in game.players[use.seat].planets:
            _exhaust_planet(game, flow, planet)
    return []


def _destroy_named_unit(game: Imperium, flow: Flow, use: Use) -> Steps:
    piece, area, owner = use.target().split(":")
    if piece in force(game.players[int(owner)], area):
        destroy(game, flow, int(owner), area, [piece], by=use.seat)
    return []


def _a_ship_overhead(game: Imperium, use: Use) -> list[str]:
    kinds = of_type("dreadnought", "cruiser", "destroyer")
    return [
        f"unit:{piece}:{system}:{other}"
        for system in systems_with_planets(game.players[use.seat])
        for other in rivals(game, use.seat)
        for piece in dict.fromkeys(pieces(game.players[other], system, kinds))
    ]


@action_card("lucky_shot", "action", choose=[_a_ship_overhead])
def lucky_shot(game: Imperium, flow: Flow, use: Use) -> Steps:
    return _destroy_named_unit(game, flow, use)


def _a_dock_away_from_home(game: Imperium, use: Use) -> list[str]:
    return [
        f"unit:space_dock:{area}:{other}"
        for other in rivals(game, use.seat)
        for area in areas_with(game.players[other], "space_dock")
        if not is_home(SYSTEM_OF[area])
    ]


@action_card("reactor_meltdown", "action", choose=[_a_dock_away_from_home])
def reactor_meltdown(game: Imperium, flow: Flow, use: Use) -> Steps:
    return _destroy_named_unit(game, flow, use)


def _a_rival_with_a_tactic_token(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat) if game.players[other].pools["tactic"]]


@action_card("insubordination", "action", choose=[_a_rival_with_a_tactic_token])
def insubordination(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim = int(use.target())
    change_pool(game, flow, victim, "tactic", -min(1, game.players[victim].pools["tactic"]))
    return []


def _a_system_near_own_ships(game: Imperium, use: Use) -> list[str]:
    adjacent = links(game, use.seat)
    near = {it for system in systems_with_ships(game.players[use.seat]) for it in (system, *adjacent[system])}
    return [f"system:{system}" for system in sorted(near) if not is_home(system)]


@action_card("signal_jamming", "action", choose=[a_rival, _a_system_near_own_ships])
def signal_jamming(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place_token(int(use.target(0)), use.target(1))]


@action_card("spy", "action", choose=[a_rival_with_cards])
def spy(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim = int(use.target())
    if cards := hand(game, victim):
        steal(game, flow, use.seat, victim, flow.chance.choice(cards))
    return []
