"""Assigning hits: cancelling them, sustaining damage, and taking casualties."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import (
    DAMAGED,
    LANDED,
    PLANETS,
    TYPE_OF,
)
from starhall.games.ti4.components.records import Area, Piece
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Hits, Imperium, minus, step
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import add, choose_losses, destroy, fleet, pieces, side_of, take
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, Seat
from starhall.kernel.steps import Steps


def targets(game: Imperium, hits: Hits) -> list[Piece]:
    if hits.area in PLANETS:
        return pieces(game.players[hits.victim], hits.area, LANDED)
    ships = fleet(game, hits.victim, hits.area)
    if hits.only:
        return [hits.only] if hits.only in ships else []
    return [it for it in ships if it == "fighter"] if hits.cause == "anti_fighter_barrage" else ships


def assign(game: Imperium, *scored: Hits) -> Steps:
    """Hits that land at the same time, the attacker's losses first. Those with nothing to hit are lost."""
    game.hits = [hits for hits in scored if hits.count > 0 and targets(game, hits)]
    if not game.hits:
        return []
    windows = [
        window(name, seat=it.victim, other=it.by, area=it.area, count=it.count, cause=it.cause)
        for it in game.hits
        if (name := _window_before(it))
    ]
    return [*windows, sustain_damage(0), *(take_casualties(it.victim) for it in game.hits), tidy()]


def _window_before(hits: Hits) -> str | None:
    if hits.cause == "space_cannon":
        return "before_assign_space_cannon_hits"
    return None if hits.area in PLANETS else "before_assign_space_hits"


def hits_on(game: Imperium, seat: Seat) -> Hits:
    return next(hits for hits in game.hits if hits.victim == seat)


def _absorb(hits: Hits, number: int) -> int:
    number = min(number, hits.count)
    hits.count -= number
    hits.on_large = max(0, hits.on_large - number)
    return number


def cancel_hits(game: Imperium, flow: Flow, seat: Seat, most: int) -> None:
    flow.tell("cancelled_hits", seat=seat, count=_absorb(hits_on(game, seat), most))


def can_sustain(game: Imperium, seat: Seat, area: Area, piece: Piece) -> bool:
    """When it is undamaged."""
    unit = sheet(game.players[seat]).units[piece]
    return unit.sustain_damage and modifiers.may_sustain(game, seat, True, area, unit)


def sustainers(game: Imperium, hits: Hits) -> list[str]:
    """None if everything is lost whatever is sustained, since the question would be idle."""
    there = targets(game, hits)
    able = [it for it in there if it == TYPE_OF[it] and can_sustain(game, hits.victim, hits.area, it)]
    return (
        able if hits.count < len(there) + len(able) * modifiers.hits_per_sustain(game, hits.victim, 1) else []
    )


@step
def sustain_damage(game: Imperium, flow: Flow, turn: int) -> Steps:
    """One unit at a time, the sides taking turns (SPC-2, SPC-3)."""
    for later in range(len(game.hits)):
        hits = game.hits[(turn + later) % len(game.hits)]
        if hits.count and hits.sustaining and (able := sustainers(game, hits)):
            break
    else:
        return []
    seat, player = hits.victim, game.players[hits.victim]
    absorbs = modifiers.hits_per_sustain(game, seat, 1)
    options = [*(f"sustain:{unit}" for unit in dict.fromkeys(able)), DONE]
    answer = flow.ask(
        seat, "sustain", options, area=hits.area, hits=hits.count, absorbs=absorbs, cause=hits.cause
    )
    if answer == DONE:
        hits.sustaining = False
        flow.tell("declined", seat=seat, what="sustain")
        return [sustain_damage(turn + later + 1)]
    unit = answer.removeprefix("sustain:")
    take(player, hits.area, unit)
    add(player, hits.area, DAMAGED[unit])
    if side := side_of(game, seat):
        side.sustained += (unit,)
    flow.tell("sustained", seat=seat, area=hits.area, unit=unit, count=_absorb(hits, absorbs))
    after = window(
        "after_sustain_damage", seat=seat, other=hits.by, area=hits.area, subject=unit, cause=hits.cause
    )
    return [after, sustain_damage(turn + later + 1)]


@step
def take_casualties(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    hits = hits_on(game, seat)
    there = targets(game, hits)
    lost: list[Piece] = []
    if hits.on_large and hits.count < len(there):
        large = [it for it in there if it != "fighter"]
        lost = choose_losses(flow, seat, large, hits.on_large, "hits_on_large_ships", hits.area)
    lost += choose_losses(flow, seat, minus(tuple(there), *lost), hits.count - len(lost), "hits", hits.area)
    game.hits.remove(hits)
    destroy(game, flow, seat, hits.area, lost, hits.by, hits.cause)
    return []
