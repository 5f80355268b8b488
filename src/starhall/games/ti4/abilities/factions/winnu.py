"""The Winnu."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Cost, Use, may
from starhall.games.ti4.components.box import CENTRE, MECATOL_REX, SYSTEM_OF
from starhall.games.ti4.components.records import PlanetId, Unit
from starhall.games.ti4.economy import worth
from starhall.games.ti4.galaxy import Wormholes
from starhall.games.ti4.placing import place
from starhall.games.ti4.sheet import last, targets_of
from starhall.games.ti4.state import Imperium, Span
from starhall.games.ti4.tactical.stage import combat, tactical
from starhall.games.ti4.units import can_place, large_ships, opponent
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


@modifiers.custodians_price.by("blood_ties")
def blood_ties(game: Imperium, seat: Seat, price: int) -> int:
    return 0


def _holds_the_throne(game: Imperium, seat: Seat) -> bool:
    return MECATOL_REX in game.players[seat].planets


@may(
    "reclamation",
    "after_tactical_action",
    when=lambda game, use: MECATOL_REX in tactical(game).invaded and _holds_the_throne(game, use.seat),
)
def reclamation(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, MECATOL_REX, unit, 1) for unit in ("pds", "space_dock")]


@modifiers.combat_dice.by("salai_sai_corian")
def salai_sai_corian(game: Imperium, seat: Seat, dice: int, unit: Unit) -> int:
    enemy = opponent(game, seat)
    return (
        len(large_ships(game, enemy, combat(game).area))
        if unit.type == "flagship" and enemy is not None
        else dice
    )


def _a_lopsided_planet(game: Imperium, use: Use) -> list[str]:
    """One that can still pay, or whose dock is about to produce."""
    player = game.players[use.seat]
    return [
        f"planet:{it}"
        for it in player.planets
        if worth(game, use.seat, it, "resources") != worth(game, use.seat, it, "influence")
        and (it not in player.exhausted or SYSTEM_OF[it] == use.trigger.area)
    ]


@may("hegemonic_trade_policy", "when_production", cost=Cost(exhaust=True), choose=[_a_lopsided_planet])
def hegemonic_trade_policy(game: Imperium, flow: Flow, use: Use) -> Steps:
    """ERR-10."""
    until: Span = "production" if game.options.errata else "turn" if game.active is not None else "agenda"
    last(game, "hegemonic_trade_policy_swap", use.seat, until, use.target())
    return []


@modifiers.swapped_planets.by("hegemonic_trade_policy_swap")
def swapped(game: Imperium, seat: Seat, planets: tuple[PlanetId, ...]) -> tuple[PlanetId, ...]:
    return (*planets, *targets_of(game, seat, "hegemonic_trade_policy_swap"))


@modifiers.extra_wormholes.by("lazax_gate_folding")
def folded_gates(game: Imperium, seat: Seat, added: Wormholes) -> Wormholes:
    return added if _holds_the_throne(game, seat) else (*added, ("alpha", CENTRE), ("beta", CENTRE))


@may(
    "lazax_gate_folding",
    "action",
    cost=Cost(exhaust=True),
    when=lambda game, use: (
        _holds_the_throne(game, use.seat) and can_place(game, use.seat, MECATOL_REX, "infantry")
    ),
)
def lazax_gate_folding(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, MECATOL_REX, "infantry", 1)]
