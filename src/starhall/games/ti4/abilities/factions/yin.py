"""The Yin Brotherhood."""

from starhall.games.ti4.abilities.common import an_enemy_ship, enemy_of, hit_named_ship
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.economy import ask_payment, budget, pay
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.seats import priority_order
from starhall.games.ti4.state import Hits, Imperium
from starhall.games.ti4.tactical.combat import is_contested
from starhall.games.ti4.tactical.hits import assign
from starhall.games.ti4.units import count, destroy, fleet, of_type, pieces, remove
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps

CONVERSION_PRICE = 2


def _can_convert(game: Imperium, use: Use) -> bool:
    there = count(game.players[enemy_of(game, use)], use.trigger.area, "infantry")
    return there > 0 and budget(game, use.seat, "influence") >= CONVERSION_PRICE


@may("indoctrination", "start_ground_combat", when=_can_convert)
def indoctrination(game: Imperium, flow: Flow, use: Use) -> Steps:
    if not _can_convert(game, use):
        return []
    pay(
        game,
        flow,
        use.seat,
        ask_payment(game, flow, use.seat, CONVERSION_PRICE, "influence", "indoctrination"),
    )
    remove(game, flow, enemy_of(game, use), use.trigger.area, ["infantry"], "indoctrination")
    return [place(use.seat, use.trigger.area, "infantry", 1)]


def _a_martyr(game: Imperium, use: Use) -> list[str]:
    ships = pieces(game.players[use.seat], use.trigger.area, of_type("cruiser", "destroyer"))
    return [
        f"unit:{piece}:{use.trigger.area}:{use.seat}" for piece in dict.fromkeys(ships) if is_contested(game)
    ]


def _sacrifice(game: Imperium, flow: Flow, use: Use) -> None:
    destroy(game, flow, use.seat, use.trigger.area, [use.target().partition(":")[0]])


@may("devotion", "after_space_round", choose=[_a_martyr, an_enemy_ship])
def devotion(game: Imperium, flow: Flow, use: Use) -> Steps:
    _sacrifice(game, flow, use)
    return hit_named_ship(game, use, use.target(1))


@may("impulse_core", "start_space_combat", choose=[_a_martyr])
def impulse_core(game: Imperium, flow: Flow, use: Use) -> Steps:
    _sacrifice(game, flow, use)
    return assign(game, Hits(enemy_of(game, use), use.seat, use.trigger.area, "ability", 1, on_large=1))


@must("van_hauge", "after_unit_destroyed", when=lambda game, use: use.trigger.subject == "flagship")
def van_hauge(game: Imperium, flow: Flow, use: Use) -> Steps:
    system = use.trigger.area
    for seat in priority_order(game):
        destroy(
            game, flow, seat, system, fleet(game, seat, system), by=None if seat == use.seat else use.seat
        )
    return []


def _a_planet_in_the_system(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{it}" for it in building_sites(game, use.seat, "infantry", use.trigger.area)]


@must("yin_spinner", "after_production", choose=[_a_planet_in_the_system])
def yin_spinner(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "infantry", 1)]
