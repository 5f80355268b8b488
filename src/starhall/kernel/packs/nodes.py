"""A pack's text or mapping as a tree that knows its lines, built within limits that no input can get round.

Scalars stay text until the expected type is known, so a tile may be called `No` or `1999`.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import yaml
from msgspec import Struct

from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.records import message
from starhall.kernel.text import decode_text

MOST_BYTES = 1_000_000
MOST_VALUES = 50_000
DEEPEST = 20

_NULLS = ("", "~", "null", "Null", "NULL")


class Node(Struct, frozen=True):
    value: "str | list[Node] | Pairs | None"
    line: int | None = None


Pairs: TypeAlias = tuple[tuple[Node, Node], ...]


def refusal(key: str, line: int | None = None, **args: Any) -> SetupError:
    return SetupError(message(key, line=line, component=None, field=None, **args))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise refusal("pack-too-large")


def tree(pack: object) -> Node:
    if isinstance(pack, Mapping):
        return _Builder().from_value(pack, 0)
    if not isinstance(pack, str | bytes):
        raise refusal("pack-not-text", type=type(pack).__name__)
    check_size(len(pack))
    try:
        if isinstance(pack, bytes):
            text = decode_text(pack)
        else:
            text = pack.removeprefix("\ufeff")
            check_size(len(text.encode()))
    except UnicodeError:
        raise refusal("pack-encoding") from None
    text = text.replace("\xa0", " ")  # Pasted from a page, it looks like a space, and YAML takes it for none.
    try:
        # Events come one at a time, where a loader would recurse and expand aliases before any check.
        return _Builder().from_events(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(text, error) from None
    except yaml.reader.ReaderError as error:
        letter = chr(error.character) if isinstance(error.character, int) and error.character >= 0 else "\0"
        line = text.count("\n", 0, max(0, text.find(letter))) + 1
        raise refusal("pack-control", line, value=quoted(letter)) from None


def _not_yaml(text: str, error: yaml.MarkedYAMLError) -> SetupError:
    line, start = (None if it is None else it.line + 1 for it in (error.problem_mark, error.context_mark))
    if "nesting depth" in str(error.problem):  # The scanner reads ahead, and has a limit of its own.
        return refusal("pack-too-deep", line, most=DEEPEST)
    written = "".join(text.splitlines()[(line or 1) - 1 :][:1])
    if written.lstrip(" ").startswith("\t"):
        return refusal("pack-tab", line)
    start = None if start == line else start
    return refusal("pack-not-yaml", line, detail=error.problem, value=quoted(written.strip()), start=start)


class _Builder:
    def __init__(self) -> None:
        self._values = self._letters = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}

    def _count(self, depth: int, line: int | None, values: int = 1, letters: int = 0) -> None:
        self._values += values
        self._letters += letters
        if depth > DEEPEST:
            raise refusal("pack-too-deep", line, most=DEEPEST)
        if self._values > MOST_VALUES or self._letters > MOST_BYTES:
            raise refusal("pack-too-many-values", line, most=MOST_VALUES)

    def from_value(self, value: object, depth: int) -> Node:
        self._count(depth, None, letters=len(value) if isinstance(value, str) else 0)
        below = depth + 1
        if isinstance(value, Mapping):
            pairs = ((self.from_value(key, below), self.from_value(it, below)) for key, it in value.items())
            return Node(tuple(pairs))
        if isinstance(value, list | tuple):
            return Node([self.from_value(it, below) for it in value])
        if isinstance(value, int) and value.bit_length() > 64:
            return Node("9" * 20 + "…")  # Python refuses to print the longest numbers.
        if value is None or isinstance(value, str | int | float):
            return Node(None if value is None else str(value))
        raise refusal("pack-not-data", type=type(value).__name__)

    def from_events(self, events: Iterator[Any]) -> Node:
        documents = []
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, events, 0)).value is not None:
                documents.append(node)
        if len(documents) > 1:
            raise refusal("pack-two-documents", documents[1].line)
        return documents[0] if documents else Node(None)

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise refusal("pack-unknown-alias", line, value=quoted(event.anchor))
            node, values, letters = self._anchors[event.anchor]
            self._count(depth, line, values, letters)
            return node
        if event.tag is not None:
            raise refusal("pack-tag", line, value=quoted(event.tag))
        values, letters = self._values, self._letters
        if isinstance(event, yaml.ScalarEvent):
            self._count(depth, line, letters=len(event.value))
            node = Node(None if not event.style and event.value in _NULLS else event.value, line)
        else:
            self._count(depth, line)
            items = []
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                items.append(self._node(inner, events, depth + 1))
            node = Node(items if isinstance(event, yaml.SequenceStartEvent) else _paired(items), line)
        if event.anchor is not None:
            self._anchors[event.anchor] = node, self._values - values, self._letters - letters
        return node


def _paired(items: list[Node]) -> Pairs:
    """With YAML's merge key resolved: a mapping's own keys win."""
    own, merged = [], []
    for key, value in zip(items[::2], items[1::2], strict=True):
        sources = value.value if isinstance(value.value, list) else [value]
        if key.value == "<<" and all(isinstance(it.value, tuple) for it in sources):
            merged += [pair for it in sources if isinstance(it.value, tuple) for pair in it.value]
        else:
            own.append((key, value))
    taken = {spelling(key) for key, _ in own} if merged else set()
    for key, value in merged:
        if spelling(key) not in taken:
            taken.add(spelling(key))
            own.append((key, value))
    return tuple(own)


def spelling(node: Node) -> str:
    """A key, kind or id, whatever its letter case, and with spaces or hyphens for underscores."""
    return "_".join(node.value.lower().replace("-", " ").split()) if isinstance(node.value, str) else ""


def child(node: Node, step: str | int) -> Node | None:
    if isinstance(node.value, tuple):
        return next((value for key, value in node.value if spelling(key) == step), None)
    if isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
        return node.value[step]
    return None
