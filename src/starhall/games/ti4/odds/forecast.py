"""The odds of a battle in a game, from what everyone can see. Cards in hand are not counted.

space(game, seat, "18", {"dreadnought": 2, "fighter": 2}).attacker
ground(game, seat, "mecatol_rex", {"infantry": 4}, ships={"dreadnought": 2}).sides[0].survivors
"""

from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.components.records import Area, PlanetId, SystemId
from starhall.games.ti4.galaxy import holder, rival_fleets
from starhall.games.ti4.odds.exact import solve
from starhall.games.ti4.odds.model import Battle, Odds
from starhall.games.ti4.odds.moment import AFTER_BOMBARDMENT, AHEAD, BEFORE_ROLLS, Moment
from starhall.games.ti4.odds.reading import read_battle, scratch
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Force, Imperium
from starhall.games.ti4.tactical.invasion import garrison_of
from starhall.games.ti4.tactical.stage import combat
from starhall.games.ti4.units import areas_with, force
from starhall.kernel.records import Seat

ROUGH = 1e-6
"""For bots: leaving out branches less likely than this costs about a thousandth."""

_FLAGSHIPS = ("flagship", "damaged_flagship")


def space(game: Imperium, attacker: Seat, system: SystemId, ships: Force | None = None) -> Odds:
    """If the attacker activated the system, and had `ships`, with their cargo, in its space area."""
    return solve(battle_for(game, attacker, system, AHEAD, ships), ROUGH)


def ground(
    game: Imperium,
    attacker: Seat,
    planet: PlanetId,
    landing: Force,
    ships: Force | None = None,
    *,
    bombardment: bool = True,
) -> Odds:
    """If the attacker landed these units, under `ships` or else under those that are there now."""
    moment = AHEAD if bombardment else AFTER_BOMBARDMENT
    return solve(battle_for(game, attacker, planet, moment, ships, landing), ROUGH)


def fighting_on(game: Imperium) -> Odds:
    """Of the combat under way, before this round's dice, as when a retreat can be announced."""
    fight = combat(game)
    return solve(battle_for(game, fight.attacker.seat, fight.area, BEFORE_ROLLS), ROUGH)


def defender_of(game: Imperium, attacker: Seat, area: Area) -> Seat:
    """Where nobody defends, a rival with nothing there stands in."""
    if game.combat and (game.combat.area, game.combat.attacker.seat) == (area, attacker):
        return game.combat.defender.seat
    if area == SYSTEM_OF[area]:
        present: list[Seat | None] = [*rival_fleets(game, attacker, area)]
    else:
        present = [garrison_of(game, attacker, area), holder(game, area)]
    return next(it for it in (*present, *rivals(game, attacker)) if it is not None and it != attacker)


def battle_for(
    game: Imperium,
    attacker: Seat,
    area: Area,
    moment: Moment,
    ships: Force | None = None,
    landing: Force | None = None,
) -> Battle:
    defender, game = defender_of(game, attacker, area), scratch(game)
    player = game.players[attacker]
    if ships is not None:
        if any(ships.get(it) for it in _FLAGSHIPS):  # Its cannon and its wormhole come along.
            for origin in areas_with(player, "flagship"):
                player.units[origin] = {
                    it: n for it, n in force(player, origin).items() if it not in _FLAGSHIPS
                }
        player.units[SYSTEM_OF[area]] = {piece: number for piece, number in ships.items() if number}
    if landing is not None:
        player.units[area] = {piece: number for piece, number in landing.items() if number}
    return read_battle(game, area, attacker, defender, moment)
