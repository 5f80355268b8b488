"""Options of the form `verb:item`. Looking one up is quicker than building and hashing it again."""

from collections.abc import Callable, Collection
from functools import lru_cache

MOST_ITEMS = 1024
"""Kept for one verb. Packs can bring any number of ids."""


class _Options(dict[str, str]):
    def __init__(self, verb: str) -> None:
        self._verb = verb

    def __missing__(self, item: str) -> str:
        if len(self) >= MOST_ITEMS:
            self.clear()
        option = self[item] = f"{self._verb}:{item}"
        return option


@lru_cache(maxsize=256)
def speller(verb: str) -> Callable[[str], str]:
    """The function from an item to its option."""
    return _Options(verb).__getitem__


def spell(verb: str, items: Collection[str]) -> tuple[str, ...]:
    """An option for each different item, in their order."""
    return tuple(map(speller(verb), items if len({*items}) == len(items) else dict.fromkeys(items)))
