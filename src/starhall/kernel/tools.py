"""What a game can offer beside its rules. A game names these in `Rules.tools`, and they load when wanted."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from msgspec import Struct

from starhall.kernel.records import Event, Prompt, Result
from starhall.kernel.rules import Rules

if TYPE_CHECKING:
    from rich.console import RenderableType

    from starhall.kernel.language import Phrasebook


class Narrator(Protocol):
    """The tool `narrator`: puts one seat's game into words for a terminal."""

    def __init__(self, say: "Phrasebook", options: Any, names: Sequence[str], seat: int | None) -> None: ...

    def table(self, view: Any) -> "RenderableType": ...

    def event(self, event: Event) -> "RenderableType": ...

    def prompt(self, prompt: Prompt) -> str: ...

    def option(self, view: Any, prompt: Prompt, option: str) -> "RenderableType": ...

    def help(self, name: str) -> "RenderableType":
        """About the component of this name. Raises `StarhallError` if there is none."""

    def result(self, result: Result) -> "RenderableType": ...


class AsideNarrator(Narrator, Protocol):
    """The narrator of a game that has asides. Its `prompt` also words the kind `offer`."""

    def aside(self, view: Any, option: str) -> "RenderableType":
        """Also for the options of an `offer`."""


@runtime_checkable
class Illustrator(Protocol):
    """A narrator whose board changes too often for the table that is shown once a round."""

    def illustrate(self, view: Any, prompt: Prompt) -> "RenderableType | None":
        """The part of the table that this question is about."""


class Previewer(Protocol):
    """The tool `preview`: what a table with these settings would look like, before chance has any say."""

    def __call__(self, players: int, options: Any) -> Struct: ...


class ScoreSheet(Struct, frozen=True):
    lines: list[tuple[str, int]]
    """Where the points come from, in words."""
    breakdown: dict[str, Any]
    """The same for programs. It has a `total`."""


class ScorePad(Protocol):
    """The tool `score`: counts one player's points at a real table."""

    def __call__(
        self, say: "Phrasebook", options: Any, names: Sequence[str], *, chips: int, goods: int
    ) -> ScoreSheet:
        """`names` are the components, as a person would type them. Raises `StarhallError` for mistakes."""


def find_tool(rules: Rules[Any], name: str) -> Any | None:
    return resolve_name(rules.tools[name]) if name in rules.tools else None
