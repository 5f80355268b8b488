"""Differences between JSON documents. Stored games are made of these, so the format never changes.

A patch is a list of edits, applied in order. A path is a list of keys and indexes.

    [path]                        remove a key
    [path, value]                 set a key, an item, or the whole document
    [path, start, count, items]   in a list, put `items` in place of `count` items from `start`
"""

from difflib import SequenceMatcher
from typing import Any, TypeAlias

from msgspec.json import encode

Path: TypeAlias = list[str | int]
Patch: TypeAlias = list[list[Any]]


def diff(old: Any, new: Any) -> Patch:
    patch: Patch = []
    _compare(old, new, [], patch)
    return patch


def _compare(old: Any, new: Any, path: Path, patch: Patch) -> None:
    # As text, because Python takes 1, 1.0 and true for equal.
    if encode(old) == encode(new):
        return
    if type(old) is dict and type(new) is dict:
        patch.extend([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                _compare(old[key], value, [*path, key], patch)
            else:
                patch.append([[*path, key], value])
    elif type(old) is list and type(new) is list:
        _compare_lists(old, new, path, patch)
    else:
        patch.append([path, new])


def _compare_lists(old: list[Any], new: list[Any], path: Path, patch: Patch) -> None:
    texts = [encode(item) for item in old], [encode(item) for item in new]
    # From the end, so that a splice moves no index that a later edit uses.
    for kind, start, end, new_start, new_end in reversed(SequenceMatcher(None, *texts).get_opcodes()):
        if kind == "equal":
            continue
        items = new[new_start:new_end]
        if len(items) == end - start and all(type(item) in (dict, list) for item in items):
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
