"""Planet cards, trade goods and commodities, and spending them."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import FACTIONS, PLANETS
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium, Player, minus, plus
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat

Currency: TypeAlias = Literal["resources", "influence"]

SPEND_TRADE_GOOD = "spend:trade_good"


class Payment(Struct, frozen=True):
    currency: Currency
    planets: tuple[PlanetId, ...] = ()
    trade_goods: int = 0


def worth(game: Imperium, seat: Seat, planet: PlanetId, currency: Currency) -> int:
    """To the seat that holds it."""
    if (currency == "resources") != (planet in modifiers.swapped_planets(game, seat, ())):
        return modifiers.planet_resources(game, seat, PLANETS[planet].resources, planet)
    return modifiers.planet_influence(game, seat, PLANETS[planet].influence, planet)


def ready_planets(player: Player) -> list[PlanetId]:
    return [planet for planet in player.planets if planet not in player.exhausted]


def exhausted_planets(player: Player) -> list[PlanetId]:
    return [planet for planet in player.planets if planet in player.exhausted]


def worths(
    game: Imperium, seat: Seat, planets: Iterable[PlanetId], currency: Currency
) -> dict[PlanetId, int]:
    """The `worth` of each."""
    if modifiers.planet_values.acts_on(game, seat):
        return {planet: worth(game, seat, planet, currency) for planet in planets}
    return {planet: getattr(PLANETS[planet], currency) for planet in planets}


def purse(game: Imperium, seat: Seat, currency: Currency) -> dict[PlanetId, int]:
    """The ready planets that are worth something."""
    ready = worths(game, seat, ready_planets(game.players[seat]), currency)
    return {planet: value for planet, value in ready.items() if value}


def budget(game: Imperium, seat: Seat, currency: Currency) -> int:
    player = game.players[seat]
    goods = player.trade_goods and player.trade_goods * trade_good_value(game, seat)
    return sum(worths(game, seat, ready_planets(player), currency).values()) + goods


def trade_good_value(game: Imperium, seat: Seat) -> int:
    return modifiers.trade_good_value(game, seat, 1)


def can_pay_both(values: list[int], price: int, reserve: int) -> bool:
    """Whether some of these planets and trade goods pay `price`, and the rest a second price."""
    sums = {0}
    for value in values:
        sums |= {total + value for total in sums if total < price}
    return (
        any(price <= total <= sum(values) - reserve for total in sums)
        if price > 0
        else sum(values) >= reserve
    )


def ask_payment(
    game: Imperium,
    flow: Flow,
    seat: Seat,
    price: int,
    currency: Currency,
    purpose: str,
    *,
    spared: tuple[str, ...] = (),
    unseen: bool = False,
    reserve: int = 0,
    spent_goods: int = 0,
) -> Payment:
    """The caller has checked that it can be paid. Every piece is asked for, so a client can send them all.

    Of two payments in one step, the first leaves a `reserve`, and the second knows what the first has spent.
    """
    if not price:
        return Payment(currency)
    left = {it: value for it, value in flow.once(purse, game, seat, currency).items() if it not in spared}
    held, each = game.players[seat].trade_goods - spent_goods, trade_good_value(game, seat)
    planets: list[PlanetId] = []
    goods = paid = 0
    while paid < price:
        values = {f"exhaust:{it}": value for it, value in left.items()}
        if goods < held:
            values[SPEND_TRADE_GOOD] = each
        options = list(values)
        if reserve:
            pieces = [*left.values(), *[each] * (held - goods)]
            options = [
                option
                for at, (option, value) in enumerate(values.items())
                if can_pay_both(pieces[:at] + pieces[at + 1 :], price - paid - value, reserve)
            ]
        about = {
            "price": price,
            "paid": paid,
            "currency": currency,
            "purpose": purpose,
            "trade_good_value": each,
            "picked": tuple(planets),
        }
        answer = (flow.ask_unseen if unseen else flow.ask)(seat, "pay", options, **about, trade_goods=goods)
        if answer == SPEND_TRADE_GOOD:
            goods, paid = goods + 1, paid + each
        else:
            planets.append(answer.removeprefix("exhaust:"))
            paid += left.pop(planets[-1])
    return Payment(currency, tuple(planets), goods)


def pay(game: Imperium, flow: Flow, seat: Seat, payment: Payment) -> None:
    player = game.players[seat]
    player.exhausted = plus(player.exhausted, *payment.planets)
    player.trade_goods -= payment.trade_goods
    if payment.planets or payment.trade_goods:
        planets, goods = list(payment.planets), payment.trade_goods
        flow.tell("paid", seat=seat, currency=payment.currency, planets=planets, trade_goods=goods)


def exhaust(game: Imperium, flow: Flow, seat: Seat, planets: list[PlanetId]) -> None:
    player = game.players[seat]
    if fresh := [planet for planet in planets if planet not in player.exhausted]:
        player.exhausted = plus(player.exhausted, *fresh)
        flow.tell("exhausted", seat=seat, planets=fresh)


def ready(game: Imperium, flow: Flow, seat: Seat, planets: list[PlanetId]) -> None:
    player = game.players[seat]
    if spent := [planet for planet in planets if planet in player.exhausted]:
        player.exhausted = minus(player.exhausted, *spent)
        flow.tell("readied", seat=seat, planets=spent)


def gain_trade_goods(game: Imperium, flow: Flow, seat: Seat, number: int) -> None:
    if number:
        game.players[seat].trade_goods += number
        flow.tell("gained_trade_goods", seat=seat, count=number)
        note_windfall(game, seat)


def note_windfall(game: Imperium, seat: Seat) -> None:
    """The reactions to a gain wait for the next `timing.tidy`."""
    if is_watched(game, seat):
        game.windfalls += (seat,)


def is_watched(game: Imperium, seat: Seat) -> bool:
    return any(modifiers.watches_trade_goods(game, other) for other in rivals(game, seat))


def lose_trade_goods(game: Imperium, flow: Flow, seat: Seat, number: int) -> None:
    """Or all that there are."""
    if number := min(number, game.players[seat].trade_goods):
        game.players[seat].trade_goods -= number
        flow.tell("lost_trade_goods", seat=seat, count=number)


def commodity_value(player: Player) -> int:
    return FACTIONS[player.faction].commodities if player.faction else 0


def take_commodities(game: Imperium, flow: Flow, seat: Seat, other: Seat, number: int) -> None:
    """They arrive as trade goods (DEA-6)."""
    if number := min(number, game.players[other].commodities):
        game.players[other].commodities -= number
        game.players[seat].trade_goods += number
        flow.tell("took_commodities", seat=seat, other=other, count=number)
        note_windfall(game, seat)
