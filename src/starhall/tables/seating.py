"""Who sits where, and how they prove it."""

import hashlib
import secrets
from typing import Literal, TypeAlias

from msgspec import Struct

SeatKind: TypeAlias = Literal["person", "bot", "open"]


class Sitter(Struct, frozen=True):
    kind: SeatKind
    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None


def seat_person(name: str | None) -> tuple[Sitter, str]:
    """A sitter and their token, which is kept nowhere."""
    token = secrets.token_urlsafe(24)
    return Sitter("person", name, token_hash=hashed(token)), token


def hashed(secret: str) -> str:
    """Tokens are long and random, so they need no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_code(length: int) -> str:
    """For links, which get read aloud and retyped: 5 bits a letter, with no l, o, 0 or 1."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(length))
