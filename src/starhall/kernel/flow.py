"""What a running step can do besides changing the state: ask, tell, roll and end things early."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct

from starhall.kernel.chance import Chance
from starhall.kernel.records import PASS, Event, Prompt, Report, Seat
from starhall.kernel.steps import Answer, StepKind

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Suspended(Exception):
    """Raised by a question with no answer yet, with the prompt and whether it is a reaction window."""


class Flow(Struct, eq=False, gc=False):
    """Lives for one move. A step runs again from the top for each answer, so it asks first, then changes."""

    chance: Chance
    telling: bool
    answers: tuple[Answer, ...] = ()
    notes: tuple[Any, ...] = ()
    recalled: int = 0
    noted: int = 0
    """These two count the answers and the notes that the running step has been through."""
    told: list[Event | Report] = []
    """What everyone sees whole is an event already, so most moves hand this list out as it is."""
    secretive: bool = False
    """There is a `Report` among them."""
    reveals: list[int] = []
    """Positions in `told` and `reports`."""
    joined: bool = False
    reopening: bool = False
    unwinding: tuple[StepKind[...] | None] | None = None

    @property
    def reports(self) -> list[Report]:
        return [Report(it.key, it.args) if isinstance(it, Event) else it for it in self.told]

    def events(self, seat: Seat) -> list[Event]:
        if not self.secretive:
            return self.told  # type: ignore[return-value]
        events = []
        for it in self.told:
            if isinstance(it, Event):
                events.append(it)
            elif (event := it.seen_by(seat)) is not None:
                events.append(event)
        return events

    def once(self, work: Callable[[*Args], T], /, *args: *Args) -> T:
        """`work(*args)`, noted with the prompt so that the step need not work it out again for the answer.

        `work` only reads the state. Clones share the result: never change it, nor let it hold a part of the
        state. A caller can change what a context holds, so put there a copy of what the step will read.
        """
        if self.noted == len(self.notes):
            self.notes += (work(*args),)
        result: T = self.notes[self.noted]
        self.noted += 1
        return result

    def ask(self, seat: Seat, kind: str, options: Sequence[str], /, **context: Any) -> str:
        """Ask even if there is one option, as skipping the question would tell the others so."""
        if self.answers and (option := self._recall(seat, kind, options)) is not None:
            return option
        raise Suspended(Prompt(seat, kind, tuple(options), context), False)

    def ask_openly(self, seat: Seat, kind: str, options: Sequence[str], /, **context: Any) -> str:
        """For options that everyone can work out: a lone one is taken without asking."""
        if len(options) == 1:
            return options[0]
        if self.answers and (option := self._recall(seat, kind, options)) is not None:
            return option
        raise Suspended(Prompt(seat, kind, tuple(options), context), False)

    def ask_unseen(self, seat: Seat, kind: str, options: Sequence[str], /, **context: Any) -> str:
        """`ask`, as part of a reaction window: for naming a card's targets before anything is public."""
        option = self._recall(seat, kind, options)
        if option is None:
            raise Suspended(Prompt(seat, kind, tuple(options), context), True)
        return option

    def window(
        self, kind: str, reactions: Mapping[Seat, Iterable[str]], /, **context: Any
    ) -> tuple[Seat, str] | None:
        """Offer each seat in turn its reactions, even if it has none, until one reacts.

        Nobody is told how far a window has got. Its passes are this step's answers, which a redeal forgets.
        """
        for seat, options in reactions.items():
            offered = (*options, PASS)
            option = self._recall(seat, kind, offered)
            if option is None:
                raise Suspended(Prompt(seat, kind, offered, context), True)
            if option != PASS:
                return seat, option
        return None

    def pick(
        self, seat: Seat, kind: str, verb: str, items: Iterable[str], count: int, /, **context: Any
    ) -> list[str]:
        """Ask for `count` of `items`, one at a time, as `verb:item`.

        The number of items must be public: if all of them have to go, nothing is asked.
        """
        left, answers = [*items], self.answers
        if count >= len(left):
            return left
        picked: list[str] = []
        while len(picked) < count:
            if self.recalled < len(answers):
                asked, asked_kind, option = answers[self.recalled]
                answered, _, item = option.partition(verb + ":")
                if asked == seat and asked_kind == kind and not answered and item in left:
                    left.remove(item)
                    picked.append(item)
                    self.recalled += 1
                    continue
            context["left"], context["picked"] = count - len(picked), tuple(picked)
            options: dict[str, None] = {}
            for item in left:
                options[f"{verb}:{item}"] = None
            raise Suspended(Prompt(seat, kind, tuple(options), context), False)
        return picked

    def _recall(self, seat: Seat, kind: str, options: Sequence[str]) -> str | None:
        """The next kept answer, if it still fits the question."""
        if self.recalled < len(self.answers):
            asked, asked_kind, option = self.answers[self.recalled]
            if asked == seat and asked_kind == kind and option in options:
                self.recalled += 1
                return option
        return None

    def tell(self, key: str, /, **args: Any) -> None:
        """An event that everyone sees."""
        if self.telling:
            self.told.append(Event(key, args))

    def confide(self, key: str, insider: Seat, secret: dict[str, Any], /, **args: Any) -> None:
        """An event that everyone sees, with more arguments for one seat."""
        if self.telling:
            self.secretive = True
            self.told.append(Report(key, args, secret, (insider,)))

    def reveal(self, key: str, /, **args: Any) -> None:
        """An event that shows everyone a secret or a roll, so the move cannot be taken back."""
        if self.telling:
            self.reveals.append(len(self.told))
            self.told.append(Event(key, args))

    def whisper(self, key: str, insiders: Iterable[Seat], /, **args: Any) -> None:
        """`reveal`, to some seats only. The others do not know of the event."""
        if self.telling:
            self.reveals.append(len(self.told))
            self.secretive = True
            self.told.append(Report(key, None, args, tuple(insiders)))

    def reopen(self) -> None:
        """In an aside: if a reaction window is open, ask again those who have passed in it."""
        self.reopening = True

    def unwind(self, to: StepKind[...] | None = None) -> None:
        """When this step returns, drop the pending steps above the nearest `to`, or all of them.

        A lane can only cut itself short. With no step left, a game is over.
        """
        self.unwinding = (to,)
