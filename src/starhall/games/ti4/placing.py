"""Putting units on the board from the reinforcements, and taking control of planets."""

from starhall.games.ti4.components.box import STRUCTURES, SYSTEMS, UNIT_TYPES
from starhall.games.ti4.components.records import Area, PlanetId
from starhall.games.ti4.galaxy import holder
from starhall.games.ti4.state import Imperium, minus, plus, step
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import add, ask_to_lift, berth, can_place, destroy, pieces
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


@step
def place(game: Imperium, flow: Flow, seat: Seat, area: Area, unit: str, number: int) -> Steps:
    """As many as the limits allow. With no miniature left, the owner may lift one from the board (UNI-3)."""
    area = berth(game.players[seat], area, unit)
    if number <= 0 or not can_place(game, seat, area, unit) or not ask_to_lift(game, flow, seat, area, unit):
        return []
    placed = number if UNIT_TYPES[unit].carried else 1
    add(game.players[seat], area, unit, placed)
    flow.tell("placed", seat=seat, area=area, units={unit: placed})
    following = [window("when_dock_placed", seat=seat, area=area)] if unit == "space_dock" else []
    return [*following, place(seat, area, unit, number - placed)] if number > placed else following


def building_sites(game: Imperium, seat: Seat, unit: str, system: str | None = None) -> list[PlanetId]:
    """The seat's planets that can take this unit."""
    held = game.players[seat].planets
    planets = held if system is None else [it for it in SYSTEMS[system].planets if it in held]
    return [planet for planet in planets if can_place(game, seat, planet, unit)]


@step
def gain_planet(game: Imperium, flow: Flow, seat: Seat, planet: PlanetId) -> Steps:
    former = holder(game, planet)
    if former == seat:
        return []
    return [window("when_gain_planet", seat=seat, other=former, area=planet), take_control(seat, planet)]


@step
def take_control(game: Imperium, flow: Flow, seat: Seat, planet: PlanetId) -> Steps:
    """The card comes exhausted, and the former holder's structures are destroyed."""
    former, player = holder(game, planet), game.players[seat]
    flow.tell("gained_planet", seat=seat, planet=planet, former=former)
    if former is not None:
        loser = game.players[former]
        loser.planets, loser.exhausted = minus(loser.planets, planet), minus(loser.exhausted, planet)
        destroy(game, flow, former, planet, pieces(loser, planet, STRUCTURES), by=seat)
    player.planets, player.exhausted = plus(player.planets, planet), plus(player.exhausted, planet)
    return [tidy(), window("after_gain_planet", seat=seat, other=former, area=planet)]
