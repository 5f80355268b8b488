"""Sardakk N'orr."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.box import PLANETS
from starhall.games.ti4.components.records import Area, Unit
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.combat import is_contested
from starhall.games.ti4.tactical.dice import combat_hits
from starhall.games.ti4.units import count, destroy, fleet, of_type, opponent, own_side, pieces, side_of
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

RAMMED = 2


@modifiers.combat_bonus.by("unrelenting")
def unrelenting(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus + 1


@modifiers.combat_bonus.by("cmorran_norr")
def cmorran_norr(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus + (unit.type != "flagship" and count(game.players[seat], area, "flagship") > 0)


def _an_exotrireme(game: Imperium, use: Use) -> list[str]:
    there = pieces(game.players[use.seat], use.trigger.area, of_type("dreadnought"))
    return [f"unit:{piece}:{use.trigger.area}:{use.seat}" for piece in dict.fromkeys(there)]


@may(
    "exotrireme_2",
    "after_space_round",
    when=lambda game, use: is_contested(game),
    choose=[_an_exotrireme],
    repeats=True,
)
def exotrireme_2(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim, system = opponent(game, use.seat), use.trigger.area
    assert victim is not None
    left, picked = fleet(game, victim, system), list[str]()
    while left and len(picked) < RAMMED:
        options = [*(f"unit:{piece}:{system}:{victim}" for piece in dict.fromkeys(left)), "done"]
        about = {"number": 1 + len(picked), "picked": (*use.targets, *picked), "left": RAMMED - len(picked)}
        if (answer := flow.ask(use.seat, "target", options, source="exotrireme_2", **about)) == "done":
            break
        picked.append(answer)
        left.remove(answer.split(":")[1])
    destroy(game, flow, use.seat, system, [use.target().partition(":")[0]])
    destroy(game, flow, victim, system, [it.split(":")[1] for it in picked], by=use.seat)
    return []


def _opponent_hit_on_the_ground(game: Imperium, use: Use) -> bool:
    other = opponent(game, use.seat)
    side = None if other is None else side_of(game, other)
    return use.trigger.area in PLANETS and side is not None and combat_hits(game, side) > 0


@must("valkyrie_particle_weave", "after_combat_rolls", when=_opponent_hit_on_the_ground)
def valkyrie_particle_weave(game: Imperium, flow: Flow, use: Use) -> Steps:
    side = own_side(game, use.seat)
    side.extra_hits += 1
    return []
