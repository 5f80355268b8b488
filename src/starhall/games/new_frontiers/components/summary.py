"""The rulebook's own counts ("Zawartość" and "Podsumowanie planet"), and where a pack departs from them."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from starhall.kernel.packs.records import Remark, warning

if TYPE_CHECKING:
    from starhall.games.new_frontiers.components.pack import Tiles

_WORLDS: dict[bool, dict[str, dict[object, int]]] = {
    True: {
        "cost": {1: 5, 2: 6, 3: 3, 4: 3, 5: 2, 6: 2, 7: 1, 8: 2, 9: 2},
        "colonists": {1: 18, 2: 8},
        "goods": {"windfall": 12, "production": 6, "none": 8},
        "kind": {"novelty": 3, "rare": 4, "genes": 6, "alien": 5, "gray": 8},
        "keywords": {"imperium": 3, "rebel": 11, "uplift": 6},
    },
    False: {
        "cost": {0: 1, 1: 3, 2: 12, 3: 5, 4: 4, 5: 6, 6: 2, 7: 1},
        "colonists": {1: 21, 2: 13},
        "goods": {"windfall": 11, "production": 20, "none": 3},
        "kind": {"novelty": 12, "rare": 9, "genes": 5, "alien": 4, "any": 1, "gray": 3},
        "keywords": {"imperium": 4, "rebel": 0, "uplift": 4},
    },
}
_MOST_VP = {True: 9, False: 6}
_SCORING_WORLDS = 2
_SMALL_COPIES = 3


def departures(pack: "Tiles") -> Iterator[Remark]:
    """Tiles that are out of play count, as they are in the box."""
    stacks = {it.stack: it.size for it in pack.developments}
    large = sum(size == "large" for size in stacks.values())
    for section, what, count, printed in (
        ("home_colonies", "mats", len({it.mat for it in pack.home_colonies}), 8),
        ("home_colonies", "homes", len(pack.home_colonies), 16),
        ("worlds", "worlds", len(pack.worlds), 60),
        ("developments", "developments", large + _SMALL_COPIES * (len(stacks) - large), 56),
        ("developments", "large", large, 8),
    ):
        if count != printed:
            yield warning(section, "new_frontiers-pack-count", what=what, count=count, printed=printed)
    for military in _WORLDS:
        for feature, count, printed in _cells(pack, military):
            if count != printed:
                figures = {"military": military, "feature": feature, "count": count, "printed": printed}
                yield warning("worlds", "new_frontiers-pack-summary", **figures)


def _cells(pack: "Tiles", military: bool) -> Iterator[tuple[str, int, int]]:
    worlds = [it for it in pack.worlds if it.military == military]
    for field, printed in _WORLDS[military].items():
        if field == "keywords":
            found = Counter[object](word for it in worlds for word in set(it.keywords) if word in printed)
        else:
            found = Counter(getattr(it, field) for it in worlds)
        for value in {**printed, **found}:
            yield f"{field}: {value}", found[value], printed.get(value, 0)
    most = _MOST_VP[military]
    yield f"vp < 0, vp > {most}", sum(not 0 <= it.vp <= most for it in worlds), 0
    yield "score", sum(bool(it.score) for it in worlds), _SCORING_WORLDS
    if military:
        yield "keywords: rebel + uplift", sum({"rebel", "uplift"} <= set(it.keywords) for it in worlds), 1
    else:
        yield (
            "kind: gray, keywords: alien",
            sum(it.kind == "gray" and "alien" in it.keywords for it in worlds),
            1,
        )
