import json

import pytest

from starhall.games.rftg import rounds
from starhall.server import reading, showing
from tests.server.helpers import Caller, new_table, problem

TABLE = {"game": "rftg", "seats": ["me", "me"]}


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"game": 7}, "bad_request", "$.game"),
        ({"game": "chess"}, "bad_setup", "chess"),
        ({"seats": "me"}, "bad_request", "$.seats"),
        ({"seats": ["me", None]}, "bad_request", "$.seats[1]"),
        ({"seats": []}, "bad_setup", "2 to 4 players"),
        ({"seats": ["me"] * 5}, "bad_setup", "2 to 4 players"),
        ({"seats": ["me"] * 500}, "bad_request", "$.seats"),
        ({"seats": ["me", "genius"]}, "bad_setup", "genius"),
        ({"colour": "red"}, "bad_request", "colour"),
        ({"seed": 1}, "seed_refused", "seed"),
        ({"options": {"seed": 1}}, "seed_refused", "seed"),
        ({"options": []}, "bad_request", "$.options"),
        ({"options": {"edition": 3}}, "bad_setup", "edition"),
        ({"options": {"advanced": "true"}}, "bad_setup", "advanced"),
        ({"options": {"max_rounds": 10**30}}, "bad_setup", "max_rounds"),
        ({"options": {"players": 3}}, "bad_setup", "players"),
        ({"options": {str(it): it for it in range(999)}}, "bad_request", "options"),
        ({"options": {"advanced": True}, "seats": ["me", "open", "open"]}, "bad_setup", "advanced"),
        ({"name": "x" * 41}, "bad_request", "$.name"),
        ({"name": "Ola\nJan"}, "bad_request", "name"),
        ({"name": "Ola\0"}, "bad_request", "name"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(http, change, code, named):
    reply = http.post("/api/tables", json=TABLE | change)
    assert problem(reply) == (422, code)
    assert named in reply.json()["detail"]


def test_every_mistake_of_a_set_up_is_named(http):
    reply = http.post("/api/tables", json=TABLE | {"seats": ["genius"], "options": {"edition": 3}})
    keys = [cause["key"] for cause in reply.json()["causes"]]
    assert keys == ["setup-unknown-bot", "setup-players", "setup-option-choice"]


BODIES = {
    "empty": (b"", (400, "bad_json")),
    "cut short": (b'{"game": ', (400, "bad_json")),
    "not UTF-8": (b'{"game": "\xff"}', (400, "bad_json")),
    "half a letter": (b'{"game": "\\ud800"}', (400, "bad_json")),
    "endless number": (b'{"game": 1e999}', (400, "bad_json")),
    "null": (b"null", (422, "bad_request")),
    "a list": (b"[]", (422, "bad_request")),
    "no fields": (b"{}", (422, "bad_request")),
    "deep": (b'{"options": {"edition": ' + b"[" * 100 + b"]" * 100 + b"}}", (400, "too_deep")),
    "very deep": (b"[" * 100_000, (400, "too_deep")),
    "huge": (b" " * (reading.BODY_BYTES + 1), (413, "too_large")),
}


@pytest.mark.parametrize("name", BODIES)
def test_a_bad_body_is_refused(http, name):
    body, expected = BODIES[name]
    assert problem(http.post("/api/tables", content=body)) == expected


def test_a_huge_body_of_unstated_length_is_refused(http):
    chunks = (b" " * 1024 for _ in range(reading.BODY_BYTES // 1024 + 1))
    assert problem(http.post("/api/tables", content=chunks)) == (413, "too_large")


@pytest.mark.parametrize("options", [[], "pass", [1], ["x" * 999], ["pass"] * 999])
def test_a_bad_batch_is_refused(http, options):
    ola, _ = new_table(http)
    reply = ola.post("/moves", prompt=ola.prompt["id"], options=options)
    assert problem(reply) == (422, "bad_request")
    assert "$.options" in reply.json()["detail"]


@pytest.mark.parametrize("after", ["-1", "x", "1.5"])
def test_a_bad_cursor_is_refused(http, after):
    reply = new_table(http)[0].get("/log", after=after)
    assert problem(reply) == (422, "bad_request")
    assert "after" in reply.json()["detail"]


def test_unknown_addresses_and_methods(http):
    assert problem(http.get("/api/nothing")) == (404, "not_found")
    reply = http.delete("/api/tables/x")
    assert problem(reply) == (405, "method_not_allowed")
    assert "GET" in reply.headers["allow"]
    nowhere = Caller(http, "nowhere")
    for reply in (
        nowhere.get(),
        nowhere.get("/log"),
        nowhere.get("/catalogue"),
        nowhere.post("/undo", undo=""),
    ):
        assert problem(reply) == (404, "no_such_table")


def test_a_live_address_is_not_a_page(http):
    assert problem(new_table(http)[0].get("/live"))[0] in (404, 405)


def test_only_a_seats_own_token_opens_it(http):
    ola, _ = new_table(http)
    batch = {"prompt": ola.prompt["id"], "options": ola.prompt["options"][:1]}
    reply = Caller(http, ola.table_id).post("/moves", **batch)
    assert problem(reply) == (401, "token_needed")
    assert reply.headers["www-authenticate"] == "Bearer"
    elsewhere = Caller(http, ola.table_id, new_table(http)[0].token)
    assert problem(elsewhere.get()) == problem(elsewhere.post("/moves", **batch)) == (401, "bad_token")
    for header in (b"Bearer", b"Basic " + ola.token.encode(), b"Bearer \xff"):
        assert problem(http.get(ola.path, headers={"Authorization": header})) == (401, "bad_token")


def fail(*_):
    raise KeyError("a secret card")


def test_a_rule_that_throws_is_logged_and_tells_no_secret(http, monkeypatch, caplog):
    ola, _ = new_table(http, first_game=True)
    before = ola.table
    monkeypatch.setattr(rounds, "in_phase_order", fail)
    reply = ola.post("/moves", prompt=ola.prompt["id"], options=["action:develop"])
    assert problem(reply) == (500, "rule_failed")
    assert "secret" not in reply.text
    assert "a secret card" in caplog.text
    assert ola.table == before


def test_any_other_failure_is_a_problem_too(http, monkeypatch):
    monkeypatch.setattr(showing, "game", fail)
    reply = http.get("/api/games")
    assert problem(reply) == (500, "server_error")
    assert "secret" not in reply.text


def test_another_sites_page_cannot_post(http):
    def post_from(origin):
        return http.post("/api/tables", content=json.dumps(TABLE), headers={"Origin": origin})

    assert problem(post_from("http://elsewhere.example")) == (403, "foreign_origin")
    assert post_from(str(http.base_url)).status_code == 201
