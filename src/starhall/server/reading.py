"""Reads what a client sent, and refuses it with the cause if it is malformed."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

import msgspec
from litestar import Request

from starhall.kernel.packs.nodes import MOST_BYTES
from starhall.kernel.records import Seat
from starhall.server.problems import Problem
from starhall.server.requests import KEY_PATTERN
from starhall.tables.errors import BadToken
from starhall.tables.table import Table

T = TypeVar("T")

Call: TypeAlias = Request[Any, Any, Any]

BODY_BYTES = 256 * 1024
PACK_BODY_BYTES = BODY_BYTES + 3 * MOST_BYTES
"""JSON's escapes can make a pack three times as long."""
EXPORT_BYTES = 16 * 1024 * 1024
DEEPEST = 32
MOST_OPTIONS = 50


def parse(data: bytes | str) -> Any:
    too_deep = Problem(400, "too_deep", f"The JSON is nested more than {DEEPEST} levels deep.")
    try:
        raw = msgspec.json.decode(data)
    except RecursionError:
        raise too_deep from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Problem(400, "bad_json", f"The body is not valid JSON: {error}") from None
    level = [raw]
    for _ in range(DEEPEST + 1):
        nests = (it.values() if type(it) is dict else it for it in level if type(it) in (dict, list))
        level = [item for nest in nests for item in nest]
    if level:
        raise too_deep
    return raw


def shaped(raw: Any, model: type[T]) -> T:
    try:
        return msgspec.convert(raw, model)
    except msgspec.ValidationError as error:
        raise Problem(422, "bad_request", str(error)) from None


class CheckedRequest(Request[Any, Any, Any]):
    """Checks a body against its handler's `data` first: Litestar coerces types, and its errors say less."""

    async def body(self) -> bytes:
        if body := await super().body():
            return body
        raise Problem(400, "bad_json", "The body is empty, and must be a JSON object.")

    async def json(self) -> Any:
        body = await self.body()
        if len(body) > BODY_BYTES and b'"pack"' not in body:
            raise Problem(413, "too_large", "The body is larger than the server takes.")
        raw = parse(body)
        if isinstance(raw, dict):
            _check_settings(raw)
        shaped(raw, self.route_handler.parsed_fn_signature.parameters["data"].annotation)
        return raw


def _check_settings(raw: dict[str, Any]) -> None:
    options = raw["options"] if isinstance(raw.get("options"), dict) else {}
    if "seed" in raw or "seed" in options:
        detail = "A seed is refused: whoever knew it would know every card. The server draws its own."
        raise Problem(422, "seed_refused", detail)
    if len(options) > MOST_OPTIONS:
        raise Problem(422, "bad_request", f"There are more than {MOST_OPTIONS} options.")


def name(given: str | None) -> str | None:
    return line(given, "A name")


def line(given: str | None, what: str) -> str | None:
    text = (given or "").strip()
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise Problem(422, "bad_request", f"{what} is one line, with no control characters.")
    return text or None


def bearer(headers: Mapping[str, str]) -> str | None:
    header = headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise BadToken("The Authorization header must be `Bearer TOKEN`.")
    return token.strip()


def player(request: Call, table: Table) -> Seat:
    token = bearer(request.headers)
    if token is None:
        raise Problem(401, "token_needed", "Only a seat can do this. Send `Authorization: Bearer TOKEN`.")
    return table.seat_of(token)


def player_key(request: Call) -> str:
    key = bearer(request.headers)
    if key is None:
        raise Problem(401, "token_needed", "Send the player's key as `Authorization: Bearer KEY`.")
    if not re.fullmatch(KEY_PATTERN, key):
        raise BadToken("A player's key is 22 to 100 letters, digits, hyphens and underscores.")
    return key
