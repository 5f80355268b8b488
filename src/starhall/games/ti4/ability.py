"""How an ability is declared: its window, condition, cost and targets, above the function that is its effect.

@action_card("uprising", "action", choose=[ready_rival_planets])
def uprising(game: Imperium, flow: Flow, use: Use) -> Steps: ...

Conditions and targets read only what everyone knows, since they decide who is asked in a window. An effect is
run as a step: it asks first, then changes. The function's name is part of the saved format.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict, Unpack

from msgspec import Struct

from starhall.games.ti4.state import Imperium
from starhall.games.ti4.windows import WINDOWS, Trigger, Who
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps


class Use(Struct, frozen=True):
    """One use of an ability. Targets are options, such as `planet:jord` or `player:2`."""

    ability: str
    seat: Seat
    trigger: Trigger
    targets: tuple[str, ...] = ()
    owner: Seat | None = None
    """Of a promissory note."""

    @property
    def key(self) -> str:
        """What works once in a window (TIM-9)."""
        return self.ability if self.owner is None else f"{self.ability}:{self.owner}"

    def target(self, number: int = 0) -> str:
        """Without its kind."""
        return self.targets[number].partition(":")[2]

    @property
    def named(self) -> tuple[str, ...]:
        """The targets that were not skipped."""
        return tuple(it for it in self.targets if it != PASS)

    def aimed_at(self, target: str) -> "Use":
        return Use(self.ability, self.seat, self.trigger, (*self.targets, target), self.owner)


class Cost(Struct, frozen=True):
    exhaust: bool = False
    """This technology."""
    discard: bool = False
    """This law."""
    strategy_tokens: int = 0
    trade_goods: int = 0


FREE = Cost()

Condition: TypeAlias = Callable[[Imperium, Use], object]
Choice: TypeAlias = Callable[[Imperium, Use], Sequence[str]]
Resolution: TypeAlias = Callable[[Imperium, Flow, Use], Steps]
Zone: TypeAlias = Literal["table", "hand", "secrets", "notes"]

VERBS: dict[Zone, str] = {"table": "use", "hand": "play", "secrets": "score", "notes": "note"}


class Terms(TypedDict, total=False):
    who: Who
    when: Condition
    choose: Sequence[Choice]
    """Each lists the options for one target, and sees the earlier ones. A lone `pass` skips it."""
    cost: Cost
    printed_window: str
    """Its window when the errata are off."""
    needs: str
    """What the seat must have, if that is a lasting effect with another name than the source."""
    repeats: bool
    """Each miniature has it, so it can be used again in the same window (TIM-9)."""
    quiet: bool
    """No `used` event: the effect tells its own story."""


@dataclass(frozen=True, slots=True)
class Ability:
    name: str
    source: str
    zone: Zone
    windows: tuple[str, ...]
    optional: bool
    effect: Resolution
    who: Who
    needs: str
    when: Condition | None = None
    choose: Sequence[Choice] = ()
    cost: Cost = FREE
    printed_window: str | None = None
    repeats: bool = False
    quiet: bool = False

    @property
    def option(self) -> str:
        return f"{VERBS[self.zone]}:{self.source}"


ABILITIES: dict[str, Ability] = {}


def _declare(
    source: str, zone: Zone, windows: tuple[str, ...], optional: bool, terms: Terms
) -> Callable[[Resolution], Resolution]:
    terms.setdefault("who", [WINDOWS[window] for window in windows][0])  # noqa: RUF015  Checks every name.
    terms.setdefault("needs", source)

    def enter(effect: Resolution) -> Resolution:
        name = effect.__name__
        if name in ABILITIES:
            raise ValueError(f"two abilities are named {name}")
        ABILITIES[name] = Ability(name, source, zone, windows, optional, effect, **terms)
        return effect

    return enter


def action_card(card: str, *windows: str, **terms: Unpack[Terms]) -> Callable[[Resolution], Resolution]:
    return _declare(card, "hand", windows, True, terms)


def secret_objective(card: str, *windows: str, **terms: Unpack[Terms]) -> Callable[[Resolution], Resolution]:
    return _declare(card, "secrets", windows, True, terms)


def promissory_note(note: str, *windows: str, **terms: Unpack[Terms]) -> Callable[[Resolution], Resolution]:
    """By the time that its effect runs, the note has gone home or lies face up."""
    return _declare(note, "notes", windows, True, terms)


def may(source: str, *windows: str, **terms: Unpack[Terms]) -> Callable[[Resolution], Resolution]:
    """An optional ability of a faction, technology, unit, law or lasting effect."""
    return _declare(source, "table", windows, True, terms)


def must(source: str, *windows: str, **terms: Unpack[Terms]) -> Callable[[Resolution], Resolution]:
    """A compulsory one (TIM-2)."""
    return _declare(source, "table", windows, False, terms)
