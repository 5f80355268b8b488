"""Lays a type out in an array: it gives each field its cells, and builds the codec that fills them."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import prod
from typing import Any, Literal, TypeAlias

from msgspec import inspect as types

from starhall.kernel.encoding import Code, Few, Hint, Listed, Names, Pile, Pooled, Tally, Text, Words
from starhall.lab import cells
from starhall.lab.cells import Codec

Kind: TypeAlias = Literal["number", "flag", "one_hot", "count", "code"]
Axes: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Field:
    """A named block of an observation: `array[field.slice].reshape(field.shape)`."""

    slice: slice
    shape: tuple[int, ...]
    kind: Kind
    axes: Axes = field(repr=False)
    """The label of each place on each axis."""
    codes: tuple[str, ...] = field(default=(), repr=False)
    """For the kind `code`: what each number stands for. The first, for 0, is empty."""


@dataclass(frozen=True)
class _Place:
    """Where in the view a type stands."""

    path: str
    axes: Axes = ()

    def at(self, name: str) -> "_Place":
        return _Place(f"{self.path}.{name}" if self.path else name, self.axes)

    def along(self, labels: Iterable[object]) -> "_Place":
        return _Place(self.path, (*self.axes, tuple(map(str, labels))))


class Layout:
    def __init__(self, seats: int, hints: Mapping[str, Mapping[str, Hint | tuple[Hint, ...]]]) -> None:
        self.fields: dict[str, Field] = {}
        self.size = 0
        self._seats, self._hints = Names(range(seats)), hints
        self._reserve(_Place("left_out"), "number")

    def add(self, path: str, annotation: Any, *hints: Hint) -> Codec:
        return self._whole(_Place(path), types.type_info(annotation), hints)

    def _reserve(self, place: _Place, kind: Kind, codes: tuple[str, ...] = ()) -> int:
        if place.path in self.fields:
            raise TypeError(f"two fields are named {place.path}")
        start, shape = self.size, tuple(map(len, place.axes))
        self.size += prod(shape)
        self.fields[place.path] = Field(slice(start, self.size), shape, kind, place.axes, codes)
        return start

    def _mark(self, place: _Place, name: str, kind: Kind) -> int:
        """A list's length, or the like. That of a list within a list is `each.length`."""
        while place.at(name).path in self.fields:
            place = place.at("each")
        return self._reserve(place.at(name), kind)

    def _whole(self, place: _Place, info: types.Type, given: Hint | tuple[Hint, ...]) -> Codec:
        hints = deque(given if isinstance(given, tuple) else [given])
        codec = self._codec(place, info, hints)
        if hints:
            raise TypeError(f"{place.path} has a hint too many")
        return codec

    def _codec(self, place: _Place, info: types.Type, hints: deque[Hint]) -> Codec:
        optional, info = _without_none(info)
        if names := self._names_in(info):
            return self._one_hot(place, names)
        if isinstance(info, types.Metadata):
            info = info.type
        if not isinstance(info, types.IntType | types.BoolType | types.TupleType) and hints:
            # These two have their own way of saying None.
            if isinstance(hint := hints[0], Code):
                hints.popleft()
                return self._coded(place, hint.names)
            if isinstance(hint, Names) and isinstance(info, types.StrType):
                hints.popleft()
                return self._one_hot(place, hint)
        if optional:
            return cells.Maybe(self._mark(place, "present", "flag"), self._shaped(place, info, hints))
        return self._shaped(place, info, hints)

    def _shaped(self, place: _Place, info: types.Type, hints: deque[Hint]) -> Codec:
        match info:
            case types.IntType():
                return cells.Number(self._reserve(place, "number"))
            case types.BoolType():
                return cells.Number(self._reserve(place, "flag"), bool)
            case types.StructType():
                return self._record(place, info)
            case types.TupleType():
                parts = enumerate(info.item_types)
                return cells.Parts([self._codec(place.at(str(at)), it, hints) for at, it in parts])
            case types.DictType() if names := self._names_in(info.key_type):
                return self._table(place, names, info.value_type, hints)
        match info, hints.popleft() if hints else None:
            case types.DictType(value_type=value), Names() as names:
                return self._table(place, names, value, hints)
            case types.DictType(), Tally(names):
                return cells.Amounts(self._reserve(place.along(names.labels), "count"), names)
            case types.DictType(value_type=value), Few(names, most):
                pairs = self._pairs(place, names, most, value, hints)
                return cells.Converted(pairs, lambda it: sorted(it.items(), key=lambda pair: pair[0]), dict)
            case types.DictType(value_type=types.ListType(item_type=item)), Pooled(names, most):
                return cells.Converted(self._pairs(place, names, most, item, hints), _pooled, _unpooled)
            case types.VarTupleType(item_type=item) | types.ListType(item_type=item), int(most):
                start = self._mark(place, "length", "number")
                codec = self._codec(place.along(range(most)), item, hints)
                return cells.Rows(start, most, codec, list if isinstance(info, types.ListType) else tuple)
            case types.VarTupleType(), Pile(names):
                return cells.Counts(self._reserve(place.along(names.labels), "count"), names)
            case types.VarTupleType(), Listed(names, room):
                start = self._reserve(place.along(names.labels), "count")
                return cells.Counts(start, names, self._codes(place.at("order"), names, room or len(names)))
            case types.StrType(), Words(names, most):
                return cells.Converted(self._codes(place, names, most), _words, ":".join)
            case types.StrType(), Text(most):
                points = self._shaped(place, types.VarTupleType(types.IntType()), deque([most]))
                return cells.Converted(points, lambda it: [*map(ord, it)], lambda it: "".join(map(chr, it)))
        raise TypeError(f"{place.path} lacks a hint that fits its {type(info).__name__}")

    def _names_in(self, info: types.Type) -> Names | None:
        """For a type that lists its own values."""
        if isinstance(info, types.LiteralType):
            return Names(it for it in info.values if it is not None)
        is_seat = isinstance(info, types.Metadata) and (info.extra_json_schema or {}).get("title") == "Seat"
        return self._seats if is_seat else None

    def _one_hot(self, place: _Place, names: Names) -> Codec:
        return cells.OneHot(self._reserve(place.along(names.labels), "one_hot"), names)

    def _coded(self, place: _Place, names: Names) -> Codec:
        return cells.Coded(self._reserve(place, "code", ("", *names.labels)), names)

    def _codes(self, place: _Place, names: Names, most: int) -> Codec:
        start = self._mark(place, "length", "number")
        return cells.Rows(start, most, self._coded(place.along(range(most)), names))

    def _record(self, place: _Place, info: types.StructType) -> Codec:
        hints = self._hints.get(info.cls.__name__, {})
        if unknown := hints.keys() - {it.name for it in info.fields}:
            raise TypeError(f"{info.cls.__name__} has no field {min(unknown)}")
        fields = {
            it.name: self._whole(place.at(it.name), it.type, hints.get(it.name, ())) for it in info.fields
        }
        return cells.Record(info.cls, fields)

    def _table(self, place: _Place, names: Names, value: types.Type, hints: deque[Hint]) -> Codec:
        place = place.along(names.labels)
        start = self._mark(place, "keys", "flag")
        return cells.Table(start, names, self._codec(place, value, hints))

    def _pairs(self, place: _Place, names: Names, most: int, value: types.Type, hints: deque[Hint]) -> Codec:
        start, rows = self._mark(place, "length", "number"), place.along(range(most))
        parts = [self._coded(rows.at("key"), names), self._codec(rows.at("value"), value, hints)]
        return cells.Rows(start, most, cells.Parts(parts))


def _without_none(info: types.Type) -> tuple[bool, types.Type]:
    if not isinstance(info, types.UnionType):
        return False, info
    [other] = [it for it in info.types if not isinstance(it, types.NoneType)]
    return True, other


def _words(text: str) -> list[str]:
    return text.split(":") if text else []


def _pooled(lists: Mapping[str, list[Any]]) -> list[tuple[str, Any]]:
    return [(key, item) for key in sorted(lists) for item in lists[key]]


def _unpooled(pairs: Iterable[tuple[str, Any]]) -> dict[str, list[Any]]:
    lists: dict[str, list[Any]] = {}
    for key, item in pairs:
        lists.setdefault(key, []).append(item)
    return lists
