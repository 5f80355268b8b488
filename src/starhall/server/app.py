"""Puts the application together."""

import os
from pathlib import Path

from litestar import Litestar
from litestar.datastructures import State

from starhall.server import live, odds, pages, problems, reading, routes, schema
from starhall.server.gate import Gate
from starhall.tables.hall import Hall


def create_app(hall: Hall, client: Path = pages.BUILT_CLIENT) -> Gate:
    audience = live.Audience()
    calculator = odds.Calculator()
    hall.listeners.append(audience.tell)
    app = Litestar(
        [routes.api(), live.live, schema.openapi_json, *pages.HANDLERS],
        state=State({"hall": hall, "audience": audience, "client": client, "calculator": calculator}),
        on_shutdown=[calculator.close],
        request_class=reading.CheckedRequest,
        request_max_body_size=reading.BODY_BYTES,
        exception_handlers={Exception: problems.respond},
        openapi_config=None,
        logging_config=None,
        debug=False,
    )
    return Gate(app, rate_limited=os.environ.get("STARHALL_RATE_LIMIT", "").lower() != "off")
