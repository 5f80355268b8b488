"""What is to be sent, as JSON in pieces: the seats share the public ones, and a patch names the changed."""

from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Raw, Struct
from msgspec.json import Encoder
from msgspec.structs import astuple

from starhall.tables.patches import Patch, Path

Pieces: TypeAlias = Raw | dict[str, "Pieces"] | list["Pieces"]
"""It encodes to the same JSON as the value that it was cut from."""

_encode = Encoder().encode


class Cutter:
    """Cuts a record into its members, and a row of records, such as the players, into whole records.

    Where it cuts depends on the value alone, and not on what was shared, which a secret could decide.
    """

    def __init__(self) -> None:
        self._cut: dict[int, Pieces] = {}
        self._whole: dict[int, Raw] = {}
        self._kept: list[object] = []
        """So that no id is used again."""

    def cut(self, value: Any) -> Pieces:
        """The value must never change afterwards."""
        self._kept.append(value)
        return self._cut.get(id(value)) or self._cut_anew(value)

    def members(self, record: Struct) -> dict[str, Pieces]:
        """Of a record whose JSON is simply its members. The caller may change the result."""
        self._kept.append(values := astuple(record))
        known, names = self._cut.get, record.__struct_encode_fields__
        return {name: known(id(it)) or self._cut_anew(it) for name, it in zip(names, values, strict=True)}

    def _cut_anew(self, value: Any) -> Pieces:
        pieces: Pieces
        if isinstance(value, Struct) and _is_plain(type(value)):
            pieces = self.members(value)
        elif type(value) is tuple and value and isinstance(value[0], Struct):
            pieces = [self._whole.get(id(it)) or self._encode_anew(it) for it in value]
        else:
            pieces = Raw(_encode(value))
        self._cut[id(value)] = pieces
        return pieces

    def _encode_anew(self, value: object) -> Raw:
        self._whole[id(value)] = raw = Raw(_encode(value))
        return raw


@lru_cache(maxsize=1024)
def _is_plain(kind: type[Struct]) -> bool:
    config = kind.__struct_config__
    return not (config.array_like or config.omit_defaults) and config.tag is None


def changes(old: Pieces, new: Pieces, path: Path) -> Patch:
    """Edits that each set one value, between pieces that differ."""
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        return [it for key in new if old[key] != new[key] for it in changes(old[key], new[key], [*path, key])]
    if type(old) is list and type(new) is list and len(old) == len(new):
        return [[[*path, at], piece] for at, piece in enumerate(new) if old[at] != piece]
    return [[path, new]]
