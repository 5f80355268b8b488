"""What a `hard` bot can say of a decision, besides making it. The coach is built on this."""

from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from msgspec import Struct

from starhall.kernel.turn import Turn


class Appraisal(Struct, frozen=True):
    options: tuple[str, ...]
    """An option of the prompt, and any that the bot would follow it with to finish the same action."""
    chance: float
    """Of winning, after it."""
    changes: Mapping[str, float]
    """What it should gain or lose, by measure. The message `<game>-coach-<measure>` words each."""


@runtime_checkable
class Adviser(Protocol):
    def choose(self, turn: Turn) -> str: ...

    def appraise(self, turn: Turn) -> list[Appraisal]:
        """The best first. It may leave out poor moves, and is empty for a prompt that is not weighed."""

    def chance(self, turn: Turn) -> float:
        """Of winning, at a glance: far quicker than `appraise`."""


def changes(before: Mapping[str, float], after: Mapping[str, float]) -> dict[str, float]:
    """Between two sets of measures, less those that hardly differ."""
    differences = {name: round(value - before.get(name, 0), 1) for name, value in after.items()}
    return {name: it for name, it in differences.items() if abs(it) >= 0.5}
