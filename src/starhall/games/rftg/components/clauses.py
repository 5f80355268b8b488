"""The end-of-game clauses of the 6-cost developments (rulebook, "Zdolności technologii o koszcie 6")."""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.games.rftg.components.powers import Good, Keyword, PowerPhase

CardType: TypeAlias = Literal["world", "development"]
Supply: TypeAlias = Literal["production", "windfall"]


class Match(Struct, frozen=True, forbid_unknown_fields=True):
    """A card matches if it meets every field that is set."""

    id: str | None = None
    type: CardType | None = None
    cost: int | None = None
    good: Good | None = None
    supply: Supply | None = None
    keyword: Keyword | None = None
    military: bool | None = None
    has_power: PowerPhase | None = None


class _Clause(Struct, frozen=True, tag_field="per", forbid_unknown_fields=True):
    vp: int


class PerCard(_Clause, frozen=True, tag="card"):
    """For each matching card of the tableau. A card scores only the first such clause that it meets."""

    match: Match


class PerChips(_Clause, frozen=True, tag="chips"):
    """For each full `every` points held in chips."""

    every: int


class PerMilitary(_Clause, frozen=True, tag="military"):
    """For each point of unspecialised military, which may be negative."""


class PerGood(_Clause, frozen=True, tag="good"):
    """For each good on the owner's worlds."""


Clause: TypeAlias = PerCard | PerChips | PerMilitary | PerGood
