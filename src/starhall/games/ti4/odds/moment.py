"""How far a battle has got, which a game's pending steps tell. Nothing read here is secret."""

from collections.abc import Iterable

from msgspec import Struct

from starhall.games.ti4.ability import Use
from starhall.games.ti4.components.box import PLANETS
from starhall.games.ti4.components.records import Area
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical import combat, invasion, space_cannon
from starhall.games.ti4.timing import announce, react, resolve, take_effect
from starhall.games.ti4.usable import Used
from starhall.kernel.records import Seat
from starhall.kernel.steps import Fork, Step


class Window(Struct, frozen=True):
    after: Seat | None = None
    """The last seat to have acted in it."""
    used: Used = ()


class Moment(Struct, frozen=True):
    """By default nothing has happened yet."""

    bombardment: bool = True
    gunners: tuple[Seat, ...] | None = None
    """The seats whose cannons have yet to fire, if not all."""
    under_way: bool = False
    windows: dict[str, Window] | None = None
    """Those of this round that have yet to close, if not all."""
    barrage: bool = True
    rolled: tuple[Seat, ...] = ()
    """Their dice for this round are on the table."""
    scored: bool = False
    """The dice have become hits, which are assigned or are being so."""

    def window(self, name: str) -> Window | None:
        return Window() if self.windows is None else self.windows.get(name)


_AFTER_ROLLS = dict.fromkeys(("after_combat_rolls", "after_assign_hits"), Window())

AHEAD = Moment()
AFTER_BOMBARDMENT = Moment(bombardment=False)
BEFORE_ROLLS = Moment(
    bombardment=False,
    gunners=(),
    under_way=True,
    windows=_AFTER_ROLLS | {"end_ground_round": Window()},
    barrage=False,
)
"""As when a retreat can be announced."""


def moment_of(game: Imperium, pending: Iterable[Step | Fork], area: Area) -> Moment:
    """Of the battle for this area of the active system."""
    steps = [it for it in pending if isinstance(it, Step)]
    kinds = {it.kind for it in steps}
    if (fight := game.combat) and fight.area == area:
        to_roll = [it.args[0] for it in steps if it.kind is combat.roll_combat_dice]
        firing = combat.exchange_fire not in kinds
        return Moment(
            bombardment=False,
            gunners=(),
            under_way=True,
            windows=_windows(steps) | ({} if firing else _AFTER_ROLLS),
            barrage=combat.anti_fighter_barrage in kinds,
            rolled=tuple(
                it.seat for it in (fight.attacker, fight.defender) if firing and it.seat not in to_roll
            ),
            scored=firing and combat.score_hits not in kinds,
        )
    if space_cannon.space_cannon_offence in kinds or (area in PLANETS and invasion.invasion in kinds):
        return AHEAD
    if area in PLANETS and game.tactical and area not in game.tactical.invaded:
        return Moment(bombardment=not kinds.isdisjoint((invasion.bombardment, invasion.aim_bombardment)))
    if any(it.kind is space_cannon.space_cannon_defence and area in it.args[0] for it in steps):
        return AFTER_BOMBARDMENT
    aiming = (space_cannon.take_aim, space_cannon.decide_to_fire, space_cannon.fire)
    gunners = tuple(it.args[0] for it in steps if it.kind in aiming and it.args[-1] == area)
    return Moment(bombardment=False, gunners=gunners)


def _windows(steps: list[Step]) -> dict[str, Window]:
    """An ability whose effect is still asking its questions counts as unused, with its user next to act."""
    asking: list[Use] = [it.args[0] for it in steps if it.kind is take_effect]
    found: dict[str, Window] = {}
    for step in steps:
        if step.kind is react:
            trigger, after, used = step.args
        elif step.kind in (announce, resolve):
            trigger, after, used = step.args[0].trigger, step.args[0].seat, step.args[1]
        else:
            continue
        for use in asking:
            if use.trigger == trigger:
                used = tuple(it for it in used if it != (use.seat, use.key))
                after = used[-1][0] if used and used[-1][0] != use.seat else None
        found |= dict.fromkeys(trigger.windows, Window(after, used))
    return found
