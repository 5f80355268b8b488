"""Backing up while tables move, and restoring into either kind of database."""

import gzip
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import event, select

from starhall.cli.app import run
from starhall.server import backing_up
from starhall.server.sending import Sender
from starhall.server.site import Site
from starhall.server.storage import open_storage
from starhall.tables import chat, notices, schema
from tests.tables.helpers import Party, hall_on

FIRST_RELEASE = Path(__file__).parents[1] / "tables/stored/1.db.gz"


@pytest.fixture
def opened():
    def opened(database):
        engine = open_storage(str(database))
        stack.callback(engine.dispose)
        return hall_on(engine)

    with ExitStack() as stack:
        yield opened


@pytest.fixture
def command(capsys):
    def command(*words):
        status = run([*map(str, words), "--lang", "en"])
        return status, "".join(capsys.readouterr())

    return command


def everything(hall):
    with hall.store.transaction() as connection:
        return {it.name: set(connection.execute(select(it))) for it in schema.metadata.sorted_tables}


def test_a_backup_taken_during_play_restores_into_either_kind(
    database, new_database, opened, command, tmp_path, monkeypatch
):
    hall, random, moments = opened(database), Random(1), []
    party, engine_for = Party(hall), backing_up.engine_for
    hall.change(party.id, lambda change: chat.say(change, 0, "Cześć", None, None))
    with hall.store.writing() as connection:
        notices.add_address(connection, "key", "Hook", "ola", "pl")
    push_key = Sender(Site(), hall.store).push_key

    def move(*_):
        party.move_at_random(random)
        moments.append(everything(hall))

    def with_a_move_before_each_statement(url):
        event.listen(engine := engine_for(url), "before_cursor_execute", move)
        return engine

    monkeypatch.setattr(backing_up, "engine_for", with_a_move_before_each_statement)
    assert "Backed up 1 table to" in command("backup", tmp_path, "--database", database)[1]
    [file] = tmp_path.iterdir()
    taken = file.read_bytes()
    for kind in ("sqlite", "postgres"):
        target = new_database(kind)
        assert command("restore", file, "--database", target) == (0, "Restored 1 table.\n")
        party.hall = opened(target)
        assert everything(party.hall) in moments
        assert Sender(Site(), party.hall.store).push_key == push_key
        party.move_at_random(random)
        before = everything(party.hall)
        assert "is not empty" in command("restore", file, "--database", target)[1]
        assert everything(party.hall) == before
    assert file.read_bytes() == taken


def test_an_older_releases_database_is_backed_up_unmigrated_and_restored_migrated(
    database, opened, command, tmp_path
):
    old, copy = tmp_path / "old.db", tmp_path / "copy.db"
    old.write_bytes(gzip.decompress(FIRST_RELEASE.read_bytes()))
    assert (
        command("backup", copy, "--database", old)[0]
        == command("restore", copy, "--database", database)[0]
        == 0
    )
    for file in (old, copy):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
    assert everything(opened(database)) == everything(opened(old))


def test_mistakes_are_named_and_leave_no_file(opened, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Party(opened("a.db"))
    Path("notes.txt").write_text("Buy milk. " * 100, encoding="utf-8")
    before = set(tmp_path.iterdir())
    for line, cause in {
        "backup b.db --database typo.db": "no Starhall database",
        "backup b.db --database notes.txt": "not an SQLite database",
        "backup notes.txt --database a.db": "exists",
        "backup nowhere/ --database a.db": "no folder",
        "restore typo.db --database b.db": "missing or empty",
        "restore notes.txt --database b.db": "not an SQLite database",
        "restore a.db --database a.db": "is not empty",
    }.items():
        status, said = command(*line.split())
        assert (status, cause in said) == (2, True), said
    assert set(tmp_path.iterdir()) == before
