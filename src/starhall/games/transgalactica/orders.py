"""Standing orders: whether to follow each action, for the rest of the round."""

from collections.abc import Sequence

from starhall.games.transgalactica.components.effects import ACTIONS
from starhall.games.transgalactica.state import Galaxy
from starhall.kernel.orders import Order, OrderField, OrderForm, Unfit
from starhall.kernel.records import PASS, Prompt, Seat


class Orders:
    def forms(self, game: Galaxy, seat: Seat) -> list[OrderForm]:
        player, options = game.players[seat], [PASS, "follow:crew", "follow:captain"]
        if player.lieutenant != "none":
            options.append("follow:lieutenant")
        if game.powers(player).get("secondary_as_main"):
            options += "promote:crew", "promote:captain"
        answer = OrderField("answer", options, least=1)
        return [OrderForm("secondary", action, [answer]) for action in ACTIONS if game.stage == "actions"]

    def stands(self, game: Galaxy, seat: Seat, order: Order) -> bool:
        return game.round == order.round

    def answer(self, game: Galaxy, prompt: Prompt, order: Order, begun: bool) -> str | None:
        if prompt.kind != "follow" or prompt.context["action"] != order.subject:
            return None
        if order.choices[0] not in prompt.options:
            raise Unfit
        return order.choices[0]

    def asides(self, game: Galaxy, seat: Seat, order: Order) -> Sequence[str]:
        return ()


ORDERS = Orders()
