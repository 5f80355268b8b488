"""Invasion. Each step is finished on all planets before the next (INV-3)."""

from collections import Counter

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import GROUND_FORCES, LANDED, MECATOL_REX, SYSTEM_OF, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import Dice, PlanetId
from starhall.games.ti4.deals import make_due, promised, settle_due
from starhall.games.ti4.economy import ask_payment, budget, pay
from starhall.games.ti4.galaxy import holder
from starhall.games.ti4.placing import gain_planet
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Hits, Imperium, step
from starhall.games.ti4.tactical.combat import begin_combat, recall_fighters
from starhall.games.ti4.tactical.dice import volley, with_extra_dice
from starhall.games.ti4.tactical.hits import assign
from starhall.games.ti4.tactical.space_cannon import HOLD, space_cannon_defence
from starhall.games.ti4.tactical.stage import enter, tactical
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import add, force, pieces, take
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, PASS, Seat
from starhall.kernel.steps import Steps

CUSTODIANS_PRICE = 6


@step
def invasion(game: Imperium, flow: Flow) -> Steps:
    action = enter(game, "invasion")
    if not SYSTEMS[action.system].planets or not force(game.players[action.seat], action.system):
        return []
    return [
        window("start_invasion", seat=action.seat, area=action.system),
        bombardment(),
        commit_ground_forces(),
    ]


def garrison_of(game: Imperium, seat: Seat, planet: PlanetId) -> Seat | None:
    """The rival who has ground forces there."""
    return next((it for it in rivals(game, seat) if pieces(game.players[it], planet, GROUND_FORCES)), None)


def is_shielded(game: Imperium, owner: Seat, planet: PlanetId) -> bool:
    """Whether one of the owner's units there has a planetary shield that works (INV-2)."""
    system, units = SYSTEM_OF[planet], sheet(game.players[owner]).units
    for other in rivals(game, owner):
        theirs = sheet(game.players[other]).units
        if modifiers.disables_pds(game, other) or any(
            theirs[piece].breaks_shields for piece in force(game.players[other], system)
        ):
            return False
    return any(units[piece].planetary_shield for piece in force(game.players[owner], planet))


def bombers(game: Imperium, seat: Seat, system: str) -> list[tuple[str, Dice]]:
    units = sheet(game.players[seat]).units
    return [
        (TYPE_OF[it], dice) for it in pieces(game.players[seat], system) if (dice := units[it].bombardment)
    ]


def bombardable(game: Imperium, seat: Seat, system: str) -> list[PlanetId]:
    return [
        planet
        for planet in SYSTEMS[system].planets
        if (victim := garrison_of(game, seat, planet)) is not None
        and not is_shielded(game, victim, planet)
        and modifiers.may_bombard(game, seat, True, planet)
    ]


@step
def bombardment(game: Imperium, flow: Flow) -> Steps:
    seat, system = tactical(game).seat, tactical(game).system
    if not (bombers(game, seat, system) and bombardable(game, seat, system)):
        return []
    make_due(game, seat, "bombard")
    return [aim_bombardment()]


@step
def aim_bombardment(game: Imperium, flow: Flow) -> Steps:
    """Every unit is given a planet before any rolls, and all bombard or none (INV-1)."""
    seat, system = tactical(game).seat, tactical(game).system
    guns, options = bombers(game, seat, system), [f"planet:{it}" for it in bombardable(game, seat, system)]
    picked: list[PlanetId] = []
    while len(picked) < len(guns):
        about = {"system": system, "units": [unit for unit, _ in guns], "picked": tuple(picked)}
        answer = (
            HOLD
            if promised(game)
            else flow.ask(seat, "bombard", options if picked else [*options, HOLD], **about)
        )
        if answer == HOLD:
            settle_due(game)
            flow.tell("held_fire", seat=seat, area=system, purpose="bombardment")
            return []
        picked += [answer.removeprefix("planet:")] * (len(guns) if len(options) == 1 else 1)
    planets, boosted = list(dict.fromkeys(picked)), None
    if extra := modifiers.extra_volley_dice(game, seat, 0):  # CAR-8: one for the whole system.
        boosted = flow.ask_openly(seat, "extra_die", [f"planet:{it}" for it in planets]).removeprefix(
            "planet:"
        )
    settle_due(game)
    aimed = {
        planet: [gun for gun, at in zip(guns, picked, strict=True) if at == planet] for planet in planets
    }
    return [bombard(it, tuple(with_extra_dice(aimed[it], extra if it == boosted else 0))) for it in planets]


@step
def bombard(game: Imperium, flow: Flow, planet: PlanetId, guns: tuple[tuple[str, Dice], ...]) -> Steps:
    seat = tactical(game).seat
    if (victim := garrison_of(game, seat, planet)) is None:
        return []
    hits = volley(
        flow, seat, planet, "bombardment", guns, modifiers.incoming_bombardment_bonus(game, victim, 0)
    )
    return assign(game, Hits(victim, seat, planet, "bombardment", hits))


@step
def commit_ground_forces(game: Imperium, flow: Flow) -> Steps:
    """Lifting the custodians token obliges a landing (INV-5)."""
    seat, system = tactical(game).seat, tactical(game).system
    player, closed = game.players[seat], modifiers.closed_planets(game, seat, ())
    aboard = Counter(pieces(player, system, GROUND_FORCES))
    if modifiers.lands_fighters(game, seat, False, system):
        aboard.update(pieces(player, system, {"fighter"}))
    planets = [planet for planet in SYSTEMS[system].planets if planet not in closed]
    # Fighters take no planet, so they land only where there is someone to fight.
    sites = [
        (unit, it)
        for it in planets
        for unit in aboard
        if unit != "fighter" or holder(game, it) not in (None, seat)
    ]
    if not sites:
        return []
    payment = None
    if game.custodians and MECATOL_REX in planets:
        price = modifiers.custodians_price(game, seat, CUSTODIANS_PRICE)
        if budget(game, seat, "influence") < price:
            return []
        if flow.ask(seat, "custodians", ["lift", PASS], price=price) == PASS:
            flow.tell("declined", seat=seat, what="custodians")
            return []
        payment = ask_payment(game, flow, seat, price, "influence", "custodians")
    picked: list[str] = []
    while True:
        options = [f"land:{unit}:{planet}" for unit, planet in sites if aboard[unit]]
        obliged = payment is not None and not picked
        about = {"system": system, "left": aboard.total(), "picked": tuple(picked)}
        if (answer := flow.ask(seat, "land", options if obliged else [*options, DONE], **about)) == DONE:
            break
        picked.append(answer)
        aboard[answer.split(":")[1]] -= 1
    if payment is None:
        return [land(tuple(sorted(picked)))] if picked else []
    pay(game, flow, seat, payment)
    game.custodians = False
    flow.tell("lifted_custodians", seat=seat)
    return [gain_points(seat, "custodians", 1), land(tuple(sorted(picked)))]


@step
def land(game: Imperium, flow: Flow, landings: tuple[str, ...]) -> Steps:
    seat, system = tactical(game).seat, tactical(game).system
    landed: dict[PlanetId, dict[str, int]] = {}
    for option, number in Counter(landings).items():
        _, unit, planet = option.split(":")
        take(game.players[seat], system, unit, number)
        add(game.players[seat], planet, unit, number)
        landed.setdefault(planet, {})[unit] = number
    for planet, units in landed.items():
        flow.tell("landed", seat=seat, planet=planet, units=units)
    invaded = tuple(planet for planet in landed if holder(game, planet) != seat)
    game.tactical = replace(tactical(game), invaded=invaded)
    return [
        window("after_commit", seat=seat, area=system),
        tidy(),
        space_cannon_defence(invaded),
        ground_combats(),
        *(establish_control(planet) for planet in invaded),
    ]


@step
def ground_combats(game: Imperium, flow: Flow) -> Steps:
    """In the order that the invader picks."""
    seat = tactical(game).seat
    contested = {
        f"planet:{planet}": (planet, defender)
        for planet in tactical(game).invaded
        if pieces(game.players[seat], planet, LANDED)
        and (defender := garrison_of(game, seat, planet)) is not None
    }
    if not contested:
        for planet in tactical(game).invaded:
            recall_fighters(game, flow, planet)
        return []
    answer = flow.ask_openly(seat, "next_planet", list(contested), step="ground_combat")
    return [begin_combat(*contested[answer]), ground_combats()]


@step
def establish_control(game: Imperium, flow: Flow, planet: PlanetId) -> Steps:
    """Only with a surviving ground force (INV-4)."""
    seat = tactical(game).seat
    return [gain_planet(seat, planet)] if pieces(game.players[seat], planet, GROUND_FORCES) else []
