"""Distributions of hits."""

from collections.abc import Iterable
from functools import lru_cache, reduce

from starhall.games.ti4.odds.model import NO_HITS, Chances


def certain(hits: int) -> Chances:
    return (0.0,) * hits + (1.0,)


def added(first: Chances, second: Chances) -> Chances:
    """Of two independent rolls together."""
    if first == NO_HITS or second == NO_HITS:
        return second if first == NO_HITS else first
    both = [0.0] * (len(first) + len(second) - 1)
    for hits, chance in enumerate(first):
        for together, other in enumerate(second, hits):
            both[together] += chance * other
    return tuple(both)


def total(rolls: Iterable[Chances]) -> Chances:
    return reduce(added, rolls, NO_HITS)


@lru_cache(maxsize=4096)
def repeated(roll: Chances, times: int) -> Chances:
    if times < 2:
        return roll if times else NO_HITS
    return added(repeated(roll, times // 2), repeated(roll, times - times // 2))


def of_faces(hits: list[int]) -> Chances:
    """Of a die, from the hits that each of its faces scores."""
    return tuple(hits.count(number) / len(hits) for number in range(max(hits) + 1))


def rerolled(die: Chances) -> Chances:
    """When a miss is rolled again."""
    return (die[0] ** 2, *(chance * (1 + die[0]) for chance in die[1:]))
