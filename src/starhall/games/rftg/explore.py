"""Phase I (rulebook, "Eksploracja")."""

from starhall.games.rftg import deck
from starhall.games.rftg.state import Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps, all_at_once


def explore_phase(race: Race) -> Steps:
    """Everyone draws before anyone discards."""
    order = race.order()
    return [*map(draw_to_explore, order), all_at_once(order, keep_explored)]


@step
def draw_to_explore(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    bonus = 5 * ("explore_5" in player.actions) + ("explore_1_1" in player.actions)
    cards = deck.take(race, flow, 2 + bonus + race.empire(player).see_more)
    player.explored = sorted(cards)
    flow.confide("explored", seat, {"cards": cards}, seat=seat, count=len(cards))
    return ()


@step
def keep_explored(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    count = 1 + ("explore_1_1" in player.actions) + race.empire(player).keep_more
    kept = flow.pick(seat, "explore", "keep", player.explored, count)
    for card in kept:
        player.explored.remove(card)
    deck.add(player.hand, kept)
    deck.add(player.discards, player.explored)
    player.explored = []
    flow.confide("kept", seat, {"cards": kept}, seat=seat, count=len(kept))
    return ()
