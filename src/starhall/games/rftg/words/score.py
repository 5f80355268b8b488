"""The tool `score`: counting one tableau from a real table, for the command line."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from starhall.games.rftg.components.cards import Card, catalogue
from starhall.games.rftg.scoring import score_tableau
from starhall.games.rftg.state import RaceOptions
from starhall.games.rftg.words.names import find_card, split_names
from starhall.kernel.errors import StarhallError
from starhall.kernel.records import Message, message
from starhall.kernel.tools import ScoreSheet

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook


def score(
    say: "Phrasebook", options: RaceOptions, names: Sequence[str], *, chips: int, goods: int
) -> ScoreSheet:
    cards = catalogue(options.edition).cards
    tableau: list[Card] = []
    mistakes: list[Message] = []
    for name in split_names(cards, names):
        try:
            tableau.append(find_card(cards, name))
        except StarhallError as error:
            mistakes += error.causes
    if not tableau and not mistakes:
        mistakes.append(message("rftg-no-cards"))
    room = sum(card.good is not None for card in tableau)
    if goods > room and not mistakes:
        mistakes.append(message("rftg-too-many-goods", goods=goods, room=room))
    copies = Counter(card.name for card in tableau)
    mistakes += [message("rftg-card-twice", card=name) for name, count in copies.items() if count > 1]
    if mistakes:
        raise StarhallError(*mistakes)

    counted = score_tableau(options.edition, tuple(card.id for card in tableau), chips, goods)
    lines = [(card.name, card.vp + counted.bonuses.get(card.id, 0)) for card in tableau]
    breakdown = msgspec.to_builtins(counted)
    del breakdown["tiebreak"]  # It needs the hand, which is not given.
    return ScoreSheet([*lines, (say("rftg-text-chips"), chips)], breakdown)
