"""What a tactical action is worth: its fights, its planets, its production, and what it leaves exposed."""

from typing import NamedTuple

from starhall.bots.ti4.convoys import Convoy, convoys, spare_troops
from starhall.bots.ti4.danger import cannon_fire, defenders, garrisons_in, hostile_fire, risk, risk_now
from starhall.bots.ti4.goals import deed
from starhall.bots.ti4.landings import garrison, plan_landing, victory_spoils, wanted_planets
from starhall.bots.ti4.notes import provocation
from starhall.bots.ti4.odds import in_space
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.prospects import prospect
from starhall.bots.ti4.shipyard import field_production, production_worth
from starhall.bots.ti4.stations import restationing
from starhall.bots.ti4.strength import Forecast, fleet, forecast, price_of
from starhall.games.ti4.components.box import AREAS_OF, SHIPS, SYSTEM_OF, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import Area, SystemId
from starhall.games.ti4.galaxy import has_units
from starhall.games.ti4.limits import berths
from starhall.games.ti4.sheet import has
from starhall.games.ti4.state import Force
from starhall.games.ti4.tactical.routes import Route

HOPELESS = -99.0
RIFT_LOSS = 0.3
LATER, SOON = 0.3, 0.5
"""The share of a prospect that counts: for the next round, and for this one."""


class Sortie(NamedTuple):
    worth: float
    system: SystemId
    convoy: Convoy = ()
    production: float = 0.0
    """The part of its worth that comes from producing."""
    settled: bool = True
    """Its worth rests on the exact odds, or needs none."""
    toll: float = 0.0
    """What has been taken off its worth for a card that it needs."""


def _sortie(at: Position, system: SystemId, convoy: Convoy, exact: bool) -> Sortie:
    produced = _production(at, system, convoy)
    worth = _worth(at, system, convoy, exact) + produced - _provocation(at, system)
    return Sortie(worth, system, convoy, produced, exact or not (at.level.plans and _is_defended(at, system)))


def _is_defended(at: Position, system: SystemId) -> bool:
    return system in at.rival_fleets or any(garrison(at, it) for it in wanted_planets(at, system))


def sorties_to(at: Position, system: SystemId, routes: list[Route]) -> list[Sortie]:
    return [_sortie(at, system, it, False) for it in ((), *(convoys(at, system, routes) if routes else ()))]


def best_of(at: Position, sorties: list[Sortie], least: float = HOPELESS) -> Sortie:
    """Whichever looks best is put to the exact odds, until one that has been stays the best."""
    found = sorted(sorties, key=lambda it: -it.worth)
    while not (first := found[0]).settled and first.worth > least:
        exact = _sortie(at, first.system, first.convoy, True)
        found[0] = exact._replace(worth=exact.worth - first.toll)
        found.sort(key=lambda it: -it.worth)
    return first


def best_sortie(at: Position, system: SystemId, routes: list[Route]) -> Sortie:
    return best_of(at, sorties_to(at, system, routes))


def _production(at: Position, system: SystemId, convoy: Convoy) -> float:
    ships = sum(at.units[route.piece].production for route, _ in convoy)
    troops = sum(at.units[piece].production for _, cargo in convoy for piece, _ in cargo)
    arriving = sum(route.piece in SHIPS for route, _ in convoy)
    if ships or troops:
        return 0.8 * field_production(at, system, arriving, ships, troops)
    return production_worth(at, system, 0) and production_worth(at, system, arriving)


@remembered
def _provocation(at: Position, system: SystemId) -> float:
    """What a rival gains, and the bot loses, by the activation alone."""
    cost = 0.0
    for other in at.rivals:
        if has_units(at.game.players[other], system):
            cost += provocation(at, other)
        if at.rival_fleets.get(system) == other:
            cost += 4 * at.enmity(other) * has(at.game, other, "e_res_siphons")
            cost += 4 * has(at.game, other, "neuroglaive")
    return cost


def after_moving(at: Position, system: SystemId, convoy: Convoy) -> dict[Area, Force]:
    """The bot's forces in the areas that the move changes."""
    changed = {system: dict(at.force(system))}
    for route, cargo in convoy:
        for piece, area in ((route.piece, route.path[0]), *cargo):
            if area not in changed:
                changed[area] = dict(at.force(area))
            changed[area][piece] -= 1
            changed[system][piece] = changed[system].get(piece, 0) + 1
    return {area: {piece: n for piece, n in here.items() if n} for area, here in changed.items()}


def space_odds(at: Position, system: SystemId, ships: Force) -> Forecast:
    taken = hostile_fire(at).get(system, 0.0) * (0.8 if "antimass_deflectors" in at.me.technologies else 1.0)
    return forecast(fleet(at, at.seat, ships), defenders(at, system), taken, cannon_fire(at, at.seat, system))


def _worth(at: Position, system: SystemId, convoy: Convoy, exact: bool) -> float:
    forces = after_moving(at, system, convoy)
    ships = forces[system]
    if not ships:
        return potshot(at, system)
    odds = (
        in_space(at, system, ships) if exact and system in at.rival_fleets else space_odds(at, system, ships)
    )
    if convoy and odds.chance < at.level.least_odds:
        return HOPELESS
    aboard = ships.get("infantry", 0)
    landing = plan_landing(at, system, ships, exact)
    garrisons = garrisons_in(at, system)
    for planet, number in landing.troops.items():
        garrisons[planet] = garrisons.get(planet, 0) + number

    gain = landing.worth + spoils(at, system, ships)
    gain += restationing(at, forces) if convoy else 0
    gain += LATER * prospect(at, system, ships, aboard + _troops_near(at, system, {}, False), system)
    worth = odds.chance * gain - 0.8 * odds.lost - _prospect_now(at, system, system)
    if (enemy := at.rival_fleets.get(system)) is not None:
        worth += (0.2 + at.enmity(enemy)) * odds.killed
    # What has only just been won counts for less than what was held.
    exposure = risk(at, system, ships, garrisons) - risk_now(at, system)
    worth -= exposure * (0.7 if landing.worth and exposure > 0 else 1.0)
    for origin in dict.fromkeys(SYSTEM_OF[area] for area in forces if area != system):
        worth -= _cost_of_leaving(at, origin, forces, system)
    for route, cargo in convoy:
        worth -= 0.1 + route.rifts * RIFT_LOSS * (price_of(at.units[route.piece]) + len(cargo) + gain / 2)
    return worth


def potshot(at: Position, system: SystemId) -> float:
    """Activating a system only to fire space cannons at it."""
    enemy, fire = at.rival_fleets.get(system), cannon_fire(at, at.seat, system)
    if enemy is None or not fire:
        return 0.0
    lives = len(defenders(at, system).fire)
    return fire * at.enmity(enemy) + deed(at, "turn_their_fleets_to_dust") * min(0.8, fire / lives) ** lives


def spoils(at: Position, system: SystemId, ships: Force) -> float:
    """Of winning the space combat."""
    if (enemy := at.rival_fleets.get(system)) is None:
        return 0.0
    worth = victory_spoils(at, enemy)
    if any(TYPE_OF[piece] in ("flagship", "war_sun") for piece in at.force(system, enemy)):
        worth += deed(at, "destroy_their_greatest_ship")
    if any(TYPE_OF[piece] == "flagship" for piece in ships):
        worth += deed(at, "unveil_flagship")
    return worth + (at.point if system == at.home else 0)


def _troops_near(at: Position, system: SystemId, forces: dict[Area, Force], in_space: bool = True) -> int:
    """Those that could be loaded there after the move."""
    return sum(
        spare_troops(at, area) - (at.troops(area) - forces[area].get("infantry", 0) if area in forces else 0)
        for area in (AREAS_OF[system] if in_space else SYSTEMS[system].planets)
    )


def _haste(at: Position) -> float:
    return SOON if at.me.pools["tactic"] > (at.game.tactical is None) else LATER


@remembered
def _prospect_now(at: Position, system: SystemId, but: SystemId) -> float:
    return _haste(at) * prospect(at, system, at.force(system), _troops_near(at, system, {}), but)


def _cost_of_leaving(at: Position, origin: SystemId, forces: dict[Area, Force], bound_for: SystemId) -> float:
    ships = forces.get(origin, at.force(origin))
    garrisons = {
        planet: forces[planet].get("infantry", 0) if planet in forces else number
        for planet, number in garrisons_in(at, origin).items()
    }
    room = sum(at.units[piece].capacity * number for piece, number in ships.items())
    fighters = 0 if at.units["fighter"].move else max(0, ships.get("fighter", 0) - berths(at.me, origin))
    adrift = max(0, fighters + ships.get("infantry", 0) - room)
    left = _haste(at) * prospect(at, origin, ships, _troops_near(at, origin, forces), bound_for)
    exposure = risk(at, origin, ships, garrisons) - risk_now(at, origin)
    return 0.7 * adrift + exposure + _prospect_now(at, origin, bound_for) - left
