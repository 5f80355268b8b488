"""Each whole answer to a prompt, and the row that it leads to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias, TypeVar

from starhall.bots.network import Array
from starhall.bots.rftg.hard import choices, model
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard.choices import Judge
from starhall.bots.rftg.hard.reading import power_of, promise, slot_of
from starhall.games.rftg.components.cards import CardId
from starhall.games.rftg.prices import Way
from starhall.games.rftg.view import OwnView
from starhall.kernel.records import PASS, Prompt

T = TypeVar("T")

_COMPLETED_WITH_CARE = 3


class Move(NamedTuple):
    options: tuple[str, ...]
    row: Array
    told: dict[str, float] | None = None
    """What the coach says of it, where the change to the row would say nothing."""


Moves: TypeAlias = Iterator[Move]


class Mover:
    """Makes each move on the seat's own row in `game`, which it puts back afterwards."""

    def __init__(self, judge: Judge, game: Array, own: OwnView, prompt: Prompt) -> None:
        self._judge, self._game, self._own, self._prompt = judge, game, own, prompt
        self._row, self._cards = game[own.seat], judge.cards
        self._picked: tuple[CardId, ...] = prompt.context.get("picked", ())

    def moves(self) -> list[Move]:
        """None for a prompt that is left to the rules of thumb."""
        listers: dict[str, Callable[[], Moves]] = {
            "explore": self._keep,
            "discard": self._give_away,
            "develop": self._place,
            "settle": self._place,
            "way": self._way,
            "pay": self._pay,
            "sell": self._sell,
            "consume": self._consume,
            "goods": self._goods,
            "hand_cards": self._cash,
        }
        before = self._row.copy()
        found = list(listers[self._prompt.kind]()) if self._prompt.kind in listers else []
        self._row[:] = before
        return found

    def _each(self, things: Iterable[T]) -> Iterator[T]:
        """Starts each from the row as it is now."""
        start = self._row.copy()
        for thing in things:
            self._row[:] = start
            yield thing
        self._row[:] = start

    def _made(self, *options: str, told: dict[str, float] | None = None) -> Move:
        return Move(options, self._row.copy(), told)

    def _keep(self) -> Moves:
        for card in self._picked:
            model.hold(self._row, c.NUMBER_OF[card])
        offered = sorted((Counter(self._own.explored) - Counter(self._picked)).elements())
        for kept in self._each(sorted(set(combinations(offered, self._prompt.context["left"])))):
            for card in kept:
                model.hold(self._row, c.NUMBER_OF[card])
            yield self._made(*(f"keep:{it}" for it in kept), told=promise(self._cards, self._row, kept, 1))

    def _give_away(self) -> Moves:
        verb, more = self._prompt.kind, self._prompt.context["left"] - 1
        for card in self._picked:
            model.let_go(self._row, c.NUMBER_OF[card])
        hand = self._hand()
        missed = choices.worth_without_each(self._judge, self._game, self._own.seat)
        order = [hand[at] for at in (-missed).argsort(kind="stable")]
        for rank, first in enumerate(self._each(list(dict.fromkeys(order)))):
            model.let_go(self._row, c.NUMBER_OF[first])
            if rank < _COMPLETED_WITH_CARE:
                choices.discard(self._judge, self._game, self._own.seat, more)
            else:
                for card in (order[: order.index(first)] + order[order.index(first) + 1 :])[:more]:
                    model.let_go(self._row, c.NUMBER_OF[card])
            gone = [first, *(Counter(hand) - Counter([first, *self._hand()])).elements()]
            yield self._made(*(f"{verb}:{it}" for it in gone), told=promise(self._cards, self._row, gone, -1))

    def _hand(self) -> list[CardId]:
        return [c.NAMES[it] for it in self._row[c.HAND : c.HAND + self._row[c.HELD]]]

    def _place(self) -> Moves:
        yield self._made(PASS)
        for option in self._each([it for it in self._prompt.options if it != PASS]):
            card = option.removeprefix("place:")
            model.let_go(self._row, c.NUMBER_OF[card])
            for way in self._each(self._own.quotes[card].ways):
                self._put_down(card, way)
                yield self._made(option)

    def _way(self) -> Moves:
        for way in self._each(self._own.ways):
            self._put_down(self._prompt.context["card"], way)
            yield self._made(way.option)

    def _put_down(self, card: CardId, way: Way) -> None:
        for given_up in way.gives_up:
            model.remove_from_tableau(self._cards, self._row, slot_of(self._row, given_up))
        model.place(self._cards, self._row, c.NUMBER_OF[card], model.PLAIN, model.has_bonus(self._row))
        choices.discard(self._judge, self._game, self._own.seat, way.pay)

    def _pay(self) -> Moves:
        self._put_down(self._prompt.context["card"], Way("", (), (), 0, False))
        return self._give_away()

    def _sell(self) -> Moves:
        if self._prompt.context["card"] is None:
            self._row[c.UNSEEN] += self._row[c.CONSUME_DRAW]
        else:
            first = 2 * slot_of(self._row, self._prompt.context["card"])
            second = model.power_at(self._cards, self._row, first, c.HOW) < c.SELL
            self._row[c.USED] |= 1 << first + second
        for option in self._each(self._prompt.options):
            slot = slot_of(self._row, option.removeprefix("good:"))
            model.sell(self._cards, self._row, slot, self._prompt.context["with_trade_powers"])
            yield self._consumed(option)

    def _consume(self) -> Moves:
        keys = [it.removeprefix("power:") for it in self._prompt.options if it != PASS]
        cashing = [it for it in keys if self._cards[c.NUMBER_OF[it.split(":")[0]], c.CASHES]]
        taking = [it for it in keys if model.power_at(self._cards, self._row, power_of(self._row, it), c.HOW)]
        if free := [it for it in keys if it not in cashing + taking]:
            yield self._made(f"power:{free[0]}")  # Cards that cost nothing are best seen first.
        elif taking:
            for key in self._each(taking):
                model.consume(self._cards, self._row, power_of(self._row, key))
                yield self._consumed(f"power:{key}")
        else:
            self._row[c.STAGE] = c.CASHING
            yield self._made(PASS)
            self._cash_card(choices.card_to_cash(self._judge, self._game, self._own.seat))
            yield self._made(f"power:{cashing[0]}")

    def _goods(self) -> Moves:
        context, stock = self._prompt.context, self._row[c.GOOD : c.HAND].copy()
        power = power_of(self._row, f"{context['card']}:{context['position']}")
        different = model.power_at(self._cards, self._row, power, c.HOW) == c.DIFFERENT
        model.consume(self._cards, self._row, power)
        self._row[c.GOOD : c.HAND] = stock
        alike = dict[tuple[tuple[int, ...], ...], tuple[CardId, ...]]()
        for worlds in combinations(
            [it.removeprefix("good:") for it in self._prompt.options], context["left"]
        ):
            faces = [tuple(self._cards[c.NUMBER_OF[it], c.KIND : c.DRAW_HERE + 1]) for it in worlds]
            if not different or len({face[0] for face in faces}) == len(faces):
                alike.setdefault(tuple(sorted(faces)), worlds)
        for worlds in self._each(alike.values()):
            for world in (*self._picked, *worlds):
                self._row[c.GOOD + slot_of(self._row, world)] = 0
            yield self._consumed(*(f"good:{it}" for it in worlds))

    def _consumed(self, *options: str) -> Move:
        choices.consume(self._judge, self._game, self._own.seat)
        return self._made(*options)

    def _cash(self) -> Moves:
        self._row[c.STAGE] = c.CASHING
        for card in self._picked:
            self._cash_card(c.NUMBER_OF[card])
        yield self._made(PASS)
        for card in self._each(dict.fromkeys(self._hand())):
            self._cash_card(c.NUMBER_OF[card])
            yield self._made(f"discard:{card}")

    def _cash_card(self, card: int) -> None:
        if card >= 0:
            model.let_go(self._row, card)
            self._row[c.CHIPS] += 1
