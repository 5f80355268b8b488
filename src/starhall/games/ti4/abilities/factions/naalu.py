"""The Naalu Collective."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.command import change_pool, place_token
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.galaxy import has_ships
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.movement import escape_routes, withdraw
from starhall.games.ti4.units import count
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def take_initiative_zero(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    game.initiative_zero = seat
    flow.tell("initiative_zero", seat=seat)
    return []


@must("telepathic", "end_strategy_phase", when=lambda game, use: game.initiative_zero is None, quiet=True)
def telepathic(game: Imperium, flow: Flow, use: Use) -> Steps:
    return take_initiative_zero(game, flow, use.seat)


def _a_way_out(game: Imperium, use: Use) -> list[str]:
    """Not a retreat, but anomalies bar it alike (FAC-17)."""
    if not has_ships(game.players[use.seat], use.trigger.area):
        return []
    return [f"system:{system}" for system in escape_routes(game, use.seat, use.trigger.area)]


@may("foresight", "after_ships_move", who="other", cost=Cost(strategy_tokens=1), choose=[_a_way_out])
def foresight(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place_token(use.seat, use.target()), withdraw(use.seat, use.trigger.area, use.target(), True)]


@modifiers.lands_fighters.by("matriarch")
def matriarch(game: Imperium, seat: Seat, allowed: bool, system: SystemId) -> bool:
    return allowed or count(game.players[seat], system, "flagship") > 0


def _can_drain(game: Imperium, use: Use) -> bool:
    assert use.trigger.seat is not None
    return (
        has_ships(game.players[use.seat], use.trigger.area)
        and game.players[use.trigger.seat].pools["fleet"] > 0
    )


@must("neuroglaive", "after_activation", who="other", when=_can_drain)
def neuroglaive(game: Imperium, flow: Flow, use: Use) -> Steps:
    assert use.trigger.seat is not None
    change_pool(game, flow, use.trigger.seat, "fleet", -1)
    return []
