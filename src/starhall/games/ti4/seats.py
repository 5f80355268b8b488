"""The orders in which players act. None of them holds an eliminated player."""

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import attrgetter, itemgetter

from starhall.games.ti4.components.box import STRATEGY_CARDS
from starhall.games.ti4.state import Imperium
from starhall.kernel.records import Seat

NO_INITIATIVE = len(STRATEGY_CARDS) + 1

_STANDING = attrgetter("strategy_cards", "eliminated")


def clockwise(game: Imperium, first: Seat = 0) -> list[Seat]:
    players = game.players
    return [seat for seat in _round_the_table(len(players), first) if not players[seat].eliminated]


def rivals(game: Imperium, seat: Seat) -> list[Seat]:
    """Clockwise from the seat's left."""
    players = game.players
    return [other for other in _round_the_table(len(players), seat)[1:] if not players[other].eliminated]


@cache
def _round_the_table(count: int, first: Seat) -> tuple[Seat, ...]:
    return (*range(first, count), *range(first))


def speaker_order(game: Imperium) -> list[Seat]:
    return clockwise(game, game.speaker)


def initiatives(game: Imperium) -> Mapping[Seat, int]:
    """In initiative order. With no strategy cards held, that is the speaker's order (OBJ-8)."""
    return _initiatives(game.speaker, game.initiative_zero, *map(_STANDING, game.players))


@lru_cache(maxsize=512)
def _initiatives(
    speaker: Seat, zero: Seat | None, *standings: tuple[tuple[str, ...], bool]
) -> dict[Seat, int]:
    numbers = {}
    for seat in _round_the_table(len(standings), speaker):
        cards, eliminated = standings[seat]
        if not eliminated:
            printed = STRATEGY_CARDS[cards[0]].initiative if cards else NO_INITIATIVE
            numbers[seat] = 0 if seat == zero else printed
    return dict(sorted(numbers.items(), key=itemgetter(1)))


def initiative_order(game: Imperium) -> list[Seat]:
    return list(initiatives(game))


def starting_with(order: list[Seat], first: Seat | None) -> list[Seat]:
    at = order.index(first) if first is not None and first in order else 0
    return order[at:] + order[:at]


def priority_order(game: Imperium) -> list[Seat]:
    """Who may react first (TIM-5 to TIM-7)."""
    if game.phase in ("action", "status"):
        return starting_with(initiative_order(game), game.active)
    return speaker_order(game)
