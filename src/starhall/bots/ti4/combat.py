"""The decisions of a fight: firing, retreating, taking hits and rolling again."""

from starhall.bots.ti4.answering import answers, best, noun
from starhall.bots.ti4.danger import risk
from starhall.bots.ti4.landings import wanted_planets
from starhall.bots.ti4.odds import chance_fighting_on
from starhall.bots.ti4.planets import prize, stake
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.purse import spare_goods
from starhall.bots.ti4.strength import fleet_in, forecast, hits, price_of, troops
from starhall.games.ti4.components.box import SYSTEM_OF, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import Area, Piece, SystemId
from starhall.games.ti4.tactical.dice import succeeds
from starhall.games.ti4.units import opponent, side_of
from starhall.kernel.records import DONE, Prompt


@remembered
def chance_to_win(at: Position) -> float:
    """The combat under way."""
    fight, enemy = at.game.combat, opponent(at.game, at.seat)
    if fight is None or enemy is None:
        return 1.0
    if fight.area in SYSTEMS:
        ours, theirs = (fleet_in(at, it, fight.area)._replace(barrage=0.0) for it in (at.seat, enemy))
    else:
        ours, theirs = (troops(at, it, at.troops(fight.area, it)) for it in (at.seat, enemy))
    return forecast(ours, theirs).chance


@remembered
def at_stake(at: Position) -> float:
    """The planets that hang on the combat under way."""
    fight, enemy = at.game.combat, opponent(at.game, at.seat)
    if fight is None or enemy is None:
        return 0.0
    attacking, area = fight.attacker.seat == at.seat, fight.area
    if area not in SYSTEMS:
        return prize(at, area) if attacking else stake(at, area)
    if attacking:
        return 0.7 * sum(prize(at, it) for it in wanted_planets(at, area)[: at.troops(area)])
    held = [stake(at, it) for it in SYSTEMS[area].planets if it in at.me.planets]
    return 0.7 * sum(sorted(held, reverse=True)[: at.troops(area, enemy)])


def edge_worth(at: Position) -> float:
    """What one more hit is worth in the combat under way: most when it is close and much is at stake."""
    fight, chance = at.game.combat, chance_to_win(at)
    if fight is None:
        return 0.0
    return 0.5 + 0.7 * chance * (1 - chance) * (at_stake(at) + fleet_in(at, at.seat, fight.area).price)


@remembered
def flight_worth(at: Position) -> float:
    """Of getting the fleet away, rather than fighting on."""
    assert at.game.combat is not None
    chance = chance_fighting_on(at) if at.level.plans else chance_to_win(at)
    ships = fleet_in(at, at.seat, at.game.combat.area).price
    return (1 - chance) * 0.6 * ships - chance * (at_stake(at) + 0.5 * ships)


def refuge_worth(at: Position, system: SystemId) -> float:
    assert at.game.combat is not None
    ships = at.force(at.game.combat.area)
    held = sum(stake(at, it) for it in SYSTEMS[system].planets if it in at.me.planets)
    return 0.05 * held - risk(at, system, ships, {}) - 0.2 * at.distances[system][at.home]


@answers("announce_retreat")
def announce_retreat(at: Position, prompt: Prompt) -> str:
    return "retreat" if flight_worth(at) > 0 else "stay"


@answers("retreat")
def retreat(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: refuge_worth(at, it))


@answers("space_cannon")
def space_cannon(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: at.enmity(int(it)))


@answers("sustain")
def sustain(at: Position, prompt: Prompt) -> str:
    """The cheapest first, in case of a Direct Hit."""
    return best(prompt, lambda it: 1 / price_of(at.units[it]))


def keep_worth(at: Position, piece: Piece, area: Area, lost: tuple[str, ...] = ()) -> float:
    """A transport is worth its cargo too, if the other ships could not take it."""
    unit, here = at.units[piece], at.force(area)
    worth = price_of(unit) + hits(unit.combat) - 0.5 * (piece != TYPE_OF[piece]) + 0.5 * (piece == "infantry")
    if unit.capacity and area in SYSTEMS:
        room = sum(at.units[it].capacity * (number - lost.count(it)) for it, number in here.items())
        worth += 1.5 * min(unit.capacity, max(0, here.get("infantry", 0) - room + unit.capacity))
    return worth


@answers("lose")
def lose(at: Position, prompt: Prompt) -> str:
    def worth(what: str) -> float:
        piece, _, area = what.partition(":")
        return -keep_worth(at, piece, area or prompt.context["area"] or at.home, prompt.context["picked"])

    return best(prompt, worth)


@answers("lift")
def lift(at: Position, prompt: Prompt) -> str:
    """The unit is paid for, so it moves from where it is of least use."""

    def worth(what: str) -> float:
        piece, area = what.split(":")
        system = SYSTEM_OF[area]
        return -1.0 if system == at.home or piece not in ("cruiser", "destroyer") else 1.0

    return best(prompt, worth)


@answers("dice")
def dice(at: Position, prompt: Prompt) -> str:
    side, about = side_of(at.game, at.seat), prompt.context
    if side is None:
        return DONE
    if about["source"] == "wrath_of_kenara" and len(about["picked"]) >= spare_goods(at) + 2:
        return DONE
    for option in prompt.options:
        if option != DONE and not succeeds(die := side.dice[int(noun(option))]):
            # The crown destroys a unit that misses again, which only a lost cause or a cheap unit can risk.
            cheap = price_of(at.units[die.unit]) * (die.hit - 1) < 11 - die.hit
            if about["source"] != "the_crown_of_thalnos" or cheap or chance_to_win(at) < 0.05:
                return option
    return DONE
