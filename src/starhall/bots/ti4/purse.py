"""What the bot sets aside for objectives, what that leaves to spend, and how it pays."""

from collections.abc import Mapping
from typing import NamedTuple

from starhall.bots.ti4.answering import answers, noun
from starhall.bots.ti4.goals import Goal, goals
from starhall.bots.ti4.notes import SUPPORT
from starhall.bots.ti4.position import Position, remembered
from starhall.games.ti4.components.box import CENTRE, PLANETS, SYSTEMS
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.economy import SPEND_TRADE_GOOD, Currency, budget, purse, trade_good_value, worth
from starhall.games.ti4.notes import in_hand, known_in_hand
from starhall.games.ti4.objectives import holds_home
from starhall.games.ti4.strategy_cards import TOKEN_PRICE
from starhall.games.ti4.tactical.invasion import CUSTODIANS_PRICE
from starhall.kernel.records import Prompt

TOKENS = "tactic_or_strategy_tokens"
TOKEN_WORTH = 2.6
FIRST_BID = 3
"""Before this round, goods are worth more than a point."""
SAVED = 20.0
"""What it costs to break into the savings."""


class Savings(NamedTuple):
    planets: frozenset[PlanetId] = frozenset()
    trade_goods: int = 0
    tokens: int = 0


def cheapest(
    price: int, values: Mapping[PlanetId, int], costs: Mapping[PlanetId, float], goods: list[float], each: int
) -> tuple[tuple[PlanetId, ...], int]:
    """The planets, and the number of trade goods worth `each`, that make up a price most cheaply."""
    ways: dict[int, tuple[float, tuple[PlanetId, ...]]] = {0: (0.0, ())}
    for planet, value in values.items():
        for paid, (cost, used) in list(ways.items()):
            total, dearer = min(price, paid + value), cost + costs[planet]
            if total not in ways or dearer < ways[total][0]:
                ways[total] = dearer, (*used, planet)
    needed = {paid: -(-(price - paid) // each) for paid in ways}
    enough = [paid for paid in ways if needed[paid] <= len(goods)] or [max(ways)]
    paid = min(enough, key=lambda it: ways[it][0] + sum(goods[: needed[it]]))
    return ways[paid][1], min(needed[paid], len(goods))


def use_of(planet: PlanetId) -> float:
    """What a ready planet is good for, at best."""
    card = PLANETS[planet]
    return max(card.resources, 0.75 * card.influence) + 0.2 * (card.specialty is not None)


def _set_aside(at: Position, saved: Savings, price: int, currency: Currency) -> Savings | None:
    values = {it: n for it, n in purse(at.game, at.seat, currency).items() if it not in saved.planets}
    goods, each = at.me.trade_goods - saved.trade_goods, trade_good_value(at.game, at.seat)
    if sum(values.values()) + goods * each < price:
        return None
    planets, spent = cheapest(price, values, {it: use_of(it) for it in values}, [1.1 * each] * goods, each)
    return Savings(saved.planets | set(planets), saved.trade_goods + spent, saved.tokens)


def _saving_for(at: Position, saved: Savings, goal: Goal) -> Savings | None:
    what, early = goal.test.what, at.game.round <= 2
    if goal.test.kind != "spend":
        return saved
    if what == TOKENS:
        spare = goal.have - saved.tokens - goal.need
        return saved._replace(tokens=saved.tokens + goal.need) if spare >= (2 if early else 0) else None
    if what == "trade_goods":
        total = saved.trade_goods + goal.need
        return saved._replace(trade_goods=total) if total <= goal.have else None
    return _set_aside(at, saved, goal.need, "resources" if what == "resources" else "influence")


def outlay(goal: Goal) -> float:
    """What scoring it uses up."""
    rates = {TOKENS: TOKEN_WORTH, "resources": 1.0, "influence": 0.7, "trade_goods": 1.0}
    return goal.need * rates.get(goal.test.what, 0.0)


def _hoard(at: Position, goal: Goal) -> int:
    """The trade goods to keep for a later round."""
    if goal.test.what not in ("resources", "influence"):
        return goal.need if goal.test.what == "trade_goods" else 0
    currency: Currency = "resources" if goal.test.what == "resources" else "influence"
    short = goal.need - sum(worth(at.game, at.seat, it, currency) for it in at.me.planets)
    return short if at.game.round > 2 and short <= 4 * goal.points else 0


def _support_fund(at: Position) -> int:
    """Nobody sells to a player within three points of winning. One Support can be had for the bot's own."""
    if not at.level.bid or at.game.round < FIRST_BID or at.lacks(at.seat) <= 3:
        return 0
    unsold = [it for it in at.rivals if f"{SUPPORT}:{it}" in known_in_hand(at.game, it, at.seat)]
    return at.level.bid * (len(unsold) > (f"{SUPPORT}:{at.seat}" in in_hand(at.game, at.seat)))


def _nears_the_custodians(at: Position) -> bool:
    if not (at.game.custodians and at.me.pools["tactic"]) or at.has("blood_ties"):
        return False
    return any(
        at.units[piece].capacity and at.distances[system][CENTRE] <= at.units[piece].move
        for system, here in at.me.units.items()
        if system in SYSTEMS and system not in at.me.tokens
        for piece in here
    )


@remembered
def savings(at: Position) -> Savings:
    """For the best objectives that can be scored in this round, and then for the custodians."""
    saved = Savings()
    if not at.level.plans or at.game.phase == "agenda":
        return saved
    public = [goal for goal in goals(at) if goal.public]
    slots = holds_home(at.game, at.seat) * (1 + at.holds_ready("imperial"))
    for goal in sorted(public, key=lambda it: outlay(it) - it.points * at.point):
        if slots and goal.met and (more := _saving_for(at, saved, goal)) is not None:
            saved, slots = more, slots - 1
    if _nears_the_custodians(at):
        saved = _set_aside(at, saved, CUSTODIANS_PRICE, "influence") or saved
    hoard = max([_support_fund(at), *(_hoard(at, goal) for goal in public)])
    return saved._replace(trade_goods=max(saved.trade_goods, min(hoard, at.me.trade_goods)))


def spare_goods(at: Position) -> int:
    return at.me.trade_goods - savings(at).trade_goods


@remembered
def spendable(at: Position, currency: Currency) -> int:
    kept = savings(at).planets
    goods = spare_goods(at) * trade_good_value(at.game, at.seat)
    return goods + sum(n for it, n in purse(at.game, at.seat, currency).items() if it not in kept)


@remembered
def token_fund(at: Position) -> int:
    """The resources of planets that are better kept for their influence, until Leadership is played."""
    if not (at.level.plans and (at.is_coming("leadership") or at.holds_ready("leadership"))):
        return 0
    ready = [PLANETS[it] for it in purse(at.game, at.seat, "influence") if it not in savings(at).planets]
    kept = [it for it in ready if it.influence > it.resources]
    return sum(it.resources for it in kept) if sum(it.influence for it in kept) >= TOKEN_PRICE else 0


def spare_tokens(at: Position) -> int:
    """Of the tactic and strategy pools together."""
    return at.me.pools["tactic"] + at.me.pools["strategy"] - savings(at).tokens


def can_lift_custodians(at: Position) -> bool:
    return at.has("blood_ties") or budget(at.game, at.seat, "influence") >= CUSTODIANS_PRICE


@answers("pay")
def pay(at: Position, prompt: Prompt) -> str:
    about = prompt.context
    saved = Savings() if about["purpose"] in ("objective", "custodians") else savings(at)
    planets = [noun(it) for it in prompt.options if it.startswith("exhaust:")]
    values = {it: worth(at.game, at.seat, it, about["currency"]) for it in planets}
    rate = 0.01 if at.game.phase == "status" else 1.0  # They are about to be readied.
    costs = {it: rate * use_of(it) + SAVED * (it in saved.planets) for it in planets}
    left = at.me.trade_goods - about["trade_goods"] if SPEND_TRADE_GOOD in prompt.options else 0
    each = about["trade_good_value"]
    goods = [1.3 * each + SAVED * (left - spent <= saved.trade_goods) for spent in range(left)]
    chosen, _ = cheapest(about["price"] - about["paid"], values, costs, goods, each)
    return f"exhaust:{chosen[0]}" if chosen else SPEND_TRADE_GOOD if left else prompt.options[0]
