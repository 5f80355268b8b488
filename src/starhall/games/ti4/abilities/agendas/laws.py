"""The laws that are voted for or against, and bind everyone."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.agendas.common import (
    aftermath,
    await_next_round,
    discard_hands,
    give_up_units,
)
from starhall.games.ti4.ability import Use, must
from starhall.games.ti4.agenda_phase import outcome_of, voters
from starhall.games.ti4.command import change_pool, fleet_pool_cap, place_token, spare_tokens
from starhall.games.ti4.components.box import (
    NON_FIGHTER_SHIPS,
    PLANETS,
    SYSTEM_OF,
    TECHNOLOGIES,
    UNIT_TYPES,
    UNITS,
)
from starhall.games.ti4.components.records import Area, PlanetId, Technology, Unit
from starhall.games.ti4.economy import exhaust, ready_planets
from starhall.games.ti4.galaxy import common_links, home_system, systems, systems_with_ships, wormholes
from starhall.games.ti4.hands import discard, hand
from starhall.games.ti4.seats import speaker_order
from starhall.games.ti4.sheet import true_technologies
from starhall.games.ti4.state import Imperium, Player
from starhall.games.ti4.units import areas_with, destroy, located, of_type, pieces
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


@must(
    "anti_intellectual_revolution",
    "after_research",
    when=lambda game, use: located(game.players[use.seat], NON_FIGHTER_SHIPS),
)
def anti_intellectual_revolution(game: Imperium, flow: Flow, use: Use) -> Steps:
    ships = located(game.players[use.seat], NON_FIGHTER_SHIPS)
    return [give_up_units(use.seat, tuple(ships), 1, "anti_intellectual_revolution")]


@outcome_of("anti_intellectual_revolution", "against")
def revolution_put_down(game: Imperium, flow: Flow, elected: str) -> Steps:
    return await_next_round(game, "anti_intellectual_revolution", speaker_order(game))


@must(
    "anti_intellectual_revolution",
    "start_strategy_phase",
    needs="anti_intellectual_revolution_aftermath",
    when=lambda game, use: (
        true_technologies(game.players[use.seat]) and ready_planets(game.players[use.seat])
    ),
    quiet=True,
)
def anti_intellectual_revolution_aftermath(game: Imperium, flow: Flow, use: Use) -> Steps:
    player = game.players[use.seat]
    about = {"source": "anti_intellectual_revolution", "number": 0}
    planets = flow.pick(
        use.seat, "target", "planet", ready_planets(player), len(true_technologies(player)), **about
    )
    exhaust(game, flow, use.seat, planets)
    return []


@modifiers.may_bombard.by("conventions_of_war")
def conventions_of_war(game: Imperium, seat: Seat, allowed: bool, planet: PlanetId) -> bool:
    return allowed and PLANETS[planet].trait != "cultural"


@outcome_of("conventions_of_war", "against")
def conventions_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    return discard_hands(game, flow, voters(game, "against"))


modifiers.wormholes_closed.by("enforced_travel_ban")


@outcome_of("enforced_travel_ban", "against")
def travel_ban_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    ends = [system for system in systems(game) if wormholes(game, system)]
    for seat in speaker_order(game):
        player, adjacent = game.players[seat], common_links(game)
        near = {it for system in ends for it in (system, *adjacent[system])}
        for planet in areas_with(player, "pds"):
            if SYSTEM_OF[planet] in near:
                destroy(game, flow, seat, planet, pieces(player, planet, of_type("pds")))
    return []


@modifiers.hand_limit.by("executive_sanctions")
def executive_sanctions(game: Imperium, seat: Seat, limit: int) -> int:
    return min(limit, 3)


@outcome_of("executive_sanctions", "against")
def sanctions_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    for seat in speaker_order(game):
        if cards := hand(game, seat):
            discard(game, flow, seat, [flow.chance.choice(cards)])
    return []


@modifiers.fleet_pool_cap.by("fleet_regulations")
def fleet_regulations(game: Imperium, seat: Seat, cap: int) -> int:
    return min(cap, 4)


@outcome_of("fleet_regulations", "against")
def regulations_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    for seat in speaker_order(game):
        player = game.players[seat]
        if spare_tokens(player) and player.pools["fleet"] < fleet_pool_cap(game, seat):
            change_pool(game, flow, seat, "fleet", 1)
    return []


@modifiers.structure_limit.by("homeland_defense_act")
def homeland_defense_act(game: Imperium, seat: Seat, limit: int, unit: str) -> int:
    return UNIT_TYPES[unit].plastic if unit == "pds" else limit


@outcome_of("homeland_defense_act", "against")
def defense_act_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [
        give_up_units(seat, tuple(located(game.players[seat], of_type("pds"))), 1, "homeland_defense_act")
        for seat in speaker_order(game)
    ]


def _is_war_sun(technology: Technology) -> bool:
    return technology.unit is not None and UNITS[technology.unit].type == "war_sun"


def _has_schematics(player: Player) -> bool:
    """A war sun that is printed on a faction sheet is no technology (AGE-19)."""
    return any(_is_war_sun(TECHNOLOGIES[name]) for name in player.technologies)


@modifiers.prerequisites_waived.by("publicize_weapon_schematics")
def public_schematics(game: Imperium, seat: Seat, waived: int, technology: Technology) -> int:
    known = _is_war_sun(technology) and any(map(_has_schematics, game.players))
    return waived + sum(technology.requires.values()) if known else waived


@modifiers.may_sustain.by("publicize_weapon_schematics")
def known_weakness(game: Imperium, seat: Seat, able: bool, area: Area, unit: Unit) -> bool:
    return able and unit.type != "war_sun"


@outcome_of("publicize_weapon_schematics", "against")
def schematics_kept(game: Imperium, flow: Flow, elected: str) -> Steps:
    return discard_hands(game, flow, [it for it in speaker_order(game) if _has_schematics(game.players[it])])


@modifiers.production_batch.by("regulated_conscription")
def regulated_conscription(game: Imperium, seat: Seat, batch: int) -> int:
    return 1


modifiers.has_one_vote.by("representative_government")
aftermath("representative_government", lambda game, seat, planet: PLANETS[planet].trait == "cultural")


@outcome_of("representative_government", "against")
def representation_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    return await_next_round(game, "representative_government", voters(game, "against"))


@modifiers.may_cross.by("shared_research")
def shared_research(game: Imperium, seat: Seat, allowed: bool, anomaly: str) -> bool:
    return allowed or anomaly == "nebula"


@outcome_of("shared_research", "against")
def research_withheld(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [place_token(seat, home_system(game.players[seat])) for seat in speaker_order(game)]


modifiers.wormholes_joined.by("wormhole_reconstruction")


@outcome_of("wormhole_reconstruction", "against")
def reconstruction_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [
        place_token(seat, system)
        for seat in speaker_order(game)
        for system in systems_with_ships(game.players[seat])
        if wormholes(game, system)
    ]
