"""Standing orders. Each tag has a module with its `forms`, `stands`, and `answer` or `asides`."""

from collections.abc import Sequence
from types import ModuleType

from starhall.games.ti4.orders import battle, passing, scoring, secondary, trade, voting
from starhall.games.ti4.state import Imperium
from starhall.kernel.orders import Order, OrderForm
from starhall.kernel.records import Prompt, Seat

_BY_TAG: dict[str, ModuleType] = {it.TAG: it for it in (passing, secondary, voting, scoring, trade, battle)}


class Orders:
    def forms(self, game: Imperium, seat: Seat) -> list[OrderForm]:
        if game.phase == "setup" or game.players[seat].eliminated:
            return []
        return [form for kind in _BY_TAG.values() for form in kind.forms(game, seat)]

    def stands(self, game: Imperium, seat: Seat, order: Order) -> bool:
        return bool(_BY_TAG[order.tag].stands(game, seat, order))

    def answer(self, game: Imperium, prompt: Prompt, order: Order, begun: bool) -> str | None:
        return None if order.tag == trade.TAG else _BY_TAG[order.tag].answer(game, prompt, order, begun)

    def asides(self, game: Imperium, seat: Seat, order: Order) -> Sequence[str]:
        return trade.asides(game, seat, order) if order.tag == trade.TAG else ()


ORDERS = Orders()
