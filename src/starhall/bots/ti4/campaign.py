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
from starhall.bots.ti4.sorties import (
    LATER,
    Sortie,
    best_of,
    potshot,
    sorties_to,
    space_odds,
    spoils,
)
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
    if odds.chance < at.level.least_odds:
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


def good_sorties(at: Position, systems: list[SystemId], least: float, breadth: float = 1.3) -> list[Sortie]:
    """A system is not planned if the best plan so far is worth `breadth` times what a glance shows there."""
    reach = Navigator(at.game, at.seat).routes()
    leads = [(_glance(at, it, routes := reach.get(it, [])), it, routes, 0.0) for it in systems]
    if "flank_speed" in at.hand and at.level.plans:
        card = playing_cost(at, "flank_speed") + 0.5
        effects = (*at.game.effects, Effect("flank_speed", at.seat, "tactical_action"))
        for system, routes in Navigator(replace(at.game, effects=effects), at.seat).routes().items():
            if system in systems and len(routes) > len(reach.get(system, ())):
                leads.append((_glance(at, system, routes) - 2 * card, system, routes, card))
    found: list[Sortie] = []
    for planned, (glance, system, routes, toll) in enumerate(sorted(leads, key=lambda it: -it[0])):
        best = max((it.worth for it in found if not it.production), default=0.0)
        if glance < max(0.6 * least, best / breadth) or planned >= PLANNED + 3 * (best <= least):
            break
        found += [it._replace(worth=it.worth - toll, toll=toll) for it in sorties_to(at, system, routes)]
    return [it for it in found if it.worth > least]


def activation_cost(at: Position) -> float:
    if spare_tokens(at) <= 0:
        return at.point
    return at.level.thrift * TOKEN_WORTH * SCARCITY[min(3, at.me.pools["tactic"] - 1)]


def best_activation(at: Position, systems: list[SystemId]) -> tuple[float, SystemId] | None:
    """With its worth beyond its token. Producing waits until the ships there have left."""
    cost = activation_cost(at)
    good = good_sorties(at, systems, cost)
    errors = {system: at.blur(0.0) for system in dict.fromkeys(it.system for it in good)}
    good = [it._replace(worth=it.worth + errors[it.system]) for it in good]
    if not good or (first := best_of(at, good, cost)).worth - errors[first.system] <= cost:
        return None
    leaving = [it for it in good if any(route.path[0] == first.system for route, _ in it.convoy)]
    if first.production and leaving and min(at.me.pools["tactic"], spare_tokens(at)) > 1:
        sooner = best_of(at, leaving, cost)
        if sooner.worth > cost:
            return max(1.0, first.worth - cost), sooner.system
    return max(1.0, first.worth - cost), first.system
