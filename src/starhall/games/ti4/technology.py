"""Researching technology."""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.command import gain_tokens
from starhall.games.ti4.components.box import PLANETS, TECHNOLOGIES
from starhall.games.ti4.components.records import Color
from starhall.games.ti4.economy import (
    ask_payment,
    budget,
    can_pay_both,
    exhaust,
    pay,
    purse,
    ready_planets,
    trade_good_value,
    worth,
)
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, minus, plus, step
from starhall.games.ti4.timing import tidy, window
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps

Way: TypeAlias = tuple[str, ...]
"""The planets, laws or technology to exhaust for the prerequisites that are missing."""

TOKENS = "tokens"


def ways_to_research(game: Imperium, seat: Seat, price: int) -> dict[str, list[Way]]:
    return dict(_ways(game, seat, price))


def _ways(game: Imperium, seat: Seat, price: int) -> Iterator[tuple[str, list[Way]]]:
    """A planet gives its specialty or its resources, never both."""
    player = game.players[seat]
    spare = budget(game, seat, "resources") - price
    if spare < 0 or player.eliminated:
        return
    aids: dict[str, Color] = {it: color for it in ready_planets(player) if (color := PLANETS[it].specialty)}
    resources = {planet: worth(game, seat, planet, "resources") for planet in aids}
    aids.update(modifiers.research_teams(game, seat, ()))
    shortcuts, waives = _shortcuts(game, seat, price), modifiers.prerequisites_waived.acts_on(game, seat)
    for name, missing in sheet(player).missing.items():
        needed = len(missing)
        if waives:
            needed -= modifiers.prerequisites_waived(game, seat, 0, TECHNOLOGIES[name])
        if needed <= 0:
            yield name, [()]
        elif aids or shortcuts:
            ways = [
                way
                for way in combinations([aid for aid, color in aids.items() if color in missing], needed)
                if not minus(tuple(aids[aid] for aid in way), *missing)
                and sum(resources.get(aid, 0) for aid in way) <= spare
            ]
            if ways or shortcuts:
                yield name, ways + shortcuts


def _shortcuts(game: Imperium, seat: Seat, price: int) -> list[Way]:
    if not (fees := modifiers.research_shortcuts(game, seat, ())):
        return []
    goods = [trade_good_value(game, seat)] * game.players[seat].trade_goods
    values = [*purse(game, seat, "resources").values(), *goods]
    return [(it,) for it, fee in fees if can_pay_both(values, fee, price)]


def can_research(game: Imperium, seat: Seat, price: int) -> bool:
    if modifiers.tokens_for_research(game, seat, 0):
        return budget(game, seat, "resources") >= price and not game.players[seat].eliminated
    return any(_ways(game, seat, price))


@step
def research(game: Imperium, flow: Flow, seat: Seat, price: int) -> Steps:
    tokens = modifiers.tokens_for_research(game, seat, 0)
    ways = {} if tokens else ways_to_research(game, seat, price)
    options = [TOKENS] if tokens and can_research(game, seat, price) else [f"research:{it}" for it in ways]
    if not options:
        return []
    answer = flow.ask(seat, "research", [*options, PASS], price=price, ways=ways, tokens=tokens)
    if answer == PASS:
        flow.tell("declined", seat=seat, what="research")
        return []
    if answer == TOKENS:
        pay(game, flow, seat, ask_payment(game, flow, seat, price, "resources", "research"))
        flow.tell("forwent_research", seat=seat)
        return [gain_tokens(seat, tokens)]
    technology = answer.removeprefix("research:")
    aids = _ask_aids(flow, seat, technology, ways[technology])
    fee = sum(fee for shortcut, fee in modifiers.research_shortcuts(game, seat, ()) if shortcut in aids)
    first = ask_payment(game, flow, seat, fee, "resources", "prerequisites", reserve=price)  # FAC-13
    spent = (*aids, *first.planets)
    payment = ask_payment(
        game, flow, seat, price, "resources", "research", spared=spent, spent_goods=first.trade_goods
    )
    exhaust(game, flow, seat, [aid for aid in aids if aid in PLANETS])
    for aid in aids:
        if aid in game.laws:
            game.laws[aid] = replace(game.laws[aid], exhausted=True)
        elif aid in TECHNOLOGIES:
            game.players[seat].exhausted = plus(game.players[seat].exhausted, aid)
        if aid not in PLANETS:
            flow.tell("used", seat=seat, source=aid, targets=[])
    pay(game, flow, seat, first)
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
