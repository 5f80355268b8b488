"""The cards of each edition, decoded from cards.yaml."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeAlias

import msgspec
import yaml
from msgspec import Struct

from starhall.games.rftg.components.clauses import CardType, Clause, Match, Supply
from starhall.games.rftg.components.powers import Good, Keyword, Powers

CardId: TypeAlias = str
Edition: TypeAlias = Literal[1, 2]


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """One design. A military world has a `defense` in place of a `cost`."""

    id: CardId
    name: str
    type: CardType
    vp: int
    copies: int = 1
    cost: int | None = None
    defense: int | None = None
    good: Good | None = None
    supply: Supply | None = None
    keywords: tuple[Keyword, ...] = ()
    start_world: int | None = None
    preset_hand: int | None = None
    powers: Powers = Powers()
    scoring: tuple[Clause, ...] = ()

    @property
    def number(self) -> int:
        """The cost or the defense, whichever is printed."""
        return self.cost or self.defense or 0

    def matches(self, match: Match) -> bool:
        return (
            match.id in (None, self.id)
            and match.type in (None, self.type)
            and match.cost in (None, self.cost)
            and match.good in (None, self.good)
            and match.supply in (None, self.supply)
            and match.military in (None, self.defense is not None)
            and (match.keyword is None or match.keyword in self.keywords)
            and (match.has_power is None or bool(getattr(self.powers, match.has_power)))
        )


Cards: TypeAlias = dict[CardId, Card]


class Catalogue(Struct, frozen=True):
    """The components of one edition."""

    cards: Cards
    trade_prices: dict[Good, int]


@cache
def _facts() -> dict[str, Any]:
    text = files(__package__).joinpath("cards.yaml").read_text(encoding="utf-8")
    facts: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return facts


@cache
def catalogue(edition: Edition) -> Catalogue:
    facts = _facts()
    cards = {card["id"]: card for card in facts["cards"]}
    if edition == 2:
        for revision in facts["second_edition"]:
            cards[revision["id"]] = cards[revision["id"]] | revision
    return msgspec.convert({"cards": cards, "trade_prices": facts["trade_prices"]}, Catalogue)


@cache
def whole_deck(edition: Edition) -> tuple[CardId, ...]:
    """Every card in the box, sorted, with an entry for each copy."""
    return tuple(sorted(card.id for card in catalogue(edition).cards.values() for _ in range(card.copies)))
