"""The action cards of a tactical action."""

from msgspec.structs import replace

from starhall.bots.ti4.combat import chance_to_win, edge_worth, flight_worth, refuge_worth
from starhall.bots.ti4.judging import Cue, holding_worth, judges, unit_harm
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.planets import income, stake, structures
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.sorties import best_sortie
from starhall.bots.ti4.strength import fleet_in, hits
from starhall.games.ti4.components.box import SYSTEM_OF, SYSTEMS, TYPE_OF
from starhall.games.ti4.state import Effect, Imperium
from starhall.games.ti4.tactical.dice import succeeds
from starhall.games.ti4.tactical.routes import Navigator
from starhall.games.ti4.tactical.stage import tactical
from starhall.games.ti4.units import side_of


def dice_rolled(at: Position, area: str) -> int:
    fighting = [
        (at.units[it].combat, n)
        for it, n in at.force(area).items()
        if (it == "infantry") != (area in SYSTEMS)
    ]
    return sum(dice.dice * number for dice, number in fighting if dice)


def misses(at: Position) -> float:
    """The hits to expect from rolling the bot's misses again."""
    side = side_of(at.game, at.seat)
    return sum((11 + it.bonus - it.hit) / 10 for it in side.dice if not succeeds(it)) if side else 0.0


def route_gain(at: Position, *effects: Effect) -> float:
    """How much better the tactical action under way could go with these in force."""
    system = tactical(at.game).system

    def worth(game: Imperium) -> float:
        return best_sortie(at, system, Navigator(game, at.seat).routes(system).get(system, [])).worth

    return worth(replace(at.game, effects=(*at.game.effects, *effects))) - worth(at.game)


@judges("flank_speed")
def flank_speed(at: Position, cue: Cue, _: str) -> float:
    return route_gain(at, Effect("flank_speed", at.seat, "tactical_action"))


@judges("lost_star_chart")
def lost_star_chart(at: Position, cue: Cue, _: str) -> float:
    return route_gain(at, Effect("lost_star_chart", None, "tactical_action"))


@judges("in_the_silence_of_space")
def in_the_silence_of_space(at: Position, cue: Cue, system: str) -> float:
    return route_gain(at, Effect("in_the_silence_of_space", at.seat, "tactical_action", system))


@judges("upgrade")
def upgrade(at: Position, cue: Cue, _: str) -> float:
    return 3.0


@judges("morale_boost")
def morale_boost(at: Position, cue: Cue, _: str) -> float:
    return 0.13 * dice_rolled(at, cue.area) * edge_worth(at)


@judges("fighter_prototype")
def fighter_prototype(at: Position, cue: Cue, _: str) -> float:
    return 0.3 * at.force(cue.area).get("fighter", 0) * edge_worth(at)


@judges("emergency_repairs")
def emergency_repairs(at: Position, cue: Cue, _: str) -> float:
    return edge_worth(at) * sum(n for it, n in at.force(cue.area).items() if it != TYPE_OF[it])


@judges("fire_team")
def fire_team(at: Position, cue: Cue, _: str) -> float:
    return misses(at) * edge_worth(at)


@judges("shields_holding", "maneuvering_jets")
def cancel_hits(at: Position, cue: Cue, _: str) -> float:
    return min(cue.number, 2) * max(1.0, edge_worth(at))


@judges("direct_hit")
def direct_hit(at: Position, cue: Cue, _: str) -> float:
    return unit_harm(at, f"{cue.subject}:{cue.area}:{cue.seat}") + edge_worth(at)


@judges("courageous_to_the_end")
def courageous_to_the_end(at: Position, cue: Cue, _: str) -> float:
    dice = at.units[cue.subject].combat
    return 2 * hits(dice) / dice.dice * (1 + edge_worth(at)) if dice and dice.dice else 0.0


@judges("skilled_retreat")
def skilled_retreat(at: Position, cue: Cue, system: str) -> float:
    return 1.5 * flight_worth(at) + 0.1 * refuge_worth(at, system)


@judges("intercept")
def intercept(at: Position, cue: Cue, _: str) -> float:
    assert cue.seat is not None
    return (chance_to_win(at) - 0.7) * fleet_in(at, cue.seat, cue.area).price


@judges("salvage")
def salvage(at: Position, cue: Cue, _: str) -> float:
    return 0 if cue.other is None else at.game.players[cue.other].commodities


@judges("experimental_battlestation")
def experimental_battlestation(at: Position, cue: Cue, _: str) -> float:
    action = tactical(at.game)
    ours = action.system in at.me.units or any(it in at.me.planets for it in SYSTEMS[action.system].planets)
    return 4.0 if ours else 3 * at.enmity(action.seat)


@judges("bunker")
def bunker(at: Position, cue: Cue, _: str) -> float:
    held = [it for it in SYSTEMS[cue.area].planets if it in at.me.planets]
    return 0.2 * sum(stake(at, it) for it in held) if at.troops(cue.area, cue.seat) else 1.0


@judges("disable")
def disable(at: Position, cue: Cue, _: str) -> float:
    return 2.0 + sum(garrison(at, it) for it in SYSTEMS[cue.area].planets) if at.troops(cue.area) else 0.0


@judges("parley")
def parley(at: Position, cue: Cue, planet: str) -> float:
    return stake(at, planet) * (
        0.7 if at.troops(planet, tactical(at.game).seat) >= at.troops(planet) else 0.1
    )


@judges("infiltrate")
def infiltrate(at: Position, cue: Cue, _: str) -> float:
    return 0.0 if cue.other is None else structures(at, cue.area, cue.other)


@judges("reparations")
def reparations(at: Position, cue: Cue, planet: str) -> float:
    return 1.5 + income(planet) if planet else 2.0


@judges("sabotage", "instinct_training")
def cancel_a_card(at: Position, cue: Cue, _: str) -> float:
    play = at.game.playing[-1]
    ours = {f"player:{at.seat}", *(f"planet:{it}" for it in at.me.planets)}
    aimed = any(it in ours or (it.startswith("unit:") and it.endswith(f":{at.seat}")) for it in play.targets)
    action = at.game.tactical
    invaded = (
        action is not None
        and action.seat == play.seat
        and any(SYSTEM_OF[it] == action.system for it in (*at.me.units, *at.me.planets))
    )
    if play.card == "imperial_rider":
        return 0.6 * at.point * at.enmity(play.seat) + 2
    harm = holding_worth(at, play.card) + 1
    return harm * (1.5 if aimed or invaded or side_of(at.game, at.seat) else at.enmity(play.seat))
