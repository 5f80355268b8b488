"""Not to be asked about some cards and abilities."""

from starhall.games.ti4.ability import ABILITIES, Ability
from starhall.games.ti4.hands import hand
from starhall.games.ti4.notes import in_hand, kind_of
from starhall.games.ti4.sheet import has
from starhall.games.ti4.state import Imperium
from starhall.kernel.orders import Order, OrderField, OrderForm
from starhall.kernel.records import PASS, Prompt, Seat

TAG = "pass"
EVERYTHING, FOR_GOOD = "everything", "until:cancelled"


def forms(game: Imperium, seat: Seat) -> list[OrderForm]:
    def is_held(ability: Ability) -> bool:
        if ability.option.startswith("note:"):
            return ability.source in map(kind_of, in_hand(game, seat))
        if ability.zone == "hand":
            return ability.source in hand(game, seat)
        return ability.option.startswith("use:") and has(game, seat, ability.source)

    reactions = (it for it in ABILITIES.values() if it.optional and it.windows != ("action",))
    held = [EVERYTHING, *sorted({it.option for it in reactions if is_held(it)})]
    until = OrderField("until", ["until:round", FOR_GOOD], least=1)
    return [OrderForm(TAG, "", [OrderField("ignored", held, least=1, most=len(held)), until])]


def stands(game: Imperium, seat: Seat, order: Order) -> bool:
    return FOR_GOOD in order.choices or game.round == order.round


def answer(game: Imperium, prompt: Prompt, order: Order, begun: bool) -> str | None:
    """A point is never passed up."""
    if prompt.kind != "react" or any(it.startswith("score:") for it in prompt.options):
        return None
    # A note's option ends with its owner.
    asked_about = {":".join(it.split(":")[:2]) for it in prompt.options} - {PASS}
    return PASS if EVERYTHING in order.choices or asked_about <= set(order.choices) else None
