import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from random import Random
from types import SimpleNamespace

import httpx
import pytest

from starhall.server import limits
from starhall.server.app import create_app
from starhall.tables import driver
from starhall.tables.coach import hints
from starhall.tables.coach.advising import give_hint
from starhall.tables.coach.hindsight import look_back
from starhall.tables.coach.hints import Hinter
from starhall.tables.coach.reviews import Reviewer
from starhall.tables.thinking import think
from starhall.tables.workers import WorkerLost
from tests.server.helpers import in_thread, new_table, play_on, problem
from tests.tables.helpers import PATIENCE


def in_place(thinker):
    return SimpleNamespace(think=thinker, close=lambda: None)


class Stuck:
    """Workers that think until they are closed."""

    def __init__(self):
        self.begun, self._closed = threading.Semaphore(0), threading.Event()

    def think(self, job):
        self.begun.release()
        self._closed.wait(PATIENCE)
        raise WorkerLost

    def close(self):
        self._closed.set()


@contextmanager
def serving(hall, hinting, reviewing):
    hinter, reviewer = Hinter(hinting), Reviewer(hall, reviewing)
    with ExitStack() as stack:
        url = stack.enter_context(in_thread(create_app(hall, hinter=hinter, reviewer=reviewer)))
        stack.callback(hinter.stop)
        stack.callback(reviewer.stop)
        yield stack.enter_context(httpx.Client(base_url=url, timeout=PATIENCE))


@pytest.fixture(scope="module")
def http(hall):
    with serving(hall, in_place(give_hint), in_place(look_back)) as it:
        yield it


def ask(caller, **more):
    return caller.post("/hint", prompt=caller.prompt["id"], **more)


@pytest.mark.parametrize(
    ("seats", "allowed"),
    [(["me", "easy", "hard"], True), (["me", "me", "easy"], False), (["me", "open"], False)],
)
def test_hints_are_on_by_default_only_against_bots_and_everyone_sees_it(http, seats, allowed):
    assert {it.table["coach"] for it in new_table(http, seats)} == {allowed}


def test_the_host_can_allow_or_forbid_hints(http):
    host, guest = new_table(http)
    assert problem(ask(guest)) == (403, "no_coach")
    assert problem(guest.post("/house_rules", coach=True)) == (403, "not_host")
    host.do("/house_rules", coach=True)
    assert (guest.table["coach"], guest.notes) == (True, [(0, "rules_changed", None)])
    assert ask(guest).json()["moves"][0]["options"][0] in guest.prompt["options"]

    alone, _ = new_table(http, ["me", "easy"])
    alone.do("/house_rules", coach=False)
    assert problem(ask(alone)) == (403, "no_coach")


def test_a_hint_can_be_played_and_asking_leaves_no_trace(http, hall):
    me, spectator = new_table(http, ["me", "easy"])
    before = hall.table(me.table_id).version, spectator.table
    hint, polish = ask(me).json(), ask(me, language="pl").json()
    assert (hall.table(me.table_id).version, spectator.table) == before
    assert [it["chance"] for it in hint["moves"]] == [it["chance"] for it in polish["moves"]]
    assert hint["question"] != polish["question"]
    assert me.move(*hint["moves"][0]["options"]) == {"applied": 2}


def test_a_hint_is_only_for_the_callers_own_open_prompt(http):
    host, guest = new_table(http)
    host.do("/house_rules", coach=True)
    spectator, prompt = type(host)(http, host.table_id), host.prompt["id"]
    assert problem(spectator.post("/hint", prompt=prompt)) == (401, "token_needed")
    refusals = [guest.post("/hint", prompt=it) for it in (prompt, "p0-9")]
    assert [problem(it) for it in refusals] == [(409, "stale_prompt")] * 2
    assert problem(ask(host, language="de")) == (422, "bad_request")
    host.do("/pause", paused=True)
    assert problem(host.post("/hint", prompt=prompt)) == (409, "paused")


def test_hints_are_rate_limited(hall, monkeypatch):
    monkeypatch.setenv("STARHALL_RATE_LIMIT", "")
    monkeypatch.setattr(limits, "LOOPBACK_FACTOR", 1)
    monkeypatch.setattr(limits, "HINTS", limits.Rate(burst=1, per_second=1e-6))
    with serving(hall, in_place(give_hint), Stuck()) as http:
        me, _ = new_table(http, ["me", "easy"])
        assert ask(me).status_code == 200
        assert problem(ask(me)) == (429, "rate_limited")


def test_a_review_is_for_the_players_of_a_finished_game_and_begins_on_request(http):
    me, rival = new_table(http, first_game=True, max_rounds=2)
    assert problem(me.post("/review")) == problem(me.get("/review")) == (409, "not_over")
    play_on([me, rival], Random(1))
    assert problem(type(me)(http, me.table_id).post("/review")) == (401, "token_needed")
    assert me.get("/review").json() == {"done": 0, "total": None, "weighed": 0, "chances": [], "slips": []}
    while (review := me.do("/review").json())["done"] != review["total"]:
        threading.Event().wait(0.02)
    assert review["weighed"] >= 2
    assert {it["seat"] for it in review["chances"]} == {0, 1}
    assert me.get("/review").json() == review
    assert problem(me.get("/review", language="de")) == (422, "bad_request")


def test_slow_bots_hints_and_reviews_hold_up_neither_a_person_nor_a_quick_bot(hall, monkeypatch):
    monkeypatch.setattr(driver, "MOST_WORKERS", 1)
    monkeypatch.setattr(hints, "MOST_WAITING", hints.AT_ONCE)
    bots, hinting, reviewing = Stuck(), Stuck(), Stuck()
    driving = driver.Driver(hall, in_place(think), slow=bots)
    with ThreadPoolExecutor() as threads, serving(hall, hinting, reviewing) as http, ExitStack() as stack:
        stack.callback(driving.stop)
        driving.start()
        slow = [new_table(http, ["me", "hard"])[0] for _ in range(hints.AT_ONCE + 1)]
        waiting = [threads.submit(ask, it) for it in slow[1:]]
        over, _ = new_table(http, ["me", "easy"])
        over.do("/resign")
        over.do("/review")
        assert all(it.begun.acquire(timeout=PATIENCE) for it in (bots, reviewing, *[hinting] * len(waiting)))

        assert problem(refusal := ask(slow[0])) == (429, "coach_busy")
        assert refusal.headers["retry-after"] == "2"
        assert slow[0].move(slow[0].prompt["options"][0]) == {"applied": 1}
        quick, _ = new_table(http, ["me", "easy"])
        with quick.live() as next_frame:
            while next_frame()["table"]["waiting_for"] != [0]:
                pass
        assert [it.table["waiting_for"] for it in slow] == [[0, 1]] * len(slow)
        assert not any(it.done() for it in waiting)

        hinting.close()
        assert {problem(it.result()) for it in waiting} == {(500, "coach_failed")}
