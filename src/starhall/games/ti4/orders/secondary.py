"""Whether to follow a rival's strategy card this round, and to do what."""

from collections import Counter

from starhall.games.ti4.components.box import STRUCTURES, UNIT_TYPES
from starhall.games.ti4.orders.choosing import first_open, insist_on, next_payment, ranking
from starhall.games.ti4.placing import building_sites
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import POOLS, Imperium
from starhall.kernel.orders import Order, OrderField, OrderForm, Unfit
from starhall.kernel.records import DONE, PASS, Prompt, Seat

TAG = "secondary"
FOLLOW, TOKENS = "follow", "tokens"
MOST_TOKENS, MOST_UNITS = 8, 20


def _waiting_cards(game: Imperium, seat: Seat) -> list[str]:
    holders = (game.players[it] for it in rivals(game, seat))
    return [card for it in holders for card in it.strategy_cards if card not in it.exhausted]


def forms(game: Imperium, seat: Seat) -> list[OrderForm]:
    """An order with no choices declines."""
    cards = _waiting_cards(game, seat) if game.phase in ("strategy", "action") else []
    return [OrderForm(TAG, card, [_field(game, seat, card)]) for card in cards]


def _field(game: Imperium, seat: Seat, card: str) -> OrderField:
    player = game.players[seat]
    match card:
        case "leadership":
            return OrderField("tokens", [f"pool:{it}" for it in POOLS], most=MOST_TOKENS, repeats=True)
        case "diplomacy":
            return ranking("planets", (f"ready:{it}" for it in player.planets))
        case "construction":
            units = ("space_dock", "pds")
            return OrderField(
                "structure", [f"build:{it}:{at}" for it in units for at in building_sites(game, seat, it)]
            )
        case "warfare":
            made = [f"build:{it}" for it in UNIT_TYPES if it not in STRUCTURES]
            return OrderField("units", made, most=MOST_UNITS, repeats=True)
        case "technology" if sheet(player).researchable:
            return ranking("technologies", (f"research:{it}" for it in sheet(player).researchable))
    return OrderField("following", [FOLLOW])


def stands(game: Imperium, seat: Seat, order: Order) -> bool:
    return game.round == order.round and order.subject in _waiting_cards(game, seat)


def answer(game: Imperium, prompt: Prompt, order: Order, begun: bool) -> str | None:
    if game.strategic != order.subject or game.active == prompt.seat:
        return None
    context = prompt.context
    match prompt.kind, order.subject:
        case "follow", "diplomacy" if order.choices:
            if set(order.chosen("ready")).isdisjoint(game.players[prompt.seat].exhausted):
                raise Unfit
            return FOLLOW
        case "follow", _:
            return FOLLOW if order.choices else PASS
        case "buy_tokens", "leadership":
            return insist_on(prompt, [f"amount:{len(order.choices)}"])
        case "gain_token", "leadership" if begun:
            return insist_on(prompt, order.choices[-context["left"] :][:1])
        case "ready", "diplomacy" if begun:
            return (
                (first_open(prompt, order.choices) or DONE)
                if context["picked"]
                else insist_on(prompt, order.choices)
            )
        case "construct", "construction" if begun:
            return insist_on(prompt, order.choices)
        case "research", "technology" if begun:
            return insist_on(prompt, (*order.choices, TOKENS))
        case "specialty", "technology" if begun:
            # Which planet to give up for a technology is for the player to say.
            if len(prompt.options) > context["left"]:
                raise Unfit
            return prompt.options[0]
        case "produce", "warfare" if order.choices:
            return _next_unit(prompt, order)
        case "pay", _ if begun:
            return next_payment(game, prompt)
    return None


def _next_unit(prompt: Prompt, order: Order) -> str:
    left = Counter(order.choices) - Counter(it.rpartition(":")[0] for it in prompt.context["picked"])
    wanted = next(iter(left), None)
    return (
        insist_on(prompt, (it for it in prompt.options if it.rpartition(":")[0] == wanted)) if left else DONE
    )
