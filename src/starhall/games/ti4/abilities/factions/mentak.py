"""The Mentak Coalition."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import enemy_of
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.box import SHIPS, TYPE_OF
from starhall.games.ti4.components.records import Area, Dice, Unit
from starhall.games.ti4.economy import gain_trade_goods, lose_trade_goods, take_commodities
from starhall.games.ti4.galaxy import neighbours
from starhall.games.ti4.production import Works, produce
from starhall.games.ti4.sheet import has, holders, sheet
from starhall.games.ti4.state import Hits, Imperium
from starhall.games.ti4.tactical.combat import is_contested
from starhall.games.ti4.tactical.dice import volley
from starhall.games.ti4.tactical.hits import assign
from starhall.games.ti4.tactical.stage import combat
from starhall.games.ti4.units import count, of_type, pieces
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

AMBUSHERS = 2
WORTH_ROBBING = 3


def _ambushers(game: Imperium, use: Use) -> list[tuple[str, Dice]]:
    """The two that hit most easily, since no other choice could be better."""
    player = game.players[use.seat]
    units, ships = sheet(player).units, pieces(player, use.trigger.area, of_type("cruiser", "destroyer"))
    guns = [(TYPE_OF[it], Dice(dice.hit, 1)) for it in ships if (dice := units[it].combat)]
    return sorted(guns, key=lambda it: it[1].hit)[:AMBUSHERS] if is_contested(game) else []


@may("ambush", "start_space_combat", when=_ambushers)
def ambush(game: Imperium, flow: Flow, use: Use) -> Steps:
    hits = volley(flow, use.seat, use.trigger.area, "ambush", _ambushers(game, use))
    return assign(game, Hits(enemy_of(game, use), use.seat, use.trigger.area, "ability", hits))


modifiers.watches_trade_goods.by("pillage")


def _loot(game: Imperium, use: Use) -> list[str]:
    victim = use.trigger.seat
    assert victim is not None
    player = game.players[victim]
    if player.trade_goods < WORTH_ROBBING or has(game, victim, "promise_of_protection"):
        return []
    if victim not in neighbours(game, use.seat):
        return []
    return ["loot:trade_good", *(["loot:commodity"] if player.commodities else [])]


@may("pillage", "after_trade_goods_gained", "after_transaction", who="other", choose=[_loot])
def pillage(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim = use.trigger.seat
    assert victim is not None
    if use.target() == "commodity":
        take_commodities(game, flow, use.seat, victim, 1)
    else:
        lose_trade_goods(game, flow, victim, 1)
        gain_trade_goods(game, flow, use.seat, 1)
    return []


@modifiers.may_sustain.by("fourth_moon", of="anyone")
def fourth_moon(game: Imperium, seat: Seat, able: bool, area: Area, unit: Unit) -> bool:
    pirates = [game.players[other] for other in holders(game, "fourth_moon") if other != seat]
    return able and not any(count(player, area, "flagship") for player in pirates)


@must(
    "salvage_operations",
    "after_space_combat",
    who="combatant",
    when=lambda game, use: use.trigger.seat is not None,
)
def salvage_operations(game: Imperium, flow: Flow, use: Use) -> Steps:
    """The ship is the salvager's own version of its type, and is paid for (FAC-15)."""
    gain_trade_goods(game, flow, use.seat, 1)
    fight = combat(game)
    wrecks = tuple(sorted(SHIPS.intersection((*fight.attacker.lost, *fight.defender.lost))))
    return [produce(use.seat, Works(fight.area, (), 1, only=wrecks))] if use.trigger.seat == use.seat else []


@modifiers.trade_good_value.by("mirror_computing")
def mirror_computing(game: Imperium, seat: Seat, value: int) -> int:
    return 2
