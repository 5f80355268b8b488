"""The passphrase, the limit on tables, and what must stay out of the database and the log."""

import logging
from urllib.parse import quote

import pytest
from sqlalchemy import select

from starhall.server.site import Site
from starhall.tables import schema
from starhall.tables.errors import TooManyTables
from tests.server.helpers import Caller, new_key, problem
from tests.tables.helpers import hall_on, open_file

PASSPHRASE = {"Starhall-Passphrase": quote("zażółć gęślą")}
TABLE = {"game": "rftg", "seats": ["me", "open"]}


@pytest.fixture(scope="module")
def site():
    return Site(passphrase="zażółć gęślą", public_url="https://starhall.test/")


def test_the_passphrase_guards_every_way_to_make_a_table_but_not_joining(http):
    made = http.post("/api/tables", json=TABLE, headers=PASSPHRASE).json()
    assert Caller(http, made["id"]).post("/join", invite=made["invite"]).status_code == 200
    for path, body in (("tables", TABLE), (f"tables/{made['id']}/fork", {}), ("imports", {})):
        assert problem(http.post(f"/api/{path}", json=body)) == (403, "passphrase_needed")
        wrong = http.post(f"/api/{path}", json=body, headers={"Starhall-Passphrase": "%ff"})
        assert problem(wrong) == (403, "bad_passphrase")
    shown = http.get("/api/site")
    assert (shown.json()["passphrase"], "gęślą" in shown.text) == (True, False)


def test_the_public_address_is_no_foreign_origin_behind_a_proxy(http):
    replies = [
        http.post("/api/tables", json=TABLE, headers=PASSPHRASE | {"Origin": origin})
        for origin in ("https://starhall.test", "http://starhall.test", "null")
    ]
    assert [it.status_code for it in replies] == [201, 403, 403]


def test_no_token_or_key_is_stored_or_logged(http, hall, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG, "starhall")
    key = new_key()
    made = http.post("/api/tables", json=TABLE | {"player": key}, headers=PASSPHRASE).json()
    host = Caller(http, made["id"], made["tokens"][0])
    joined = host.do("/join", invite=made["invite"]).json()["token"]
    reissued = host.do("/reissue", seat=1).json()["token"]
    monkeypatch.setattr(hall.store, "commit", lambda _: 1 / 0)
    assert problem(host.post("/seat", player=key)) == (500, "server_error")
    with hall.store.transaction() as connection:
        kept = repr([connection.execute(select(it)).all() for it in schema.metadata.sorted_tables])
    assert "ZeroDivisionError" in caplog.text
    assert [it for it in (key, host.token, joined, reissued) if it in kept + caplog.text] == []


def test_only_unfinished_tables_count_towards_the_limit(tmp_path):
    engine = open_file(tmp_path / "tables.db")
    hall = hall_on(engine, most_tables=1)
    table, _ = hall.create("rftg", ["me", "me"], {})
    with pytest.raises(TooManyTables):
        hall.create("rftg", ["me", "open"], {})
    hall.change(table.id, lambda change: change.set_house(closed="abandoned"))
    assert hall.rematch(table.id)
    engine.dispose()
