"""What a promissory note is worth to hold, and what it costs to have out."""

from typing import NamedTuple

from starhall.bots.ti4.position import Position
from starhall.games.ti4.components.box import FACTIONS
from starhall.games.ti4.galaxy import neighbours
from starhall.games.ti4.notes import kind_of, owner_of
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import NoteId
from starhall.games.ti4.units import on_board
from starhall.kernel.records import Seat

SUPPORT = "support_for_the_throne"
LEAST_POINT = 16.0
"""A point is no cheaper for being sold early."""


class Terms(NamedTuple):
    worth: float
    cost: float


USUAL = Terms(1.0, 2.0)
TERMS = {
    "ceasefire": Terms(3.0, 4.5),
    "political_secret": Terms(1.0, 2.5),
    "stymie": Terms(1.5, 4.0),
    "creuss_iff": Terms(1.5, 0.2),
    "trade_convoys": Terms(1.6, 0.2),
    "research_agreement": Terms(4.8, 0.5),
    "cybernetic_enhancements": Terms(2.6, 2.4),
    "war_funding": Terms(1.8, 1.6),
    "promise_of_protection": Terms(2.6, 1.6),
    "fires_of_the_gashlai": Terms(5.5, 3.6),
    "gift_of_prescience": Terms(1.6, 0.6),
    "antivirus": Terms(1.5, 2.5),
    "raghs_call": Terms(2.0, 4.0),
    "tekklar_legion": Terms(1.6, 0.4),
    "military_support": Terms(1.8, 1.7),
    "acquiescence": Terms(2.0, 3.0),
    "political_favor": Terms(1.6, 1.8),
    "greyfire_mutagen": Terms(1.5, 0.8),
    "spy_net": Terms(2.8, 1.7),
}
AGAINST_A_NEIGHBOUR = (
    "ceasefire",
    "stymie",
    "promise_of_protection",
    "antivirus",
    "raghs_call",
    "greyfire_mutagen",
)


def terms(at: Position, note: NoteId) -> Terms:
    if kind_of(note) == "trade_agreement":
        commodities = FACTIONS[at.game.players[owner_of(note)].faction].commodities
        return Terms(0.8 * commodities, 0.7 * commodities)
    return TERMS.get(kind_of(note), USUAL)


def note_worth(at: Position, note: NoteId, holder: Seat) -> float:
    """To a seat that holds it, by what everyone can see. To its owner, that is what it costs to have out."""
    kind, owner, player = kind_of(note), owner_of(note), at.game.players[holder]
    if kind == SUPPORT:
        return max(at.point, LEAST_POINT) * (5.0 if at.lacks(holder) <= 1 else 0.85)
    if holder == owner:
        late = kind == "gift_of_prescience" and at.lacks(owner) <= 4
        return at.point if late else terms(at, note).cost
    if kind in AGAINST_A_NEIGHBOUR and owner not in neighbours(at.game, holder):
        return 0.3
    if kind == "fires_of_the_gashlai" and ("war_sun" in sheet(player).units or at.game.round > 5):
        return 0.3
    if kind == "war_funding" and not on_board(player, "dreadnought"):
        return 0.5
    return terms(at, note).worth


def parting_cost(at: Position, note: NoteId, taker: Seat) -> float:
    """Of giving a note from the bot's hand."""
    if kind_of(note) == SUPPORT:
        ahead = max(0, at.scores[taker] - at.scores[at.seat])
        return max(at.point, LEAST_POINT) * (
            20.0 if at.lacks(taker) <= 1 else 2.0 if at.lacks(taker) <= 3 else 0.6 + 0.15 * ahead
        )
    return note_worth(at, note, at.seat)


def provocation(at: Position, rival: Seat) -> float:
    """What it costs to activate a system that holds this rival's units: their face-up notes go home."""
    return sum(
        at.point if kind_of(it) == SUPPORT else terms(at, it).worth
        for it in at.me.notes
        if owner_of(it) == rival
    )
