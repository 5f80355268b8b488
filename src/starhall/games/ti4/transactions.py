"""Transactions, as asides: a private draft is built a piece at a time, offered, and accepted or declined."""

from typing import Any

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import ACTION_CARDS
from starhall.games.ti4.deals import is_due, promises
from starhall.games.ti4.economy import is_watched
from starhall.games.ti4.galaxy import neighbours
from starhall.games.ti4.hands import discard_down, excess_cards, hand, hand_over, show_cards
from starhall.games.ti4.notes import hand_note_over, in_hand, might_be_in_hand, show_note
from starhall.games.ti4.seats import priority_order, rivals
from starhall.games.ti4.state import Goods, Imperium, Offer, minus, plus
from starhall.games.ti4.timing import window
from starhall.kernel.flow import Flow
from starhall.kernel.records import Prompt, Seat
from starhall.kernel.steps import Step, Steps

OFFERS_PER_TURN = 3
"""From one seat to another."""
NOTHING = Goods()
REMARK = "remark:"


def partners(game: Imperium, seat: Seat) -> list[Seat]:
    """With whom this seat can make a transaction now (DEA-2, DEA-4)."""
    if game.players[seat].eliminated:
        return []
    if game.council is not None or game.active == seat:
        others = rivals(game, seat)
    else:
        others = [] if game.active is None or game.players[game.active].eliminated else [game.active]
    if game.transactions:
        others = [it for it in others if (min(seat, it), max(seat, it)) not in game.transactions]
    if not others or game.council is not None or modifiers.trades_at_any_distance(game, seat):
        return others
    near = neighbours(game, seat, others)
    return [it for it in others if it in near or modifiers.trades_at_any_distance(game, it)]


def can_give(game: Imperium, seat: Seat, goods: Goods) -> bool:
    """Cards beyond the hand limit cannot be traded away (CRD-6)."""
    player = game.players[seat]
    return (
        goods.trade_goods <= player.trade_goods
        and goods.commodities <= player.commodities
        and (goods.note is None or goods.note in in_hand(game, seat))
        and not (
            goods.action_cards and (minus(goods.action_cards, *hand(game, seat)) or excess_cards(game, seat))
        )
    )


def _is_open(game: Imperium, offer: Offer, reachable: list[Seat]) -> bool:
    """Whether the time is right for its partner to accept it."""
    return offer.seat in reachable and (offer.promise is None or is_due(game, offer.partner, offer.promise))


def _answers(game: Imperium, offer: Offer, reachable: list[Seat]) -> list[str]:
    payable = can_give(game, offer.seat, offer.gives) and can_give(game, offer.partner, offer.asks)
    acceptable = payable and _is_open(game, offer, reachable)
    return [*([f"accept:{offer.seat}"] if acceptable else []), f"decline:{offer.seat}"]


def awaiting(game: Imperium, seat: Seat) -> Prompt | None:
    for offer in game.offers:
        if offer.partner == seat and _is_open(game, offer, reachable := partners(game, seat)):
            return Prompt(seat, "offer", tuple(_answers(game, offer, reachable)), {"seat": offer.seat})
    return None


def options(game: Imperium, seat: Seat) -> list[str]:
    reachable = partners(game, seat)
    open_to = [it for it in reachable if game.offers_made.count((seat, it)) < OFFERS_PER_TURN]
    found = [f"draft:{other}" for other in open_to]
    draft = game.secrets[seat].draft
    if draft is not None and draft.partner in open_to:
        found += _draft_options(game, draft)
    for offer in game.offers:
        if offer.partner == seat:
            found += _answers(game, offer, reachable)
        elif offer.seat == seat:
            found.append(f"withdraw:{offer.partner}")
    return found


def may_trade_cards(game: Imperium, seat: Seat, partner: Seat) -> bool:
    return modifiers.trades_action_cards(game, seat) or modifiers.trades_action_cards(game, partner)


def _draft_options(game: Imperium, draft: Offer) -> list[str]:
    found = []
    for verb, goods, owner in (("give", draft.gives, draft.seat), ("ask", draft.asks, draft.partner)):
        if goods.trade_goods < game.players[owner].trade_goods:
            found.append(f"{verb}:trade_good")
        if goods.commodities < game.players[owner].commodities:
            found.append(f"{verb}:commodity")
    if may_trade_cards(game, draft.seat, draft.partner):
        spare = minus(hand(game, draft.seat), *draft.gives.action_cards)
        found += [f"give:card:{card}" for card in dict.fromkeys(spare)]
        asked = draft.asks.action_cards
        if len(asked) < len(hand(game, draft.partner)):
            found += [f"ask:card:{it.id}" for it in ACTION_CARDS.values() if asked.count(it.id) < it.copies]
    if draft.gives.note is None:
        found += [f"give:note:{note}" for note in in_hand(game, draft.seat)]
    if draft.asks.note is None:
        found += [f"ask:note:{note}" for note in might_be_in_hand(game, draft.partner, draft.seat)]
    if not draft.remark:
        found.append(REMARK)
    possible = promises(game, draft.partner)
    if draft.promise is None:
        found += [f"promise:{promise}" for promise in possible]
    if (
        (draft.gives != NOTHING or draft.asks != NOTHING)
        and draft.promise in (None, *possible)
        and can_give(game, draft.seat, draft.gives)
    ):
        found.append("offer")
    return found


def take(game: Imperium, flow: Flow, seat: Seat, option: str) -> Steps:
    verb, _, rest = option.partition(":")
    secrets = game.secrets[seat]
    if verb == "draft":
        secrets.draft = Offer(seat, int(rest))
    elif verb == "accept":
        return _exchange(game, flow, _remove_offer(game, int(rest), seat))
    elif verb == "decline":
        _remove_offer(game, int(rest), seat)
        flow.tell("declined_offer", seat=seat, other=int(rest))
    elif verb == "withdraw":
        _remove_offer(game, seat, int(rest))
        flow.tell("withdrew_offer", seat=seat, other=int(rest))
    else:
        draft = secrets.draft
        assert draft is not None
        if verb == "offer":
            secrets.draft = None
            _make_offer(game, flow, draft)
        elif verb == "promise":
            secrets.draft = replace(draft, promise=rest)
        elif verb == "remark":
            secrets.draft = replace(draft, remark=rest.strip())
        elif verb == "give":
            secrets.draft = replace(draft, gives=_with(draft.gives, rest))
        else:
            secrets.draft = replace(draft, asks=_with(draft.asks, rest))
    return []


def _with(goods: Goods, item: str) -> Goods:
    if item == "trade_good":
        return replace(goods, trade_goods=goods.trade_goods + 1)
    if item == "commodity":
        return replace(goods, commodities=goods.commodities + 1)
    if item.startswith("note:"):
        return replace(goods, note=item.removeprefix("note:"))
    return replace(goods, action_cards=plus(goods.action_cards, item.removeprefix("card:")))


def _remove_offer(game: Imperium, seat: Seat, partner: Seat) -> Offer:
    offer = next(it for it in game.offers if (it.seat, it.partner) == (seat, partner))
    game.offers = tuple(it for it in game.offers if it is not offer)
    return offer


def _make_offer(game: Imperium, flow: Flow, offer: Offer) -> None:
    """It replaces an earlier one between the two, from either side."""
    pair = {offer.seat, offer.partner}
    game.offers = (*(it for it in game.offers if {it.seat, it.partner} != pair), offer)
    game.offers_made += ((offer.seat, offer.partner),)
    show_cards(game, offer.seat, offer.partner, offer.gives.action_cards)
    if offer.gives.note:
        show_note(game, offer.seat, offer.partner, offer.gives.note)
    _tell(flow, "offered", offer)


def _tell(flow: Flow, key: str, offer: Offer) -> None:
    """Everyone hears the terms, but only the two learn which cards and notes they name."""

    def terms(goods: Goods) -> dict[str, Any]:
        return {
            "trade_goods": goods.trade_goods,
            "commodities": goods.commodities,
            "cards": len(goods.action_cards),
            "notes": int(goods.note is not None),
        }

    parties = {"seat": offer.seat, "other": offer.partner}
    flow.tell(
        key,
        **parties,
        gives=terms(offer.gives),
        asks=terms(offer.asks),
        promise=offer.promise,
        remark=offer.remark,
    )
    if offer.gives.action_cards or offer.asks.action_cards:
        gives, asks = list(offer.gives.action_cards), list(offer.asks.action_cards)
        flow.whisper("named_cards", parties.values(), **parties, gives=gives, asks=asks)
    if offer.gives.note or offer.asks.note:
        flow.whisper("named_notes", parties.values(), **parties, gives=offer.gives.note, asks=offer.asks.note)


def _exchange(game: Imperium, flow: Flow, offer: Offer) -> Steps:
    """A commodity that changes hands becomes a trade good (DEA-6)."""
    one, other = offer.seat, offer.partner
    _tell(flow, "traded", offer)
    scoring: dict[Seat, list[Step]] = {}
    for giver, taker, goods in ((one, other, offer.gives), (other, one, offer.asks)):
        if goods.note:
            scoring[taker] = hand_note_over(game, flow, giver, taker, goods.note)
        game.players[giver].trade_goods -= goods.trade_goods
        game.players[giver].commodities -= goods.commodities
        game.players[taker].trade_goods += goods.trade_goods + goods.commodities
        for card in goods.action_cards:
            hand_over(game, giver, taker, card)
    game.transactions += ((min(one, other), max(one, other)),)
    if offer.promise and game.due:
        game.due = replace(game.due, promise=offer.promise)
    flow.reopen()  # TIM-10: what changed hands can be used in the window that is open.
    return [
        *(gain for seat in priority_order(game) for gain in scoring.get(seat, [])),  # DEA-8
        *(discard_down(seat) for seat in (one, other) if excess_cards(game, seat)),
        *(
            window("after_transaction", seat=a, other=b)
            for a, b in ((one, other), (other, one))
            if is_watched(game, a)
        ),
    ]


def close_market(game: Imperium, turn_of: Seat | None = None) -> None:
    """At the end of a turn or an agenda.

    A plain offer stands until the end of its partner's next turn, so that nobody has to wait for an answer.
    """
    if game.offers:
        game.offers = tuple(
            it
            for it in game.offers
            if turn_of not in (None, it.partner)
            and it.promise is None
            and not game.players[it.partner].passed
        )
    game.offers_made = game.transactions = ()
    for secrets in game.secrets:
        secrets.draft = None
