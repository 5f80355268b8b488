"""The action cards that take a turn."""

from starhall.bots.ti4.convoys import fleet_room
from starhall.bots.ti4.danger import raids, relief
from starhall.bots.ti4.interests import law_worth
from starhall.bots.ti4.judging import Cue, judges, unit_harm
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.planets import income, prize
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import TOKEN_WORTH, use_of
from starhall.bots.ti4.science import best_research
from starhall.bots.ti4.stations import station_worth
from starhall.bots.ti4.strategy import unlocking_worth
from starhall.games.ti4.components.box import PLANETS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.economy import exhausted_planets
from starhall.games.ti4.limits import capacity
from starhall.games.ti4.units import count


def reinforcement(at: Position, planet: PlanetId, number: int) -> float:
    """Of free infantry, which are best where they defend or can be shipped."""
    shipped = capacity(at.me, SYSTEM_OF[planet]) > at.troops(planet)
    return number * (0.9 if shipped else 0.6) + relief(at, planet, "infantry", number)


def free_ship(at: Position, system: SystemId, unit: str, price: float) -> float:
    if fleet_room(at, system) <= 0:
        return 0.0
    return price + relief(at, system, unit) + station_worth(at, system)


def softening(at: Position, planet: PlanetId, killed: float) -> float:
    """Of killing a rival's units on a planet, which is more if the bot could then take it."""
    if (owner := at.holders.get(planet)) is None or not killed:
        return 0.0
    system = SYSTEM_OF[planet]
    near = any(capacity(at.me, it) for it in (system, *at.links[system]))
    share = min(1.0, killed / max(1, garrison(at, planet)))
    return killed * (0.3 + at.enmity(owner)) + (0.2 * share * prize(at, planet) if near else 0)


def _exhausting(at: Position, planet: PlanetId) -> float:
    owner = at.holders.get(planet)
    if owner is None or planet in at.game.players[owner].exhausted:
        return 0.0
    return income(planet) * at.enmity(owner)


@judges("economic_initiative")
def economic_initiative(at: Position, cue: Cue, _: str) -> float:
    spent = sum(use_of(it) for it in exhausted_planets(at.me) if PLANETS[it].trait == "cultural")
    return spent if at.me.pools["tactic"] else 0.4 * spent


@judges("industrial_initiative")
def industrial_initiative(at: Position, cue: Cue, _: str) -> float:
    return sum(PLANETS[it].trait == "industrial" for it in at.me.planets)


@judges("mining_initiative")
def mining_initiative(at: Position, cue: Cue, planet: str) -> float:
    return 1.5 * PLANETS[planet].resources


@judges("focused_research")
def focused_research(at: Position, cue: Cue, _: str) -> float:
    return best_research(at, 0)


@judges("frontline_deployment")
def frontline_deployment(at: Position, cue: Cue, planet: str) -> float:
    return reinforcement(at, planet, 3)


@judges("rise_of_a_messiah")
def rise_of_a_messiah(at: Position, cue: Cue, _: str) -> float:
    return 0.7 * (len(at.me.planets) - 2)


@judges("ghost_ship")
def ghost_ship(at: Position, cue: Cue, system: str) -> float:
    return free_ship(at, system, "destroyer", 0.5 if raids(at, system) else 1.0)


@judges("war_effort")
def war_effort(at: Position, cue: Cue, system: str) -> float:
    return free_ship(at, system, "cruiser", 2.0)


@judges("unexpected_action")
def unexpected_action(at: Position, cue: Cue, system: str) -> float:
    return unlocking_worth(at, system) if at.me.pools["tactic"] else 0.0


@judges("repeal_law")
def repeal_law(at: Position, cue: Cue, law: str) -> float:
    return -law_worth(at, law)


@judges("cripple_defenses")
def cripple_defenses(at: Position, cue: Cue, planet: str) -> float:
    return softening(at, planet, 3 * count(at.game.players[at.holders[planet]], planet, "pds"))


@judges("plague")
def plague(at: Position, cue: Cue, planet: str) -> float:
    return softening(at, planet, garrison(at, planet) / 2)


@judges("unstable_planet")
def unstable_planet(at: Position, cue: Cue, planet: str) -> float:
    return softening(at, planet, min(3, garrison(at, planet))) + _exhausting(at, planet)


@judges("uprising")
def uprising(at: Position, cue: Cue, planet: str) -> float:
    return 1.5 * PLANETS[planet].resources + _exhausting(at, planet)


@judges("tactical_bombardment")
def tactical_bombardment(at: Position, cue: Cue, system: str) -> float:
    return 2 * sum(_exhausting(at, it) for it in SYSTEMS[system].planets if it not in at.me.planets)


@judges("lucky_shot", "reactor_meltdown")
def destroy_a_unit(at: Position, cue: Cue, unit: str) -> float:
    return unit_harm(at, unit)


@judges("insubordination")
def insubordination(at: Position, cue: Cue, seat: str) -> float:
    return TOKEN_WORTH * at.enmity(int(seat)) * (1 + 1 / at.game.players[int(seat)].pools["tactic"])


@judges("spy")
def spy(at: Position, cue: Cue, seat: str) -> float:
    return 1.8 + at.enmity(int(seat))


@judges("signal_jamming")
def signal_jamming(at: Position, cue: Cue, target: str) -> float:
    """It pins a rival's fleet that lies next to the bot's."""

    def pinned(seat: int, system: SystemId) -> float:
        rival = at.game.players[seat]
        if rival.passed or system in rival.tokens or SYSTEMS[system].home_of:
            return 0.0
        near = any(it in at.me.units for it in at.links[system])
        return near * (0.3 + at.enmity(seat)) * sum(at.force(system, seat).values())

    if cue.kind == "system":
        return pinned(int(cue.picked[0].partition(":")[2]), target)
    return max(pinned(int(target), system) for system in at.links)
