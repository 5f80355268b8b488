"""Each component's name and help, written from its data."""

from typing import Literal

from msgspec import Struct


class Help(Struct, frozen=True):
    name: str
    kind: str
    """What sort of thing it is, as "Level 2 war mission"."""
    lines: tuple[str, ...]
    """What it does, in whole sentences."""
    stand_in: Literal["no", "partly", "wholly"]
    note: str
    """Says what is guessed, if anything is."""


class HelpWriter:
    pass
