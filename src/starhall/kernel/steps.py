"""Steps: what is left to do in a game, kept as data so that it can be copied and saved."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from msgspec import Struct

from starhall.kernel.records import Prompt, Seat

if TYPE_CHECKING:
    from starhall.kernel.flow import Flow

S = TypeVar("S")
P = ParamSpec("P")

Answer: TypeAlias = tuple[Seat, str, str]  # seat, kind of prompt, option


class StepKind(Generic[P]):
    """A step function. Calling it does not run it: it builds a `Step` for the caller to return."""

    __slots__ = ("draws", "name", "run")

    def __init__(self, run: Callable[..., "Steps"], *, draws: bool) -> None:
        self.run = run
        self.name = run.__name__
        self.draws = draws

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> "Step":
        if kwargs:
            raise TypeError(f"{self.name} is saved with its arguments by position")
        return Step(self, args)

    def __repr__(self) -> str:
        return self.name


class Step(Struct, frozen=True, gc=False):
    kind: StepKind[...]
    args: tuple[Any, ...]
    answers: tuple[Answer, ...] = ()


class Lane(Struct, gc=False):
    """A stack of pending steps, the next one last. The other fields are derived, and never saved."""

    steps: list["Step | Fork"]
    prompt: Prompt | None = None
    in_window: bool = False
    notes: tuple[Any, ...] = ()
    """What `Flow.once` worked out on the way to the prompt. They lapse with it."""

    def copy(self) -> "Lane":
        steps = [step.copy() if type(step) is Fork else step for step in self.steps]
        return Lane(steps, self.prompt, self.in_window, self.notes)


class Fork(Struct, gc=False):
    """Simultaneous play: a lane for each seat, in the order in which they draw."""

    lanes: dict[Seat, Lane]

    def copy(self) -> "Fork":
        lanes = self.lanes.items()
        return Fork({seat: Lane(it.steps[:], it.prompt, it.in_window, it.notes) for seat, it in lanes})


Steps: TypeAlias = Sequence[Step | Fork]


def together(steps: Mapping[Seat, Step]) -> Fork:
    """Run a step for each seat at once, and go on when all are done.

    A lane asks only its own seat, and changes nothing that another lane's questions depend on.
    """
    return Fork({seat: Lane([step]) for seat, step in steps.items()})


def all_at_once(seats: Iterable[Seat], step: Callable[[Seat], Step]) -> Fork:
    """`together`, with the same step for all."""
    lanes = {}
    for seat in seats:
        lanes[seat] = Lane([step(seat)])
    return Fork(lanes)


class StepBook(Generic[S]):
    """A game's steps by name, and the decorator that enters them. Names are part of the saved format."""

    def __init__(self) -> None:
        self.kinds: dict[str, StepKind[...]] = {}

    def __call__(self, run: Callable[Concatenate[S, "Flow", P], Steps]) -> StepKind[P]:
        return self._enter(StepKind(run, draws=False))

    def drawing(self, run: Callable[Concatenate[S, "Flow", P], Steps]) -> StepKind[P]:
        """A step that uses chance in a lane, and asks nothing.

        It is parked until no lane is asking, so the order in which people click changes no draw.
        """
        return self._enter(StepKind(run, draws=True))

    def _enter(self, kind: StepKind[P]) -> StepKind[P]:
        if self.kinds.setdefault(kind.name, kind) is not kind:
            raise ValueError(f"two steps are named {kind.name}")
        return kind
