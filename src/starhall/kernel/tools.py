"""What a game can offer beside its rules. A game names these in `Rules.tools`, and they load when wanted.

Four more have modules of their own: `encoding`, `orders`, `pad` (in `pads`) and `tutorial` (in `lessons`).
"""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from msgspec import Struct

from starhall.kernel.records import Event, Prompt, Result
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Rules

if TYPE_CHECKING:
    from rich.console import RenderableType

    from starhall.kernel.language import Phrasebook
    from starhall.kernel.machine import Machine


class Narrator(Protocol):
    """The tool `narrator`: puts one seat's game into words for a terminal."""

    def __init__(self, say: "Phrasebook", options: Any, names: Sequence[str], seat: int | None) -> None: ...

    def table(self, view: Any) -> "RenderableType": ...

    def event(self, event: Event) -> "RenderableType": ...

    def prompt(self, prompt: Prompt) -> str: ...

    def option(self, view: Any, prompt: Prompt, option: str) -> "RenderableType":
        """A `Text`, as `narration.noted` makes it. The coach shows these in the browser too."""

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


class Starts(Protocol):
    """The tool `starts`: what each seat began with, by which the arena charts win rates.

    The message `<game>-chart-by-<fact>` heads a fact's chart.
    """

    def of(self, view: Any) -> list[dict[str, str]]:
        """From a spectator's view of a finished game: for each seat, a component's id by fact."""

    def name(self, say: "Phrasebook", options: Any, fact: str, value: str) -> str: ...


class ScoreSheet(Struct, frozen=True):
    lines: list[tuple[str, int]]
    """Where the points come from, in words."""
    breakdown: dict[str, Any]
    """The same for programs. It has a `total`."""


class Scorer(Protocol):
    """The tool `score`: counts one player's points at a real table."""

    def __call__(
        self, say: "Phrasebook", options: Any, names: Sequence[str], *, chips: int, goods: int
    ) -> ScoreSheet:
        """`names` are the components, as a person would type them. Raises `StarhallError` for mistakes."""


class Oddsmaker(Protocol):
    """The tool `odds`: the chances in a battle. Battles and answers can be pickled."""

    menu_type: type[Struct]
    answer_type: type[Struct]

    def menu(self) -> Struct:
        """What a battle can hold, for a client to offer."""

    def read(self, say: "Phrasebook", record: Any) -> Any:
        """A battle, from decoded JSON. Raises `StarhallError` with every mistake."""

    def in_play(self, machine: "Machine", seat: int | None, question: Any) -> Any | None:
        """The battle of a game that the question is about, if any, from what the seat knows."""

    def is_quick(self, battle: Any) -> bool:
        """Whether solving it takes no longer than an ordinary request."""

    def solve(self, battle: Any, samples: int | None = None) -> Struct:
        """`samples` counts only where the answer cannot be exact."""

    def report(self, say: "Phrasebook", battle: Any, answer: Any) -> "RenderableType":
        """Of a battle that was `read`."""


def solve_odds(job: tuple[str, Any]) -> Struct:
    """For a worker process: the job is a game's id and a battle."""
    oddsmaker: Oddsmaker = resolve_name(find_rules(job[0]).tools["odds"])
    return oddsmaker.solve(job[1])


def find_tool(rules: Rules[Any], name: str) -> Any | None:
    return resolve_name(rules.tools[name]) if name in rules.tools else None
