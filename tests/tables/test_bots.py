import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from starhall.tables import thinking
from starhall.tables.driver import Driver, still_good
from starhall.tables.errors import StorageFailed
from starhall.tables.thinking import Job, think
from starhall.tables.workers import SLOW, WorkerLost, Workers
from tests.tables.helpers import PATIENCE, Party, die, hall_on, never_answer


@contextmanager
def driven(hall, workers=None):
    driver = Driver(hall, workers or Workers())
    driver.start()
    try:
        yield
    finally:
        driver.stop()


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(thinking, "RUN_SECONDS", PATIENCE)


def bot_workers():
    return [child for child in multiprocessing.active_children() if child.name == "bots"]


def job_at(table):
    return Job(table.save, table.bots)


def test_bots_finish_a_game_left_by_a_stopped_server_with_nobody_watching(hall, engine):
    party = Party(hall, ["random", "easy", "normal"], max_rounds=6)
    party.hall = hall_on(engine)
    with driven(party.hall):
        party.wait_until(lambda table: table.status == "over")
    assert party.hall.store.due_tables() == []
    assert bot_workers() == []


def test_all_the_bots_answers_are_one_transaction(hall):
    party = Party(hall, ["me", "random", "random"])
    before = party.table
    hall.play_out(party.id, lambda now: still_good(think(job_at(before)), before, now))
    assert party.table.version == before.version + 1
    assert [(row.seat, row.applied) for row in party.history()[1:]] == [(1, 2), (2, 2)]


def test_a_bots_choice_stands_when_a_person_moves_in_their_own_lane(hall):
    party = Party(hall, ["me", "random", "random"], first_game=True)
    then = party.table
    choices = think(job_at(then))
    party.move(0, "action:produce")
    played = still_good(choices, then, party.table)
    assert [(it.move.seat, *it.move.options) for it in played] == [(it.seat, it.option) for it in choices]
    assert played[-1].move.final


def test_choices_made_past_a_reveal_are_dropped_when_the_card_was_changed(hall):
    party = Party(hall, ["me", "random"], first_game=True)
    party.move(0, "action:explore_5")
    then = party.table
    choices = think(job_at(then))
    party.undo(0)
    party.move(0, "action:explore_1_1")
    assert len(choices) > 1
    assert [it.move.options for it in still_good(choices, then, party.table)] == [(choices[0].option,)]


class Throws:
    def choose(self, turn):
        raise ZeroDivisionError


class Cheats:
    def choose(self, turn):
        return "win"


class Exits:
    def choose(self, turn):
        sys.exit(1)


@pytest.mark.parametrize("bot", [Throws, Cheats, Exits])
def test_a_bot_that_fails_plays_a_legal_move(hall, monkeypatch, caplog, bot):
    party = Party(hall, ["me", "easy"], first_game=True)
    monkeypatch.setattr(thinking, "table_bot", lambda *_: bot())
    [choice] = think(job_at(party.table))
    assert choice.option in party.prompt(1).options
    assert "The bot easy failed" in caplog.text


def test_the_table_moves_on_when_workers_die(hall, caplog):
    with driven(hall, Workers(die)):
        party = Party(hall, ["me", "easy"])
        party.wait_until(lambda table: table.machine.waiting_for() == [0])
    assert "worker was lost" in caplog.text


def test_a_worker_that_never_answers_is_ended(hall):
    with pytest.raises(WorkerLost):
        Workers(never_answer, patience=0).think(job_at(Party(hall).table))
    assert bot_workers() == []


def test_a_thinking_worker_ends_when_its_server_is_killed():
    script = (
        "from starhall.tables.workers import Workers; from tests.tables.helpers import never_answer;"
        "Workers(never_answer).think(None)"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, stdout=subprocess.PIPE) as server:
        first_line = server.stdout.readline()
        server.kill()
        # The worker shares the pipe, which closes only when it too has gone.
        rest, _ = server.communicate(timeout=PATIENCE)
    assert (first_line.strip(), rest) == (b"thinking", b"")


def test_bots_try_again_after_the_database_failed(hall, monkeypatch, caplog):
    party, commit = Party(hall, ["me", "random"]), hall.store.commit

    def fail_once(*_):
        monkeypatch.setattr(hall.store, "commit", commit)
        raise StorageFailed("The disk is full.")

    monkeypatch.setattr(hall.store, "commit", fail_once)
    with driven(hall):
        party.wait_until(lambda table: table.machine.waiting_for() == [0])
    assert "The disk is full." in caplog.text


def test_a_worker_that_died_while_idle_costs_no_bot_its_move(hall):
    workers, job = Workers(), job_at(Party(hall, ["me", "easy"]).table)
    with closing(workers):
        assert len(workers.think(job)) == 2
        [worker] = bot_workers()
        worker.kill()
        worker.join()
        assert len(workers.think(job)) == 2


def test_an_idle_worker_ends_and_the_next_job_gets_another(monkeypatch):
    monkeypatch.setattr("starhall.tables.workers.IDLE_SECONDS", 0.01)
    with closing(Workers(abs)) as workers:
        for number in (1, 2):
            assert workers.think(-number) == number
            deadline = time.monotonic() + PATIENCE
            while bot_workers():
                assert time.monotonic() < deadline
                time.sleep(0.01)


def test_a_worker_keeps_numpy_to_one_thread(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    with closing(Workers(eval)) as workers:
        found = "__import__('os').environ['OPENBLAS_NUM_THREADS'], 'numpy' in __import__('sys').modules"
        assert workers.think(found) == ("1", False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_slow_workers_give_way_to_the_server():
    with closing(Workers(os.nice, niceness=SLOW)) as workers:
        assert workers.think(0) == min(19, os.nice(0) + SLOW)
