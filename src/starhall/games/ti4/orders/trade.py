"""Terms agreed with a rival. The order accepts them from that rival, or offers them when it first can."""

from starhall.games.ti4 import transactions
from starhall.games.ti4.notes import in_hand, might_be_in_hand
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Goods, Imperium
from starhall.kernel.orders import Order, OrderField, OrderForm
from starhall.kernel.records import Seat

TAG = "trade"
MOST_GOODS = 30


def forms(game: Imperium, seat: Seat) -> list[OrderForm]:
    def fields(verb: str, notes: list[str]) -> list[OrderField]:
        goods = OrderField(verb, [f"{verb}:trade_good", f"{verb}:commodity"], most=MOST_GOODS, repeats=True)
        return [goods, OrderField(f"{verb}_note", [f"{verb}:note:{it}" for it in notes])]

    gives = fields("give", in_hand(game, seat))
    return [
        OrderForm(TAG, str(other), gives + fields("ask", might_be_in_hand(game, other, seat)))
        for other in rivals(game, seat)
    ]


def stands(game: Imperium, seat: Seat, order: Order) -> bool:
    """Commodities may come only with the next round's Trade."""
    return bool(order.choices) and game.round <= order.round + 1


def asides(game: Imperium, seat: Seat, order: Order) -> list[str]:
    partner, gives, asks = int(order.subject), _goods(order, "give"), _goods(order, "ask")
    open_now, theirs = transactions.options(game, seat), game.players[partner]
    for offer in game.offers:
        if {offer.seat, offer.partner} == {seat, partner}:
            agreed = (offer.seat, offer.gives, offer.asks, offer.promise) == (partner, asks, gives, None)
            return [f"accept:{partner}"] if agreed and f"accept:{partner}" in open_now else []
    affordable = asks.trade_goods <= theirs.trade_goods and asks.commodities <= theirs.commodities
    ready = f"draft:{partner}" in open_now and game.secrets[seat].draft is None
    if ready and affordable and transactions.can_give(game, seat, gives):
        return [f"draft:{partner}", *order.choices, "offer"]
    return []


def _goods(order: Order, verb: str) -> Goods:
    items = order.chosen(verb)
    note = next((it.removeprefix("note:") for it in items if it.startswith("note:")), None)
    return Goods(items.count("trade_good"), items.count("commodity"), note=note)
