"""Showing a hidden card of one's own to a rival (CRD-7), as two asides: to whom, and then what."""

from collections.abc import Iterator

from starhall.games.ti4.hands import hand, show_cards
from starhall.games.ti4.notes import knows, show_note
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

VERBS = ("show_to", "show")


def unknown_to(game: Imperium, seat: Seat, other: Seat) -> Iterator[str]:
    secrets = game.secrets[seat]
    for objective in secrets.objectives:
        if (other, objective) not in secrets.shown:
            yield f"secret:{objective}"
    for card in dict.fromkeys(hand(game, seat)):
        if secrets.seen.count((other, card)) < secrets.action_cards.count(card):
            yield f"card:{card}"
    yield from (f"note:{held.note}" for held in secrets.notes if not knows(held, other))


def options(game: Imperium, seat: Seat) -> list[str]:
    if game.phase == "setup":
        return []
    others, audience = rivals(game, seat), game.secrets[seat].audience
    found = [f"show_to:{other}" for other in others if any(unknown_to(game, seat, other))]
    if audience is not None and audience in others:
        found += [f"show:{item}" for item in unknown_to(game, seat, audience)]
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
