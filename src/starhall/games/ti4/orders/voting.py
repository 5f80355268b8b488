"""A vote on the agenda that is on the floor, or abstaining from all of this round's."""

from starhall.games.ti4.agenda_phase import ABSTAIN
from starhall.games.ti4.economy import purse
from starhall.games.ti4.orders.choosing import insist_on
from starhall.games.ti4.outcomes import outcomes
from starhall.games.ti4.state import Imperium
from starhall.kernel.orders import Order, OrderField, OrderForm
from starhall.kernel.records import DONE, Prompt, Seat

TAG = "vote"


def _open_agenda(game: Imperium, seat: Seat) -> str | None:
    floor = game.council
    return floor.agenda if floor and not any(it.seat == seat for it in floor.votes) else None


def forms(game: Imperium, seat: Seat) -> list[OrderForm]:
    found = [] if game.custodians else [OrderForm(TAG, "", [])]
    if agenda := _open_agenda(game, seat):
        votes = [*(f"vote:{it}" for it in outcomes(game, agenda)), ABSTAIN]
        planets = [f"exhaust:{it}" for it in purse(game, seat, "influence")]
        fields = [OrderField("outcome", votes, least=1), OrderField("voters", planets, most=len(planets))]
        found.insert(0, OrderForm(TAG, agenda, fields))
    return found


def stands(game: Imperium, seat: Seat, order: Order) -> bool:
    return game.round == order.round and order.subject in ("", _open_agenda(game, seat))


def answer(game: Imperium, prompt: Prompt, order: Order, begun: bool) -> str | None:
    """With no planets named, all of them vote."""
    if prompt.kind == "vote":
        return insist_on(prompt, (it for it in order.choices or [ABSTAIN] if not it.startswith("exhaust:")))
    if prompt.kind != "cast_votes" or not begun:
        return None
    left = [f"exhaust:{it}" for it in order.chosen("exhaust") if it not in prompt.context["picked"]]
    return insist_on(prompt, left[:1] or [DONE]) if order.chosen("exhaust") else prompt.options[0]
