"""What a game builds its pack format from: typed records, which can remark on themselves."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from starhall.kernel.records import Message

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=60)]
Prose: TypeAlias = Annotated[str, Meta(max_length=600)]
Word: TypeAlias = Annotated[str, Meta(extra={"id": "plain"})]
"""Spelt like an id."""
Id: TypeAlias = Annotated[str, Meta(extra={"id": "defines"})]
"""Unique in its pack."""
Reference: TypeAlias = Annotated[str, Meta(extra={"id": "refers"})]
"""The `Id` of a component of the same pack."""


class Remark(Struct, frozen=True):
    """`path` leads from the record to the value meant, by field names and positions."""

    path: tuple[str | int, ...]
    message: Message
    warning: bool = False


def mistake(field: str, key: str, /, **args: Any) -> Remark:
    return Remark((field,), Message(key, args))


def warning(field: str, key: str, /, **args: Any) -> Remark:
    return Remark((field,), Message(key, args), warning=True)


class Record(Struct, frozen=True, kw_only=True):
    """A part of a pack. Its numbers, texts and lists all have bounds. Its defaults are part of the format."""

    def remarks(self) -> Iterator[Remark]:
        """What its types cannot say. Each message begins with `pack-where`, which gets the place."""
        return iter(())

    @classmethod
    def kinds(cls) -> dict[str, dict[str, list[str]]]:
        """For an editor: by a field that says what kind this is, the fields that each value brings."""
        return {}


class Pack(Record, frozen=True, kw_only=True):
    game: Word
    format: Literal[1] = 1
    name: Name | None = None


P = TypeVar("P", bound=Pack)


@dataclass(frozen=True, eq=False)
class PackFormat(Generic[P]):
    game: str
    record: type[P]
    package: str
    """Holds `pack.yaml`: the game's own components, with the comments that explain the format."""

    def export(self) -> str:
        return files(self.package).joinpath("pack.yaml").read_text(encoding="utf-8")
