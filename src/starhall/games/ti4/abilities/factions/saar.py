"""The Clan of Saar. How its docks float is stated in the components."""

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.box import SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.galaxy import has_ships
from starhall.games.ti4.production import Works, can_produce, produce, works_in
from starhall.games.ti4.sheet import holders
from starhall.games.ti4.state import Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

modifiers.needs_no_home.by("nomadic")


@must("scavenge", "after_gain_planet")
def scavenge(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, 1)
    return []


@modifiers.may_activate.by("chaos_mapping", of="anyone")
def hidden_in_the_rocks(game: Imperium, seat: Seat, allowed: bool, system: SystemId) -> bool:
    mappers = [game.players[other] for other in holders(game, "chaos_mapping") if other != seat]
    return allowed and not (
        SYSTEMS[system].anomaly == "asteroid_field" and any(has_ships(it, system) for it in mappers)
    )


def _works_for_one(game: Imperium, seat: Seat, system: SystemId) -> Works | None:
    works = works_in(game, seat, system)
    return works and replace(works, limit=1, keyword=False)


def _a_productive_system(game: Imperium, use: Use) -> list[str]:
    held = sorted({SYSTEM_OF[area] for area in game.players[use.seat].units})
    return [f"system:{it}" for it in held if can_produce(game, use.seat, _works_for_one(game, use.seat, it))]


@may("chaos_mapping", "start_turn", choose=[_a_productive_system])
def chaos_mapping(game: Imperium, flow: Flow, use: Use) -> Steps:
    works = _works_for_one(game, use.seat, use.target())
    return [produce(use.seat, works)] if works else []
