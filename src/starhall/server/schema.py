"""The OpenAPI schema. `python -m starhall.server.schema` prints it."""

import sys
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar, Response, get
from litestar.openapi import OpenAPIConfig

from starhall.kernel.registry import all_rules
from starhall.kernel.tools import find_tool
from starhall.server import api, models, requests
from starhall.server.problems import MEDIA_TYPE

_COMPONENT = "#/components/schemas/"


@get("/api/schema/openapi.json", sync_to_thread=True)
def openapi_json() -> Response[bytes]:
    return Response(openapi(), media_type="application/json")


@cache
def openapi() -> bytes:
    config = OpenAPIConfig("Starhall", version("starhall"), use_handler_docstrings=True)
    app = Litestar([api.router()], openapi_config=config, logging_config=None)
    document = app.openapi_schema.to_schema()
    schemas = document["components"]["schemas"]
    # No route mentions these, as they belong to the WebSocket and to errors.
    _, more = msgspec.json.schema_components(
        [requests.Hello, models.Frame, models.PatchFrame, models.Problem], ref_template=_COMPONENT + "{name}"
    )
    schemas |= more
    for name in ("Table", "Position"):
        schemas[name]["properties"]["view"] = _any_game("view_type", schemas)
    file = {"application/json": {"schema": {"type": "object"}}}
    document["paths"]["/api/imports"]["post"]["requestBody"] = {"required": True, "content": file}
    for path in ("/api/tables/{id}/catalogue", "/api/games/{id}/catalogue"):
        catalogue = document["paths"][path]["get"]["responses"]["200"]
        catalogue["content"] = {"application/json": {"schema": _any_game("catalogue_type", schemas)}}
    for path, method, record in (
        ("/api/games/{id}/odds", "get", "menu_type"),
        ("/api/games/{id}/odds", "post", "answer_type"),
        ("/api/tables/{id}/odds", "post", "answer_type"),
    ):
        answer = document["paths"][path][method]["responses"]["200"]
        answer["content"] = {"application/json": {"schema": _any_game(record, schemas, tool="odds")}}
    _add_problems_and_tokens(document)
    return msgspec.json.format(msgspec.json.encode(document, order="sorted"), indent=2) + b"\n"


def _any_game(attribute: str, schemas: dict[str, Any], tool: str | None = None) -> dict[str, Any]:
    """Enters each game's type as `game.Type`, so that a new game renames nothing."""
    choices: list[dict[str, Any]] = []
    for rules in all_rules():
        if (record := getattr(find_tool(rules, tool) if tool else rules, attribute, None)) is not None:
            template = f"{_COMPONENT}{rules.id}.{{name}}"
            (reference,), components = msgspec.json.schema_components([record], ref_template=template)
            schemas |= {f"{rules.id}.{name}": schema for name, schema in components.items()}
            choices.append(reference)
    return {"anyOf": [*choices, {"type": "null"}]}


def _add_problems_and_tokens(document: dict[str, Any]) -> None:
    document["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{}, {"seat": []}]
    problem = {
        "description": "A problem",
        "content": {MEDIA_TYPE: {"schema": {"$ref": _COMPONENT + "Problem"}}},
    }
    for operations in document["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("400", None)
            operation["responses"]["default"] = problem


if __name__ == "__main__":
    sys.stdout.buffer.write(openapi())
