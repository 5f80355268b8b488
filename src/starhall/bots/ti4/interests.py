"""What each outcome of each agenda is worth to the bot."""

from collections.abc import Callable
from typing import TypeAlias

from starhall.bots.ti4.goals import goals, nearness
from starhall.bots.ti4.planets import income, structures
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.strength import fleet_in
from starhall.games.ti4.components.box import CENTRE, MECATOL_REX, PLANETS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.galaxy import home_system, systems_with_ships, wormholes
from starhall.games.ti4.objectives import progress
from starhall.games.ti4.state import Law, Player
from starhall.games.ti4.units import areas_with, count, on_board
from starhall.kernel.records import Seat

Gain: TypeAlias = Callable[[Position, Seat, Player], float]
"""What an outcome gives one player, in resources."""


def _nothing(at: Position, seat: Seat, player: Player) -> float:
    return 0.0


def _cards(at: Position, seat: Seat) -> float:
    return 1.3 * len(at.game.secrets[seat].action_cards)


def _backs(at: Position, seat: Seat, outcome: str) -> bool:
    """Has voted for it, or is the bot and has yet to vote."""
    votes = at.game.council.votes if at.game.council else ()
    return any(it.seat == seat and it.outcome == outcome for it in votes)


def _in_wormholes(at: Position, player: Player) -> list[str]:
    return [it for it in systems_with_ships(player) if wormholes(at.game, it)]


def _pds_by_wormholes(at: Position, seat: Seat, player: Player) -> float:
    def near(system: str) -> bool:
        return any(wormholes(at.game, it) for it in (system, *at.links[system]))

    return -3.0 * sum(count(player, it, "pds") for it in areas_with(player, "pds") if near(SYSTEM_OF[it]))


def _artifact(at: Position, seat: Seat, player: Player) -> float:
    near = sum(min(4.0, fleet_in(at, seat, it).price) for it in at.links[CENTRE])
    return 5 - 0.5 * (fleet_in(at, seat, CENTRE).price + 2 * at.troops(MECATOL_REX, seat) + near)


def _wormhole_research(at: Position, seat: Seat, player: Player) -> float:
    systems = _in_wormholes(at, player)
    lost = sum(fleet_in(at, seat, it).price for it in systems if wormholes(at.game, it) != ("delta",))
    return 6 * bool(systems) - lost


def _spent(player: Player, which: Callable[[str], object]) -> float:
    return -sum(income(planet) for planet in player.planets if which(planet))


FOR_AND_AGAINST: dict[str, tuple[Gain, Gain]] = {
    "anti_intellectual_revolution": (
        lambda at, seat, it: -4.0 - 4 * (it.faction == "jol_nar") + 4 * (it.faction == "nekro"),
        lambda at, seat, it: -sum(sorted(map(income, it.planets))[: len(it.technologies)]),
    ),
    "conventions_of_war": (
        lambda at, seat, it: (
            0.5 * sum(PLANETS[planet].trait == "cultural" for planet in it.planets)
            - 0.4 * on_board(it, "dreadnought")
        ),
        lambda at, seat, it: -_cards(at, seat) * _backs(at, seat, "against"),
    ),
    "enforced_travel_ban": (lambda at, seat, it: -0.5 - 4 * (it.faction == "creuss"), _pds_by_wormholes),
    "executive_sanctions": (
        lambda at, seat, it: -0.5 - max(0.0, _cards(at, seat) - 4) * (it.faction != "yssaril"),
        lambda at, seat, it: -min(1.3, _cards(at, seat)),
    ),
    "fleet_regulations": (
        lambda at, seat, it: -3.0 * max(0, it.pools["fleet"] - 4),
        lambda at, seat, it: 2.0,
    ),
    "homeland_defense_act": (
        lambda at, seat, it: 0.1 * on_board(it, "pds"),
        lambda at, seat, it: -3.0 * bool(on_board(it, "pds")),
    ),
    "publicize_weapon_schematics": (
        lambda at, seat, it: 0.3 - 4.0 * on_board(it, "war_sun"),
        lambda at, seat, it: -_cards(at, seat) * any("war_sun" in name for name in it.technologies),
    ),
    "regulated_conscription": (lambda at, seat, it: -1 - 0.4 * on_board(it, "fighter"), _nothing),
    "representative_government": (
        lambda at, seat, it: -0.25 * sum(PLANETS[planet].influence for planet in it.planets),
        lambda at, seat, it: _backs(at, seat, "against") * _cultural(it),
    ),
    "shared_research": (_nothing, lambda at, seat, it: -5.0),
    "wormhole_reconstruction": (
        lambda at, seat, it: 0.3 * len(_in_wormholes(at, it)),
        lambda at, seat, it: -2.0 * len(_in_wormholes(at, it)),
    ),
    "arms_reduction": (
        lambda at, seat, it: (
            -4.0 * max(0, on_board(it, "dreadnought") - 2) - 2 * max(0, on_board(it, "cruiser") - 4)
        ),
        lambda at, seat, it: _spent(it, lambda planet: PLANETS[planet].specialty),
    ),
    "economic_equality": (lambda at, seat, it: 5.0 - it.trade_goods, lambda at, seat, it: -it.trade_goods),
    "incentive_program": (
        lambda at, seat, it: 0.4 * at.point * (1 + 0.1 * at.scores[seat]),
        lambda at, seat, it: 0.04 * at.point * len(it.planets),
    ),
    "ixthian_artifact": (_artifact, _nothing),
    "mutiny": (
        lambda at, seat, it: at.point * _backs(at, seat, "for"),
        lambda at, seat, it: -at.point * _backs(at, seat, "for"),
    ),
    "new_constitution": (
        lambda at, seat, it: _spent(it, lambda planet: SYSTEM_OF[planet] == home_system(it)),
        _nothing,
    ),
    "seed_of_an_empire": (
        lambda at, seat, it: at.point * (at.scores[seat] == max(at.scores)),
        lambda at, seat, it: at.point * (at.scores[seat] == min(at.scores)),
    ),
    "swords_to_plowshares": (
        lambda at, seat, it: -0.2 * on_board(it, "infantry"),
        lambda at, seat, it: 0.7 * len(it.planets),
    ),
    "unconventional_measures": (
        lambda at, seat, it: 2.6 * _backs(at, seat, "for"),
        lambda at, seat, it: -_cards(at, seat) * _backs(at, seat, "for"),
    ),
    "wormhole_research": (_wormhole_research, lambda at, seat, it: -2.2 * _backs(at, seat, "against")),
}
OFFICES = {
    # What being elected is worth. Any other office is worth the usual.
    "committee_formation": 3.0,
    "imperial_arbiter": 5.0,
    "minister_of_commerce": 6.0,
    "minister_of_exploration": 3.0,
    "minister_of_industry": 2.0,
    "minister_of_sciences": 8.0,
    "minister_of_war": 5.0,
    "prophecy_of_ixth": 2.0,
    "the_crown_of_thalnos": 2.0,
}
USUAL_OFFICE = 4.0
POINT_LAWS = ("shard_of_the_throne", "the_crown_of_emphidia", "holy_planet_of_ixth")
IMPROVEMENTS = {"core_mining": 5.0, "senate_sanctuary": 3.5, "terraforming_initiative": 4.0}


def _cultural(player: Player) -> float:
    return _spent(player, lambda planet: PLANETS[planet].trait == "cultural")


def _for_all(at: Position, gain: Gain) -> float:
    """The bot's own gain, less its rivals'. They weigh less than it in all, so a gift to everyone is good."""
    weights = {other: at.enmity(other) for other in at.rivals}
    scale = min(1.0, 0.8 / sum(weights.values())) if weights else 0.0
    theirs = sum(weight * gain(at, other, at.game.players[other]) for other, weight in weights.items())
    return gain(at, at.seat, at.me) - scale * theirs


def _point_to(at: Position, seat: Seat) -> float:
    return at.point * (5 if at.lacks(seat) <= 1 else 1)


def _to_player(at: Position, agenda: str, seat: Seat) -> float:
    if agenda in POINT_LAWS:
        return _point_to(at, seat)
    if agenda == "public_execution":
        return -1 - _cards(at, seat)
    return 0.4 * at.point if agenda == "archived_secret" else OFFICES.get(agenda, USUAL_OFFICE)


def _to_holder(at: Position, agenda: str, planet: str, seat: Seat) -> float:
    troops = at.troops(planet, seat)
    units = 0.8 * troops + structures(at, planet, seat)
    match agenda:
        case "holy_planet_of_ixth":
            return _point_to(at, seat) + 0.1 * troops - 5 * count(at.game.players[seat], planet, "space_dock")
        case "demilitarized_zone":
            return 1.5 - units
        case "colonial_redistribution":
            last = at.scores[at.seat] == min(at.scores) and seat != at.seat
            return -units - 2 * income(planet) * (3 if last else 1)
        case "compensated_disarmament":
            exposed = planet == MECATOL_REX or SYSTEMS[SYSTEM_OF[planet]].home_of is not None
            return troops * (-1.0 if exposed else 0.3)
    return IMPROVEMENTS.get(agenda, 2.0) + 0.02 * troops


def _leak_worth(at: Position, objective: str) -> float:
    def gain(at: Position, seat: Seat, player: Player) -> float:
        return 0.0 if objective in player.scored else at.point * nearness(*progress(at.game, seat, objective))

    return _for_all(at, gain) * (0.5 if any(it.public and it.met for it in goals(at)) else 1.0)


def law_worth(at: Position, name: str) -> float:
    """Of a law that is in force staying so."""
    law: Law = at.game.laws[name]
    if name in ("shard_of_the_throne", "the_crown_of_emphidia", "holy_planet_of_ixth"):
        return 0.0  # The point stays when the card goes.
    outcome = "for"
    for kind, elected in (("player", law.seat), ("planet", law.planet), ("objective", law.objective)):
        outcome = outcome if elected is None else f"{kind}:{elected}"
    return interest(at, name, outcome)


@remembered
def interest(at: Position, agenda: str, outcome: str) -> float:
    kind, _, elected = outcome.partition(":")
    if kind == "player":
        return -at.enmity(int(elected)) * _to_player(at, agenda, int(elected))
    if kind == "planet":
        owner = at.holders.get(elected)
        return 0.0 if owner is None else -at.enmity(owner) * _to_holder(at, agenda, elected, owner)
    if kind == "law":
        return -law_worth(at, elected) * (1.0 if agenda == "judicial_abolishment" else 0.5)
    if kind == "objective":
        return _leak_worth(at, elected)
    worth = _for_all(at, FOR_AND_AGAINST.get(agenda, (_nothing, _nothing))[outcome == "against"])
    if (agenda, outcome) == ("new_constitution", "for"):
        worth -= sum(law_worth(at, law) for law in sorted(at.game.laws))
    return worth


def backing_worth(at: Position, agenda: str, outcome: str, chance: float) -> float:
    """What a vote brings the voter themself, given the chance that its outcome wins."""
    match agenda, outcome:
        case "mutiny", "for":
            return chance * _point_to(at, at.seat) - (1 - chance) * at.point * (at.scores[at.seat] > 0)
        case "unconventional_measures", "for":
            return chance * 2.6 - (1 - chance) * _cards(at, at.seat)
        case "conventions_of_war", "against":
            return -chance * _cards(at, at.seat)
        case "representative_government", "against":
            return chance * _cultural(at.me)
        case "wormhole_research", "against":
            return -chance * 2.2
    return 0.0
