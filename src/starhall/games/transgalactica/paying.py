"""Costs, and the ways to pay them. A credit makes up for ore or energy that is short (T11)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from operator import sub
from typing import Any

from msgspec.structs import replace

from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import ITEMS, RESOURCES, Cost
from starhall.games.transgalactica.state import Galaxy, Player, Stock, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

Costs = tuple[Cost, ...]
"""Any one of them will do."""


@lru_cache(maxsize=4096)
def spelt(bundle: Stock) -> str:
    return "+".join(f"{count}{item}" for item, count in zip(ITEMS, bundle, strict=True) if count) or "nothing"


@lru_cache(maxsize=64)
def bundles(count: int) -> tuple[Stock, ...]:
    """Each way to pick so many resources."""
    picks = combinations_with_replacement(RESOURCES, count)
    return tuple(Stock(*map(it.count, RESOURCES)) for it in picks)


@lru_cache(maxsize=4096)
def less(stock: Stock, paid: Stock) -> Stock:
    return Stock._make(map(sub, stock, paid))


@lru_cache(maxsize=1 << 15)
def ways(stock: Stock, costs: Costs) -> tuple[Stock, ...]:
    """What could be handed over. For a resource of one's choice, no more credits are spent than must be."""
    found: list[Stock] = []
    for cost in costs:
        possible = []
        for chosen in bundles(cost.any):
            ore, energy, alien = cost.ore + chosen.ore, cost.energy + chosen.energy, cost.alien + chosen.alien
            credit = cost.credit + max(0, ore - stock.ore) + max(0, energy - stock.energy)
            if alien <= stock.alien and credit <= stock.credit:
                possible.append(Stock(min(ore, stock.ore), min(energy, stock.energy), alien, credit))
        if len(possible) < 2:
            found += possible
            continue
        found += [
            it
            for it in possible
            if not any(other.alien == it.alien and other.credit < it.credit for other in possible)
        ]
    return tuple(dict.fromkeys(found))


def discounted(game: Galaxy, player: Player, costs: Costs, purpose: str) -> Costs:
    for _, power in game.powers(player).get("discount", ()):
        if power.applies_to == purpose and power.cost is not None:
            costs = _reduced(costs, power.cost)
    return costs


@lru_cache(maxsize=1024)
def _reduced(costs: Costs, discount: Cost) -> Costs:
    kinds = (*ITEMS, "any")
    found: dict[Cost, None] = {}
    for cost in costs:
        for chosen in bundles(discount.any):
            off = {it: getattr(discount, it) + getattr(chosen, it) for it in ITEMS}
            found[replace(cost, **{it: max(0, getattr(cost, it) - off[it]) for it in ITEMS})] = None
        if cost.any and discount.any:
            rest = _reduced((replace(cost, any=cost.any - 1),), replace(discount, any=discount.any - 1))
            found |= dict.fromkeys(rest)

    def dearer(one: Cost, other: Cost) -> bool:
        return one != other and all(getattr(one, it) >= getattr(other, it) for it in kinds)

    return tuple(it for it in found if not any(dearer(it, other) for other in found))


def as_options(verb: str, stocks: Iterable[Stock]) -> dict[str, Stock]:
    return {f"{verb}:{spelt(it)}": it for it in stocks}


def amounts(options: Mapping[str, Stock]) -> dict[str, dict[str, int]]:
    """For a prompt's context."""
    return {option: it.by_item() for option, it in options.items()}


def ask_payment(flow: Flow, seat: Seat, payments: Sequence[Stock], source: Ref) -> Stock:
    if len(payments) == 1:
        return payments[0]
    options = as_options("pay", payments)
    return options[flow.ask(seat, "pay", list(options), source=source, amounts=amounts(options))]


def ask_deal(flow: Flow, seat: Seat, payments: Sequence[Stock], /, **context: Any) -> Stock | None:
    """As `ask_payment`, where the seat may decline."""
    options = as_options("pay", payments)
    return options.get(offer(flow, seat, "deal", list(options), amounts=amounts(options), **context) or "")


def pay(game: Galaxy, flow: Flow, seat: Seat, paid: Stock, source: Ref) -> None:
    player = game.players[seat]
    player.ore -= paid.ore
    player.energy -= paid.energy
    player.alien -= paid.alien
    player.credit -= paid.credit
    if any(paid) and flow.telling:
        flow.tell("paid", seat=seat, source=source, **paid.by_item())


@step
def pay_for(game: Galaxy, flow: Flow, seat: Seat, costs: Costs, source: Ref) -> Steps:
    pay(game, flow, seat, ask_payment(flow, seat, ways(game.players[seat].stock, costs), source), source)
    return ()
