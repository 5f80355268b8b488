"""Phases II and III: choose in secret, reveal together, then pay (rulebook, "Rozwój" and "Kolonizacja")."""

from starhall.games.rftg import deck
from starhall.games.rftg.components.cards import Card, CardId
from starhall.games.rftg.prices import placeable, ways_to_place
from starhall.games.rftg.state import FULL_TABLEAU, Player, Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.piles import without
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Step, Steps, all_at_once


def develop_phase(race: Race) -> Steps:
    draws = [
        deck.draw_cards(seat, count, card)
        for seat in race.order()
        for card, count in race.empire(race.players[seat]).develop_draws_first
    ]
    return [*draws, *_place_cards(race)]


def settle_phase(race: Race) -> Steps:
    return _place_cards(race)


def _place_cards(race: Race) -> Steps:
    return [all_at_once(range(len(race.players)), choose_card), reveal_cards()]


@step
def choose_card(race: Race, flow: Flow, seat: Seat) -> Steps:
    """Asked even with nothing to place, as only an empty hand is public."""
    player = race.players[seat]
    option = PASS
    if player.hand:
        option = flow.ask(seat, race.stage, flow.once(_placing_options, race, player))
    player.choice = () if option == PASS else (option.removeprefix("place:"),)
    return ()


def _placing_options(race: Race, player: Player) -> list[str]:
    return [f"place:{card}" for card in placeable(race, player)] + [PASS]


@step
def reveal_cards(race: Race, flow: Flow) -> Steps:
    placers, last_card = [], False
    for seat in race.order():
        player = race.players[seat]
        if player.choice:
            player.placing = card = player.choice[0]
            player.hand.remove(card)
            if card in player.shown:
                player.shown = without(player.shown, card)
            placers.append(seat)
            last_card |= len(player.tableau) + 1 >= FULL_TABLEAU
            flow.reveal("revealed", seat=seat, card=card)
        else:
            flow.reveal("passed", seat=seat, phase=race.stage)
        player.choice = None
    if last_card:
        # Giving up a card decides whether the game ends, so it is done openly and in order ("Kolejność").
        return [*map(choose_way, placers), all_at_once(placers, pay)]
    return [all_at_once(placers, place)] if placers else ()


@step
def place(race: Race, flow: Flow, seat: Seat) -> Steps:
    return [choose_way(seat), pay(seat)]


@step
def choose_way(race: Race, flow: Flow, seat: Seat) -> Steps:
    """A revealed card cannot be taken back, so a lone way is compulsory even if its power is optional."""
    player = race.players[seat]
    card = _revealed(race, player)
    ways = {way.option: way for way in ways_to_place(race, player, card, len(player.hand))}
    way = ways[flow.ask_openly(seat, "way", list(ways), card=card.id)]
    player.owes = None if way.conquers else way.pay
    for given_up in way.gives_up:
        player.tableau = tuple(kept for kept in player.tableau if kept != given_up)
        deck.add(race.open_discards, [given_up])
        flow.tell("gave_up", seat=seat, card=given_up)
    return ()


def _revealed(race: Race, player: Player) -> Card:
    assert player.placing is not None
    return race.cards[player.placing]


@step
def pay(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    card = _revealed(race, player)
    paid = flow.pick(seat, "pay", "pay", player.hand, player.owes or 0, card=card.id)
    deck.discard_from_hand(player, paid)
    if player.owes is None:
        flow.tell("conquered", seat=seat, card=card.id)
    else:
        flow.confide("placed", seat, {"cards": paid}, seat=seat, card=card.id, count=len(paid))
    rewards = _rewards(race, seat, card)
    player.tableau += (card.id,)
    player.placing = player.owes = None
    return rewards


def _rewards(race: Race, seat: Seat, card: Card) -> list[Step]:
    """From the powers that were there before the card."""
    player = race.players[seat]
    empire = race.empire(player)
    if card.type == "development":
        return [deck.draw_cards(seat, count, source) for source, count in empire.develop_draws]
    rewards = [receive_windfall(seat, card.id)] if card.supply == "windfall" else []
    if race.has_bonus(player, "settle"):
        rewards.append(deck.draw_cards(seat, 1, None))
    return rewards + [deck.draw_cards(seat, count, source) for source, count in empire.settle_draws]


@step.drawing
def receive_windfall(race: Race, flow: Flow, seat: Seat, world: CardId) -> Steps:
    deck.put_windfall(race, flow, seat, race.cards[world])
    return ()
