"""Differences between JSON documents. Stored games are made of these, so the format never changes.

A patch is a list of edits, applied in order. A path is a list of keys and indexes.

    [path]                        remove a key
    [path, value]                 set a key, an item, or the whole document
    [path, start, count, items]   in a list, put `items` in place of `count` items from `start`
"""

from difflib import SequenceMatcher
from typing import Any, TypeAlias

from msgspec import Raw
from msgspec.json import Decoder

Path: TypeAlias = list[str | int]
Patch: TypeAlias = list[list[Any]]

_OPEN: Decoder[Any] = Decoder(dict[str, Raw] | list[Raw])
_BRACKETS = b"{["


def diff(old: bytes, new: bytes) -> Patch:
    """Between two documents as compact JSON. It parses only what differs, and its values are left as JSON."""
    patch: Patch = []
    if old != new:
        _compare(Raw(old), Raw(new), [], patch)
    return patch


def _compare(old: Raw, new: Raw, path: Path, patch: Patch) -> None:
    if not _alike(old, new):
        patch.append([path, new])
        return
    before, after = _OPEN.decode(old), _OPEN.decode(new)
    if type(after) is list:
        _compare_lists(before, after, path, patch)
        return
    patch.extend([[*path, key]] for key in before if key not in after)
    for key, value in after.items():
        if key not in before:
            patch.append([[*path, key], value])
        elif before[key] != value:
            _compare(before[key], value, [*path, key], patch)


def _alike(old: Raw, new: Raw) -> bool:
    """Both are objects, or both lists."""
    opening = memoryview(old)[0]
    return opening in _BRACKETS and opening == memoryview(new)[0]


def _compare_lists(old: list[Raw], new: list[Raw], path: Path, patch: Patch) -> None:
    texts = [*map(bytes, old)], [*map(bytes, new)]
    # From the end, so that a splice moves no index that a later edit uses.
    for kind, start, end, new_start, new_end in reversed(SequenceMatcher(None, *texts).get_opcodes()):
        if kind == "equal":
            continue
        items = new[new_start:new_end]
        if len(items) == end - start and all(map(_alike, old[start:end], items)):
            for index, item in enumerate(items, start):
                _compare(old[index], item, [*path, index], patch)
        else:
            patch.append([path, start, end - start, items])


def apply(document: Any, patch: Patch) -> Any:
    """The patched document. It is changed in place, and takes in the patch's values without copying."""
    root = [document]
    for path, *edit in patch:
        parent: Any = root
        keys: Path = [0, *path]
        *way, last = keys
        for key in way:
            parent = parent[key]
        match edit:
            case []:
                del parent[last]
            case [value]:
                parent[last] = value
            case [start, count, items]:
                parent[last][start : start + count] = items
    return root[0]
