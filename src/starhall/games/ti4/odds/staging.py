"""Lays out a calculator's battle as a position of the game, with the attacker in seat 0."""

from starhall.games.ti4.components.box import CENTRE, COMMAND_TOKENS, DAMAGED, PLANETS, SYSTEMS
from starhall.games.ti4.components.records import Area
from starhall.games.ti4.limits import berths, capacity
from starhall.games.ti4.modifiers import lands_fighters
from starhall.games.ti4.odds.matchup import EXTRAS, Matchup, Party, technologies_of
from starhall.games.ti4.odds.model import ATTACKER, DEFENDER, Battle
from starhall.games.ti4.odds.moment import AHEAD
from starhall.games.ti4.odds.reading import COSTLY_OPENERS, Plan, read_battle
from starhall.games.ti4.sheet import last, sheet
from starhall.games.ti4.state import (
    Effect,
    HeldNote,
    Imperium,
    ImperiumOptions,
    Law,
    Player,
    Secrets,
    Tactical,
    plus,
)
from starhall.games.ti4.units import add, count, take

# A cultural planet, so that Conventions of War has something to protect.
PLANET = next(
    it.id for it in PLANETS.values() if it.trait == "cultural" and len(SYSTEMS[it.system].planets) == 1
)
NEBULA = next(it.id for it in SYSTEMS.values() if it.anomaly == "nebula")
BYSTANDER = 2
"""The seat that lends its promissory note."""

PRICES = {"munitions_reserves": 2, "indoctrination": 2, "wrath_of_kenara": 1}
LASTING = ("experimental_battlestation", "bunker", "disable", "tekklar_legion")
OWNED_LAWS = ("prophecy_of_ixth", "the_crown_of_thalnos")
FOR_A_ROUND = {
    "morale_boost": "morale_boost",
    "fighter_prototype": "fighter_prototype",
    "munitions_reserves": "munitions_reserves_round",
    "war_funding": "war_funding_round",
}


def area_of(matchup: Matchup) -> Area:
    return PLANET if matchup.place == "ground" else NEBULA if matchup.nebula else PLANETS[PLANET].system


def stage(matchup: Matchup) -> Imperium:
    """The ships have moved, or on the ground the invasion is about to start."""
    system = PLANETS[PLANET].system if matchup.place == "ground" else area_of(matchup)
    pools = {"tactic": 0, "fleet": COMMAND_TOKENS, "strategy": 0}
    parties = (*matchup.parties, Party("letnev"))
    game = Imperium(
        ImperiumOptions(),
        [Player(it.faction or "", technologies_of(it), pools=dict(pools)) for it in parties],
        [Secrets() for _ in parties],
        [],
        [],
        [],
        galaxy=(system, CENTRE),  # Lazax Gate Folding opens wormholes at the centre.
        wormhole_tokens=(("alpha", system),),  # For Dimensional Splicer.
        phase="action",
        active=ATTACKER,
        custodians=False,
        tactical=Tactical(ATTACKER, system, "movement", arrived=True),
    )
    game.players[DEFENDER].planets = SYSTEMS[system].planets
    for seat, party in enumerate(matchup.parties):
        if matchup.place == "space":
            _deploy_fleet(game.players[seat], party, system)
        elif seat == ATTACKER:
            _deploy_invaders(game, party, system)
        else:
            _deploy_garrison(game, party)
        _equip(game, matchup, seat)
    return game


def _place_ships(player: Player, party: Party, system: str) -> None:
    for unit, number in party.units.items():
        if unit not in ("infantry", "pds"):
            add(player, system, unit, number - party.damaged.get(unit, 0))
            add(player, system, DAMAGED[unit], party.damaged.get(unit, 0))


def _deploy_fleet(player: Player, party: Party, system: str) -> None:
    """Structures stand in the space area, as a nebula has no planet. Docks hold all the fighters."""
    _place_ships(player, party, system)
    add(player, system, "pds", party.units.get("pds", 0))
    infantry = party.units.get("infantry", 0) if "the_alastor" in sheet(player).sources else 0
    aboard = min(infantry, capacity(player, system))
    add(player, system, "infantry", aboard)
    for planet in SYSTEMS[system].planets:
        add(player, planet, "infantry", infantry - aboard)
    needed = capacity(player, system) + count(player, system, "fighter")
    while capacity(player, system) + berths(player, system) < needed:
        add(player, system, "space_dock")


def _deploy_invaders(game: Imperium, party: Party, system: str) -> None:
    """With as many more carriers as it takes."""
    player = game.players[ATTACKER]
    _place_ships(player, party, system)
    if not lands_fighters(game, ATTACKER, False, system):
        take(player, system, "fighter", count(player, system, "fighter"))
    add(player, system, "infantry", party.units.get("infantry", 0))
    while capacity(player, system) < count(player, system, "infantry") + count(player, system, "fighter"):
        add(player, system, "carrier")


def _deploy_garrison(game: Imperium, party: Party) -> None:
    for unit in ("infantry", "pds"):
        add(game.players[DEFENDER], PLANET, unit, party.units.get(unit, 0))
    game.laws["homeland_defense_act"] = Law()  # It lifts the limit on PDS.


def _equip(game: Imperium, matchup: Matchup, seat: int) -> None:
    secrets = game.secrets[seat]
    for name, times in matchup.extras(seat).items():
        game.players[seat].trade_goods += PRICES.get(name, 0) * times
        if name in LASTING:
            last(game, name, seat, "tactical_action")
        elif name in OWNED_LAWS:
            game.laws[name] = Law(None if name in game.laws else seat)
        elif EXTRAS[name].kind == "law":
            game.laws[name] = Law()
        elif EXTRAS[name].kind == "card":
            secrets.action_cards = plus(secrets.action_cards, *[name] * times)
        elif EXTRAS[name].kind == "note":
            secrets.notes, game.players[seat].foreign_notes = (HeldNote(f"{name}:{BYSTANDER}"),), 1
    if "tekklar_legion" in matchup.extras(seat) and matchup.parties[1 - seat].faction == "sardakk":
        last(game, "tekklar_legion_turned", 1 - seat, "tactical_action")


def battle_of(matchup: Matchup) -> Battle:
    game, area = stage(matchup), area_of(matchup)
    if matchup.place == "ground":
        player, system = game.players[ATTACKER], PLANETS[PLANET].system
        for unit in ("fighter", "infantry"):
            add(player, PLANET, unit, count(player, system, unit))
    return read_battle(game, area, ATTACKER, DEFENDER, AHEAD, _plan(matchup))


def _plan(matchup: Matchup) -> Plan:
    """What lasts a round is used in each round from the first, for as long as it lasts."""
    rounds: list[list[Effect]] = []
    for seat in (ATTACKER, DEFENDER):
        for name, times in matchup.extras(seat).items():
            for number in range(times if name in FOR_A_ROUND else 0):
                rounds += [[] for _ in range(len(rounds), number + 1)]
                rounds[number].append(Effect(FOR_A_ROUND[name], seat, "combat_round"))
    sides = (ATTACKER, DEFENDER)
    return Plan(rounds, [(seat, it) for seat in sides for it in COSTLY_OPENERS if it in matchup.extras(seat)])
