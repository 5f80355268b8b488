"""Stands in for chance, and hands each seat the cards that the record says it drew."""

from collections import Counter, defaultdict

from tests.recordings.rftg.disagreement import Disagreement, same


class Dealer:
    """The other engine plays one seat at a time, so a recorded card may still be in a hand or on a world
    when ours draws it. Another card then leaves the deck in its place, and `settle_up` swaps them back.
    """

    counter = 0

    def __init__(self):
        self.seat = None
        self.world = None
        self.cards = defaultdict(list)
        self.goods = {}
        self._swaps = []
        self._dealt = []
        self._held = []
        self._free = Counter()

    def begin_phase(self, race):
        self._held = [_held_by(player) for player in race.players]
        self._free = Counter(card for pile in (race.deck, *race.discard_piles) for card in pile)
        self._dealt = []

    def take(self, pile):
        if self.world is not None:
            card = self.goods.pop((self.seat, self.world), None)
            wanted = f"a good on {self.world}"
        else:
            card = self.cards[self.seat].pop(0) if self.cards[self.seat] else None
            wanted = "another card"
        if card is None:
            raise Disagreement(f"the engine gives seat {self.seat} {wanted}, and the record does not")
        self._dealt.append((self.seat, card))
        if card in pile:
            pile.remove(card)
        else:
            self._swaps.append((card, pile.pop()))
        return card

    def deal(self, pile, count):
        return [self.take(pile) for _ in range(count)]

    @property
    def ran_dry(self):
        """The deck may have run out with nothing to reshuffle, which engines count in different ways."""
        return len(self._dealt) >= self._free.total()

    def settle_up(self, race, recycled):
        """At a phase's end every recorded card has been drawn, and was really there to be drawn.

        `recycled`: cards discarded in this phase may have been shuffled into the deck.
        """
        same("cards that are still to be drawn, by seat", {}, {s: c for s, c in self.cards.items() if c})
        same("goods that are still to be placed", {}, self.goods)
        self._check_they_were_free(race, recycled)
        # All stand-ins go back first: one of them may itself be a card that was drawn later.
        piles = [race.deck, *race.discard_piles]
        spare = [stand_in for _, stand_in in self._swaps]
        holes = []
        for card, _ in self._swaps:
            pile = next((pile for pile in (spare, *piles) if card in pile), None)
            if pile is None:
                raise Disagreement(f"{card} was drawn, but was in neither the deck nor the discard pile")
            pile.remove(card)
            if pile is not spare:
                holes.append(pile)
        for pile, card in zip(holes, spare, strict=True):
            pile.append(card)
        self._swaps = []

    def _check_they_were_free(self, race, recycled):
        """A card that is drawn and discarded again leaves no trace in the count, though a rival held it."""
        dealt = Counter(card for _, card in self._dealt)
        for card in dealt - self._free:
            let_go = any(
                held[card] > _held_by(player)[card] or (held[card] and (seat, card) in self._dealt)
                for seat, (player, held) in enumerate(zip(race.players, self._held, strict=True))
            )
            if not (recycled and (let_go or self._free[card])):
                raise Disagreement(f"{card} was drawn, but was in neither the deck nor the discard pile")


def _held_by(player):
    return Counter([*player.hand, *player.tableau, *player.goods.values()])
