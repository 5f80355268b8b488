"""The records of a pack for New Frontiers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from starhall.games.new_frontiers.components.powers import Amount, Keyword, Kind, Line, Power, Size, Supply
from starhall.games.new_frontiers.components.summary import departures
from starhall.kernel.packs.records import (
    Id,
    Name,
    Pack,
    PackFormat,
    Prose,
    Record,
    Remark,
    Word,
    mistake,
    warning,
)
from starhall.kernel.records import message

Source: TypeAlias = Literal["box", "rulebook", "public", "reconstructed"]
Field: TypeAlias = Literal[
    "name", "mat", "side", "size", "stack", "military", "cost", "colonists", "kind", "goods", "keywords",
    "vp", "score", "powers",
]  # fmt: skip

FEWEST_MATS = 5
FEWEST_WORLDS = 7


class Printed(Record, frozen=True, kw_only=True):
    """What every tile has."""

    id: Id
    name: Name
    name_pl: Name | None = None
    cost: Amount
    vp: Annotated[int, Meta(ge=-20, le=20)] = 0
    keywords: Annotated[tuple[Keyword, ...], Meta(max_length=5)] = ()
    powers: Annotated[tuple[Power, ...], Meta(max_length=6)] = ()
    score: Annotated[tuple[Line, ...], Meta(max_length=6)] = ()
    text: Prose = ""
    out_of_play: bool = False
    source: Source = "box"
    reconstructed: Annotated[tuple[Field, ...], Meta(max_length=14)] = ()

    def remarks(self) -> Iterator[Remark]:
        if self.out_of_play:
            yield warning("out_of_play", "new_frontiers-pack-out-of-play")
        elif self.text and not self.powers and not self.score:
            yield warning("text", "new_frontiers-pack-only-text")


class Planet(Printed, frozen=True, kw_only=True):
    military: bool = False
    kind: Kind = "gray"
    goods: Supply = "none"
    no_trade: bool = False

    def remarks(self) -> Iterator[Remark]:
        yield from Printed.remarks(self)
        if (self.kind == "gray") != (self.goods == "none"):
            yield mistake("goods", "new_frontiers-pack-goods", kind=self.kind)
        for at, power in enumerate(self.powers):
            if power.when == "produced_here" and self.kind == "gray":
                yield Remark(
                    ("powers", at, "when"), message("new_frontiers-pack-never-produces"), warning=True
                )


class World(Planet, frozen=True, kw_only=True):
    colonists: Annotated[int, Meta(ge=1, le=2)] = 1


class Home(Planet, frozen=True, kw_only=True):
    mat: Annotated[int, Meta(ge=1, le=20)]
    side: Literal["first", "back"]


class Development(Printed, frozen=True, kw_only=True):
    size: Size = "small"
    stack: Word
    side: Literal["both", "first", "back"] = "both"

    def remarks(self) -> Iterator[Remark]:
        yield from Printed.remarks(self)
        for at, power in enumerate(self.powers):
            if power.when == "produced_here" or power.effect.replace:
                yield Remark(("powers", at), message("new_frontiers-pack-only-worlds"))


class Tiles(Pack, frozen=True, kw_only=True):
    home_colonies: Annotated[tuple[Home, ...], Meta(max_length=40)]
    worlds: Annotated[tuple[World, ...], Meta(max_length=200)]
    developments: Annotated[tuple[Development, ...], Meta(max_length=100)]

    def remarks(self) -> Iterator[Remark]:
        yield from _sides("home_colonies", [(it.mat, it.side) for it in self.home_colonies])
        yield from _sides("developments", [(it.stack, it.side) for it in self.developments])
        sizes: dict[str, Size] = {}
        for at, tile in enumerate(self.developments):
            if sizes.setdefault(tile.stack, tile.size) != tile.size:
                wanted = message("new_frontiers-pack-size", size=sizes[tile.stack])
                yield Remark(("developments", at, "size"), wanted)
        for section, count, least in (
            ("home_colonies", len({it.mat for it in self.home_colonies if not it.out_of_play}), FEWEST_MATS),
            ("worlds", sum(not it.out_of_play for it in self.worlds), FEWEST_WORLDS),
        ):
            if count < least:
                yield mistake(
                    section, "new_frontiers-pack-too-few", section=section, count=count, least=least
                )
        yield from departures(self)


def _sides(section: str, faces: Sequence[tuple[object, str]]) -> Iterator[Remark]:
    """A mat or a stack shows each side once."""
    seen: dict[object, set[str]] = defaultdict(set)
    for at, (piece, side) in enumerate(faces):
        sides = {"first", "back"} if side == "both" else {side}
        if seen[piece] & sides:
            yield Remark((section, at, "side"), message("new_frontiers-pack-side", piece=str(piece)))
        seen[piece] |= sides


FORMAT = PackFormat("new_frontiers", Tiles, __package__)
