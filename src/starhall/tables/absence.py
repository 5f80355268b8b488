"""Pausing, handing a seat to a bot and taking it back, and resigning."""

from starhall.bots.registry import find_bot
from starhall.kernel.records import Seat
from starhall.tables.change import Change

STAND_IN = "normal"


def pause(change: Change, seat: Seat | None, paused: bool) -> None:
    """Anyone can, and anyone can end it, so it stalls nobody."""
    change.table.check_plays(seat)
    if paused != change.table.house.paused:
        change.set_house(paused=paused)
        change.note(seat, "paused" if paused else "resumed")


def hand_over(change: Change, seat: Seat, bot: str, by: Seat | None) -> None:
    """`by` is None when the clock has run out."""
    change.table.check_plays(seat)
    find_bot(change.table.game, bot)
    if change.table.sitters[seat].stand_in != bot:
        _set_stand_in(change, seat, bot, imposed=by != seat)
        change.note(by, "timed_out" if by is None else "stood_in", seat)


def take_back(change: Change, seat: Seat) -> None:
    change.table.check_plays(seat)
    if change.table.sitters[seat].stand_in is not None:
        _set_stand_in(change, seat, None)
        change.note(seat, "came_back")


def resign(change: Change, seat: Seat) -> None:
    """A bot plays on for the others, unless only one seat, or no person, is left."""
    if change.table.sitters[seat].resigned:
        return
    change.table.check_plays(seat)
    _set_stand_in(change, seat, STAND_IN)
    change.set_sitter(seat, resigned=True)
    change.note(seat, "resigned")
    left = [it for it in change.table.sitters if not it.resigned]
    if len(left) == 1 or all(it.kind == "bot" for it in left):
        change.set_house(closed="resigned")


def _set_stand_in(change: Change, seat: Seat, bot: str | None, *, imposed: bool = False) -> None:
    others = {other: at for other, at in change.table.house.replaced.items() if other != seat}
    change.set_sitter(seat, stand_in=bot)
    change.set_house(replaced=others | {seat: change.table.cursor(None)} if imposed else others)
