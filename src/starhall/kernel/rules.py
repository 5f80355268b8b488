"""What a game declares, for the kernel to run it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from starhall.kernel.chance import Chance
from starhall.kernel.flow import Flow
from starhall.kernel.options import Options
from starhall.kernel.records import Message, Prompt, Result, Seat
from starhall.kernel.steps import StepBook, Steps


class State(Protocol):
    """The little that the kernel reads of a game's state, which is a msgspec record."""

    @property
    def round(self) -> int: ...

    @property
    def players(self) -> Sequence[object]: ...

    @property
    def options(self) -> Options: ...


S = TypeVar("S", bound=State)

Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Asides(Generic[S]):
    """Moves that a seat may make unasked. They never share a string with a prompt's options."""

    options: Callable[[S, Seat], Sequence[str]]
    take: Callable[[S, Flow, Seat, str], Steps]
    """Changes the state and asks nothing. Its steps run before the suspended one, and may ask."""
    awaiting: Callable[[S, Seat], Prompt | None] | None = None
    """A prompt of kind `offer`, whose options are the seat's asides that answer an offer made to it."""
    with_text: tuple[str, ...] = ()
    """Options that a line of the player's own text may follow. Each ends with a colon."""
    explain: Callable[[S, Seat, str], Message | None] | None = None
    """Why an aside is refused, from what the seat knows. None for an option that is no aside."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S]):
    id: str
    name: str
    package: str
    """Holds the game's `locales`."""
    player_counts: range
    options_type: type[Options]
    state_type: type[S]
    view_type: type[Struct]
    steps: StepBook[S]

    set_up: Callable[[int, Any], tuple[S, Steps]]
    """From the player count and the options: the state as it is in the box, and the first steps."""
    view: Callable[[S, Seat | None], Struct]
    redeal: Callable[[S, Seat | None, Chance], None]
    """Deal afresh all that the seat cannot know. What is left depends only on its view and on the chance."""
    audit: Callable[[S], list[str]]
    """What is wrong with a state: a component created or lost, or one that cannot be where it is."""
    result: Callable[[S], Result]

    view_from: Callable[[S, Any, Seat], Struct] | None = None
    """A seat's view from a spectator's, sharing its parts, so that a table works those out once."""
    reshuffle: Callable[[S, Chance], None] | None = None
    """Deal afresh what no seat has seen, for an undo past a reveal. Sorted piles need none."""
    asides: Asides[S] | None = None
    explain: Callable[[S, Prompt, str], Message | None] | None = None
    """Why an option is refused, from what the prompted seat knows."""
    catalogue_type: type[Struct] | None = None
    catalogue: Callable[[Any], Struct] | None = None
    """The components that a game with these options is played with, for clients to draw."""
    tools: Mapping[str, str] = field(default_factory=dict)
    """Where to import each of the tools that `kernel.tools` describes."""
    migrations: tuple[Migration, ...] = ()
    """Each takes a decoded save one version on. The game's current version is their number plus one."""
