"""A tile as the rules and the clients read it, whichever part of the pack it comes from."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from starhall.games.new_frontiers.components.pack import Development, Field, Home, Printed
from starhall.games.new_frontiers.components.powers import Keyword, Kind, Line, Match, Power, Size, Supply

TileId: TypeAlias = str


class Tile(Struct, frozen=True, kw_only=True):
    id: TileId
    type: Literal["home", "world", "development"]
    name: str
    name_pl: str
    cost: int
    """The defense, for a military world."""
    vp: int
    keywords: tuple[Keyword, ...]
    powers: tuple[Power, ...]
    score: tuple[Line, ...]
    text: str
    out_of_play: bool
    stand_in: Literal["no", "partly", "wholly"]
    reconstructed: tuple[Field, ...]
    """The fields that are filled in, on a tile that is partly known."""
    military: bool = False
    colonists: int = 0
    kind: Kind | None = None
    goods: Supply | None = None
    no_trade: bool = False
    mat: int | None = None
    size: Size | None = None
    stack: str | None = None
    side: Literal["both", "first", "back"] | None = None

    @classmethod
    def of(cls, printed: Printed) -> "Tile":
        fields = msgspec.structs.asdict(printed)
        guessed = fields.pop("source") == "reconstructed"
        fields["stand_in"] = "wholly" if guessed else "partly" if printed.reconstructed else "no"
        fields["name_pl"] = printed.name_pl or printed.name
        for listed in ("keywords", "reconstructed"):
            fields[listed] = tuple(dict.fromkeys(fields[listed]))
        if isinstance(printed, Home):
            return cls(type="home", colonists=1, **fields)
        return cls(type="development" if isinstance(printed, Development) else "world", **fields)

    @property
    def spaces(self) -> int:
        return 2 if self.size == "large" else 1

    def fits(self, match: Match | None, kind: str | None = None) -> bool:
        """`kind` stands for the printed one: that which its owner named, or that of the good on it."""
        if match is None:
            return True
        kind = kind or self.kind
        return (
            (match.kind is None or match.kind == kind)
            and (match.keyword is None or match.keyword in self.keywords)
            and (match.tile is None or (match.tile == "world") == (kind is not None))
            and (match.military is None or (kind is not None and match.military == self.military))
            and (match.not_kind is None or kind not in (None, match.not_kind))
            and (match.goods is None or match.goods == self.goods)
            and (match.size is None or match.size == self.size)
            and (match.has_power is None or any(it.action == match.has_power for it in self.powers))
            and (match.min_cost is None or self.cost >= match.min_cost)
            and (match.max_cost is None or self.cost <= match.max_cost)
            and (not match.id or self.id in match.id)
        )
