"""Moves at several tables that come while SQLite is writing."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from starhall.tables import history
from starhall.tables.errors import StalePrompt, StorageFailed
from tests.tables.helpers import PATIENCE, Party, hall_on, only

pytestmark = only("sqlite")


@pytest.fixture
def parties(hall):
    return [Party(hall, first_game=True) for _ in range(4)]


def move_during_the_first(hall, engine, parties):
    """Each table's move as a future, and how many transactions were stored."""
    writing, commits = threading.Event(), []

    def hold(connection):
        if connection.get_execution_options().get("begin") == "BEGIN IMMEDIATE":
            commits.append(connection)
            writing.set()
            until = time.monotonic() + PATIENCE
            while len(commits) == 1 and len(hall.store._writer._jobs) < len(parties):
                assert time.monotonic() < until
                time.sleep(0.001)

    # Tables can share a lock, and then would not write at once.
    hall._lock_of = lambda _: threading.Lock()
    event.listen(engine, "commit", hold)
    with ThreadPoolExecutor(len(parties)) as threads:
        moves = []
        for party in parties:
            moves.append(threads.submit(hall.move, party.id, 0, "p0-1", ["action:develop"]))
            assert writing.wait(PATIENCE)
    event.remove(engine, "commit", hold)
    return moves, len(commits)


def stored(parties):
    return [len(it.history()) - 1 for it in parties]


def test_they_share_the_next_transaction(hall, engine, parties):
    moves, transactions = move_during_the_first(hall, engine, parties)
    assert ([it.result() for it in moves], stored(parties), transactions) == ([1] * 4, [1] * 4, 2)


def test_one_that_was_overtaken_spoils_no_other(hall, engine, parties):
    hall_on(engine).move(parties[2].id, 0, "p0-1", ["action:settle"])
    moves, _ = move_during_the_first(hall, engine, parties)
    assert [type(it.exception()) for it in moves] == [type(None), type(None), StalePrompt, type(None)]
    assert stored(parties) == [1] * 4


@pytest.mark.parametrize(
    ("fault", "raised", "kept"),
    [
        (KeyError("a bug"), KeyError, [1, 1, 0, 1]),
        (OperationalError(None, None, OSError("the disk")), StorageFailed, [1, 0, 0, 0]),
    ],
)
def test_exactly_the_moves_that_were_not_stored_fail(hall, engine, parties, monkeypatch, fault, raised, kept):
    write = history.write

    def write_and_fail(connection, table_id, *rest):
        write(connection, table_id, *rest)
        if table_id == parties[2].id:
            raise fault

    with monkeypatch.context() as patch:
        patch.setattr(history, "write", write_and_fail)
        moves, _ = move_during_the_first(hall, engine, parties)
    assert [type(it.exception()) for it in moves] == [type(None) if it else raised for it in kept]
    assert stored(parties) == kept
    for party in parties:
        party.move_at_random(Random(1))
    assert stored(parties) == [it + 1 for it in kept]
