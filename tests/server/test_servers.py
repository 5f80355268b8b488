"""Several servers on one PostgreSQL, and what they do when it fails."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from random import Random

import httpx
import psutil
import pytest

from starhall.server import relay
from starhall.server.app import create_app
from starhall.server.audience import Audience
from starhall.server.courier import Courier
from starhall.server.errors import LaunchError
from starhall.server.sending import Sender
from starhall.server.site import Site
from starhall.server.storage import open_storage
from starhall.tables import driver, lobby, notices
from starhall.tables.alarms import ring
from starhall.tables.driver import Driver
from starhall.tables.house import HouseRules
from starhall.tables.lobby import Newcomer
from starhall.tables.thinking import think
from tests.server.helpers import Caller, Clock, as_command, close_code, in_thread, new_key, new_table, problem
from tests.tables.helpers import PATIENCE, Party, hall_on, only


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def halls(database, stack):
    clock, engines = Clock(), [open_storage(database) for _ in range(2)]
    for engine in engines:
        stack.callback(engine.dispose)
    return [hall_on(engine, clock=clock) for engine in engines]


def start(stack, service):
    stack.callback(service.stop)
    service.start()


def serve(stack, hall):
    audience = Audience()
    url = stack.enter_context(in_thread(create_app(hall, audience=audience)))
    start(stack, relay.Relay(hall, audience))
    return stack.enter_context(httpx.Client(base_url=url, timeout=PATIENCE))


def at_once(work, things):
    gate = threading.Barrier(len(things))
    with ThreadPoolExecutor(len(things)) as threads:
        return list(threads.map(lambda it: (gate.wait(), work(it))[1], things))


def test_a_websocket_follows_what_another_process_stores(halls, stack, monkeypatch):
    # On PostgreSQL it must be told, and not find out by looking.
    monkeypatch.setattr(relay, "SWEEP_SECONDS", 10 * PATIENCE if halls[0].store.shared else 0)
    party, random, events = Party(halls[0], ["me", "me"]), Random(1), []
    watcher = Caller(serve(stack, halls[1]), party.id)
    with watcher.socket("?after=0") as socket, watcher.live() as next_frame:
        for _ in range(3):
            for _ in range(8):
                party.move_at_random(random)
            while len(events) < party.table.cursor(None):
                events += next_frame()["events"]
        assert events == watcher.get("/log").json()["events"]
        assert halls[1].table(party.id).machine.view(0) == party.table.machine.view(0)
        halls[0].change(party.id, lambda change: change.set_house(closed="abandoned"))
        halls[0].delete(party.id)
        assert close_code(socket) == 4404


def test_moves_made_at_once_on_two_servers_are_each_stored_once(halls):
    party = Party(halls[0], ["me"] * 4, first_game=True)
    prompts = [party.table.prompt_id(seat) for seat in range(4)]
    sent = [(hall, seat) for hall in halls for seat in range(4)]
    assert (
        at_once(lambda it: it[0].move(party.id, it[1], prompts[it[1]], ["action:develop"]), sent) == [1] * 8
    )
    assert sorted(row.seat for row in party.history()[1:]) == [0, 1, 2, 3]


def test_a_rematch_asked_of_two_servers_opens_one_table(halls, monkeypatch):
    party, rested = Party(halls[0], ["me", "me"]), lobby.rested
    halls[0].change(party.id, lambda change: change.set_house(closed="abandoned"))

    def overtaken(sitters):
        monkeypatch.setattr(lobby, "rested", rested)
        halls[1].rematch(party.id)
        return rested(sitters)

    monkeypatch.setattr(lobby, "rested", overtaken)
    assert halls[0].rematch(party.id) == halls[1].table(party.id).ledger.rematch
    assert halls[0].store.unfinished_tables() == 1


def test_a_clock_runs_out_once_and_a_notice_goes_once(halls, monkeypatch):
    key, sent = new_key(), []
    monkeypatch.setattr(Sender, "send", lambda _, address, letter: sent.append((address.target, letter.tag)))
    with halls[0].store.writing() as connection:
        for number in range(10):
            notices.add_address(connection, key, "Hook", str(number), "en")
    table, _ = halls[0].create(
        "rftg", ["me", "open"], {"first_game": True}, Newcomer(key=key), HouseRules(clock=60)
    )
    halls[1].join(table.id, table.invite)
    halls[1].move(table.id, 1, halls[1].table(table.id).prompt_id(1), ["action:develop"])
    halls[0].clock.wait(61)
    at_once(lambda hall: ring(hall, table.id), halls)
    assert halls[0].table(table.id).house.messages == 1
    halls[0].clock.wait(notices.GRACE_SECONDS)
    at_once(lambda hall: Courier(hall, Site()).deliver_due(), halls)
    assert sorted(sent) == [(str(number), f"{table.id}-stand_in") for number in range(10)]


class Thinkers:
    """In place of the worker processes."""

    def __init__(self):
        self.jobs = []

    def think(self, job):
        self.jobs.append(job.save)
        return think(job)

    def close(self):
        pass


@only("postgres")
def test_one_server_thinks_for_a_table_and_another_takes_over_when_it_goes(halls, stack, monkeypatch):
    monkeypatch.setattr(driver, "SWEEP_SECONDS", 0.02)
    thinkers, moved = Thinkers(), threading.Event()
    held, free = (Party(halls[0], ["me", "random"]) for _ in range(2))
    for hall in halls:
        hall.listeners.append(lambda table: table.id == held.id and moved.set())
    free.hall = halls[1]
    with halls[0].store.claiming(held.id) as ours:
        assert ours
        start(stack, Driver(halls[1], thinkers))
        free.wait_until(lambda table: not table.due)
        assert not moved.wait(0.2)
        start(stack, Driver(halls[0], thinkers))
    assert moved.wait(PATIENCE)
    stack.close()
    assert len(thinkers.jobs) == 2


@contextmanager
def stopped(cluster):
    cluster.stop()
    try:
        yield
    finally:
        cluster.start()


@only("postgres")
def test_a_restart_of_the_database_refuses_moves_plainly_and_play_goes_on(halls, stack, cluster, monkeypatch):
    monkeypatch.setattr(relay, "SWEEP_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(relay, "RETRY_SECONDS", 0.2)
    here, there = (serve(stack, hall) for hall in halls)
    ola, jan = new_table(here, first_game=True)
    ola.move("action:develop")
    move = {"prompt": jan.prompt["id"], "options": ["action:settle"]}
    with Caller(there, ola.table_id).live() as next_frame:
        assert next_frame()["table"]["waiting_for"] == [1]
        with stopped(cluster):
            refused = jan.post("/moves", **move)
            assert problem(refused) == (503, "storage_failed")
            assert refused.json()["detail"] == "The database cannot be reached. Try again later."
        assert jan.post("/moves", **move).json() == {"applied": 1}
        assert next_frame()["events"]


@only("postgres")
def test_a_full_disk_refuses_the_whole_move(halls, stack, cluster, database):
    ola, _ = new_table(serve(stack, halls[0]), first_game=True)
    before = ola.table
    cluster.run(
        "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;"
        "CREATE TRIGGER no_room BEFORE INSERT ON moves EXECUTE FUNCTION fail()",
        database,
    )
    refused = ola.post("/moves", prompt=ola.prompt["id"], options=["action:develop"])
    assert (*problem(refused), ola.table) == (503, "storage_failed", before)
    assert "full disk" in refused.json()["detail"]
    cluster.run("DROP TRIGGER no_room ON moves", database)
    assert ola.move("action:develop") == {"applied": 1}


def test_a_nul_is_refused_like_any_other_unknown_name(halls, stack):
    http = serve(stack, halls[0])
    assert problem(http.get("/api/tables/a%00b")) == (404, "no_such_table")
    assert problem(new_table(http)[0].post("/moves", prompt="\0", options=["a"])) == (409, "stale_prompt")


def test_databases_that_cannot_be_used_are_named_without_their_password(cluster):
    foreign = cluster.new_database()
    cluster.run("CREATE TABLE recipes (name TEXT)", foreign)
    for url, cause in {
        cluster.url("missing"): '"missing" does not exist',
        foreign: "another program's",
        cluster.new_database("TEMPLATE template0 ENCODING 'LATIN1'"): "LATIN1",
    }.items():
        with pytest.raises(LaunchError, match=cause) as caught:
            open_storage(url.replace("starhall@", "starhall:hunter2@"))
        assert "hunter2" not in str(caught.value)


def test_workers_play_the_hosts_bot_and_one_that_dies_is_replaced(cluster, tmp_path):
    bot = tmp_path / "last.py"
    bot.write_text("class Last:\n    def choose(self, turn):\n        return turn.prompt.options[-1]\n")
    flags = "--workers", "2", "--database", cluster.new_database(), "--bot", f"Last={bot}:Last"
    with as_command(*flags) as (server, url):
        workers = [
            it for it in psutil.Process(server.pid).children() if "spawn_main" in " ".join(it.cmdline())
        ]
        assert len(workers) == 2
        for worker in workers:
            worker.kill()
        with httpx.Client(base_url=url, timeout=PATIENCE, headers={"Connection": "close"}) as http:
            ola = new_table(http, ["me", "Last"], max_rounds=2)[0]
            assert list(ola.play(Random(1)))
        server.terminate()
        # Every process shares the pipe, which closes only when all have gone.
        output, _ = server.communicate(timeout=PATIENCE)
    assert server.returncode == 0
    assert output.splitlines() == ["A server process ended with status -9, and is replaced"] * 2
