"""Answering offers."""

from starhall.bots.ti4.answering import answers
from starhall.bots.ti4.council import ballot_worth, best_ballot
from starhall.bots.ti4.danger import cannon_fire
from starhall.bots.ti4.judging import holding_worth
from starhall.bots.ti4.notes import note_worth, parting_cost
from starhall.bots.ti4.planets import prize, stake
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import spare_goods
from starhall.games.ti4.agenda_phase import ABSTAIN, votes_available
from starhall.games.ti4.components.box import SYSTEMS
from starhall.games.ti4.deals import HOLD_BOMBARDMENT, HOLD_FIRE
from starhall.games.ti4.state import Goods, Offer
from starhall.games.ti4.tactical.stage import tactical
from starhall.kernel.records import Prompt

COMMODITY_WORTH = 0.6
"""To its owner, who cannot spend it, but could swap it with someone else."""


def received(at: Position, goods: Goods) -> float:
    return goods.trade_goods + goods.commodities + sum(holding_worth(at, it) for it in goods.action_cards)


def given(at: Position, goods: Goods) -> float:
    cards = sum(holding_worth(at, it) + 0.3 for it in goods.action_cards)
    return goods.trade_goods + COMMODITY_WORTH * goods.commodities + cards


def promise_cost(at: Position, promise: str) -> float:
    if promise in (HOLD_FIRE, HOLD_BOMBARDMENT):
        action = tactical(at.game)
        planets = SYSTEMS[action.system].planets
        if action.seat == at.seat:
            return 2 + 0.3 * sum(prize(at, it) for it in planets if it not in at.me.planets)
        held = sum(stake(at, it) for it in planets if it in at.me.planets) + sum(
            at.force(action.system).values()
        )
        return max(0.5, cannon_fire(at, at.seat, action.system)) * (2 * at.enmity(action.seat) + 0.3 * held)
    free = max(0.0, best_ballot(at)[0])
    if promise == ABSTAIN:
        return free + 0.3
    return free + 0.3 - ballot_worth(at, promise.removeprefix("vote:"), votes_available(at.game, at.seat))


def offer_worth(at: Position, offer: Offer) -> float:
    """To its partner. A rival's profit counts against it, so a leader has to pay more."""
    gives, asks = offer.gives, offer.asks
    worth = received(at, gives) - given(at, asks)
    grudge = 1.2 if at.lacks(offer.seat) <= 1 else min(0.9, at.enmity(offer.seat))
    worth -= grudge * max(0.0, received(at, asks) - given(at, gives) - bool(gives.note))
    if gives.note:
        worth += note_worth(at, gives.note, at.seat)
    if asks.note:
        worth -= parting_cost(at, asks.note, offer.seat)
    if asks.trade_goods - gives.trade_goods - gives.commodities > spare_goods(at):
        worth -= 0.5 * at.point
    return worth - (promise_cost(at, offer.promise) if offer.promise else 0)


@answers("offer")
def answer_offer(at: Position, prompt: Prompt) -> str:
    other = prompt.context["seat"]
    offer = next(it for it in at.game.offers if (it.seat, it.partner) == (other, at.seat))
    return f"accept:{other}" if offer_worth(at, offer) > 0 else f"decline:{other}"
