"""A game's dice: a secret key and a counter, drawn through keyed BLAKE2.

It copies for free, and watching the draws does not predict them.
"""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

KEY_BYTES = 16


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
        digest = blake2b(self.counter.to_bytes(8), key=self.key, digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, pile: list[T]) -> T:
        """Remove an item at random: drawing from a shuffled pile, with no order to keep secret."""
        return pile.pop(self.below(len(pile)))

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
