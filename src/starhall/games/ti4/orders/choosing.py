"""What the orders share: a player's ranking, and paying."""

from collections.abc import Iterable

from starhall.games.ti4.economy import SPEND_TRADE_GOOD, Currency, worth
from starhall.games.ti4.state import Imperium
from starhall.kernel.orders import OrderField, Unfit
from starhall.kernel.records import Prompt


def ranking(name: str, options: Iterable[str], most: int | None = None) -> OrderField:
    listed = list(options)
    return OrderField(name, listed, most=min(len(listed), most or len(listed)), ranked=True)


def first_open(prompt: Prompt, wanted: Iterable[str]) -> str | None:
    return next((it for it in wanted if it in prompt.options), None)


def insist_on(prompt: Prompt, wanted: Iterable[str]) -> str:
    if (option := first_open(prompt, wanted)) is None:
        raise Unfit
    return option


def next_payment(game: Imperium, prompt: Prompt) -> str:
    """Of the planets that pay with the least waste, in both currencies. Trade goods only make up the rest."""
    currency: Currency = prompt.context["currency"]
    other: Currency = "influence" if currency == "resources" else "resources"
    owed = prompt.context["price"] - prompt.context["paid"]
    cheapest: dict[int, tuple[int, tuple[str, ...]]] = {0: (0, ())}
    for option in (it for it in prompt.options if it != SPEND_TRADE_GOOD):
        value, lost = (worth(game, prompt.seat, option.partition(":")[2], it) for it in (currency, other))
        for total, (spent, options) in list(cheapest.items()):
            reached, way = min(total + value, owed), (spent + value + lost, (*options, option))
            cheapest[reached] = min(way, cheapest.get(reached, way))
    return next(iter(cheapest[max(cheapest)][1]), SPEND_TRADE_GOOD)
