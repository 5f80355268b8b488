"""Which system to activate. A glance at each picks out the few that are worth planning in full."""

from msgspec.structs import replace

from starhall.bots.ti4.convoys import able_ships, spare_troops
from starhall.bots.ti4.danger import risk_now
from starhall.bots.ti4.judging import playing_cost
from starhall.bots.ti4.landings import garrison, wanted_planets
from starhall.bots.ti4.planets import prize
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.prospects import prospect
from starhall.bots.ti4.purse import TOKEN_WORTH, spare_tokens
from starhall.bots.ti4.shipyard import field_production, production_worth
from starhall.bots.ti4.sorties import LATER, LEAST_ODDS, Sortie, best_sortie, potshot, space_odds, spoils
from starhall.bots.ti4.stations import station_worth
from starhall.games.ti4.components.box import AREAS_OF
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.state import Effect, Force
from starhall.games.ti4.tactical.routes import Navigator, Route

PLANNED = 5
SCARCITY = (1.3, 1.1, 0.9, 0.5)
"""What a tactic token is worth, against the usual, by how many others are left."""


def _glance(at: Position, system: SystemId, routes: list[Route]) -> float:
    """Roughly what a system offers, if everything in range were sent."""
    worth = production_worth(at, system, 0) + potshot(at, system)
    able = able_ships(at, system, routes)
    ships: Force = dict(at.force(system))
    for route in able:
        ships[route.piece] = ships.get(route.piece, 0) + 1
    if not ships:
        return worth
    origins = dict.fromkeys(route.path[0] for route in able if at.units[route.piece].capacity)
    room = sum(at.units[piece].capacity * number for piece, number in ships.items())
    troops = min(
        room, at.troops(system) + sum(spare_troops(at, it) for origin in origins for it in AREAS_OF[origin])
    )
    fighters = sum(at.force(origin).get("fighter", 0) for origin in origins)
    ships["fighter"] = ships.get("fighter", 0) + min(fighters, room - min(troops, room // 2))
    odds = space_odds(at, system, ships)
    if odds.chance < LEAST_ODDS:
        return worth
    gain = spoils(at, system, ships) + 0.4 * odds.killed
    if able:
        gain += station_worth(at, system) + 0.5 * risk_now(at, system)
        gain += 0.4 * LATER * prospect(at, system, ships, troops, system)
        docks = sum(at.units[route.piece].production for route in able)
        gain += 0.7 * field_production(at, system, 1, docks, 0) if docks else 0
    for planet in wanted_planets(at, system):
        if troops > (defending := garrison(at, planet)) - 2 * ("dreadnought" in ships) and troops > 0:
            gain += prize(at, planet) * min(1.0, (troops + 0.5) / (1 + 2 * defending))
            troops -= 1 + defending
    return worth + odds.chance * gain - 0.6 * odds.lost


def _sorties(at: Position, systems: list[SystemId], least: float) -> list[Sortie]:
    reach = Navigator(at.game, at.seat).routes()
    leads = [(_glance(at, it, routes := reach.get(it, [])), it, routes, 0.0) for it in systems]
    if "flank_speed" in at.hand and at.level.plans:
        card = playing_cost(at, "flank_speed") + 0.5
        effects = (*at.game.effects, Effect("flank_speed", at.seat, "tactical_action"))
        for system, routes in Navigator(replace(at.game, effects=effects), at.seat).routes().items():
            if system in systems and len(routes) > len(reach.get(system, ())):
                leads.append((_glance(at, system, routes) - 2 * card, system, routes, card))
    found: list[Sortie] = []
    for glance, system, routes, card in sorted(leads, key=lambda it: -it[0]):
        good = [it for it in found if it.worth > least and not it.production]
        if glance < 0.6 * least or len(found) >= PLANNED + 3 * (not good):
            break
        if all(it.worth < 1.3 * glance for it in good):
            sortie = best_sortie(at, system, routes)
            found.append(sortie._replace(worth=sortie.worth - card))
    return found


def best_activation(at: Position, systems: list[SystemId]) -> tuple[float, SystemId] | None:
    """With its worth beyond its token. Producing waits until the ships there have left."""
    cost = at.point if spare_tokens(at) <= 0 else TOKEN_WORTH * SCARCITY[min(3, at.me.pools["tactic"] - 1)]
    good = [it._replace(worth=at.blur(it.worth)) for it in _sorties(at, systems, cost) if it.worth > cost]
    if not good:
        return None
    good.sort(key=lambda it: -it.worth)
    first = chosen = good[0]
    if first.production and min(at.me.pools["tactic"], spare_tokens(at)) > 1:
        leaving = (it for it in good[1:] if any(route.path[0] == first.system for route, _ in it.convoy))
        chosen = next(leaving, first)
    return max(1.0, first.worth - cost), chosen.system
