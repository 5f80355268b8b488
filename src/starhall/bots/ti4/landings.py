"""Sharing ground forces among the planets of a system."""

from typing import NamedTuple

from starhall.bots.ti4.danger import cannon_fire
from starhall.bots.ti4.goals import deed
from starhall.bots.ti4.odds import on_the_ground
from starhall.bots.ti4.planets import prize, stake
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.purse import can_lift_custodians
from starhall.bots.ti4.strength import Forecast, forecast, hits, troops
from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import MECATOL_REX, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.state import Force

SAFE_ODDS, FAIR_ODDS = 0.85, 0.45


class Landing(NamedTuple):
    troops: dict[PlanetId, int]
    worth: float


@remembered
def open_planets(at: Position, system: SystemId) -> list[PlanetId]:
    closed = modifiers.closed_planets(at.game, at.seat, ())
    return [
        planet
        for planet in SYSTEMS[system].planets
        if planet not in closed
        and (planet != MECATOL_REX or not at.game.custodians or can_lift_custodians(at))
    ]


@remembered
def wanted_planets(at: Position, system: SystemId) -> list[PlanetId]:
    """The best first, for the troops that they take."""
    wanted = [it for it in open_planets(at, system) if at.holders.get(it) != at.seat]
    return sorted(wanted, key=lambda it: -prize(at, it) / (1 + garrison(at, it)))


def garrison(at: Position, planet: PlanetId) -> int:
    owner = at.holders.get(planet)
    return 0 if owner is None else at.troops(planet, owner)


def is_shielded(at: Position, planet: PlanetId) -> bool:
    owner = at.holders.get(planet)
    return owner is not None and "pds" in at.force(planet, owner)


def assault(at: Position, planet: PlanetId, number: int, bombardment: float = 0.0) -> Forecast:
    if (owner := at.holders.get(planet)) is None:
        return Forecast(1.0, 0.0, 0.0)
    guns = 0.0 if at.has("l4_disruptors") else cannon_fire(at, owner, planet)
    return forecast(troops(at, at.seat, number), troops(at, owner, garrison(at, planet)), guns, bombardment)


def _shelling(at: Position, ships: Force) -> float:
    """The hits to expect before and besides the landing's own dice."""
    total = sum(hits(at.units[piece].bombardment) * number for piece, number in ships.items())
    if at.has("matriarch") and any(TYPE_OF[piece] == "flagship" for piece in ships):
        total += 0.6 * ships.get("fighter", 0)
    return total * (1.8 if at.has("harrow") else 1.0) + 1.2 * at.has("indoctrination")


def plan_landing(at: Position, system: SystemId, ships: Force, exact: bool, shelled: bool = True) -> Landing:
    """From these ships. Everyone lands, since troops can be picked up again and are of no use in space."""
    aboard, sent = ships.get("infantry", 0), dict[PlanetId, int]()
    if not aboard:
        return Landing(sent, 0.0)
    shelling: dict[PlanetId, float] = {}
    wanted = wanted_planets(at, system)
    bombardment = _shelling(at, ships) if shelled and any(garrison(at, it) for it in wanted) else 0.0
    breaks_shields = any(at.units[piece].breaks_shields for piece in ships)

    def odds(planet: PlanetId, number: int, shells: float) -> Forecast:
        if exact and (garrison(at, planet) or is_shielded(at, planet)):
            return on_the_ground(at, planet, number, ships, shells > 0)
        return assault(at, planet, number, shells)

    for planet in wanted:
        if not aboard:
            break
        exposed = garrison(at, planet) and (breaks_shields or not is_shielded(at, planet))
        shells = bombardment if exposed else 0.0
        sizes = range(1, aboard + 1)
        number = next((it for it in sizes if assault(at, planet, it, shells).chance >= SAFE_ODDS), aboard)
        if odds(planet, number, shells).chance >= FAIR_ODDS:
            sent[planet], shelling[planet] = number, shells
            aboard, bombardment = aboard - number, bombardment - shells
    contested = [it for it in sent if assault(at, it, sent[it], shelling[it]).chance < 0.97]
    safe = contested or [it for it in open_planets(at, system) if it in sent or it in at.me.planets]
    for _ in range(aboard if safe else 0):
        planet = max(safe, key=lambda it: stake(at, it) / (1 + at.troops(it) + sent.get(it, 0)))
        sent[planet] = sent.get(planet, 0) + 1
    return Landing(sent, sum(_gain(at, it, odds(it, sent[it], hit), hit) for it, hit in shelling.items()))


def _gain(at: Position, planet: PlanetId, odds: Forecast, shells: float) -> float:
    worth = prize(at, planet)
    if defending := garrison(at, planet):
        worth += victory_spoils(at, at.holders[planet])
        worth += deed(at, "make_an_example_of_their_world") * min(0.8, shells / defending) ** defending
    return odds.chance * worth - 1.5 * odds.lost


@remembered
def victory_spoils(at: Position, loser: int) -> float:
    """What winning any combat against this seat brings."""
    shard = at.game.laws.get("shard_of_the_throne")
    worth = at.point * (1 + at.enmity(loser)) if shard and shard.seat == loser else 0.0
    worth += 4 * at.has("technological_singularity")
    return worth + (deed(at, "spark_a_rebellion") if at.scores[loser] == max(at.scores) else 0)
