"""The judges of the cards and abilities."""

from starhall.bots.ti4.abilities import (  # noqa: F401  Importing them declares their judges.
    actions,
    fighting,
    first_factions,
    later_factions,
    notes,
    politics,
    technologies,
)
