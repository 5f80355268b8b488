"""Why an offer, a part of one, or showing a card is refused, from what the seat knows."""

from starhall.games.ti4 import transactions
from starhall.games.ti4.components.box import ACTION_CARDS
from starhall.games.ti4.refusals import because
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium
from starhall.kernel.records import Message, Seat


def explain_aside(game: Imperium, seat: Seat, option: str) -> Message | None:
    verb, _, rest = option.partition(":")
    other = next((it for it in rivals(game, seat) if str(it) == rest), None)
    if verb == "draft" and other is not None:
        return _no_partner(game, seat, other)
    if verb in ("accept", "decline", "withdraw") and other is not None:
        pair = (seat, other) if verb == "withdraw" else (other, seat)
        offer = next((it for it in game.offers if (it.seat, it.partner) == pair), None)
        if offer is None:
            return because("no-offer")
        if not transactions.can_give(game, seat, offer.asks):
            return because("cannot-give")
        if other not in transactions.partners(game, seat):
            return _no_partner(game, seat, other)
        return because("they-cannot-give" if offer.promise is None else "promise-not-due")
    if verb == "show" or (verb == "show_to" and other is not None and game.phase != "setup"):
        return because(
            "no-audience" if verb == "show" and game.secrets[seat].audience is None else "nothing-to-show"
        )
    return (
        _no_such_term(game, seat, option) if verb in ("give", "ask", "promise", "remark", "offer") else None
    )


def _no_partner(game: Imperium, seat: Seat, other: Seat) -> Message:
    if other in transactions.partners(game, seat):
        return because("many-offers", most=transactions.OFFERS_PER_TURN)
    if (min(seat, other), max(seat, other)) in game.transactions:
        return because("traded")
    if game.players[seat].eliminated or (game.council is None and game.active not in (seat, other)):
        return because("no-market")
    return because("not-neighbours")


def _no_such_term(game: Imperium, seat: Seat, option: str) -> Message | None:
    verb, _, item = option.partition(":")
    if (draft := game.secrets[seat].draft) is None:
        return because("no-draft")
    if f"draft:{draft.partner}" not in transactions.options(game, seat):
        return _no_partner(game, seat, draft.partner)
    if option == "offer":
        if draft.gives == draft.asks == transactions.NOTHING:
            return because("empty-offer")
        return because("no-such-promise" if transactions.can_give(game, seat, draft.gives) else "cannot-give")
    if verb == "promise":
        return because("no-such-promise")
    if item.startswith("card:") and not transactions.may_trade_cards(game, seat, draft.partner):
        return because("cards-stay")
    if verb == "remark":
        return because("one-remark")
    if item.startswith("note:") and (draft.gives if verb == "give" else draft.asks).note:
        return because("one-note")
    if (
        item in ("trade_good", "commodity")
        or item.startswith("note:")
        or item.removeprefix("card:") in ACTION_CARDS
    ):
        return because("cannot-give" if verb == "give" else "they-cannot-give")
    return None
