import socket
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from starhall import StarhallError
from starhall.kernel.language import phrasebook
from starhall.server.launch import serve
from starhall.server.listening import address_of, listen
from starhall.server.storage import open_storage


def refusal(database, host="127.0.0.1", port=0):
    """The key of the cause, which must read well in both languages."""
    with pytest.raises(StarhallError) as caught:
        serve(host, port, str(database), lambda url: pytest.fail(f"it started at {url}"))
    assert "hunter2" not in str(caught.value)
    [cause] = caught.value.causes
    polish, english = (phrasebook(it, "starhall.server")(cause.key, **cause.args) for it in ("pl", "en"))
    assert polish != english == str(caught.value)
    return cause.key


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_a_port_in_use(tmp_path):
    with listen("127.0.0.1", 0) as taken:
        assert refusal(tmp_path / "a.db", port=taken.getsockname()[1]) == "serve-port-in-use"
    assert list(tmp_path.iterdir()) == []


def test_a_bad_address(tmp_path):
    assert refusal(tmp_path / "a.db", port=70_000) == "serve-port-range"
    assert refusal(tmp_path / "a.db", host="two..dots") == "serve-host-unknown"


def test_replies_are_not_held_back_for_more_to_send():
    with listen("localhost", 0) as listener:
        assert listener.proto == socket.IPPROTO_TCP
        assert address_of(listener) == f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.mark.parametrize(
    ("database", "key"),
    [
        ("mysql://ola:hunter2@localhost/games", "serve-database-kind"),
        ("postgresql://ola:a@hunter2@localhost/games", "serve-database-password"),
        ("://ola:hunter2@", "serve-database-url"),
        ("sqlite:games.db", "serve-database-url"),
        ("sqlite://games.db", "serve-database-url"),
        ("sqlite+aiosqlite:///games.db", "serve-database-url"),
        ("sqlite://", "serve-database-no-file"),
        (":memory:", "serve-database-no-file"),
        ("", "serve-database-no-file"),
    ],
)
def test_a_bad_url(database, key):
    assert refusal(database) == key


def test_a_place_that_cannot_hold_a_database(tmp_path):
    (tmp_path / "file").touch()
    assert refusal(tmp_path) == "serve-database-is-folder"
    assert refusal(tmp_path / "file" / "a.db") == "serve-database-unwritable"


def test_files_that_are_not_ours_are_left_as_they_were(tmp_path):
    notes, foreign, newer = (tmp_path / name for name in ("notes.txt", "foreign.db", "newer.db"))
    notes.write_text("Buy milk. " * 100, encoding="utf-8")
    run_sql(foreign, "CREATE TABLE recipes (name TEXT)")
    open_storage(str(newer)).dispose()
    run_sql(newer, "UPDATE alembic_version SET version_num = '9999'")
    for path, key in {notes: "unreadable", foreign: "foreign", newer: "newer"}.items():
        before = path.read_bytes()
        assert refusal(path) == f"serve-database-{key}"
        assert path.read_bytes() == before


def test_where_the_database_goes(tmp_path, monkeypatch):
    monkeypatch.setenv("STARHALL_DATA", str(tmp_path / "moje gry 100% #żółte"))
    monkeypatch.chdir(tmp_path)
    for database in (None, "plain.db", "sqlite:///deep/url.db"):
        open_storage(database).dispose()
    made = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.db")}
    assert made == {"moje gry 100% #żółte/starhall.db", "plain.db", "deep/url.db"}


def test_both_languages_have_every_message():
    def keys(language):
        text = files("starhall.server").joinpath("locales", language, "serve.ftl").read_text(encoding="utf-8")
        return [line.partition(" =")[0] for line in text.splitlines()]

    assert keys("pl") == keys("en")
