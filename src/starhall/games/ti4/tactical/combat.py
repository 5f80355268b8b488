"""Space combat and ground combat, which share their rounds."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import LANDED, PLANETS, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import Area, Dice, Piece, PlanetId, SystemId
from starhall.games.ti4.galaxy import has_ships, presence, rival_fleets
from starhall.games.ti4.sheet import expire, sheet
from starhall.games.ti4.state import Combat, Die, Hits, Imperium, Side, step
from starhall.games.ti4.tactical.dice import combat_hits, hits_of, roll, show, volley
from starhall.games.ti4.tactical.hits import assign
from starhall.games.ti4.tactical.movement import escape_routes, stand_down, withdraw
from starhall.games.ti4.tactical.stage import combat, enter, tactical
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import count, destroy, fleet, own_side, pieces, redeploy
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def combatants(game: Imperium, seat: Seat) -> list[Piece]:
    area = combat(game).area
    return pieces(game.players[seat], area, LANDED) if area in PLANETS else fleet(game, seat, area)


def is_contested(game: Imperium) -> bool:
    fight = combat(game)
    return not fight.drawn and all(combatants(game, side.seat) for side in (fight.attacker, fight.defender))


def _place(game: Imperium) -> str:
    return "ground" if combat(game).area in PLANETS else "space"


@step
def space_combat(game: Imperium, flow: Flow) -> Steps:
    action = enter(game, "space_combat")
    defenders = rival_fleets(game, action.seat, action.system)
    if defenders and has_ships(game.players[action.seat], action.system):
        return [begin_combat(action.system, defenders[0])]
    return []


@step
def begin_combat(game: Imperium, flow: Flow, area: Area, defender: Seat) -> Steps:
    attacker = tactical(game).seat
    game.combat = Combat(area, Side(attacker), Side(defender))
    flow.tell("combat", seat=attacker, other=defender, area=area)
    return [combat_round(), end_combat()]


@step
def combat_round(game: Imperium, flow: Flow) -> Steps:
    fight, place = combat(game), _place(game)
    expire(game, "combat_round")
    if not is_contested(game):
        return []
    fight.round += 1
    fight.retreating = None
    for side in (fight.attacker, fight.defender):
        side.dice, side.extra_hits, side.sustained = (), 0, ()
    flow.tell("combat_round", area=fight.area, round=fight.round)
    first = fight.round == 1
    starts = (f"start_{place}_combat", f"start_{place}_round") if first else (f"start_{place}_round",)
    ends = ("end_space_round", "after_space_round") if place == "space" else ("end_ground_round",)
    return [
        window(*starts, area=fight.area, count=fight.round),
        *([anti_fighter_barrage()] if first and place == "space" else []),
        exchange_fire(),
        window(*ends, area=fight.area, count=fight.round),
        combat_round(),
    ]


@step
def anti_fighter_barrage(game: Imperium, flow: Flow) -> Steps:
    """Both sides at once (SPC-1)."""
    if not is_contested(game):
        return []
    fight, scored = combat(game), []
    for side, other in ((fight.attacker, fight.defender), (fight.defender, fight.attacker)):
        units = sheet(game.players[side.seat]).units
        guns = [
            (TYPE_OF[it], gun)
            for it in combatants(game, side.seat)
            if (gun := units[it].anti_fighter_barrage)
        ]
        if guns:
            hits = volley(flow, side.seat, fight.area, "anti_fighter_barrage", guns)
            scored.append(Hits(other.seat, side.seat, fight.area, "anti_fighter_barrage", hits))
    return assign(game, *reversed(scored))


@step
def exchange_fire(game: Imperium, flow: Flow) -> Steps:
    if not is_contested(game):
        return []
    fight = combat(game)
    attacker, defender = fight.attacker.seat, fight.defender.seat
    in_space = _place(game) == "space"
    if (
        in_space
        and fight.round > 1
        and _is_unbeatable(game, attacker, defender)
        and _is_unbeatable(game, defender, attacker)
    ):
        return [break_stalemate()]
    return [
        *([announce_retreat(defender), announce_retreat(attacker)] if in_space else []),
        roll_combat_dice(attacker),
        roll_combat_dice(defender),
        window("after_combat_rolls", area=fight.area),
        score_hits(),
        window("after_assign_hits", area=fight.area),
        *([retreat()] if in_space else []),
    ]


def _is_unbeatable(game: Imperium, seat: Seat, enemy: Seat) -> bool:
    """Whether it can sustain the most that the enemy could roll, every round."""
    sustains = modifiers.renewed_sustains(game, seat, 0, combat(game).area)
    if not sustains:
        return False
    best = [
        Die(unit, dice.hit, 10, bonus) for unit, dice, bonus in rollers(game, enemy) for _ in range(dice.dice)
    ]
    return sum(hits_of(game, enemy, die) for die in best) <= sustains * modifiers.hits_per_sustain(
        game, seat, 1
    )


@step
def break_stalemate(game: Imperium, flow: Flow) -> Steps:
    """SPC-6."""
    fight = combat(game)
    seat = fight.attacker.seat
    flow.tell("stalemate", seat=seat, area=fight.area)
    if retreat_routes(game, seat) and modifiers.may_retreat(game, seat, True):
        fight.retreating = seat
        return [retreat()]
    destroy(game, flow, seat, fight.area, combatants(game, seat))
    return [tidy()]


def retreat_routes(game: Imperium, seat: Seat) -> list[SystemId]:
    """RET-3."""
    friendly = presence(game.players[seat])
    return [system for system in escape_routes(game, seat, combat(game).area) if system in friendly]


@step
def announce_retreat(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """If the defender announces one, the attacker cannot (RET-1)."""
    fight = combat(game)
    routes = retreat_routes(game, seat) if fight.retreating is None else []
    about = {"system": fight.area, "round": fight.round, "destinations": routes}
    if not routes:
        return []
    if flow.ask(seat, "announce_retreat", ["stay", "retreat"], **about) == "stay":
        flow.tell("declined", seat=seat, what="retreat")
        return []
    fight.retreating = seat
    flow.tell("announced_retreat", seat=seat, system=fight.area)
    return [window("after_retreat_announced", seat=seat, area=fight.area)]


def combat_bonus(game: Imperium, seat: Seat, piece: Piece) -> int:
    """The defender of a nebula has +1 in space (ANO-6)."""
    fight = combat(game)
    in_nebula = (
        fight.area in SYSTEMS and SYSTEMS[fight.area].anomaly == "nebula" and seat == fight.defender.seat
    )
    return modifiers.combat_bonus(
        game, seat, int(in_nebula), fight.area, sheet(game.players[seat]).units[piece]
    )


def rollers(game: Imperium, seat: Seat) -> list[tuple[str, Dice, int]]:
    """For each of the seat's units in the combat: its type, its dice and their bonus."""
    units, there = sheet(game.players[seat]).units, combatants(game, seat)
    by_piece = {
        it: (
            TYPE_OF[it],
            Dice(dice.hit, modifiers.combat_dice(game, seat, dice.dice, units[it])),
            combat_bonus(game, seat, it),
        )
        for it in set(there)
        if (dice := units[it].combat)
    }
    return [by_piece[it] for it in there if it in by_piece]


@step
def roll_combat_dice(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    side, area = own_side(game, seat), combat(game).area
    side.dice = roll(flow, [] if modifiers.rolls_no_combat_dice(game, seat) else rollers(game, seat))
    if not side.dice:
        return []
    show(flow, seat, area, "combat", side.dice, combat_hits(game, side))
    return [window(f"after_{_place(game)}_roll", seat=seat, area=area)]


@step
def score_hits(game: Imperium, flow: Flow) -> Steps:
    fight = combat(game)
    pairs = ((fight.attacker, fight.defender), (fight.defender, fight.attacker))
    scored = [
        Hits(
            it.seat,
            by.seat,
            fight.area,
            "combat",
            combat_hits(game, by),
            modifiers.hits_on_large_ships(game, by.seat, 0, by),
        )
        for it, by in pairs
    ]
    return assign(game, *scored)


@step
def retreat(game: Imperium, flow: Flow) -> Steps:
    """It is compulsory while there is an enemy to flee and somewhere to go (RET-2)."""
    fight = combat(game)
    seat = fight.retreating
    if seat is None or not is_contested(game) or not modifiers.may_retreat(game, seat, True):
        return []
    options = [f"system:{system}" for system in retreat_routes(game, seat)]
    if not options:
        return []
    destination = flow.ask_openly(seat, "retreat", options, system=fight.area).removeprefix("system:")
    flow.tell("retreated", seat=seat, system=fight.area, destination=destination)
    return [stand_down(seat), withdraw(seat, fight.area, destination, False)]


@step
def end_combat(game: Imperium, flow: Flow) -> Steps:
    """The winner is found before capacity is checked again (SPC-5, CAP-2)."""
    fight, after = combat(game), f"after_{_place(game)}_combat"
    seats = fight.attacker.seat, fight.defender.seat
    if game.options.errata:
        recall_fighters(game, flow, fight.area)
    left = [] if fight.drawn else [seat for seat in seats if combatants(game, seat)]
    winner, loser = (None, None) if not left else seats if left[0] == seats[0] else seats[::-1]
    expire(game, "combat_round")
    flow.tell("combat_over", area=fight.area, seat=winner, other=loser)
    won = [] if winner is None else [window("when_combat_won", seat=winner, other=loser, area=fight.area)]
    enlisting = [stand_down(side.seat) for side in (fight.attacker, fight.defender) if side.enlisted]
    return [*won, *enlisting, window(after, seat=winner, other=loser, area=fight.area), leave_combat()]


def recall_fighters(game: Imperium, flow: Flow, planet: PlanetId) -> None:
    """Those that landed go back to space. With the errata they do so before the winner is found (ERR-8)."""
    seat, system = tactical(game).seat, tactical(game).system
    if planet in PLANETS and (landed := count(game.players[seat], planet, "fighter")):
        redeploy(game.players[seat], flow, seat, planet, system, "fighter", landed)


@step
def leave_combat(game: Imperium, flow: Flow) -> Steps:
    game.combat = None
    expire(game, "combat")
    return [tidy()]
