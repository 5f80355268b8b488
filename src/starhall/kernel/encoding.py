"""The tool `encoding`: a game's options as a fixed list, and the hints that lay its view out as an array.

The layout follows the view's types. Numbers, flags, seats, literals, None and records need no hint.
A string, a dict and a tuple of any length need one each, given in the order in which the type names them:

    units: dict[Area, dict[Piece, int]]        "units": (areas, Tally(pieces))
    ways: tuple[Way, ...]                      "ways": 6
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeAlias

import msgspec


class Names:
    """All that a value can be, sorted. As a hint: a cell for each, or for a dict a row for each."""

    def __init__(self, *groups: Iterable[Hashable]) -> None:
        labelled = {_label(value): value for group in groups for value in group}
        self.labels = tuple(sorted(labelled))
        self.values: tuple[Any, ...] = tuple(labelled[it] for it in self.labels)
        self.places = {value: place for place, value in enumerate(self.values)}

    def __iter__(self) -> Iterator[Any]:
        return iter(self.values)

    def __len__(self) -> int:
        return len(self.values)


def _label(value: Hashable) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


@dataclass(frozen=True)
class Code:
    """One cell, with the value's number among the names. The value may be a whole record or tuple."""

    names: Names


@dataclass(frozen=True)
class Pile:
    """A sorted tuple of names, as a count of each."""

    names: Names


@dataclass(frozen=True)
class Listed:
    """A tuple of names, as a count of each and then their order. By default it has room for each once."""

    names: Names
    most: int | None = None


@dataclass(frozen=True)
class Tally:
    """A dict of numbers, none of which is 0."""

    names: Names


@dataclass(frozen=True)
class Few:
    """A dict that has few of its possible keys at once, as rows of a key and a value."""

    names: Names
    most: int


@dataclass(frozen=True)
class Pooled:
    """A dict of lists, none of which is empty, as one list of rows of a key and an item."""

    names: Names
    most: int


@dataclass(frozen=True)
class Words:
    """A string such as `unit:carrier:18:2`, as a code for each part."""

    names: Names
    most: int


@dataclass(frozen=True)
class Text:
    """Any string, as its code points."""

    most: int


Hint: TypeAlias = int | Names | Code | Pile | Listed | Tally | Few | Pooled | Words | Text
"""A number is the most items that a tuple holds."""


@dataclass(frozen=True, kw_only=True)
class Scheme:
    """What the tool returns, given the text of a pack or None. It serves every other setting."""

    version: int
    """Raised whenever an action or a cell moves, comes or goes. A test pins them."""
    actions: Names
    """Every option and aside, but for those that carry text and those left to the `spare` actions."""
    spare: int = 0
    """How many more actions stand for options that count past any fixed limit."""
    kinds: Sequence[str]
    """Of prompt."""
    view: Mapping[str, Mapping[str, Hint | tuple[Hint, ...]]]
    """By the names of a record and its field."""
    context: Mapping[str, tuple[Any, ...]]
    """A type and its hints, by key. `kind.key` is for a kind of prompt in which the key has another type."""


def spell(*parts: str | Iterable[object]) -> list[str]:
    """Each option that joins one of each part with colons. A string is a part with no choice."""
    choices = ([part] if isinstance(part, str) else part for part in parts)
    return [":".join(map(str, it)) for it in product(*choices)]
