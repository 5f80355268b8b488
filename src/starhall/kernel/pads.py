"""Score pads for a real table. A game's pad reads what was entered, and what it asks for is the form."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.records import best_seats, message

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook

MOST = 999


class PadEntries(Struct, frozen=True, forbid_unknown_fields=True):
    """By the id of a field. What no field asks for is ignored."""

    numbers: dict[str, int] = {}
    lists: dict[str, Annotated[list[int], Meta(max_length=40)]] = {}
    picks: dict[str, Annotated[list[str], Meta(max_length=40)]] = {}


class PadChoice(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    hint: str = ""
    alias: str = ""
    """Its name in another language, which a search should find too."""
    stand_in: bool = False


class PadField(Struct, frozen=True, omit_defaults=True):
    kind: Literal["number", "list", "picks", "one"]
    id: str
    label: str
    hint: str = ""
    least: int = 0
    most: int = MOST
    """Of a number, or of how many are picked."""
    default: int = 0
    of: str = ""
    """The pick that it is about."""
    choices: Sequence[PadChoice] = ()


class PadScore(Struct, frozen=True):
    lines: list[tuple[str, int]]
    """Where the points come from. They add up to the total."""
    total: int
    tiebreak: tuple[str, int] | None = None


class Column:
    """What was entered for one player, or for the whole table."""

    def __init__(self, say: "Phrasebook", entries: PadEntries) -> None:
        self.fields: list[PadField] = []
        self.notes: list[str] = []
        """What looks wrong, and does not stop the count."""
        self._say, self._entries = say, entries

    def number(self, id: str, label: str, **details: Any) -> int:
        field = self._ask(PadField("number", id, label, **details))
        return _within(field, self._entries.numbers[id]) if id in self._entries.numbers else field.default

    def numbers(self, id: str, label: str, **details: Any) -> list[int]:
        field = self._ask(PadField("list", id, label, **details))
        return [_within(field, it) for it in self._entries.lists.get(id, ())]

    def picks(self, id: str, label: str, choices: Sequence[PadChoice], **details: Any) -> list[str]:
        return self._picked(self._ask(PadField("picks", id, label, choices=choices, **details)))

    def one(self, id: str, label: str, choices: Sequence[PadChoice], **details: Any) -> str:
        """The first choice, unless another was picked."""
        field = self._ask(PadField("one", id, label, choices=choices, most=1, **details))
        return next(iter(self._picked(field)), choices[0].id)

    def _ask(self, field: PadField) -> PadField:
        self.fields.append(field)
        return field

    def _picked(self, field: PadField) -> list[str]:
        given, known = dict.fromkeys(self._entries.picks.get(field.id, ())), {it.id for it in field.choices}
        # No mistake: the pack may have changed since it was picked.
        self.notes += [self._say("pad-unknown", value=quoted(it)) for it in given if it not in known]
        picked = [it for it in given if it in known]
        _within(field, len(picked))
        return picked


def _within(field: PadField, value: int) -> int:
    if not field.least <= value <= field.most:
        bounds = {"least": field.least, "most": field.most}
        raise SetupError(message("pad-number", field=field.label, value=quoted(value), **bounds))
    return value


class Pad(Protocol):
    """The tool `pad`: scores every player of a game that was played with the box."""

    def __call__(
        self, say: "Phrasebook", options: Any, table: Column, players: Sequence[Column]
    ) -> list[PadScore]: ...


def winners(scores: Sequence[PadScore]) -> list[int]:
    return best_seats([(it.total, it.tiebreak[1] if it.tiebreak else 0) for it in scores])
