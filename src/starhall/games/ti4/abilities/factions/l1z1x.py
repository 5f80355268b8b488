"""The L1Z1X Mindnet."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import spoils, take_spoils
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.state import Imperium, Side
from starhall.games.ti4.tactical.dice import hits_of, with_extra_dice
from starhall.games.ti4.tactical.invasion import bombard, bombardable, bombers
from starhall.games.ti4.tactical.stage import combat
from starhall.games.ti4.units import count
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

Shortcuts = tuple[tuple[str, int], ...]


@must("assimilate", "when_gain_planet", when=spoils)
def assimilate(game: Imperium, flow: Flow, use: Use) -> Steps:
    return take_spoils(game, flow, use)


def _can_harrow(game: Imperium, use: Use) -> bool:
    """Even in the round in which the last attacker dies (FAC-13), but not if nobody rolled (FAC-26)."""
    planet, system, fight = use.trigger.area, SYSTEM_OF[use.trigger.area], combat(game)
    return (
        use.seat == fight.attacker.seat
        and bool(fight.attacker.dice or fight.defender.dice)
        and bool(bombers(game, use.seat, system))
        and planet in bombardable(game, use.seat, system)
    )


@may("harrow", "end_ground_round", when=_can_harrow)
def harrow(game: Imperium, flow: Flow, use: Use) -> Steps:
    planet = use.trigger.area
    guns = with_extra_dice(
        bombers(game, use.seat, SYSTEM_OF[planet]), modifiers.extra_volley_dice(game, use.seat, 0)
    )
    return [bombard(planet, tuple(guns))]


@modifiers.hits_on_large_ships.by("l1z1x_001")
def l1z1x_001(game: Imperium, seat: Seat, hits: int, side: Side) -> int:
    if not count(game.players[seat], combat(game).area, "flagship"):
        return hits
    return hits + sum(
        hits_of(game, seat, die) for die in side.dice if die.unit in ("flagship", "dreadnought")
    )


@modifiers.research_shortcuts.by("inheritance_systems")
def inheritance_systems(game: Imperium, seat: Seat, shortcuts: Shortcuts) -> Shortcuts:
    ready = "inheritance_systems" not in game.players[seat].exhausted
    return (*shortcuts, ("inheritance_systems", 2)) if ready else shortcuts
