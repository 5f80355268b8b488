"""Who sits where, and how they prove it."""

import hashlib
import hmac
import secrets
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.json import decode, encode
from msgspec.structs import asdict, replace

from starhall.tables.nights import Night

SeatKind: TypeAlias = Literal["person", "bot", "open"]

COLOURS = 8
KEY_MARK = "~"


class Sitter(Struct, frozen=True):
    kind: SeatKind
    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    player_hash: str | None = None
    """Of the key that carries a player's tables from device to device."""
    colour: int | None = None
    host: bool = False
    stand_in: str | None = None
    """The bot that plays for this person."""
    resigned: bool = False
    night: Night | None = None

    @property
    def tag(self) -> str:
        """Tells one player's seats apart, wherever they are moved."""
        return (self.token_hash or "")[:8]

    def token_from(self, key: str) -> str:
        """A second token for the seat, which the player's key gives without being stored."""
        return f"{key}{KEY_MARK}{self.tag}"


def proof_by(token: str) -> Callable[[Sitter], bool]:
    """Tells whether the token is a sitter's."""
    secret, marked, tag = token.partition(KEY_MARK)
    digest = hashed(secret)
    if marked:
        return lambda it: hmac.compare_digest(it.player_hash or "", digest) and tag == it.tag
    return lambda it: hmac.compare_digest(it.token_hash or "", digest)


def row_of(sitter: Sitter) -> dict[str, Any]:
    return asdict(sitter) | {"night": sitter.night and encode(sitter.night)}


def sitter_of(row: Any) -> Sitter:
    fields = {name: getattr(row, name) for name in Sitter.__struct_fields__}
    fields["night"] = row.night and decode(row.night, type=Night)
    return Sitter(**fields)


def with_new_token(sitter: Sitter, key: str | None = None) -> tuple[Sitter, str]:
    """The sitter and their token, which is kept nowhere. No earlier token or key proves the seat."""
    token = secrets.token_urlsafe(24)
    return replace(sitter, token_hash=hashed(token), player_hash=key and hashed(key)), token


def colours_of(sitters: Sequence[Sitter]) -> list[int]:
    """A seat that has chosen none gets that of its number, or else the last that is free."""
    chosen = {it.colour for it in sitters}
    unchosen = {seat for seat, it in enumerate(sitters) if it.colour is None}
    spare = [it for it in range(COLOURS) if it not in chosen and it not in unchosen]
    return [
        it.colour if it.colour is not None else spare.pop() if seat in chosen else seat
        for seat, it in enumerate(sitters)
    ]


def hashed(secret: str) -> str:
    """Tokens are long and random, so they need no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_code() -> str:
    """For links, which get read aloud and retyped: 5 bits a letter, with no l, o, 0 or 1."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(16))
