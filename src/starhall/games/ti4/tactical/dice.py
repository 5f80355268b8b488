"""Rolling dice, for combat and for the abilities of units."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.records import Area, Dice
from starhall.games.ti4.state import Die, Imperium, Side
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, Seat


def roll(flow: Flow, rollers: Iterable[tuple[str, Dice, int]]) -> tuple[Die, ...]:
    """Each roller is a unit type, its dice and its bonus. The lowest value rolls first (DIE-3)."""
    ordered = sorted(rollers, key=lambda it: it[1].hit)
    return tuple(
        Die(unit, dice.hit, flow.chance.roll(10), bonus, number)
        for number, (unit, dice, bonus) in enumerate(ordered)
        for _ in range(dice.dice)
    )


def succeeds(die: Die) -> bool:
    return die.result + die.bonus >= die.hit


def hits_of(game: Imperium, seat: Seat, die: Die) -> int:
    """Of a combat die."""
    return modifiers.hits_of_die(game, seat, int(succeeds(die)), die)


def combat_hits(game: Imperium, side: Side) -> int:
    return sum(hits_of(game, side.seat, die) for die in side.dice) + side.extra_hits


def show(flow: Flow, seat: Seat, area: Area, purpose: str, dice: Sequence[Die], hits: int) -> None:
    """`purpose` is `combat`, a unit ability such as `bombardment`, or the card that rolled."""
    shown = [{"unit": it.unit, "hit": it.hit, "result": it.result, "bonus": it.bonus} for it in dice]
    flow.reveal("rolled", seat=seat, area=area, purpose=purpose, dice=shown, hits=hits)


def volley(
    flow: Flow, seat: Seat, area: Area, purpose: str, guns: Iterable[tuple[str, Dice]], bonus: int = 0
) -> int:
    """Dice that no change to combat rolls touches (DIE-2). Returns the hits."""
    dice = roll(flow, [(unit, gun, bonus) for unit, gun in guns])
    hits = sum(map(succeeds, dice))
    show(flow, seat, area, purpose, dice, hits)
    return hits


def with_extra_dice(guns: list[tuple[str, Dice]], extra: int) -> list[tuple[str, Dice]]:
    """They go to the unit that hits most easily, since no other choice could be better."""
    (unit, best), *rest = sorted(guns, key=lambda it: it[1].hit)
    return [(unit, Dice(best.hit, best.dice + extra)), *rest]


def ask_dice(flow: Flow, seat: Seat, source: str, among: Iterable[int], most: int | None = None) -> list[int]:
    """Any of a side's combat dice, by their places in its roll."""
    left, picked = list(among), list[int]()
    while True:
        options = [f"die:{at}" for at in left] if most is None or len(picked) < most else []
        answer = flow.ask(seat, "dice", [*options, DONE], source=source, most=most, picked=tuple(picked))
        if answer == DONE:
            return sorted(picked)
        picked.append(int(answer.removeprefix("die:")))
        left.remove(picked[-1])


def change_dice(game: Imperium, flow: Flow, side: Side, source: str, changed: dict[int, Die]) -> None:
    side.dice = tuple(changed.get(at, die) for at, die in enumerate(side.dice))
    if changed:
        shown = [{"die": at, "result": it.result, "bonus": it.bonus} for at, it in changed.items()]
        flow.reveal("changed_dice", seat=side.seat, source=source, dice=shown, hits=combat_hits(game, side))
    else:
        flow.tell("declined", seat=side.seat, what="dice")


def reroll(game: Imperium, flow: Flow, side: Side, source: str, places: Iterable[int]) -> None:
    """Modifiers carry over (DIE-4)."""
    change_dice(
        game, flow, side, source, {at: replace(side.dice[at], result=flow.chance.roll(10)) for at in places}
    )
