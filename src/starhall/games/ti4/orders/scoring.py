"""Which objectives to score in this round's status phase."""

from starhall.games.ti4.objectives import public_objectives
from starhall.games.ti4.orders.choosing import first_open, next_payment, ranking
from starhall.games.ti4.state import Imperium
from starhall.kernel.orders import Order, OrderForm, Unfit
from starhall.kernel.records import Prompt, Seat

TAG = "score"


def forms(game: Imperium, seat: Seat) -> list[OrderForm]:
    public = [it for it in public_objectives(game) if it not in game.players[seat].scored]
    options = [f"score:{it}" for it in (*public, *game.secrets[seat].objectives)]
    return (
        [OrderForm(TAG, "", [ranking("objectives", options)])] if options and game.phase != "agenda" else []
    )


def stands(game: Imperium, seat: Seat, order: Order) -> bool:
    return game.round == order.round


def answer(game: Imperium, prompt: Prompt, order: Order, begun: bool) -> str | None:
    """If only an objective that was not named can be scored, the player is asked."""
    if game.phase != "status":
        return None
    if prompt.kind == "score":
        return first_open(prompt, order.choices)
    if begun and prompt.kind == "pay":
        return next_payment(game, prompt)
    if begun and prompt.kind in ("spend_tokens", "discard"):
        if len(prompt.options) > 1:
            raise Unfit
        return prompt.options[0]
    return None
