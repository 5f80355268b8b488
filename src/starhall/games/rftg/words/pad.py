"""The score pad of a real table."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from starhall.games.rftg.components.cards import Card, Edition, catalogue
from starhall.games.rftg.scoring import score_tableau
from starhall.games.rftg.state import RaceOptions
from starhall.kernel.pads import Column, PadChoice, PadScore

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook


def pad(say: "Phrasebook", options: RaceOptions, table: Column, players: Sequence[Column]) -> list[PadScore]:
    editions = dict.fromkeys((options.edition, 1, 2))
    offered = [PadChoice(str(it), say("rftg-pad-edition-name", edition=it)) for it in editions]
    edition: Edition = 2 if table.one("edition", say("rftg-pad-edition"), offered) == "2" else 1
    cards = catalogue(edition).cards
    choices = [_choice(say, it) for it in sorted(cards.values(), key=lambda it: it.name)]
    placed = Counter[str]()
    scores = []
    for player in players:
        tableau = player.picks("cards", say("rftg-pad-cards"), choices, most=40)
        chips = player.number("chips", say("rftg-score-chips"))
        goods = player.number("goods", say("rftg-pad-goods"), most=40)
        hand = player.number("hand", say("rftg-pad-hand"), hint=say("rftg-pad-hand-hint"), most=99)
        placed.update(tableau)
        if goods > (room := sum(cards[it].good is not None for it in tableau)):
            player.notes.append(say("rftg-too-many-goods", goods=goods, room=room))
        score = score_tableau(edition, tuple(tableau), chips, goods, hand)
        lines = [
            (say("rftg-pad-printed"), score.cards),
            *((cards[it].name, vp) for it, vp in score.bonuses.items()),
            (say("rftg-score-chips"), score.chips),
        ]
        scores.append(PadScore(lines, score.total, (say("rftg-score-tiebreak"), score.tiebreak)))
    table.notes += [
        say("rftg-pad-copies", card=cards[it].name, count=count, copies=cards[it].copies)
        for it, count in placed.items()
        if count > cards[it].copies
    ]
    return scores


def _choice(say: "Phrasebook", card: Card) -> PadChoice:
    kind = "military" if card.defense is not None else card.type
    hint = say("rftg-pad-card", kind=kind, number=card.number, vp="?" if card.scoring else card.vp)
    return PadChoice(card.id, card.name, hint)
