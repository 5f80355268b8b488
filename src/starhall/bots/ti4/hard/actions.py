"""Whole actions to choose among, each with the ships that it sends."""

from collections.abc import Iterator
from typing import NamedTuple

from starhall.bots.ti4.answering import noun
from starhall.bots.ti4.campaign import activation_cost, good_sorties
from starhall.bots.ti4.convoys import Convoy, orders
from starhall.bots.ti4.judging import Cue, option_worth
from starhall.bots.ti4.landings import wanted_planets
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import spare_tokens
from starhall.bots.ti4.sorties import Sortie, best_of, best_sortie, sorties_to
from starhall.bots.ti4.turns import urgency
from starhall.games.ti4.components.box import CENTRE
from starhall.games.ti4.galaxy import home_system
from starhall.games.ti4.tactical.routes import Navigator
from starhall.kernel.records import DONE, PASS, Prompt


class Plan(NamedTuple):
    worth: float
    """By rule of thumb, in resources."""
    option: str
    convoy: Convoy | None = None
    """What moves, in a tactical action."""
    pressing: bool = False
    """It is played out however little it seems to be worth."""


def _best_sorties(at: Position, sorties: list[Sortie], most: int) -> list[Sortie]:
    """By the exact odds. Each sends other ships than the ones before."""
    found: list[Sortie] = []
    while sorties and len(found) < most:
        found.append(best := best_of(at, sorties))
        ships = [flight.route for flight in best.convoy]
        sorties = [it for it in sorties if [flight.route for flight in it.convoy] != ships]
    return found


def _pressing(at: Position, systems: list[str]) -> list[Sortie]:
    """The best landing on Mecatol Rex, and on the home of each rival who could win in this round."""
    homes = [home_system(at.game.players[it]) for it in at.rivals if at.lacks(it) <= 4]
    navigator, found = Navigator(at.game, at.seat), []
    for system in (CENTRE, *homes):
        if system in systems and (system == CENTRE or wanted_planets(at, system)):
            routes = navigator.routes(system).get(system, [])
            landings = [
                it
                for it in sorties_to(at, system, routes)
                if any(piece == "infantry" for _, cargo in it.convoy for piece, _ in cargo)
            ]
            found += [it for it in _best_sorties(at, landings, 1) if it.worth > -at.point]
    return found


def _activations(at: Position, systems: list[str], wide: bool) -> list[Plan]:
    cost = activation_cost(at)
    good = good_sorties(at, systems, 0.0, 2.2) if wide else good_sorties(at, systems, cost)
    by_system: dict[str, list[Sortie]] = {}
    for sortie in sorted(good, key=lambda it: -it.worth):
        by_system.setdefault(sortie.system, []).append(sortie)
    kept = [
        sortie
        for rank, sorties in enumerate(list(by_system.values())[: 5 if wide else 3])
        for sortie in _best_sorties(at, sorties, 1 + (wide and rank < 2))
    ]
    pressing = _pressing(at, systems) if wide else []
    drafted = {(it.system, it.convoy) for it in kept}
    kept += [it for it in pressing if (it.system, it.convoy) not in drafted]
    worths = [at.blur(it.worth - cost) for it in kept]
    # A token locks the ships in, so a dock waits until they have left.
    for place, dock in enumerate(kept if min(at.me.pools["tactic"], spare_tokens(at)) > 1 else ()):
        leaving = [
            other
            for other, it in enumerate(kept)
            if worths[other] > 0 and any(route.path[0] == dock.system for route, _ in it.convoy)
        ]
        if dock.production and leaving:
            first = max(leaving, key=worths.__getitem__)
            worths[first] = max(worths[first], worths[place])
            worths[place] = min(worths[place], worths[first]) - 0.5 * kept[first].worth
    urgent = {it.system for it in pressing}
    return [
        Plan(max(worth, 1.0) if worth > 0 else worth, f"activate:{it.system}", it.convoy, it.system in urgent)
        for worth, it in zip(worths, kept, strict=True)
    ]


def actions(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    systems = []
    for option in prompt.options:
        if option in (PASS, DONE):
            yield Plan(0.0, option)
        elif option.startswith("strategic:"):
            yield Plan(0.01 + urgency(at, noun(option)), option)
        elif option.startswith("activate:"):
            systems.append(noun(option))
        else:
            yield Plan(option_worth(at, option, Cue("action", at.seat)) - 0.01, option)
    if systems:
        yield from _activations(at, systems, wide)


def moves(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    """Only those that begin with what has been picked."""
    about = prompt.context
    picked = list(about["picked"])
    sorties = sorties_to(at, about["system"], about["routes"])
    fitting = [it for it in sorties if orders(it.convoy)[: len(picked)] == picked]
    for sortie in _best_sorties(at, fitting, 3 if wide else 1):
        yield Plan(sortie.worth, [*orders(sortie.convoy), DONE][len(picked)], sortie.convoy)


def other_activations(at: Position, prompt: Prompt, drafted: list[Plan]) -> Iterator[Plan]:
    """The best that can be made of each activation that is not drafted, for a person who may choose it."""
    reach, known = Navigator(at.game, at.seat).routes(), {it.option for it in drafted}
    for option in prompt.options:
        if option.startswith("activate:") and option not in known:
            best = best_sortie(at, noun(option), reach.get(noun(option), []))
            yield Plan(best.worth - activation_cost(at), option, best.convoy)
