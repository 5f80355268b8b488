"""The orders in which players act. None of them holds an eliminated player."""

from starhall.games.ti4.components.box import STRATEGY_CARDS
from starhall.games.ti4.state import Imperium
from starhall.kernel.records import Seat

NO_INITIATIVE = len(STRATEGY_CARDS) + 1


def clockwise(game: Imperium, first: Seat = 0) -> list[Seat]:
    players = game.players
    return [seat for seat in (*range(first, len(players)), *range(first)) if not players[seat].eliminated]


def rivals(game: Imperium, seat: Seat) -> list[Seat]:
    """Clockwise from the seat's left."""
    return [other for other in clockwise(game, seat) if other != seat]


def speaker_order(game: Imperium) -> list[Seat]:
    return clockwise(game, game.speaker)


def initiative(game: Imperium, seat: Seat) -> int:
    if seat == game.initiative_zero:
        return 0
    cards = game.players[seat].strategy_cards
    return STRATEGY_CARDS[cards[0]].initiative if cards else NO_INITIATIVE


def initiative_order(game: Imperium) -> list[Seat]:
    """With no strategy cards held, this is the speaker's order (OBJ-8)."""
    return sorted(speaker_order(game), key=lambda seat: initiative(game, seat))


def starting_with(order: list[Seat], first: Seat | None) -> list[Seat]:
    at = order.index(first) if first is not None and first in order else 0
    return order[at:] + order[:at]


def priority_order(game: Imperium) -> list[Seat]:
    """Who may react first (TIM-5 to TIM-7)."""
    if game.phase in ("action", "status"):
        return starting_with(initiative_order(game), game.active)
    return speaker_order(game)
