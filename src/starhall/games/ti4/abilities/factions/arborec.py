"""The Arborec."""

from collections import Counter

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_planet_for_infantry
from starhall.games.ti4.abilities.units import revives
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.galaxy import links
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.production import Works, can_produce, grounds_from_space, produce
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import count, redeploy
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
    """Each infantry is named, and then its new planet. They all go at once, so none goes twice."""
    seat, player, spreads = use.seat, game.players[use.seat], _spreads(game, use)
    left = Counter({origin: count(player, origin, "infantry") for origin in spreads})
    picked: list[str] = []
    moves: Counter[tuple[str, str]] = Counter()

    def ask(options: list[str]) -> str:
        about = {"number": len(picked), "picked": tuple(picked), "left": left.total()}
        picked.append(flow.ask(seat, "target", options, source="bioplasmosis", **about))
        return picked[-1]

    while (
        left.total() and (answer := ask([*(f"unit:infantry:{it}:{seat}" for it in +left), "done"])) != "done"
    ):
        origin = answer.split(":")[2]
        moves[origin, ask([f"planet:{it}" for it in spreads[origin]]).removeprefix("planet:")] += 1
        left[origin] -= 1
    for (origin, planet), number in moves.items():
        redeploy(player, flow, seat, origin, planet, "infantry", number)
    if not moves:
        flow.tell("declined", seat=seat, what="bioplasmosis")
    return []
