"""Limits by client address, set far above what playing needs."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

LOOPBACK_FACTOR = 100
"""Scripts on the server's own machine play as fast as they can."""
ADDRESSES_KEPT = 10_000


@dataclass(frozen=True)
class Rate:
    burst: float
    per_second: float


REQUESTS = Rate(burst=2000, per_second=200)
NEW_TABLES = Rate(burst=100, per_second=0.2)
TALK = Rate(burst=120, per_second=2)
HINTS = Rate(burst=30, per_second=0.5)
NOTICES = Rate(burst=20, per_second=0.02)
SOCKETS = 1000


class Limiter:
    """A token bucket for each address."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, address: str) -> float:
        """Count a request and return 0, or return the seconds until one would be allowed."""
        factor = _factor(address)
        burst, per_second = self._rate.burst * factor, self._rate.per_second * factor
        now = self._clock()
        left, then = self._buckets.pop(address, (burst, now))
        left = min(burst, left + (now - then) * per_second)
        allowed = left >= 1
        self._buckets[address] = left - allowed, now
        if len(self._buckets) > ADDRESSES_KEPT:
            self._buckets.popitem(last=False)
        return 0 if allowed else (1 - left) / per_second


class Quota:
    """What each address holds at one time."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held: Counter[str] = Counter()

    @contextmanager
    def holding(self, address: str) -> Iterator[bool]:
        """False if that is one too many."""
        self._held[address] += 1
        try:
            yield self._held[address] <= self._most * _factor(address)
        finally:
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


def _factor(address: str) -> int:
    return LOOPBACK_FACTOR if _is_loopback(address) else 1


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
