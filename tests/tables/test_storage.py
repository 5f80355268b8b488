import gc
import weakref
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from msgspec.json import decode
from sqlalchemy import event, func, select

from starhall.kernel import registry, saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import events_for
from starhall.tables import absence, history, playing, schema
from starhall.tables.errors import NoSuchTable, Paused, StorageFailed
from starhall.tables.lobby import Newcomer
from tests.tables.helpers import Party, hall_on, only


def test_the_migrations_make_the_tables_that_the_code_expects(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, schema.metadata) == []


@only("sqlite")
def test_commits_reach_the_disk(engine):
    with engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]


def test_every_position_is_read_back_without_running_a_rule(hall, monkeypatch):
    party, random = Party(hall), Random(2)
    saves = [party.table.save]
    while not party.table.machine.over:
        party.move_at_random(random)
        saves.append(party.table.save)
    monkeypatch.delattr(Machine, "_run")
    with hall.store.transaction() as connection:
        for number, save in enumerate(saves):
            assert decode(history.save_at(connection, party.id, number)) == decode(save)
        snapshots = connection.scalar(select(func.count()).select_from(schema.snapshots))
    assert snapshots == (len(saves) - 1) // history.SNAPSHOT_EVERY + 1 > 1
    assert sum(len(row.patch or b"") for row in party.history()) < sum(map(len, saves)) / 5


def test_a_table_read_afresh_at_every_move_plays_like_the_kernel(engine):
    party, random = Party(hall_on(engine, seed=5, remembered=0), max_rounds=5), Random(5)
    machine, reports = Machine.start(registry.find_rules("rftg"), 3, 5, {"max_rounds": 5})
    while prompts := machine.prompts():
        prompt = random.choice(prompts)
        option = random.choice(prompt.options)
        reports += machine.play(prompt.seat, option).reports
        party.move(prompt.seat, option)
    assert saving.encode(party.table.machine) == saving.encode(machine)
    for seat in (0, 1, 2, None):
        keys = [event.key for event in events_for(seat, reports)]
        for after in (0, 7, len(keys) - 1, len(keys), len(keys) + 1):
            assert [event.key for event in party.events(seat, after)] == keys[after:]


def test_old_patches_apply_to_the_old_format_and_the_game_goes_on(duel_hall, engine, monkeypatch):
    party = Party(duel_hall, game="duel")
    party.move(0, "bid:low")

    def add_a_point(save):
        save["state"]["players"][0]["points"] += 1
        return save

    newer = replace(registry.find_rules("duel"), migrations=(add_a_point,))
    monkeypatch.setattr(registry, "_load", lambda _: newer)
    party.hall = hall_on(engine, remembered=0)
    party.move(1, "bid:low")
    assert party.table.machine.waiting_for() == [2]
    assert party.table.machine.state.players[0].points == 1
    with party.hall.store.transaction() as connection:
        saves = [decode(history.save_at(connection, party.id, number)) for number in range(3)]
    assert [save["game_version"] for save in saves] == [1, 1, 2]


def test_a_move_overtaken_by_another_process_is_played_on_top_of_it(hall, engine, monkeypatch):
    party, play = Party(hall, first_game=True), playing.play

    def play_while_another_commits(*arguments):
        monkeypatch.setattr(playing, "play", play)
        hall_on(engine).move(party.id, 1, party.table.prompt_id(1), ["action:settle"])
        return play(*arguments)

    monkeypatch.setattr(playing, "play", play_while_another_commits)
    party.move(0, "action:develop")
    assert [row.seat for row in party.history()] == [None, 1, 0]
    assert party.table.machine.waiting_for() == [2]


def test_a_table_in_memory_that_has_fallen_behind_decides_nothing(hall, engine):
    party, other = Party(hall, first_game=True), hall_on(engine)
    other.change(party.id, lambda change: absence.pause(change, 1, True))
    with pytest.raises(Paused):
        hall.move(party.id, 0, "p0-1", ["action:develop"])
    other.change(party.id, lambda change: absence.pause(change, 1, False))
    assert hall.move(party.id, 0, "p0-1", ["action:develop"]) == 1
    other.change(party.id, lambda change: absence.pause(change, 1, True))
    hall.change(party.id, lambda change: absence.pause(change, 0, False))
    assert not other.table(party.id).house.paused
    other.store.delete(party.id)
    with pytest.raises(NoSuchTable):
        hall.move(party.id, 1, "p1-1", ["action:develop"])


def test_a_move_that_was_stored_though_its_commit_seemed_to_fail_is_not_made_again(hall, monkeypatch):
    party, commit = Party(hall, first_game=True), hall.store.commit

    def commit_and_lose_the_reply(change):
        commit(change)
        raise StorageFailed("The database cannot be reached.")

    with monkeypatch.context() as patch:
        patch.setattr(hall.store, "commit", commit_and_lose_the_reply)
        with pytest.raises(StorageFailed):
            hall.move(party.id, 0, "p0-1", ["action:develop"])
    assert hall.move(party.id, 0, "p0-1", ["action:develop"]) == 1
    assert [it.prompt for it in party.history()[1:]] == ["p0-1"]


@only("sqlite")
def test_a_full_disk_loses_only_the_move_that_it_refused(hall, engine):
    party, random, told = Party(hall), Random(1), []
    hall.listeners.append(told.append)

    def limit_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    def play_on():
        for _ in range(200):
            party.move_at_random(random)

    pages = 1
    event.listen(engine, "checkout", limit_size)
    with pytest.raises(StorageFailed, match="full"):
        play_on()
    assert len(party.history()) == len(told) + 1
    assert hall_on(engine).table(party.id).ledger == party.table.ledger == told[-1].ledger
    pages = 100_000
    party.move_at_random(random)
    assert len(party.history()) == len(told) + 1


@only("sqlite")
def test_tokens_are_not_stored(hall, engine):
    table, tokens = hall.create("rftg", ["me", "open"], {})
    _, token = hall.join(table.id, table.invite, Newcomer("Ola"))
    engine.dispose()
    stored = Path(engine.url.database).read_bytes()
    assert b"Ola" in stored
    assert tokens[0].encode() not in stored
    assert token.encode() not in stored


def test_only_recent_tables_stay_in_memory(engine):
    hall = hall_on(engine, remembered=3)
    tables = [weakref.ref(Party(hall).table) for _ in range(10)]
    gc.collect()
    assert [table() is not None for table in tables] == [False] * 7 + [True] * 3
