"""A bot's plan: how long the game will last, and which cards of its hand it is building toward."""

import math
from collections.abc import Sequence
from functools import cached_property

from starhall.bots.rftg.economy import Economy
from starhall.bots.rftg.taste import Taste
from starhall.bots.rftg.worth import income, tableau_worth
from starhall.games.rftg.components.cards import Card, CardId, catalogue
from starhall.games.rftg.empire import Empire, empire
from starhall.games.rftg.prices import Way
from starhall.games.rftg.state import FULL_TABLEAU, HAND_LIMIT
from starhall.games.rftg.view import PlayerView, RaceView


class Outlook:
    def __init__(self, taste: Taste, view: RaceView) -> None:
        assert view.me is not None
        self.taste = taste
        self.view = view
        self.own = view.me
        self.me = view.players[view.me.seat]
        self.rivals = [player for player in view.players if player is not self.me]
        self.edition = view.options.edition
        self.cards = catalogue(self.edition).cards
        # A revealed card is as good as placed when choosing what to pay with.
        self.tableau = (*self.me.tableau, self.me.placing) if self.me.placing else self.me.tableau
        self.rounds = self._rounds_left()
        self.card = taste.card * min(1.0, (self.rounds + 0.2) / taste.card_fades)
        """What a card is worth as money."""
        self._gains: dict[CardId, float] = {}

    def _rounds_left(self) -> float:
        view, taste = self.view, self.taste
        pace = 1.5 if view.options.advanced else 1
        by_tableau = (FULL_TABLEAU - 1 - max(len(it.tableau) for it in view.players)) / taste.placements_rate
        drain = sum(0.5 + 1.5 * income(taste, self.edition, it.tableau).chips for it in view.players)
        by_limit = (view.options.max_rounds - view.round) * pace
        return max(0.0, min(by_tableau, view.pool / drain - 0.5, by_limit))

    def economy_of(self, player: PlayerView) -> Economy:
        return Economy(catalogue(self.edition), empire(self.edition, player.tableau))

    def goods_of(self, player: PlayerView) -> list[Card]:
        return [self.cards[good.world] for good in player.goods]

    @cached_property
    def economy(self) -> Economy:
        return self.economy_of(self.me)

    def good_worth(self, price: int) -> float:
        return self.taste.kept_good * price * self.card

    def money(self, held: float, more: float) -> float:
        """Cards beyond the hand limit are worth little."""
        room = max(0.0, HAND_LIMIT - held)
        return self.card * (min(more, room) + 0.25 * max(0.0, more - room))

    def _worth(self, tableau: tuple[CardId, ...]) -> float:
        return tableau_worth(self.taste, self.edition, tableau, self.me.chips, self.rounds, self.card)

    def gain(self, card: Card) -> float:
        """What the tableau gains by this card."""
        if card.id not in self._gains:
            gain = self._worth((*self.tableau, card.id)) - self._worth(self.tableau)
            if card.supply == "windfall":
                gain += self.good_worth(self.economy.price(card))
            self._gains[card.id] = gain
        return self._gains[card.id]

    def prospect(self, card: Card, held: float, powers: Empire) -> float:
        """What a card is worth beyond money: the gain from placing it, less the more that is out of reach."""
        if card.id in self.tableau:
            return 0.0
        chance = 1.0
        if card.type == "development":
            price = max(0, card.number - powers.develop_discount)
        elif card.defense is None:
            price = max(0, card.number - powers.discount_on(card))
        elif (short := card.defense - powers.military_against(card)) <= 0:
            price = 0
        elif any(aids.buy and aids.buy.except_good != card.good for aids in powers.aids):
            price = max(0, card.defense - 1 - powers.discount_on(card))
        else:
            boost = powers.aids[-1].military
            price, chance = (2, 1.0) if short <= boost else (0, self.taste.military_short**short)
        chance *= math.pow(self.taste.card_short, max(0.0, price + 1 - held))
        return chance * max(0.0, self.gain(card) - (price + 1) * self.card)

    def ranked(self, cards: Sequence[CardId], held: float) -> list[CardId]:
        """From the least promising."""
        powers = empire(self.edition, self.tableau)
        return sorted(
            cards, key=lambda it: (self.prospect(self.cards[it], held, powers), -self.cards[it].number)
        )

    def hand_worth(self, cards: Sequence[CardId], held: float, tableau: tuple[CardId, ...]) -> float:
        """Of a hand of `held` cards that keeps the best of `cards`."""
        powers = empire(self.edition, tableau)
        prospects = sorted((self.prospect(self.cards[it], held, powers) for it in set(cards)), reverse=True)
        weight = self.taste.best_prospect * min(1.0, self.rounds / 2)
        worth = self.money(0, held)
        for prospect in prospects[: int(held)]:
            worth += weight * prospect
            weight *= self.taste.next_prospect
        return worth

    @cached_property
    def _hand_now(self) -> float:
        return self.hand_worth(self.own.hand, len(self.own.hand), self.tableau)

    def drawing(self, count: float) -> float:
        """What more cards add to this hand, by also bringing its prospects within reach."""
        return self.hand_worth(self.own.hand, len(self.own.hand) + count, self.tableau) - self._hand_now

    def way_cost(self, way: Way) -> float:
        kept = tuple(card for card in self.tableau if card not in way.gives_up)
        return self._worth(self.tableau) - self._worth(kept) if way.gives_up else 0.0

    def placing(self, card: Card, pay: int) -> float:
        """What placing a card of the hand for `pay` cards is worth against passing."""
        rest = [other for other in self.own.hand if other != card.id]
        after = self.hand_worth(rest, len(self.own.hand) - 1 - pay, (*self.tableau, card.id))
        return self.gain(card) + after - self._hand_now + self.taste.building

    def best_way(self, card: Card) -> float:
        ways = self.own.quotes[card.id].ways
        return max(self.placing(card, way.pay) - self.way_cost(way) for way in ways)
