"""The hours in which a player's clock stops, and no notice is sent."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import cache
from typing import Annotated, TypeAlias
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta, Struct

DAY_MINUTES = 24 * 60
LONGEST_MINUTES = 14 * 60

Minute: TypeAlias = Annotated[int, Meta(ge=0, lt=DAY_MINUTES)]


class Night(Struct, frozen=True, forbid_unknown_fields=True):
    """In minutes after midnight, by the clocks of an IANA time zone."""

    zone: Annotated[str, Meta(max_length=64)]
    start: Minute
    end: Minute

    def __post_init__(self) -> None:
        if self.minutes > LONGEST_MINUTES:
            raise ValueError(f"A night lasts at most {LONGEST_MINUTES // 60} hours")

    @property
    def minutes(self) -> int:
        return (self.end - self.start) % DAY_MINUTES


@cache
def zones() -> set[str]:
    return available_timezones()


def after_waking(night: Night | None, start: int, length: int) -> int:
    """The moment at which `length` milliseconds outside the night have passed. It is never at night."""
    for dusk, dawn in _nights(night, start) if night and night.zone in zones() else ():
        if start + length < dusk:
            break
        if dawn > start:
            length -= max(0, dusk - start)
            start = dawn
    return start + length


def waking_time(night: Night | None, start: int, end: int) -> int:
    """The milliseconds between two moments that are outside the night."""
    length = end - start
    for dusk, dawn in _nights(night, start) if night and night.zone in zones() else ():
        if dusk >= end:
            break
        length -= max(0, min(dawn, end) - max(dusk, start))
    return length


def _nights(night: Night, around: int) -> Iterator[tuple[int, int]]:
    zone = ZoneInfo(night.zone)
    day = datetime.fromtimestamp(around / 1000, zone).date() - timedelta(days=1)
    while True:
        # Adding to an aware time moves the wall clock, which is what a night follows when clocks change.
        dusk = datetime.combine(day, time(), zone) + timedelta(minutes=night.start)
        dawn = dusk + timedelta(minutes=night.minutes)
        yield int(dusk.timestamp() * 1000), int(dawn.timestamp() * 1000)
        day += timedelta(days=1)
