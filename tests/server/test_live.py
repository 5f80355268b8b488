import asyncio
import gc
import json
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from websockets import ConnectionClosed, InvalidStatus

from starhall.kernel.registry import game_ids
from starhall.server import live, requests
from starhall.server.audience import BACKLOG, Audience
from starhall.server.framing import Framer
from tests.server.helpers import Caller, Follower, new_table
from tests.tables.helpers import PATIENCE, Party


def test_the_first_frame_is_the_table_and_the_log(http):
    ola, _ = new_table(http)
    for caller in (ola, Caller(http, ola.table_id)):
        with caller.live() as next_frame:
            assert next_frame() == {"table": caller.table, "events": caller.get("/log").json()["events"]}


@pytest.mark.parametrize(("seated", "after"), [(True, None), (True, 2), (False, 0)])
def test_a_program_can_say_who_it_is_as_on_the_other_routes(http, seated, after):
    ola, _ = new_table(http)
    caller = ola if seated else Caller(http, ola.table_id)
    with caller.socket(
        "" if after is None else f"?after={after}", additional_headers=caller.headers
    ) as socket:
        frame = json.loads(socket.recv(PATIENCE))
    assert frame == {"table": caller.table, "events": caller.get("/log", after=after or 0).json()["events"]}


def test_the_host_sees_people_arrive(http):
    host = new_table(http, ["me", "open", "open"])[0]
    with host.live() as next_frame:
        invite = next_frame()["table"]["invite"]
        host.post("/join", invite=invite, name="Jan")
        host.post("/join", invite=invite, name="Ewa")
        assert [seat["name"] for seat in next_frame()["table"]["seats"]] == [None, "Jan", None]
        assert next_frame() == {"table": host.table, "events": host.get("/log").json()["events"]}


def test_a_half_made_choice_sends_the_others_nothing(http):
    ola, jan, _ = new_table(http, ["me"] * 3)
    jan.move(*jan.prompt["options"][:2])
    for_spectator = Caller(http, ola.table_id).live()
    with jan.live() as jans_frame, for_spectator as spectators_frame:
        assert jans_frame()["table"]["undo"] is not None
        spectators_frame()
        ola.move(ola.prompt["options"][0])
        ola.post("/undo", undo=ola.table["undo"]).raise_for_status()
        ola.move(ola.prompt["options"][0])
        ola.move(ola.prompt["options"][0])
        for frame in (jans_frame(), spectators_frame()):
            assert frame["events"] == [{"key": "discarded", "args": {"seat": 0, "count": 2}}]


def test_dropping_and_resuming_loses_and_repeats_no_event(http):
    seats, random = new_table(http, max_rounds=4), Random(3)
    ola, events = seats[0], []

    def someone_moves():
        if waiting := ola.table["waiting_for"]:
            seat = seats[random.choice(waiting)]
            seat.move(random.choice(seat.prompt["options"]))

    while not events or events[-1]["key"] != "ending":
        someone_moves()
        with ola.live(after=len(events)) as next_frame:
            someone_moves()
            someone_moves()
            now, frame = ola.table, {"table": None}
            while frame["table"] != now:
                frame = next_frame()
                events += frame["events"]
                assert frame["table"]["cursor"] == len(events)
    assert events == ola.get("/log").json()["events"]


@pytest.mark.parametrize("game", game_ids())
def test_patches_give_the_same_tables_and_events_as_whole_frames(http, hall, game):
    seats, random = new_table(http, ["me"] * 3, game), Random(2)
    with ExitStack() as stack:
        callers = [*seats, Caller(http, seats[0].table_id)]
        followers = [Follower(stack, it, patches=patches) for it in callers for patches in (False, True)]
        for _ in range(30):
            table = hall.table(seats[0].table_id)
            prompt = random.choice(table.machine.prompts())
            hall.move(table.id, prompt.seat, table.prompt_id(prompt.seat), [random.choice(prompt.options)])
            for follower in followers:
                follower.catch_up()
    for whole, patched in zip(followers[::2], followers[1::2], strict=True):
        assert patched.events == whole.events == whole.caller.get("/log").json()["events"]
        assert all(it.startswith('{"patch":') for it in patched.frames[1:])
        assert len(patched.frames) == len(whole.frames)
        assert sum(map(len, patched.frames)) < sum(map(len, whole.frames)) * 0.75


def test_patches_carry_a_guest_from_the_lobby_into_another_seat_and_the_game(http):
    host = new_table(http, ["me", "open", "open"])[0]
    invite = host.table["invite"]
    guest = Caller(http, host.table_id, host.do("/join", invite=invite, name="Jan").json()["token"])
    with ExitStack() as stack:
        follower = Follower(stack, guest, patches=True)
        guest.do("/seat", seat=2)
        follower.catch_up()
        host.do("/join", invite=invite, name="Ewa")
        follower.catch_up()
    assert (follower.table["status"], follower.table["view"]["me"]["seat"]) == ("playing", 2)


def test_patches_follow_undos_proposals_and_the_end_of_a_game(http):
    ola, jan = new_table(http, first_game=True)
    deeds = [
        lambda: jan.move("action:develop"),
        lambda: jan.do("/undo", undo=jan.table["undo"]),
        lambda: jan.move("action:explore_5"),
        lambda: ola.move("action:explore_5"),
        lambda: jan.do("/proposals", kind="undo", cursor=0),
        lambda: ola.do("/votes", proposal=1, agree=True),
        lambda: ola.do("/house_rules", clock=600),
        lambda: ola.do("/stand_in", bot="easy"),
        lambda: jan.do("/resign"),
        lambda: ola.do("/rematch"),
    ]
    with ExitStack() as stack:
        followers = [Follower(stack, it, patches=True) for it in (ola, jan, Caller(http, ola.table_id))]
        for deed in deeds:
            deed()
            for follower in followers:
                follower.catch_up()
    for follower in followers:
        assert follower.events == follower.caller.get("/log").json()["events"]
        assert (follower.table["status"], follower.events[-1]["key"]) == ("over", "rewound")


def test_patches_can_be_asked_for_in_the_address_by_one_who_sends_a_hello(http):
    ola, jan = new_table(http, first_game=True)
    with ola.live(query="?patches=true") as next_frame:
        assert "table" in next_frame()
        jan.move("action:develop")
        assert [["waiting_for"], [0]] in next_frame()["patch"]


def test_a_cursor_from_the_future_is_set_right(http):
    ola, jan = new_table(http)
    with ola.live(after=10**30) as next_frame:
        assert next_frame() == {"table": ola.table, "events": []}
        jan.move(*jan.prompt["options"][:2])
        assert [event["key"] for event in next_frame()["events"]] == ["discarded"]


def close_code(caller, *messages):
    with caller.socket() as socket:
        for message in messages:
            socket.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ('{"token": "wrong", "after": 0}', 4401),
        ('{"token": "", "after": 0}', 4401),
        ('{"token": null, "after": -1}', 4400),
        ('{"token": 5}', 4400),
        ("hello", 4400),
        (b"\xff", 4400),
        pytest.param("[" * 3000, 4400, id="deep"),
        pytest.param(" " * 5000, 1009, id="huge"),
    ],
)
def test_a_bad_hello_closes_the_connection(http, hello, code):
    assert close_code(new_table(http)[0], hello) == code


def test_no_such_table(http):
    assert close_code(Caller(http, "nowhere"), json.dumps({"token": None, "after": 0})) == 4404


def test_a_silent_client_is_let_go(http, monkeypatch):
    monkeypatch.setattr(live, "HELLO_SECONDS", 0)
    assert close_code(new_table(http)[0]) == 4408


def test_only_our_own_pages_may_connect(http):
    ola, _ = new_table(http)
    with ola.live(origin=str(http.base_url)) as next_frame:
        assert next_frame()["table"]["seat"] == 0
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), ola.socket(origin=origin):
            pass


def test_a_slow_reader_skips_positions_but_no_event_and_is_forgotten_on_leaving(hall):
    party, random, audience = Party(hall), Random(1), Audience()
    framer = Framer(hall, requests.Hello())

    async def read_late():
        with audience.following(party.id) as feed:
            for _ in range(BACKLOG * 3):
                party.move_at_random(random)
                audience.tell(party.table)
            scenes = [await feed.get() for _ in range(BACKLOG)]
        assert scenes[-1].table is party.table
        return [json.loads(frame) for it in scenes if (frame := await framer.frame(it))], weakref.ref(feed)

    # Playwright's tests can leave an event loop running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        frames, feed = thread.submit(asyncio.run, read_late()).result()
    assert [it["key"] for frame in frames for it in frame["events"]] == [it.key for it in party.events(None)]
    gc.collect()
    assert feed() is None
