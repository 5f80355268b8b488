"""A game's dice: a secret key and a counter, drawn through keyed BLAKE2.

It copies for free, and watching the draws does not predict them.
"""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

KEY_BYTES = 16

_number = int.from_bytes


@lru_cache(maxsize=64)
def _keyed(key: bytes) -> blake2b:
    """Only ever copied, which is quicker than keying a new one for each draw."""
    return blake2b(key=key, digest_size=16)


class Chance(Struct, forbid_unknown_fields=True):
    key: Annotated[bytes, Meta(min_length=KEY_BYTES, max_length=KEY_BYTES)]
    counter: Annotated[int, Meta(ge=0, le=2**62)] = 0

    @classmethod
    def from_seed(cls, seed: int | None, purpose: bytes) -> "Chance":
        """`purpose` keeps a redeal apart from a new game that was given the same seed."""
        if seed is None:
            return cls(secrets.token_bytes(KEY_BYTES))
        return cls(blake2b(hex(seed).encode(), digest_size=KEY_BYTES, person=purpose).digest())

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1. Reducing 128 bits leaves no bias that could be measured."""
        self.counter += 1
        hasher = _keyed(self.key).copy()
        hasher.update(self.counter.to_bytes(8))
        return _number(hasher.digest()) % limit

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, pile: list[T]) -> T:
        """Remove an item at random: drawing from a shuffled pile, with no order to keep secret."""
        return pile.pop(self.below(len(pile)))

    def deal(self, pile: list[T], count: int) -> list[T]:
        """The same items as `count` calls of `take`, only quicker."""
        keyed, dealt = _keyed(self.key), []
        for counter in range(self.counter + 1, self.counter + 1 + count):
            hasher = keyed.copy()
            hasher.update(counter.to_bytes(8))
            dealt.append(pile.pop(_number(hasher.digest()) % len(pile)))
        self.counter += len(dealt)
        return dealt

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
