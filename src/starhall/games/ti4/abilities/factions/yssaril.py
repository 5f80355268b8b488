"""The Yssaril Tribes."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_rival_with_cards
from starhall.games.ti4.ability import Cost, Use, may
from starhall.games.ti4.components.box import ACTION_CARDS
from starhall.games.ti4.components.records import SystemId, Unit
from starhall.games.ti4.hands import discard_cards, hand, pick_from_hand
from starhall.games.ti4.state import Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

modifiers.no_hand_limit.by("crafty")


@may("stall_tactics", "action", when=lambda game, use: hand(game, use.seat))
def stall_tactics(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [discard_cards(use.seat, 1, "stall_tactics")]


@modifiers.sifted_cards.by("scheming")
def scheming(game: Imperium, seat: Seat, cards: int) -> int:
    return cards + 1


@modifiers.slips_past_ships.by("ysia_yssrila")
def ysia_yssrila(game: Imperium, seat: Seat, slips: bool, origin: SystemId, unit: Unit) -> bool:
    return slips or unit.type == "flagship"


@modifiers.may_use.by("transparasteel_plating", of="active")
def transparasteel_plating(game: Imperium, seat: Seat, allowed: bool, source: str, optional: bool) -> bool:
    return allowed and not (optional and source in ACTION_CARDS and game.players[seat].passed)


@may("mageon_implants", "action", cost=Cost(exhaust=True), choose=[a_rival_with_cards])
def mageon_implants(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [pick_from_hand(use.seat, int(use.target()), "mageon_implants")]
