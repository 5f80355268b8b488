"""Drawing, discarding and reshuffling (rulebook, "Koniec rundy, karty i żetony")."""

from bisect import insort
from collections.abc import Iterable

from starhall.games.rftg.components.cards import Card, CardId
from starhall.games.rftg.state import Player, Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def take(race: Race, flow: Flow, count: int) -> list[CardId]:
    """Cards off the deck: fewer than asked for if the discard pile runs dry as well."""
    deck = race.deck
    if count < len(deck):
        return flow.chance.deal(deck, count)
    cards: list[CardId] = []
    for _ in range(count):
        if not deck and not _reshuffle(race, flow):
            break
        cards.append(flow.chance.take(deck))
        if not deck:
            # At once, so that cards discarded before the next draw stay out of the new deck.
            _reshuffle(race, flow)
    return cards


def _reshuffle(race: Race, flow: Flow) -> bool:
    for pile in race.discard_piles:
        race.deck += pile
        pile.clear()
    if race.deck:
        race.deck.sort()
        flow.tell("reshuffled", count=len(race.deck))
    return bool(race.deck)


def add(pile: list[CardId], cards: Iterable[CardId]) -> None:
    for card in cards:
        insort(pile, card)


def draw(race: Race, flow: Flow, seat: Seat, count: int, source: CardId | None = None) -> None:
    """Into the hand. `source` is the card whose power draws."""
    if cards := take(race, flow, count):
        add(race.players[seat].hand, cards)
        flow.confide("drew", seat, {"cards": cards}, seat=seat, count=len(cards), card=source)


@step.drawing
def draw_cards(race: Race, flow: Flow, seat: Seat, count: int, source: CardId | None) -> Steps:
    draw(race, flow, seat, count, source)
    return ()


def put_good(race: Race, flow: Flow, seat: Seat, world: CardId) -> bool:
    """False if no card was left to be the good."""
    cards = take(race, flow, 1)
    if cards:
        race.players[seat].goods[world] = cards[0]
    return bool(cards)


def put_windfall(race: Race, flow: Flow, seat: Seat, world: Card) -> None:
    """The good that a windfall world arrives with. It does not count as produced."""
    if put_good(race, flow, seat, world.id):
        flow.tell("windfall", seat=seat, card=world.id, good=world.good)


def discard_goods(race: Race, player: Player, worlds: Iterable[CardId]) -> None:
    add(race.spent_goods, map(player.goods.pop, worlds))


def discard_from_hand(player: Player, cards: list[CardId]) -> None:
    for card in cards:
        player.hand.remove(card)
        insort(player.discards, card)
    if cards:
        # They went face down, so the others can no longer tell what is left.
        player.shown = ()


@step
def discard_down_to(race: Race, flow: Flow, seat: Seat, size: int) -> Steps:
    player = race.players[seat]
    cards = flow.pick(seat, "discard", "discard", player.hand, len(player.hand) - size, keep=size)
    discard_from_hand(player, cards)
    flow.confide("discarded", seat, {"cards": cards}, seat=seat, count=len(cards))
    return ()
