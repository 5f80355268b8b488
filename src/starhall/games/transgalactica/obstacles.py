"""Why something cannot be chosen. The rules offer what has no obstacle; views and refusals show the rest."""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.games.transgalactica.components.effects import TrackId

Reason: TypeAlias = Literal[
    "occupied", "no_captain", "no_worker", "no_crew", "cannot_pay", "top", "level", "no_effect", "used",
    "no_outpost", "pirates", "built", "full", "none_left", "no_marker", "marked", "log_full", "unmet",
    "seated", "no_seat",
]  # fmt: skip


class Obstacle(Struct, frozen=True):
    """The message `transgalactica-why-REASON` words it. `level` has all the figures."""

    reason: Reason
    track: TrackId | None = None
    need: int = 0
    have: int = 0


CANNOT_PAY = Obstacle("cannot_pay")
NO_EFFECT = Obstacle("no_effect")
