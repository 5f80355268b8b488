"""Cards for an invasion, and for a planet that changes hands."""

from collections import Counter

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import spoils, take_spoils
from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.components.box import GROUND_FORCES, SYSTEMS
from starhall.games.ti4.economy import exhaust, exhausted_planets, ready, ready_planets
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.invasion import bombardable, bombers, is_shielded
from starhall.games.ti4.tactical.stage import tactical
from starhall.games.ti4.units import add, count, pieces, take
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps


def _faces_bombardment(game: Imperium, use: Use) -> bool:
    """If Disable lowers a shield later, the window comes round again (TIM-8)."""
    invader, system = tactical(game).seat, use.trigger.area
    exposed = bombardable(game, invader, system) if bombers(game, invader, system) else []
    return any(planet in game.players[use.seat].planets for planet in exposed)


@action_card("bunker", "start_invasion", who="other", when=_faces_bombardment)
def bunker(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "bunker", use.seat, "tactical_action")
    return []


@modifiers.incoming_bombardment_bonus.by("bunker")
def dug_in(game: Imperium, seat: Seat, bonus: int) -> int:
    return bonus - 4


def _pds_in_the_way(game: Imperium, use: Use) -> bool:
    """Of a landing, by its cannon or by the shield that Magen Defense Grid needs, or of a bombardment."""
    seat, system = use.seat, use.trigger.area
    landing = pieces(game.players[seat], system, GROUND_FORCES)
    for other in rivals(game, seat):
        for planet in SYSTEMS[system].planets:
            if not count(game.players[other], planet, "pds"):
                continue
            if landing and not modifiers.lands_unopposed(game, seat):
                return True
            sheltered = pieces(game.players[other], planet, GROUND_FORCES) and is_shielded(
                game, other, planet
            )
            if sheltered and (landing or bombers(game, seat, system)):
                return True
    return False


@action_card("disable", "start_invasion", when=_pds_in_the_way)
def disable(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "disable", use.seat, "tactical_action")
    return []


modifiers.disables_pds.by("disable")


def _an_invaded_planet(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{it}" for it in tactical(game).invaded if it in game.players[use.seat].planets]


@action_card("parley", "after_commit", who="other", choose=[_an_invaded_planet])
def parley(game: Imperium, flow: Flow, use: Use) -> Steps:
    invader, planet = tactical(game).seat, use.target()
    player = game.players[invader]
    landed = dict(Counter(pieces(player, planet)))
    for piece, number in landed.items():
        take(player, planet, piece, number)
        add(player, use.trigger.area, piece, number)
    flow.tell("sent_back", seat=invader, planet=planet, units=landed)
    return []


@action_card("infiltrate", "when_gain_planet", when=spoils)
def infiltrate(game: Imperium, flow: Flow, use: Use) -> Steps:
    return take_spoils(game, flow, use)


def _a_ready_planet_of_the_taker(game: Imperium, use: Use) -> list[str]:
    assert use.trigger.seat is not None
    return [f"planet:{it}" for it in ready_planets(game.players[use.trigger.seat])] or [PASS]


def _an_own_exhausted_planet(game: Imperium, use: Use) -> list[str]:
    """Either half of the card may have no target, but not both (TIM-3)."""
    spent = [f"planet:{it}" for it in exhausted_planets(game.players[use.seat])]
    return spent or ([] if use.targets[0] == PASS else [PASS])


@action_card(
    "reparations",
    "after_gain_planet",
    who="other",
    when=lambda game, use: use.trigger.other == use.seat,
    choose=[_a_ready_planet_of_the_taker, _an_own_exhausted_planet],
)
def reparations(game: Imperium, flow: Flow, use: Use) -> Steps:
    assert use.trigger.seat is not None
    if theirs := use.target(0):
        exhaust(game, flow, use.trigger.seat, [theirs])
    if own := use.target(1):
        ready(game, flow, use.seat, [own])
    return []
