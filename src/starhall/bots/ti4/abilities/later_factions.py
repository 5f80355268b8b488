"""The abilities, units and technologies of the other eleven factions."""

from starhall.bots.ti4.abilities.actions import free_ship, reinforcement
from starhall.bots.ti4.answering import noun
from starhall.bots.ti4.combat import chance_to_win, edge_worth
from starhall.bots.ti4.convoys import fleet_room, spare_troops
from starhall.bots.ti4.council import chances, expected_votes, is_first_agenda
from starhall.bots.ti4.danger import relief, risk
from starhall.bots.ti4.judging import Cue, holding_worth, judges, unit_harm
from starhall.bots.ti4.planets import stake
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.prospects import targets
from starhall.bots.ti4.purse import savings, spendable
from starhall.bots.ti4.science import technology_worth
from starhall.bots.ti4.shipyard import order_at
from starhall.bots.ti4.strength import fleet_in, forecast, price_of
from starhall.games.ti4.components.box import (
    MECATOL_REX,
    PLANETS,
    SHIPS,
    SYSTEM_OF,
    SYSTEMS,
    TECHNOLOGIES,
    TYPE_OF,
)
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.galaxy import wormholes
from starhall.games.ti4.limits import berths, capacity
from starhall.games.ti4.placing import building_sites
from starhall.games.ti4.production import Works, grounds_from_space
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.tactical.stage import tactical
from starhall.games.ti4.units import areas_with, opponent


@judges("harrow", "ambush", "reclamation")
def always(at: Position, cue: Cue, _: str) -> float:
    return 3.0


@judges("mitosis", "yin_spinner", "floating_factory_2")
def one_infantry(at: Position, cue: Cue, planet: str) -> float:
    return reinforcement(at, planet, 1)


# Arborec.


@judges("duha_menaimon")
def duha_menaimon(at: Position, cue: Cue, _: str) -> float:
    return order_at(at, Works(cue.area, grounds_from_space(at.game, at.seat, cue.area), 5)).worth


@remembered
def _spread(at: Position, origin: PlanetId) -> tuple[float, PlanetId]:
    """Where one infantry from here is best sent, and the gain."""
    near = (SYSTEM_OF[origin], *at.links[SYSTEM_OF[origin]])
    sites = [it for it in building_sites(at.game, at.seat, "infantry") if SYSTEM_OF[it] in near]
    here = reinforcement(at, origin, 1) + 0.1
    return max(
        ((reinforcement(at, it, 1) + 0.3 * (not at.troops(it)) - here, it) for it in sites), default=(0, "")
    )


@judges("bioplasmosis")
def bioplasmosis(at: Position, cue: Cue, target: str) -> float:
    def gain(origin: PlanetId) -> float:
        gone = sum(it.startswith(f"unit:infantry:{origin}:") for it in cue.picked)
        return _spread(at, origin)[0] if gone < min(2, spare_troops(at, origin) - 1) else -1.0

    if cue.kind == "planet":
        return float(target == _spread(at, cue.picked[-1].split(":")[2])[1])
    return gain(target.split(":")[1]) if target else max(map(gain, at.me.planets), default=0.0)


# Creuss.


def hit_worth(at: Position, unit: str) -> float:
    """Of one hit on a ship that is named as `piece:area:seat`."""
    piece, _, owner = unit.split(":")
    if piece == TYPE_OF[piece] and sheet(at.game.players[int(owner)]).units[piece].sustain_damage:
        return 0.8 * edge_worth(at)
    return unit_harm(at, unit) + edge_worth(at)


@judges("dimensional_splicer")
def dimensional_splicer(at: Position, cue: Cue, unit: str) -> float:
    return hit_worth(at, unit)


def _gateway_worth(at: Position, system: SystemId) -> float:
    """One end belongs at the bot's best fleet, and the other among the planets that it wants."""
    fleets = [it for it in at.me.units if it in SYSTEMS]
    base = max(sorted(fleets), key=lambda it: fleet_in(at, at.seat, it).price, default=at.home)
    if {"alpha", "beta"}.isdisjoint(wormholes(at.game, base)) and base != at.home:
        return 3.0 * (system == base)
    near = [it for it in targets(at) if it.system == system and not it.power]
    return 0.15 * sum(it.planets / max(1.0, it.troops) for it in near) * (not wormholes(at.game, system))


@judges("wormhole_generator", "creuss_iff")
def place_a_wormhole(at: Position, cue: Cue, target: str) -> float:
    if cue.kind == "system":
        return _gateway_worth(at, target)
    placed = dict(at.game.wormhole_tokens).get(target)
    return 3.0 if placed is None else 2.0 - (placed in at.me.units)


# Mentak.


@judges("pillage")
def pillage(at: Position, cue: Cue, loot: str) -> float:
    return 1.5 if loot == "trade_good" else 1.2


# Muaat.


@judges("star_forge")
def star_forge(at: Position, cue: Cue, target: str) -> float:
    def forged(system: SystemId, unit: str) -> float:
        if unit == "destroyer":
            return free_ship(at, system, unit, 1.0)
        aboard = at.troops(system) + at.force(system).get("fighter", 0)
        return (
            1.6 + relief(at, system, unit, 2)
            if aboard + 2 <= capacity(at.me, system) + berths(at.me, system)
            else 0.0
        )

    if cue.kind == "unit_type":
        return forged(noun(cue.picked[0]), target)
    return max(forged(target, "destroyer"), forged(target, "fighter")) + _idle_token(at)


def _idle_token(at: Position) -> float:
    """A strategy token is cheap once there is nothing left to follow."""
    following = any(at.is_coming(it) for it in ("technology", "imperial", "warfare", "trade"))
    return 0.0 if following else 0.8 * at.me.pools["strategy"]


@judges("the_inferno")
def the_inferno(at: Position, cue: Cue, _: str) -> float:
    return sum(free_ship(at, it, "cruiser", 2.4) for it in areas_with(at.me, "flagship")) + _idle_token(at)


# Naalu.


@judges("foresight")
def foresight(at: Position, cue: Cue, refuge: str) -> float:
    action = tactical(at.game)
    ours, theirs = (fleet_in(at, it, action.system) for it in (at.seat, action.seat))
    odds = forecast(ours, theirs)
    held = sum(stake(at, it) for it in SYSTEMS[action.system].planets if it in at.me.planets)
    saved = odds.lost - 0.4 * odds.killed - odds.chance * held * bool(at.troops(action.system, action.seat))
    return saved - risk(at, refuge, at.force(action.system), {}) + 0.5 * min(0, fleet_room(at, refuge) - 2)


# Nekro.


@judges("technological_singularity", "galactic_threat")
def copy_a_technology(at: Position, cue: Cue, target: str) -> float:
    copies = dict(at.me.assimilated)
    if cue.kind == "outcome":
        return 5 * chances(at)[target] * (expected_votes(at)[0][target] > 0) - 2 * is_first_agenda(at)
    if cue.kind == "assimilator":
        return -technology_worth(at, copies[target]) if target in copies else 0.0
    worth = technology_worth(at, target)
    if TECHNOLOGIES[target].faction and len(copies) > 1:
        worth -= min(technology_worth(at, it) for it in copies.values())
    return worth


@judges("the_alastor")
def the_alastor(at: Position, cue: Cue, unit: str) -> float:
    """They all add their dice. An infantry is dearer to lose than a fighter, so it is seldom lost."""
    return 2.0 if not unit or unit.split(":")[1] in SYSTEMS or chance_to_win(at) < 0.95 else -1.0


# Saar.


@judges("chaos_mapping")
def chaos_mapping(at: Position, cue: Cue, system: str) -> float:
    return order_at(at, Works(system, grounds_from_space(at.game, at.seat, system), 1)).worth - 1


# Winnu.


@judges("hegemonic_trade_policy")
def hegemonic_trade_policy(at: Position, cue: Cue, planet: str) -> float:
    spent = planet in at.me.exhausted or planet in savings(at).planets
    return (PLANETS[planet].influence - PLANETS[planet].resources) * (0.2 if spent else 1.0)


@judges("lazax_gate_folding")
def lazax_gate_folding(at: Position, cue: Cue, _: str) -> float:
    return reinforcement(at, MECATOL_REX, 1)


# Yin.


@judges("indoctrination")
def indoctrination(at: Position, cue: Cue, _: str) -> float:
    return 1 + 2 * edge_worth(at) - (1.5 if spendable(at, "influence") >= 2 else 0.5 * at.point)


@judges("devotion", "impulse_core")
def martyrdom(at: Position, cue: Cue, unit: str) -> float:
    piece, system, owner = unit.split(":")
    enemy = opponent(at.game, at.seat)
    if int(owner) != at.seat or enemy is None:
        return hit_worth(at, unit)
    hits = [
        hit_worth(at, f"{it}:{system}:{enemy}")
        for it in at.force(system, enemy)
        if it in SHIPS and it != "fighter"
    ]
    # Before the first round the enemy picks the ship that is hit.
    hit = (max if cue.window == "after_space_round" else min)(hits, default=0.0)
    doomed = 0.3 + 0.7 * chance_to_win(at)
    return hit - doomed * price_of(at.units[piece]) - 0.6 * edge_worth(at)


# Yssaril.


@judges("stall_tactics")
def stall_tactics(at: Position, cue: Cue, _: str) -> float:
    """A spare card lets the bot move after its rivals have."""
    waiting = at.me.pools["tactic"] > 0 and any(not at.game.players[it].passed for it in at.rivals)
    return waiting * (0.35 * len(at.hand) - min(holding_worth(at, it) for it in at.hand))


@judges("mageon_implants", "spy_net")
def take_a_card(at: Position, cue: Cue, target: str) -> float:
    if cue.kind == "card":
        return holding_worth(at, target)
    return 3 + (
        0.2 * len(at.game.secrets[int(target)].action_cards) + at.enmity(int(target)) if target else 0
    )
