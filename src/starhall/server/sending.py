"""Sends one notice by web push or through Apprise, and only to where the operator allows."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlsplit

from msgspec import Struct
from msgspec.json import decode, encode
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from starhall.server.site import BLANK, PUSH, Site
from starhall.tables.notices import Address
from starhall.tables.schema import server_keys
from starhall.tables.store import Store

TIMEOUT_SECONDS = 10
PUSH_KEPT_SECONDS = 7 * 24 * 3600

# So narrow that no two parsers can disagree about the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d{1,5})?)/[\w./:?=&%+~-]*", re.ASCII)
_FILLING = re.compile(r"[\w+#-][\w.@+-]*(/[\w-]+)*", re.ASCII)


class BadAddress(Exception):
    """This server sends no notice there. The text is safe to show to the player."""


class Unsubscribed(BadAddress):
    """No notice can ever go there again."""


class NotSent(Exception):
    """It may work later. The text names no address."""


class Letter(Struct, frozen=True):
    title: str
    body: str
    path: str
    tag: str
    """A device shows only the latest notice with this tag."""


class Subscription(Struct, frozen=True):
    endpoint: str
    p256dh: str
    auth: str


class Sender:
    """The libraries are imported when first needed, as they are slow to load and large."""

    def __init__(self, site: Site, store: Store) -> None:
        self._site, self._store = site, store

    @cached_property
    def push_key(self) -> str:
        """The public half, as a browser wants it."""
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    def check(self, service: str, target: str) -> None:
        if service == PUSH:
            self._subscription(target)
        else:
            self._service(service, target)

    def send(self, address: Address, letter: Letter) -> None:
        """The address is checked again, as the operator may have withdrawn its service."""
        if address.service == PUSH:
            self._push(self._subscription(address.target), letter)
            return
        link = f"\n{self._site.url}{letter.path}" if self._site.url else ""
        if not self._service(address.service, address.target).notify(letter.body + link, letter.title):
            raise NotSent(f"{address.service} did not take it")

    def _subscription(self, target: str) -> Subscription:
        from cryptography.hazmat.primitives.asymmetric import ec

        subscription = decode(target, type=Subscription)
        found = _ENDPOINT.fullmatch(subscription.endpoint)
        allowed = (re.escape(it).replace(r"\*", "[a-z0-9.-]+") for it in self._site.push_origins)
        if not found or not any(re.fullmatch(it, found[1]) for it in allowed):
            raise BadAddress("This server does not send to this browser's push service.")
        try:
            point, auth = (urlsafe_b64decode(it + "==") for it in (subscription.p256dh, subscription.auth))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            auth = b""
        if len(auth) != 16:
            raise BadAddress("The subscription's keys are damaged.")
        return subscription

    def _push(self, subscription: Subscription, letter: Letter) -> None:
        import pywebpush
        import requests

        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        public = urlsplit(self._site.public_url or "")
        # Push services want a contact, and refuse one with a port or a path.
        contact = f"https://{public.hostname}" if public.scheme == "https" else "mailto:starhall@example.org"
        with requests.Session() as session:
            session.max_redirects = 0
            try:
                pywebpush.webpush(
                    {"endpoint": subscription.endpoint, "keys": keys},
                    encode(letter).decode(),
                    self._vapid,
                    {"sub": contact},
                    timeout=TIMEOUT_SECONDS,
                    ttl=PUSH_KEPT_SECONDS,
                    requests_session=session,
                )
            except pywebpush.WebPushException as error:
                status = getattr(error.response, "status_code", None)
                if status in (404, 410):
                    raise Unsubscribed("The browser has ended this subscription.") from None
                raise NotSent(f"the push service answered {status}") from None
            except requests.RequestException as error:
                raise NotSent(f"the push service failed with {type(error).__name__}") from None

    def _service(self, name: str, target: str) -> Any:
        import apprise

        template = self._site.services.get(name)
        if template is None:
            raise BadAddress("This server does not offer this service.")
        before, _, after = template.partition(BLANK)
        service = apprise.Apprise(asset=apprise.AppriseAsset(http_redirects=False, async_mode=False))
        # Escaped, so that it can add no host, password or parameter.
        filled = before + quote(target).replace("+", "%2B") + after
        if not _FILLING.fullmatch(target) or not service.add(filled) or len(service) != 1:
            raise BadAddress(f"This is not an address for {name}.")
        return service

    @cached_property
    def _vapid(self) -> Any:
        """Kept in the database: every subscription is tied to it, on whichever server."""
        from py_vapid import Vapid

        fresh = Vapid()
        fresh.generate_keys()
        query = select(server_keys.c.secret).where(server_keys.c.name == PUSH)
        while True:
            with self._store.transaction() as connection:
                if (pem := connection.scalar(query)) is not None:
                    return Vapid.from_pem(pem)
            try:
                with self._store.writing() as connection:
                    connection.execute(insert(server_keys), {"name": PUSH, "secret": fresh.private_pem()})
            except IntegrityError:
                continue
