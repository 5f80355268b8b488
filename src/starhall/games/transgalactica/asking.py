"""Questions that a seat may decline. Every move is public, so declining is told too."""

from collections.abc import Sequence
from typing import Any

from starhall.games.transgalactica.components.box import Ref
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, PASS, Seat


def offer(
    flow: Flow, seat: Seat, kind: str, options: Sequence[str], /, *, source: Ref, **context: Any
) -> str | None:
    """None if the seat declines, or has nothing to choose from."""
    if not options:
        return None
    option = flow.ask(
        seat, kind, [*options, DONE if kind in ("explore", "move") else PASS], source=source, **context
    )
    if option in options:
        return option
    flow.tell("forwent", seat=seat, kind=kind, source=source)
    return None
