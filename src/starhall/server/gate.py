"""What every request passes before it is routed: the origin check, the rate limits and the safety headers."""

import math
from typing import Any

import msgspec
from litestar.datastructures import Headers
from litestar.types import ASGIApp

from starhall.server import limits
from starhall.server.problems import MEDIA_TYPE, Problem
from starhall.server.site import Site, origin_of

_POLICY = (
    "default-src 'self'; style-src-attr 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# The endings of the posts that have lower limits.
_COSTLY = ("/tables", "/packs", "/fork", "/imports", "/rematch", "/lobby")
_TALK = ("/chat", "/proposals", "/pause", "/stand_in", "/reissue", "/house_rules")
_NOTICES = ("/addresses", "/test")
_HINTS = ("/hint",)
_SAFETY_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A page's address can hold an invite.
    (b"referrer-policy", b"same-origin"),
]


class Gate:
    def __init__(self, app: ASGIApp, site: Site, *, rate_limited: bool) -> None:
        self._app = app
        self._rate_limited = rate_limited
        self._requests = limits.Limiter(limits.REQUESTS)
        self._sockets = limits.Quota(limits.SOCKETS)
        rates = {
            _COSTLY: limits.NEW_TABLES,
            _TALK: limits.TALK,
            _NOTICES: limits.NOTICES,
            _HINTS: limits.HINTS,
        }
        self._sparing = [(endings, limits.Limiter(rate)) for endings, rate in rates.items()]
        self._origin = site.public_url and origin_of(site.public_url)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_safely(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_SAFETY_HEADERS]
            await send(message)

        problem = (
            None if scope["type"] == "lifespan" else _foreign(scope, self._origin) or self._too_fast(scope)
        )
        if problem is None and scope["type"] == "websocket" and self._rate_limited:
            with self._sockets.holding(_address(scope)) as allowed:
                await (self._app(scope, receive, send) if allowed else _turn_away(receive, send))
        elif problem is None:
            await self._app(scope, receive, send_safely)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            fields = {"content-type": MEDIA_TYPE, **problem.headers}
            headers = [(name.encode(), value.encode()) for name, value in fields.items()]
            await send_safely(
                {"type": "http.response.start", "status": problem.body.status, "headers": headers}
            )
            await send({"type": "http.response.body", "body": msgspec.json.encode(problem.body)})

    def _too_fast(self, scope: Any) -> Problem | None:
        if not self._rate_limited:
            return None
        address = _address(scope)
        wait = self._requests.wait(address)
        for endings, limiter in self._sparing if scope.get("method") == "POST" else ():
            if not wait and scope["path"].rstrip("/").endswith(endings):
                wait = limiter.wait(address)
        if not wait:
            return None
        seconds = str(math.ceil(wait))
        detail = f"Too many requests from this address. Try again in {seconds} s."
        return Problem(429, "rate_limited", detail, headers={"retry-after": seconds})


def _address(scope: Any) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


async def _turn_away(receive: Any, send: Any) -> None:
    """A browser is told the reason only once the WebSocket is open."""
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": 4429, "reason": "too_many_sockets"})


def _foreign(scope: Any, public_origin: str | None) -> Problem | None:
    """Browsers let any site open a WebSocket or post a form, and say which one did. Scripts say nothing."""
    if scope.get("method") in ("GET", "HEAD"):
        return None
    headers = Headers.from_scope(scope)
    origin = headers.get("origin")
    if (
        origin in (None, public_origin)
        or str(origin).partition("://")[2].lower() == headers.get("host", "?").lower()
    ):
        return None
    return Problem(403, "foreign_origin", "This request came from a page of another site.")
