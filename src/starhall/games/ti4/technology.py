"""Researching technology."""

from collections import Counter
from itertools import combinations
from typing import TypeAlias

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import PLANETS, TECHNOLOGIES
from starhall.games.ti4.components.records import Color
from starhall.games.ti4.economy import ask_payment, budget, exhaust, pay, ready_planets, worth
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, plus, step
from starhall.games.ti4.timing import tidy, window
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps

Way: TypeAlias = tuple[str, ...]
"""The planets and laws to exhaust for the prerequisites that are missing."""


def ways_to_research(game: Imperium, seat: Seat, price: int) -> dict[str, list[Way]]:
    """A planet gives its specialty or its resources, never both."""
    player = game.players[seat]
    spare = budget(game, seat, "resources") - price
    if spare < 0 or player.eliminated:
        return {}
    aids: dict[str, Color] = {it: color for it in ready_planets(player) if (color := PLANETS[it].specialty)}
    resources = {planet: worth(game, seat, planet, "resources") for planet in aids}
    aids.update(modifiers.research_teams(game, seat, ()))
    owned, found = sheet(player), {}
    for name in owned.researchable:
        technology = TECHNOLOGIES[name]
        missing = {
            color: lack for color, n in technology.requires.items() if (lack := n - owned.colors[color]) > 0
        }
        needed = sum(missing.values()) - modifiers.prerequisites_waived(game, seat, 0, technology)
        ways = [
            way
            for way in combinations([aid for aid, color in aids.items() if color in missing], max(needed, 0))
            if all(number <= missing[color] for color, number in Counter(aids[aid] for aid in way).items())
            and sum(resources.get(aid, 0) for aid in way) <= spare
        ]
        if ways:
            found[name] = ways
    return found


@step
def research(game: Imperium, flow: Flow, seat: Seat, price: int) -> Steps:
    ways = ways_to_research(game, seat, price)
    if not ways:
        return []
    answer = flow.ask(seat, "research", [*(f"research:{it}" for it in ways), PASS], price=price, ways=ways)
    if answer == PASS:
        flow.tell("declined", seat=seat, what="research")
        return []
    technology = answer.removeprefix("research:")
    aids = _ask_aids(flow, seat, technology, ways[technology])
    payment = ask_payment(game, flow, seat, price, "resources", "research", spared=tuple(aids))
    exhaust(game, flow, seat, [aid for aid in aids if aid in PLANETS])
    for law in aids:
        if law in game.laws:
            game.laws[law] = replace(game.laws[law], exhausted=True)
            flow.tell("used", seat=seat, source=law, targets=[])
    pay(game, flow, seat, payment)
    gain_technology(game, flow, seat, technology)
    return [window("after_research", seat=seat, subject=technology), tidy()]


def _ask_aids(flow: Flow, seat: Seat, technology: str, ways: list[Way]) -> list[str]:
    picked: list[str] = []
    while len(picked) < len(ways[0]):
        options = dict.fromkeys(f"exhaust:{aid}" for way in ways for aid in way if aid not in picked)
        about = {"technology": technology, "left": len(ways[0]) - len(picked), "picked": tuple(picked)}
        picked.append(flow.ask(seat, "specialty", list(options), **about).removeprefix("exhaust:"))
        ways = [way for way in ways if picked[-1] in way]
    return picked


def gain_technology(game: Imperium, flow: Flow, seat: Seat, technology: str) -> None:
    player = game.players[seat]
    player.technologies = plus(player.technologies, technology)
    flow.tell("gained_technology", seat=seat, technology=technology)
