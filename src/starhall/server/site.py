"""What whoever runs the server has chosen."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starhall.kernel.errors import quoted
from starhall.kernel.records import message
from starhall.server.errors import LaunchError
from starhall.tables.hall import MOST_TABLES

PUSH = "push"
BLANK = "{}"
BROWSERS_PUSH = (
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, kw_only=True)
class Site:
    public_url: str | None = None
    lan_url: str | None = None
    """What other devices on the network should open."""
    passphrase: str | None = field(default=None, repr=False)
    most_tables: int = MOST_TABLES
    push_origins: tuple[str, ...] = BROWSERS_PUSH
    services: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By name: an Apprise address, with a blank for the player to fill."""

    @property
    def url(self) -> str | None:
        return self.public_url or self.lan_url


def read_public_url(given: str | None) -> str | None:
    """As a browser would name the origin, since the two are compared."""
    if given is None:
        return None
    found = re.fullmatch(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?", given.strip().lower())
    with suppress(UnicodeError):
        if found and (port := int(found[3] or _USUAL_PORTS[found[1]])) in range(1, 65536):
            origin = f"{found[1]}://{found[2].encode('idna').decode()}"
            return origin if port == _USUAL_PORTS[found[1]] else f"{origin}:{port}"
    raise LaunchError(message("serve-public-url", url=quoted(given, 200)))


def read_services(given: Sequence[str]) -> dict[str, str]:
    """From `NAME=ADDRESS`. An address is not repeated in an error, as it may hold a password."""
    services: dict[str, str] = {}
    for text in given:
        name, _, template = text.partition("=")
        if not re.fullmatch(r"\w[\w .-]{0,39}", name) or name == PUSH or name in services:
            raise LaunchError(message("serve-notify-name"))
        if template.count(BLANK) != 1 or not _is_known(template.partition("://")[0]):
            raise LaunchError(message("serve-notify-address", name=quoted(name)))
        if _leaves_host_open(template):
            raise LaunchError(message("serve-notify-host", name=quoted(name)))
        services[name] = template
    return services


def read_push_origins(given: Sequence[str]) -> tuple[str, ...]:
    if list(given) == ["none"]:
        return ()
    for origin in given:
        if not re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:\d{1,5})?", origin):
            raise LaunchError(message("serve-push-origin", origin=quoted(origin)))
    return tuple(given) or BROWSERS_PUSH


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()


def _is_known(scheme: str) -> bool:
    # Imported late, as it is slow to load and most servers never use it.
    from apprise.plugins import N_MGR

    return scheme in N_MGR


def _leaves_host_open(template: str) -> bool:
    """Even a blank for the user name would: a slash in the player's part ends the host there."""
    from apprise.plugins import N_MGR

    scheme, _, rest = template.partition("://")
    takes_host = {"host", "endpoint"} & set(N_MGR[scheme].template_tokens)
    return bool(takes_host) and BLANK in re.split("[/?]", rest.lstrip("/\\"))[0]
