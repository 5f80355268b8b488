"""The plans worth weighing at each kind of prompt, with what each is worth by rule of thumb."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from starhall.bots.ti4.answering import DONE, noun
from starhall.bots.ti4.campaign import activation_cost, good_sorties
from starhall.bots.ti4.combat import flight_worth
from starhall.bots.ti4.convoys import Convoy, orders
from starhall.bots.ti4.council import ballot_worth, best_ballot
from starhall.bots.ti4.goals import goals
from starhall.bots.ti4.judging import Cue, option_worth
from starhall.bots.ti4.landings import garrison, wanted_planets
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.purse import TOKEN_WORTH, spare_tokens, spendable
from starhall.bots.ti4.science import aid_cost, technology_worth
from starhall.bots.ti4.shipyard import lock_cost, site_worth
from starhall.bots.ti4.sorties import Sortie, best_of, best_sortie, sorties_to, space_odds
from starhall.bots.ti4.strategy import (
    card_worth,
    secondary_worth,
    secret_worth,
    shelter_worth,
    strategy_token_cost,
    unlocking_worth,
)
from starhall.bots.ti4.tokens import spare_influence, token_goal
from starhall.bots.ti4.trade import offer_worth
from starhall.bots.ti4.turns import urgency
from starhall.games.ti4.agenda_phase import ABSTAIN
from starhall.games.ti4.components.box import AREAS_OF, CENTRE, MECATOL_REX, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.economy import purse
from starhall.games.ti4.galaxy import home_system
from starhall.games.ti4.strategy_cards import FOLLOWED_RESEARCH
from starhall.games.ti4.tactical.routes import Navigator
from starhall.games.ti4.technology import TOKENS
from starhall.kernel.records import PASS, Prompt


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
    kept += [it for it in pressing if (it.system, it.convoy) not in [(k.system, k.convoy) for k in kept]]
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


def _actions(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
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


def _moves(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    """Only those that begin with what has been picked."""
    about = prompt.context
    picked = list(about["picked"])
    sorties = sorties_to(at, about["system"], about["routes"])
    fitting = [it for it in sorties if orders(it.convoy)[: len(picked)] == picked]
    for sortie in _best_sorties(at, fitting, 3 if wide else 1):
        yield Plan(sortie.worth, [*orders(sortie.convoy), DONE][len(picked)], sortie.convoy)


@remembered
def throne_chance(at: Position) -> float:
    """Of taking Mecatol Rex in this round, with the fleets in range."""
    if MECATOL_REX in at.me.planets:
        return 1.0
    ships, troops, boost = dict(at.force(CENTRE)), at.troops(CENTRE), at.has("gravity_drive")
    for system, here in at.me.units.items():
        if system in SYSTEMS and system != CENTRE:
            distance, room = at.distances[system][CENTRE], 0
            for piece, number in here.items():
                unit = at.units[piece]
                if unit.move + (boost and unit.capacity > 1) >= distance:
                    ships[piece] = ships.get(piece, 0) + number
                    room += unit.capacity * number
            troops += min(room, sum(at.troops(it) for it in AREAS_OF[system]))
    if at.game.custodians and sum(purse(at.game, at.seat, "influence").values()) + at.me.trade_goods < 6:
        return 0.0
    landing = min(1.0, max(0.0, (troops - 0.7 * garrison(at, MECATOL_REX)) / 2))
    return 0.8 * landing * space_odds(at, CENTRE, ships).chance


@remembered
def pick_worth(at: Position, card: str) -> float:
    """Unlike `normal`, it takes Imperial for what it is about to win, and Politics to get Imperial next."""
    worth = card_worth(at, card) + at.game.strategy_goods.get(card, 0)
    if card == "imperial":
        worth += at.point * throne_chance(at) * (MECATOL_REX not in at.me.planets)
        likely = [it for it in goals(at) if it.public and it.need - it.have <= 1]
        worth += 0.25 * at.point * (len(likely) > 1) + 0.15 * at.point * (len(likely) > 2)
    elif card == "politics" and at.lacks(at.seat) > 2:
        worth += 0.35 * at.point * throne_chance(at)
    return worth + 2 * (card in ("technology", "warfare"))


def _picks(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(at.blur(pick_worth(at, noun(it))), it) for it in prompt.options)


def _following(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    card = prompt.context["card"]
    worth = secondary_worth(at, card) - (strategy_token_cost(at) if prompt.context["cost"] else -1.0)
    if card == "imperial" and at.game.round <= 2:
        worth -= 0.5 * secret_worth(at)
    if card not in ("imperial", "technology"):
        worth -= 1.5
    yield Plan(0.0, PASS)
    yield Plan(at.blur(worth), "follow")


def _research(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    price, ways = prompt.context["price"], prompt.context["ways"]
    if TOKENS in prompt.options:
        return
    cost: float = 0.7 * price + at.point * (price > spendable(at, "resources"))
    if price == FOLLOWED_RESEARCH or not price:
        cost = -at.point  # The token is spent, and the choice to pay was made with it.
    for option in prompt.options:
        if option == PASS:
            yield Plan(0.0, PASS)
        else:
            aids = min(sum(aid_cost(at, aid) for aid in way) for way in ways[noun(option)])
            yield Plan(at.blur(technology_worth(at, noun(option))) - aids - cost, option)


def _purchases(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    held = at.me.pools["tactic"] + at.me.pools["strategy"] + prompt.context["free"]
    wanted = min(spare_influence(at) // prompt.context["price"], max(0, 8 + token_goal(at) - held))
    return (Plan(-0.7 * TOKEN_WORTH * abs(int(noun(it)) - wanted), it) for it in prompt.options)


def _sites(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    for option in prompt.options:
        if option.startswith("build:"):
            _, unit, planet = option.split(":")
            cost = lock_cost(at, SYSTEM_OF[planet]) if prompt.context["token"] else 0.0
            yield Plan(site_worth(at, unit, planet) - cost, option)


def _recalls(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(unlocking_worth(at, noun(it)), it) for it in prompt.options)


def _shelters(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(shelter_worth(at, noun(it)), it) for it in prompt.options if at.game.options.errata)


def _retreats(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(flight_worth(at) * (it == "retreat"), it) for it in prompt.options)


def _ballots(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    """Unless a deal has bound the vote."""
    most, (worth, best) = prompt.context["votes"], best_ballot(at)
    for option in prompt.options if wide and f"vote:{best}" in prompt.options else ():
        if option == ABSTAIN:
            yield Plan(0.0, option)
        elif noun(option) == best:
            yield Plan(worth, option)
        else:
            yield Plan(min(worth - 0.01, ballot_worth(at, noun(option), most)), option)


def _replies(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    """The network sees neither notes nor promises, so it only turns down a deal that clearly harms."""
    other = prompt.context["seat"]
    offer = next(it for it in at.game.offers if (it.seat, it.partner) == (other, at.seat))
    if offer.promise is None and (worth := offer_worth(at, offer)) > 0:
        yield Plan(worth + 0.3 * at.point, f"accept:{other}")
        yield Plan(0.0, f"decline:{other}")


DRAFTERS: dict[str, Callable[[Position, Prompt, bool], Iterator[Plan]]] = {
    "action": _actions,
    "move": _moves,
    "strategy_card": _picks,
    "follow": _following,
    "research": _research,
    "buy_tokens": _purchases,
    "construct": _sites,
    "recall_token": _recalls,
    "diplomacy": _shelters,
    "announce_retreat": _retreats,
    "vote": _ballots,
    "offer": _replies,
}


def other_activations(at: Position, prompt: Prompt, drafted: list[Plan]) -> Iterator[Plan]:
    """The best that can be made of each activation that is not drafted, for a person who may choose it."""
    reach, known = Navigator(at.game, at.seat).routes(), {it.option for it in drafted}
    for option in prompt.options:
        if option.startswith("activate:") and option not in known:
            best = best_sortie(at, noun(option), reach.get(noun(option), []))
            yield Plan(best.worth - activation_cost(at), option, best.convoy)


def plans(at: Position, prompt: Prompt, wide: bool) -> list[Plan]:
    """The best first, and none for a prompt that is left to `normal`. `wide` adds the less likely ones."""
    draft = DRAFTERS.get(prompt.kind)
    return sorted(draft(at, prompt, wide), key=lambda it: -it.worth) if draft else []
