"""The ways in which a value is written into the cells of an array, and read back.

Each field is one block of the array, with an axis for every list or dict around it. A codec is told the
`row`: its place on those axes, flattened. Cells start at 0, so that only what is there has to be written.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from starhall.kernel.encoding import Names

Cells: TypeAlias = Any
"""A list or a memoryview of floats: both are far quicker than NumPy a cell at a time."""

LEFT_OUT = 0
"""The cell that counts the values for which there was no room or no name."""


class Codec(Protocol):
    def write(self, cells: Cells, row: int, value: Any) -> None: ...

    def read(self, cells: Cells, row: int) -> Any: ...


@dataclass(slots=True)
class Number:
    start: int
    make: Callable[[float], Any] = int

    def write(self, cells: Cells, row: int, value: Any) -> None:
        cells[self.start + row] = value

    def read(self, cells: Cells, row: int) -> Any:
        return self.make(cells[self.start + row])


@dataclass(slots=True)
class OneHot:
    """None is all zeros."""

    start: int
    names: Names

    def write(self, cells: Cells, row: int, value: Any) -> None:
        places = self.names.places
        if value in places:
            cells[self.start + row * len(places) + places[value]] += 1
        elif value is not None:
            cells[LEFT_OUT] += 1

    def read(self, cells: Cells, row: int) -> Any:
        return next((name for name, _ in _marked(cells, self.start, row, self.names)), None)


@dataclass(slots=True)
class Coded:
    """The names count from 1, and None is 0."""

    start: int
    names: Names

    def write(self, cells: Cells, row: int, value: Any) -> None:
        places = self.names.places
        if value in places:
            cells[self.start + row] = places[value] + 1
        elif value is not None:
            cells[LEFT_OUT] += 1

    def read(self, cells: Cells, row: int) -> Any:
        code = int(cells[self.start + row])
        return self.names.values[code - 1] if code else None


@dataclass(slots=True)
class Counts:
    """Of the items of a sequence. Without an `order` they are read back sorted."""

    start: int
    names: Names
    order: Codec | None = None

    def write(self, cells: Cells, row: int, value: Any) -> None:
        places = self.names.places
        start = self.start + row * len(places)
        for item in value:
            cells[start + places[item] if item in places else LEFT_OUT] += 1
        if self.order and value:
            self.order.write(cells, row, value)

    def read(self, cells: Cells, row: int) -> Any:
        if self.order:
            return self.order.read(cells, row)
        return tuple(
            name for name, count in _marked(cells, self.start, row, self.names) for _ in range(count)
        )


@dataclass(slots=True)
class Amounts:
    """A dict of numbers that are not 0."""

    start: int
    names: Names

    def write(self, cells: Cells, row: int, value: Any) -> None:
        places = self.names.places
        for key, amount in value.items():
            if amount and key in places:
                cells[self.start + row * len(places) + places[key]] = amount
            else:
                cells[LEFT_OUT] += 1

    def read(self, cells: Cells, row: int) -> Any:
        return dict(_marked(cells, self.start, row, self.names))


@dataclass(slots=True)
class Table:
    """A dict, with a row for each possible key, and a flag for those that it has."""

    start: int
    names: Names
    item: Codec

    def write(self, cells: Cells, row: int, value: Any) -> None:
        places, write = self.names.places, self.item.write
        for key, item in value.items():
            if key in places:
                inner = row * len(places) + places[key]
                cells[self.start + inner] = 1
                write(cells, inner, item)
            else:
                cells[LEFT_OUT] += 1

    def read(self, cells: Cells, row: int) -> Any:
        places = self.names.places
        keys = _marked(cells, self.start, row, self.names)
        return {key: self.item.read(cells, row * len(places) + places[key]) for key, _ in keys}


@dataclass(slots=True)
class Rows:
    """A sequence: its length, and its first `most` items."""

    start: int
    most: int
    item: Codec
    make: Callable[[Any], Any] = tuple

    def write(self, cells: Cells, row: int, value: Any) -> None:
        if len(value) > self.most:
            cells[LEFT_OUT] += len(value) - self.most
            value = value[: self.most]
        cells[self.start + row] = len(value)
        write = self.item.write
        for inner, item in enumerate(value, row * self.most):
            write(cells, inner, item)

    def read(self, cells: Cells, row: int) -> Any:
        length = int(cells[self.start + row])
        return self.make(self.item.read(cells, row * self.most + place) for place in range(length))


@dataclass(slots=True)
class Maybe:
    start: int
    item: Codec

    def write(self, cells: Cells, row: int, value: Any) -> None:
        if value is not None:
            cells[self.start + row] = 1
            self.item.write(cells, row, value)

    def read(self, cells: Cells, row: int) -> Any:
        return self.item.read(cells, row) if cells[self.start + row] else None


@dataclass(slots=True)
class Parts:
    """A tuple of a fixed length."""

    parts: Sequence[Codec]

    def write(self, cells: Cells, row: int, value: Any) -> None:
        for part, item in zip(self.parts, value, strict=True):
            part.write(cells, row, item)

    def read(self, cells: Cells, row: int) -> Any:
        return tuple(part.read(cells, row) for part in self.parts)


@dataclass(slots=True)
class Record:
    make: Callable[..., Any]
    fields: Mapping[str, Codec]

    def write(self, cells: Cells, row: int, value: Any) -> None:
        for name, field in self.fields.items():
            # Whatever is 0, empty or None is all zeros, unless the codec has a mark for its being there.
            if (item := getattr(value, name)) or type(field) in _MARKING:
                field.write(cells, row, item)

    def read(self, cells: Cells, row: int) -> Any:
        return self.make(**{name: field.read(cells, row) for name, field in self.fields.items()})


@dataclass(slots=True)
class Converted:
    item: Codec
    forth: Callable[[Any], Any]
    back: Callable[[Any], Any]

    def write(self, cells: Cells, row: int, value: Any) -> None:
        self.item.write(cells, row, self.forth(value))

    def read(self, cells: Cells, row: int) -> Any:
        return self.back(self.item.read(cells, row))


_MARKING = frozenset((OneHot, Coded, Maybe))


def _marked(cells: Cells, start: int, row: int, names: Names) -> list[tuple[Any, int]]:
    start += row * len(names)
    found = cells[start : start + len(names)]
    if not any(found):
        return []
    return [(name, int(cell)) for name, cell in zip(names.values, found, strict=True) if cell]
