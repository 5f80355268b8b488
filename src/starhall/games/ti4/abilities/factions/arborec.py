"""The Arborec."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import relocate
from starhall.games.ti4.abilities.targets import a_planet_for_infantry
from starhall.games.ti4.abilities.units import revives
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.galaxy import links
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.production import Works, can_produce, grounds_from_space, produce
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import count
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps

DUHA_MENAIMON_OUTPUT = 5

revives("letani_warrior_2", on=6)
modifiers.docks_make_no_infantry.by("mitosis")


@must("mitosis", "start_status_phase", choose=[a_planet_for_infantry])
def mitosis(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "infantry", 1)]


def _flagship_works(game: Imperium, use: Use) -> Works | None:
    """Not the Production ability, so Sarween Tools does not help (FAC-2)."""
    system = use.trigger.area
    if not count(game.players[use.seat], system, "flagship"):
        return None
    return Works(system, grounds_from_space(game, use.seat, system), DUHA_MENAIMON_OUTPUT)


@may(
    "duha_menaimon",
    "after_activation",
    when=lambda game, use: can_produce(game, use.seat, _flagship_works(game, use)),
)
def duha_menaimon(game: Imperium, flow: Flow, use: Use) -> Steps:
    works = _flagship_works(game, use)
    return [produce(use.seat, works)] if works else []


def _spreads(game: Imperium, use: Use) -> dict[str, list[str]]:
    """For each planet with infantry, the other planets that they can reach."""
    player, adjacent = game.players[use.seat], links(game, use.seat)
    sites = building_sites(game, use.seat, "infantry")
    near = {
        origin: [
            it
            for it in sites
            if it != origin and SYSTEM_OF[it] in (SYSTEM_OF[origin], *adjacent[SYSTEM_OF[origin]])
        ]
        for origin in player.planets
        if count(player, origin, "infantry")
    }
    return {origin: planets for origin, planets in near.items() if planets}


@may("bioplasmosis", "end_status_phase", when=_spreads)
def bioplasmosis(game: Imperium, flow: Flow, use: Use) -> Steps:
    player, spreads = game.players[use.seat], _spreads(game, use)
    infantry = [f"infantry:{origin}" for origin in spreads for _ in range(count(player, origin, "infantry"))]
    relocate(game, flow, use, infantry, spreads, len(infantry))
    return []
