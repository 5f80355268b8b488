"""Puts the application together."""

import os
from pathlib import Path

from litestar import Litestar
from litestar.datastructures import State

from starhall.server import api, live, pages, problems, reading, schema
from starhall.server.api import odds
from starhall.server.audience import Audience
from starhall.server.gate import Gate
from starhall.server.sending import Sender
from starhall.server.site import Site
from starhall.tables.coach.hints import Hinter
from starhall.tables.coach.reviews import Reviewer
from starhall.tables.hall import Hall


def create_app(
    hall: Hall,
    client: Path = pages.BUILT_CLIENT,
    site: Site | None = None,
    audience: Audience | None = None,
    hinter: Hinter | None = None,
    reviewer: Reviewer | None = None,
) -> Gate:
    site = site or Site()
    audience = audience or Audience()
    calculator = odds.Calculator()
    hall.listeners.append(audience.tell)
    shared = {"hall": hall, "audience": audience, "client": client, "calculator": calculator}
    shared |= {"site": site, "sender": Sender(site, hall.store)}
    shared |= {"hinter": hinter or Hinter(), "reviewer": reviewer or Reviewer(hall)}
    app = Litestar(
        [api.router(), live.live, schema.openapi_json, *pages.HANDLERS],
        state=State(shared),
        on_shutdown=[calculator.close],
        request_class=reading.CheckedRequest,
        request_max_body_size=reading.BODY_BYTES,
        exception_handlers={Exception: problems.respond},
        openapi_config=None,
        logging_config=None,
        debug=False,
    )
    return Gate(app, site, rate_limited=os.environ.get("STARHALL_RATE_LIMIT", "").lower() != "off")
