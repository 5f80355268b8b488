"""The one standing order: not to reveal a hidden goal early."""

from collections.abc import Sequence

from starhall.games.new_frontiers.state import Frontiers
from starhall.kernel.orders import Order, OrderForm
from starhall.kernel.records import PASS, Prompt, Seat


class Orders:
    def forms(self, game: Frontiers, seat: Seat) -> list[OrderForm]:
        hidden = game.hidden_goal
        return [OrderForm(PASS, hidden[1], [])] if hidden and hidden[0] == seat else []

    def stands(self, game: Frontiers, seat: Seat, order: Order) -> bool:
        return game.hidden_goal == (seat, order.subject)

    def answer(self, game: Frontiers, prompt: Prompt, order: Order, begun: bool) -> str | None:
        return PASS if prompt.kind == "reveal" else None

    def asides(self, game: Frontiers, seat: Seat, order: Order) -> Sequence[str]:
        return ()


ORDERS = Orders()
