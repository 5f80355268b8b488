"""Binding deals: the promises that can be carried out at once (DEA-5).

A promise can be offered as soon as its decision is in sight, but accepted only while that decision is due.
"""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.outcomes import outcomes
from starhall.games.ti4.state import Decision, Due, Imperium
from starhall.kernel.records import Seat

HOLD_FIRE, HOLD_BOMBARDMENT = "hold_fire", "hold_bombardment"


def decision_of(promise: str) -> Decision:
    return "space_cannon" if promise == HOLD_FIRE else "bombard" if promise == HOLD_BOMBARDMENT else "vote"


def promises(game: Imperium, seat: Seat) -> list[str]:
    """What this seat could be asked to promise."""
    if (floor := game.council) is not None:
        if floor.outcome or modifiers.cannot_vote(game, seat) or any(it.seat == seat for it in floor.votes):
            return []
        return [*(f"vote:{outcome}" for outcome in outcomes(game, floor.agenda)), "abstain"]
    if game.tactical is None or game.tactical.stage == "production":
        return []
    return [HOLD_FIRE, HOLD_BOMBARDMENT] if game.tactical.seat == seat else [HOLD_FIRE]


def is_due(game: Imperium, seat: Seat, promise: str) -> bool:
    return game.due == Due(seat, decision_of(promise))


def make_due(game: Imperium, seat: Seat, decision: Decision) -> None:
    game.due = Due(seat, decision)


def promised(game: Imperium) -> bool:
    return game.due is not None and game.due.promise is not None


def settle_due(game: Imperium) -> None:
    """The decision is made, so the offers about it lapse."""
    if (due := game.due) is not None:
        game.offers = tuple(
            it
            for it in game.offers
            if not (it.partner == due.seat and it.promise and decision_of(it.promise) == due.decision)
        )
    game.due = None
