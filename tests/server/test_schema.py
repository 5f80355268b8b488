"""schemathesis sends what our schema allows, and what it does not, to a table in play.

`STARHALL_EXAMPLES=200 pytest tests/server/test_schema.py` makes a soak of it.
"""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from starhall.server.site import Site
from tests.server.helpers import new_key, new_table

EXAMPLES = int(os.environ.get("STARHALL_EXAMPLES", "4"))
CHECKS = [status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def site():
    """It sends notices nowhere."""
    return Site(push_origins=())


@pytest.mark.parametrize("mode", [GenerationMode.POSITIVE, GenerationMode.NEGATIVE])
def test_every_route_answers_as_the_schema_says_and_none_fails(http, mode):
    schema = schemathesis.openapi.from_dict(http.get("/api/schema/openapi.json").json())
    operations = [it.ok() for it in schema.get_all_operations()]
    assert len(operations) > 35
    for operation in operations:
        if mode is GenerationMode.POSITIVE or operation.body or operation.query:
            try_out(http, operation, mode)


def try_out(http, operation, mode):
    host = new_table(http, ["me", "open"] if operation.path.endswith(("/lobby", "/leave")) else ["me"] * 3)[0]
    token = new_key() if "/players/" in operation.path else host.token
    real = {"tables": host.table_id, "games": "ti4"}.get(operation.path.split("/")[2])

    @seed(1)
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        if real and "id" in case.path_parameters:
            case.path_parameters["id"] = real
        response = case.call(str(http.base_url), headers={"Authorization": f"Bearer {token}"})
        assert response.status_code < 500, (operation.label, case.body, response.text)
        case.validate_response(response, checks=CHECKS)

    send()
