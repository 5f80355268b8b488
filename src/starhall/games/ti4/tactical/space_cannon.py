"""Space cannon: offence after movement, and defence against a landing."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import AREAS_OF, LANDED, PLANETS, SYSTEM_OF, TYPE_OF
from starhall.games.ti4.components.records import Area, Dice, PlanetId
from starhall.games.ti4.deals import make_due, promised, settle_due
from starhall.games.ti4.galaxy import has_ships, holder, links, rival_fleets
from starhall.games.ti4.seats import clockwise
from starhall.games.ti4.sheet import expire, sheet
from starhall.games.ti4.state import Hits, Imperium, step
from starhall.games.ti4.tactical.dice import volley, with_extra_dice
from starhall.games.ti4.tactical.hits import assign
from starhall.games.ti4.tactical.stage import enter, tactical
from starhall.games.ti4.timing import window
from starhall.games.ti4.units import pieces
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

HOLD = "hold"


def cannons(game: Imperium, seat: Seat, area: Area) -> list[tuple[str, Dice]]:
    """What can fire on a planet, or at a space area from its system and from those adjacent (CAN-3)."""
    player = game.players[seat]
    units = sheet(player).units
    near = links(game, seat)[area] if area not in PLANETS and sheet(player).fires_deep else ()
    own = (area,) if area in PLANETS else AREAS_OF[area]
    return [
        (TYPE_OF[piece], gun)
        for place in sorted(player.units)
        if place in own or SYSTEM_OF[place] in near
        for piece in pieces(player, place)
        if (gun := units[piece].space_cannon) and (place in own or units[piece].deep_space_cannon)
    ]


def guns_of(game: Imperium, seat: Seat, area: Area) -> list[tuple[str, Dice]]:
    found, invader = cannons(game, seat, area), tactical(game).seat
    if area not in PLANETS:
        return [*found, *modifiers.extra_cannons(game, seat, ())]
    if modifiers.lands_unopposed(game, invader):
        return []
    return [it for it in found if it[0] != "pds"] if modifiers.disables_pds(game, invader) else found


def _victims(game: Imperium, seat: Seat, area: Area) -> list[Seat]:
    """CAN-2."""
    active = tactical(game).seat
    if area in PLANETS:
        return [active] if seat != active and pieces(game.players[active], area, LANDED) else []
    if seat == active:
        return rival_fleets(game, seat, area)
    return [active] if has_ships(game.players[active], area) else []


def can_fire(game: Imperium, seat: Seat | None, area: Area) -> bool:
    return seat is not None and bool(_victims(game, seat, area) and guns_of(game, seat, area))


@step
def space_cannon_offence(game: Imperium, flow: Flow) -> Steps:
    """Even if no ship moved. The active player first, then clockwise (CAN-1)."""
    action = enter(game, "space_cannon")
    if not has_ships(game.players[action.seat], action.system) and not can_fire(
        game, action.seat, action.system
    ):
        return []
    return [take_aim(seat, action.system) for seat in clockwise(game, action.seat)]


@step
def space_cannon_defence(game: Imperium, flow: Flow, planets: tuple[PlanetId, ...]) -> Steps:
    """The invader orders the planets (CAN-4)."""
    armed = [planet for planet in planets if can_fire(game, holder(game, planet), planet)]
    if not armed:
        return []
    options = [f"planet:{planet}" for planet in armed]
    answer = flow.ask_openly(tactical(game).seat, "next_planet", options, step="space_cannon")
    planet = answer.removeprefix("planet:")
    flow.tell("chose", seat=tactical(game).seat, what="next_planet", area=planet)
    defender = holder(game, planet)
    assert defender is not None
    return [take_aim(defender, planet), space_cannon_defence(tuple(it for it in armed if it != planet))]


@step
def take_aim(game: Imperium, flow: Flow, seat: Seat, area: Area) -> Steps:
    if not can_fire(game, seat, area):
        return []
    make_due(game, seat, "space_cannon")
    return [decide_to_fire(seat, area)]


@step
def decide_to_fire(game: Imperium, flow: Flow, seat: Seat, area: Area) -> Steps:
    """With all units or none."""
    options = [*(f"fire:{victim}" for victim in _victims(game, seat, area)), HOLD]
    dice = sum(gun.dice for _, gun in guns_of(game, seat, area)) + modifiers.extra_volley_dice(game, seat, 0)
    answer = HOLD if promised(game) else flow.ask(seat, "space_cannon", options, area=area, dice=dice)
    settle_due(game)
    if answer == HOLD:
        flow.tell("held_fire", seat=seat, area=area, purpose="space_cannon")
        return []
    victim = int(answer.removeprefix("fire:"))
    flow.tell("firing", seat=seat, other=victim, area=area)
    return [window("before_space_cannon", seat=seat, other=victim, area=area), fire(seat, victim, area)]


@step
def fire(game: Imperium, flow: Flow, seat: Seat, victim: Seat, area: Area) -> Steps:
    guns = with_extra_dice(guns_of(game, seat, area), modifiers.extra_volley_dice(game, seat, 0))
    hits = volley(flow, seat, area, "space_cannon", guns, modifiers.incoming_cannon_bonus(game, victim, 0))
    on_large = hits if modifiers.cannon_hits_large_ships(game, seat) and area not in PLANETS else 0
    expire(game, "volley")
    return assign(game, Hits(victim, seat, area, "space_cannon", hits, on_large))
