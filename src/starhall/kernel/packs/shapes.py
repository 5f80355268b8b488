"""Fits a tree to a game's records, and notes every mistake with its line, component and field."""

import re
import unicodedata
from difflib import get_close_matches
from typing import Any

from msgspec import Struct, inspect

from starhall.kernel.errors import quoted
from starhall.kernel.packs.nodes import Node, child, spelling
from starhall.kernel.packs.records import Record
from starhall.kernel.records import Message
from starhall.kernel.text import FLAG_WORDS

MOST_MISTAKES = 500

_ID = re.compile(r"[a-z0-9_]{1,60}")
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")
_BAD: Any = object()


class Place(Struct, frozen=True):
    node: Node
    component: str | None = None
    path: tuple[str | int, ...] = ()
    """From the component."""
    trail: tuple[str | int, ...] = ()
    """From the pack's root."""

    def at(self, step: str | int, node: Node) -> "Place":
        """A list's entry that has an id or a name is a component, and paths start again from it."""
        if isinstance(step, int) and self.component is None:
            label = child(node, "id") or child(node, "name")
            if label is not None and isinstance(label.value, str):
                return Place(node, quoted(label.value)[1:].removesuffix("'"), (), (*self.trail, step))
        return Place(node, self.component, (*self.path, step), (*self.trail, step))


class Note(Struct, frozen=True):
    """A mistake or a warning, with the way to its value from the pack's root."""

    path: tuple[str | int, ...]
    message: Message
    warning: bool


class Fitter:
    def __init__(self) -> None:
        self.mistakes: list[Message] = []
        self.warnings: list[Message] = []
        self.notes: list[Note] = []
        self._ids: dict[str, Place] = {}
        self._references: list[tuple[str, Place]] = []

    def whole(self, node: Node, shape: inspect.Type) -> Any:
        """The record, which is of use only if there are no `mistakes`."""
        record = self._fit(Place(node), shape)
        for name, place in self._references:
            if name not in self._ids:
                self._wrong(place, "pack-unknown-id", likely=self._likely(name, list(self._ids)))
        for notes in (self.mistakes, self.warnings):
            notes.sort(key=lambda note: note.args["line"] or 0)
        return record

    def _note(self, place: Place, message: Message, *, warning: bool = False) -> None:
        field = ".".join(str(it + 1) if isinstance(it, int) else it for it in place.path) or None
        where = {"line": place.node.line, "component": place.component, "field": field}
        placed = Message(message.key, message.args | where)
        (self.warnings if warning else self.mistakes).append(placed)
        self.notes.append(Note(place.trail, placed, warning))

    def _wrong(self, place: Place, key: str, /, **args: Any) -> Any:
        given = place.node.value
        shown = (
            "[…]" if isinstance(given, list) else "{…}" if isinstance(given, tuple) else quoted(given or "")
        )
        self._note(place, Message(key, {"value": shown, **args}))
        return _BAD

    def _likely(self, word: str, known: list[str]) -> str | None:
        if len(self.mistakes) > MOST_MISTAKES // 10:
            return None  # Guessing is slow, and with this many mistakes of little help.
        return next(iter(get_close_matches(word[:60], known, n=1)), None)

    def _fit(self, place: Place, shape: inspect.Type) -> Any:
        given = place.node.value
        text = given.strip() if isinstance(given, str) else ""
        match shape:
            case inspect.Metadata(extra={"id": role}):
                return self._id(place, role)
            case inspect.UnionType(types=(inner, inspect.NoneType())):
                return None if given is None else self._fit(place, inner)
            case inspect.StructType():
                return self._record(place, shape)
            case inspect.VarTupleType():
                return self._list(place, shape)
            case inspect.LiteralType(values=values):
                known = {str(it): it for it in values}
                if spelling(place.node) in known:
                    return known[spelling(place.node)]
                return self._wrong(place, "pack-choice", choices=", ".join(known))
            case inspect.BoolType():
                flag = FLAG_WORDS.get(text.lower())
                return self._wrong(place, "pack-flag") if flag is None else flag
            case inspect.IntType(ge=int(least), le=int(most)):
                if _WHOLE.fullmatch(text) and least <= int(text) <= most:
                    return int(text)
                return self._wrong(place, "pack-number", least=least, most=most)
            case inspect.StrType(min_length=least, max_length=int(most)):
                return self._text(place, least or 0, most)
        raise TypeError(f"a pack cannot hold {shape}: it must be a known shape, with bounds")

    def _id(self, place: Place, role: str) -> Any:
        name = spelling(place.node)
        if not _ID.fullmatch(name):
            return self._wrong(place, "pack-id")
        if role == "refers":
            self._references.append((name, place))
        elif role == "defines" and (first := self._ids.setdefault(name, place)) is not place:
            self._wrong(place, "pack-id-twice", first=first.node.line)
        return name

    def _text(self, place: Place, least: int, most: int) -> Any:
        given = place.node.value
        text = unicodedata.normalize("NFC", " ".join(given.split())) if isinstance(given, str) else None
        if text is None or not least <= len(text) <= most:
            return self._wrong(place, "pack-text", most=most)
        for letter in text:
            # These could steer a terminal, or turn the text around them.
            if unicodedata.category(letter) in ("Cc", "Cs") or letter in _DIRECTION_MARKS:
                return self._wrong(place, "pack-control", value=quoted(letter))
        return text

    def _list(self, place: Place, shape: inspect.VarTupleType) -> Any:
        given = place.node.value
        if shape.max_length is None:
            raise TypeError("a pack's lists must have bounds")
        if isinstance(given, str) and not isinstance(shape.item_type, inspect.StructType):
            given = [place.node]
        if not isinstance(given, list):
            return self._wrong(place, "pack-list")
        items = tuple(self._fit(place.at(at, it), shape.item_type) for at, it in enumerate(given))
        least, most = shape.min_length or 0, shape.max_length
        if not least <= len(items) <= most:
            return self._wrong(place, "pack-length", least=least, most=most, count=len(items))
        return _BAD if any(it is _BAD for it in items) else items

    def _record(self, place: Place, shape: inspect.StructType) -> Any:
        fields = {field.name: field for field in shape.fields}
        if not isinstance(place.node.value, tuple):
            return self._wrong(place, "pack-mapping", known=", ".join(fields))
        values: dict[str, Any] = {}
        for key, node in place.node.value:
            name, at_key = spelling(key), Place(key, place.component, place.path, place.trail)
            if name not in fields:
                likely = self._likely(name, list(fields))
                self._wrong(at_key, "pack-unknown-key", likely=likely, known=", ".join(fields))
                # One slip is one mistake: the field that was meant is not also reported as missing.
                values.setdefault(likely if likely and not child(place.node, likely) else "", _BAD)
            elif name in values and values[name] is not _BAD:
                self._wrong(at_key, "pack-key-twice")
            elif node.value is None and not fields[name].required:
                values[name] = fields[name].default
            else:
                values[name] = self._fit(place.at(name, node), fields[name].type)
        for name, field in fields.items():
            if field.required and name not in values:
                values[name] = self._wrong(place, "pack-missing", key=name)
        if any(it is _BAD for it in values.values()):
            return _BAD
        record = shape.cls(**values)
        assert isinstance(record, Record)
        for remark in record.remarks():
            meant = place
            for step in remark.path:
                meant = meant.at(step, child(meant.node, step) or Node(None, meant.node.line))
            self._note(meant, remark.message, warning=remark.warning)
        return record
