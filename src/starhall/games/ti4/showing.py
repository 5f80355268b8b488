"""Showing a hidden card of one's own to a rival (CRD-7), as two asides: to whom, and then what."""

from functools import lru_cache
from typing import TypeAlias

from starhall.games.ti4.hands import show_cards
from starhall.games.ti4.notes import knows, show_note
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import HeldNote, Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

VERBS = ("show_to", "show")

Sightings: TypeAlias = tuple[tuple[Seat, str], ...]


def unshown(game: Imperium, seat: Seat) -> tuple[tuple[str, ...], ...]:
    """By seat: what that rival does not know this one to hold."""
    it = game.secrets[seat]
    return _unshown(seat, len(game.players), it.objectives, it.shown, it.action_cards, it.seen, it.notes)


@lru_cache(maxsize=1024)
def _unshown(
    seat: Seat,
    players: int,
    objectives: tuple[str, ...],
    shown: Sightings,
    cards: tuple[str, ...],
    seen: Sightings,
    notes: tuple[HeldNote, ...],
) -> tuple[tuple[str, ...], ...]:
    def unknown_to(other: Seat) -> tuple[str, ...]:
        return (
            *(f"secret:{it}" for it in objectives if (other, it) not in shown),
            *(f"card:{it}" for it in dict.fromkeys(cards) if seen.count((other, it)) < cards.count(it)),
            *(f"note:{held.note}" for held in notes if not knows(held, other)),
        )

    return tuple(() if other == seat else unknown_to(other) for other in range(players))


def options(game: Imperium, seat: Seat) -> list[str]:
    if game.phase == "setup":
        return []
    others, audience, unknown = rivals(game, seat), game.secrets[seat].audience, unshown(game, seat)
    found = [f"show_to:{other}" for other in others if unknown[other]]
    if audience is not None and audience in others:
        found += [f"show:{item}" for item in unknown[audience]]
    return found


def take(game: Imperium, flow: Flow, seat: Seat, option: str) -> Steps:
    verb, _, item = option.partition(":")
    secrets = game.secrets[seat]
    if verb == "show_to":
        secrets.audience = int(item)
        return []
    other, secrets.audience = secrets.audience, None
    assert other is not None
    kind, _, name = item.partition(":")
    if kind == "card":
        show_cards(game, seat, other, [*(card for knower, card in secrets.seen if knower == other), name])
    elif kind == "secret":
        secrets.shown = tuple(sorted((*secrets.shown, (other, name))))
    else:
        show_note(game, seat, other, name)
    flow.tell("showed", seat=seat, other=other, kind=kind)
    flow.whisper("shown", (seat, other), seat=seat, other=other, kind=kind, item=name)
    return []
