"""Setting up (rulebook, "Przygotowanie")."""

from starhall.games.rftg import deck
from starhall.games.rftg.components.cards import whole_deck
from starhall.games.rftg.rounds import begin_round
from starhall.games.rftg.state import CHIPS_PER_PLAYER, Player, Race, RaceOptions, step
from starhall.kernel.errors import SetupError
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat, message
from starhall.kernel.steps import Steps, together

CARDS_DEALT = 6
CARDS_KEPT = 4


def set_up(players: int, options: RaceOptions) -> tuple[Race, Steps]:
    if options.advanced and players != 2:
        raise SetupError(message("rftg-setup-advanced", players=players))
    seats = [Player() for _ in range(players)]
    race = Race(options, seats, deck=list(whole_deck(options.edition)), pool=CHIPS_PER_PLAYER * players)
    return race, [deal_start_worlds(), begin_round(1)]


@step
def deal_start_worlds(race: Race, flow: Flow) -> Steps:
    """Those left over stay in the deck."""
    first_game = race.options.first_game
    seats = range(len(race.players))
    worlds = [
        card.id
        for card in race.cards.values()
        if card.start_world is not None and (not first_game or card.start_world - 1 in seats)
    ]
    for seat in seats:
        world = flow.chance.take(worlds)
        race.deck.remove(world)
        race.players[seat].tableau = (world,)
        flow.tell("start_world", seat=seat, card=world)
    order = race.order()
    goods = [place_first_good(seat) for seat in order]
    if first_game:
        return [*(deal_preset_hand(seat) for seat in order), *goods]
    hands = [deck.draw_cards(seat, CARDS_DEALT, None) for seat in order]
    return [*hands, *goods, together({seat: deck.discard_down_to(seat, CARDS_KEPT) for seat in order})]


@step
def deal_preset_hand(race: Race, flow: Flow, seat: Seat) -> Steps:
    """The cards are numbered for their start world, so everyone knows them."""
    player = race.players[seat]
    number = race.cards[player.tableau[0]].start_world
    player.shown = tuple(sorted(card.id for card in race.cards.values() if card.preset_hand == number))
    for card in player.shown:
        race.deck.remove(card)
        player.hand.append(card)
    flow.tell("preset_hand", seat=seat, cards=player.shown)
    return ()


@step
def place_first_good(race: Race, flow: Flow, seat: Seat) -> Steps:
    for world in race.empire(race.players[seat]).windfalls:
        deck.put_windfall(race, flow, seat, world)
    return ()
