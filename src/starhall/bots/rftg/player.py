"""Answers each kind of prompt from the bot's outlook."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import TypeAlias

from starhall.bots.rftg.actions import action_values
from starhall.bots.rftg.economy import Use
from starhall.bots.rftg.outlook import Outlook
from starhall.bots.rftg.taste import Taste
from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import CardId, whole_deck
from starhall.games.rftg.state import HAND_LIMIT
from starhall.kernel.records import PASS, Prompt
from starhall.kernel.turn import Turn

Values: TypeAlias = dict[str, float]
"""What each option is worth. One that is left out is worth nothing."""


class RaceBot:
    def __init__(self, taste: Taste, random: Random) -> None:
        self._taste = taste
        self._random = random

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        if len(prompt.options) == 1:
            return prompt.options[0]
        values = _JUDGES[prompt.kind](Outlook(self._taste, turn.view), prompt)
        # Even a weak player does not throw a card away for nothing, or name a hopeless number.
        noise = self._taste.noise if prompt.kind not in ("way", "gamble") else 0.0
        return max(prompt.options, key=lambda it: values.get(it, 0.0) + self._random.gauss(0, noise))


def _subjects(prompt: Prompt) -> dict[str, CardId]:
    return {option: option.partition(":")[2] for option in prompt.options if option != PASS}


def _action(outlook: Outlook, prompt: Prompt) -> Values:
    return {f"action:{it}": value for it, value in action_values(outlook, prompt.context["picked"]).items()}


def _keep(outlook: Outlook, prompt: Prompt) -> Values:
    hand = [*outlook.own.hand, *prompt.context["picked"]]
    ranked = outlook.ranked([card for card in _subjects(prompt).values() if card not in hand], len(hand) + 2)
    return {f"keep:{card}": rank + 1.0 for rank, card in enumerate(ranked)}


def _give_away(outlook: Outlook, prompt: Prompt) -> Values:
    hand = Counter(outlook.own.hand) - Counter(prompt.context["picked"])
    ranked = outlook.ranked(list(hand), hand.total() - prompt.context["left"] + 3)
    # The second copy of a development is only money.
    ranked.sort(key=lambda card: hand[card] == 1)
    return {option: -float(ranked.index(card)) for option, card in _subjects(prompt).items()}


def _place(outlook: Outlook, prompt: Prompt) -> Values:
    bonus = outlook.card if prompt.kind == "settle" and "settle" in outlook.me.actions else 0.0
    return {it: outlook.best_way(outlook.cards[card]) + bonus for it, card in _subjects(prompt).items()}


def _way(outlook: Outlook, prompt: Prompt) -> Values:
    return {way.option: outlook.drawing(-way.pay) - outlook.way_cost(way) for way in outlook.own.ways}


def _sell(outlook: Outlook, prompt: Prompt) -> Values:
    economy = outlook.economy
    price = economy.price if prompt.context["with_trade_powers"] else economy.base_price
    worlds = {option: outlook.cards[world] for option, world in _subjects(prompt).items()}
    return {option: price(world) + 0.5 * (world.supply == "production") for option, world in worlds.items()}


def _consumption(outlook: Outlook) -> list[Use]:
    me = outlook.me
    consumers = [it for it in outlook.economy.empire.consume if it.key not in me.used]
    factor = 2 if "consume_x2" in me.actions else 1
    return outlook.economy.consumption(consumers, outlook.goods_of(me), factor / outlook.card)


def _would_cash_cards(outlook: Outlook, held: int) -> bool:
    return held > HAND_LIMIT - 3 or (outlook.rounds < 2.5 and held > 3 * outlook.rounds)


def _consume(outlook: Outlook, prompt: Prompt) -> Values:
    values = {f"power:{use.consumer.key}": 20.0 - rank for rank, use in enumerate(_consumption(outlook))}
    values[PASS] = -10.0 if _would_cash_cards(outlook, outlook.me.hand_size) else 10.0
    return values


def _goods(outlook: Outlook, prompt: Prompt) -> Values:
    key = f"{prompt.context['card']}:{prompt.context['position']}"
    planned = [world for use in _consumption(outlook) if use.consumer.key == key for world in use.goods]
    return {f"good:{world.id}": 5.0 for world in planned}


def _hand_cards(outlook: Outlook, prompt: Prompt) -> Values:
    held = outlook.me.hand_size - len(prompt.context["picked"])
    return _give_away(outlook, prompt) | {PASS: -100.0 if _would_cash_cards(outlook, held) else 100.0}


def _gamble(outlook: Outlook, prompt: Prompt) -> Values:
    """The commonest number among the cards that the seat has not seen."""
    unseen = Counter(whole_deck(outlook.edition))
    unseen.subtract([*outlook.own.hand, *outlook.own.discards, *outlook.view.open_discards])
    unseen.subtract(card for player in outlook.view.players for card in player.tableau)
    return dict(Counter(f"guess:{outlook.cards[card].number}" for card in unseen.elements()))


def _windfall(outlook: Outlook, prompt: Prompt) -> Values:
    drawing = {
        card for card, power in outlook.economy.empire.produce if isinstance(power, p.DrawIfProducedHere)
    }
    return {
        option: outlook.economy.price(outlook.cards[world]) + 1.5 * (world in drawing)
        for option, world in _subjects(prompt).items()
    }


_JUDGES: dict[str, Callable[[Outlook, Prompt], Values]] = {
    "action": _action,
    "explore": _keep,
    "discard": _give_away,
    "develop": _place,
    "settle": _place,
    "way": _way,
    "pay": _give_away,
    "sell": _sell,
    "consume": _consume,
    "goods": _goods,
    "hand_cards": _hand_cards,
    "gamble": _gamble,
    "windfall": _windfall,
}
