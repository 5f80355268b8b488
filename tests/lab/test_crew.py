import os
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from starhall import StarhallError
from starhall.lab import cluster
from starhall.lab.arena import run_arena
from starhall.lab.booths import check_bot
from starhall.lab.contest import Contest
from starhall.lab.crew import Crew
from starhall.lab.local import local_crew
from tests.lab.running import WANDERER, write
from tests.tables.helpers import PATIENCE


def test_results_keep_their_order_and_a_lost_job_is_run_again():
    last_done, lost = threading.Event(), []

    def work(number):
        if number == 0:
            assert last_done.wait(PATIENCE)
        if number == 2 and len(lost) < 2:
            lost.append(number)
            raise BrokenExecutor
        if number == 5:
            last_done.set()
        return number * number

    with Crew(lambda: ThreadPoolExecutor(2), 3) as crew:
        assert list(crew.map(work, range(6))) == [0, 1, 4, 9, 16, 25]
    assert lost == [2, 2]


def test_a_job_that_always_loses_its_worker_stops_the_run():
    def work(number):
        raise BrokenExecutor

    with Crew(ThreadPoolExecutor, 2) as crew, pytest.raises(StarhallError, match="5 times"):
        list(crew.map(work, [0]))


def test_a_jobs_own_error_comes_in_its_turn():
    with local_crew(2) as crew:
        results = crew.map(int, ["1", "x"])
        assert next(results) == 1
        with pytest.raises(ValueError, match="'x'"):
            next(results)


def write_bot(marks):
    """In the midst of a game it waits, if the test has asked one bot to, and says which processes to kill."""
    write("bot/parts/wander.py", WANDERER)
    write(
        "bot/mine.py",
        f"""
import os, time
from parts import wander

class Bot(wander.Bot):
    def meddle(self, turn):
        if self.turns == 5 and turn.prompt.seat == 1:
            try:
                os.rename({str(marks / "wanted")!r}, {str(marks / "taken")!r})
            except OSError:
                return
            os.mkdir({str(marks)!r} + f"/pids {{os.getpid()}} {{os.getppid()}}")
            time.sleep({PATIENCE})
""",
    )


def kill_midway(marks, victim):
    """The victim is a process that this test's run has started: 0 for the bot's, 1 for its worker."""
    (marks / "wanted").touch()
    deadline = time.monotonic() + PATIENCE
    while not (found := list(marks.glob("pids *"))):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    found[0].rmdir()
    os.kill(int(found[0].name.split()[1 + victim]), 9)


RUN = f"rftg --bots bot/mine.py:Bot,easy --games 8 --seed 3 --option max_rounds=4 --patience {PATIENCE}"


@pytest.mark.skipif(sys.platform == "win32", reason="A bot's parent is the launcher of its environment")
def test_killed_local_processes_lose_no_game(command, tmp_path):
    write_bot(tmp_path)
    command.json(f"selfplay {RUN} --workers 1 --records one.jsonl")
    with ThreadPoolExecutor() as threads:
        killer = threads.submit(lambda: [kill_midway(tmp_path, victim) for victim in (1, 0)])
        command.json(f"selfplay {RUN} --workers 2 --records two.jsonl")
        killer.result()
    assert Path("two.jsonl").read_bytes() == Path("one.jsonl").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="A bot's parent is the launcher of its environment")
def test_a_dask_cluster_that_loses_a_worker_matches_one_process(command, tmp_path):
    distributed = pytest.importorskip("distributed")
    write_bot(tmp_path)
    alone = command.json(f"arena {RUN} --workers 1")
    with ExitStack() as stack:
        # Dask serves its health pages even with no dashboard, so they too are kept to loopback.
        quiet = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
        pages = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
        scheduler = stack.enter_context(
            distributed.LocalCluster(n_workers=0, scheduler_kwargs=pages, **quiet)
        )
        address = scheduler.scheduler_address
        flags = "--host 127.0.0.1 --nthreads 1 --no-nanny --no-dashboard --dashboard-address 127.0.0.1:0"
        line = [sys.executable, "-m", "distributed.cli.dask_worker", address, *flags.split()]
        workers = [stack.enter_context(subprocess.Popen(line, stderr=subprocess.DEVNULL)) for _ in range(2)]
        for worker in workers:
            stack.callback(worker.kill)
        scheduler.wait_for_workers(2, PATIENCE)
        threads = stack.enter_context(ThreadPoolExecutor())
        killer = threads.submit(kill_midway, tmp_path, 1)
        assert command.json(f"arena {RUN} --scheduler {address}") == alone
        killer.result()
        assert sorted(worker.poll() or 0 for worker in workers) == [-9, 0]


def test_a_bot_runs_from_the_code_that_it_carries(command):
    write_bot(Path.cwd())
    bot = check_bot("bot/mine.py:Bot")
    shutil.rmtree("bot")
    contest = Contest("rftg", [bot.name, "random"], 1, 0, {"max_rounds": 1}, {bot.name: bot})
    assert run_arena(contest, 1).forfeits == []


def test_without_dask_the_extra_is_named(command, monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda _: None)
    status, _, [line] = command("arena rftg --bots easy,easy --scheduler nowhere")
    assert (status, "starhall[lab]" in line) == (2, True)
