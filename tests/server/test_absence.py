"""Stand-ins, resigning, pauses, clocks and nights."""

from datetime import UTC, datetime
from random import Random

import pytest

from starhall.tables.alarms import ring
from starhall.tables.driver import still_good
from starhall.tables.nights import Night, after_waking
from starhall.tables.thinking import Job, think
from tests.server.helpers import new_table, problem

HOUR = 3600


def bots_move(hall, caller):
    then = hall.table(caller.table_id)
    hall.play_out(then.id, lambda now: still_good(think(Job(then.save, then.bots)), then, now))


@pytest.fixture
def wait(hall, clock):
    def wait(seconds):
        clock.wait(seconds)
        for table_id in hall.store.wake_times(clock()):
            ring(hall, table_id)

    return wait


def test_a_bot_plays_a_seat_until_it_is_taken_back(http, hall):
    ola, jan = new_table(http, first_game=True)
    prompt = jan.prompt
    assert problem(jan.post("/stand_in", bot="genius")) == (422, "bad_setup")
    jan.do("/stand_in", bot="easy")
    assert (jan.table["prompts"], ola.table["stand_ins"]) == ([], [None, "easy"])
    assert problem(jan.post("/moves", prompt=prompt["id"], options=prompt["options"][:1])) == (
        409,
        "bot_playing",
    )
    bots_move(hall, jan)
    assert ola.table["waiting_for"] == [0]
    jan.do("/stand_in", bot=None)
    ola.move("action:explore_5")
    assert jan.prompt["kind"] == "explore"
    assert ola.notes == [(1, "stood_in", 1), (1, "came_back", None)]


def test_what_a_stand_in_was_thinking_of_is_dropped_when_its_player_returns(http, hall):
    _, jan = new_table(http, first_game=True)
    jan.do("/stand_in", bot="easy")
    then = hall.table(jan.table_id)
    choices = think(Job(then.save, then.bots))
    jan.do("/stand_in", bot=None)
    assert (bool(choices), still_good(choices, then, hall.table(jan.table_id))) == (True, [])


def test_half_the_others_seat_a_stand_in_unless_its_player_objects_in_time(http, wait):
    ola, jan, ewa, _ = new_table(http, ["me"] * 4)
    ola.do("/proposals", kind="stand_in", seat=3)
    ola.do("/proposals", kind="stand_in", seat=2)
    for proposal in (1, 2):
        jan.do("/votes", proposal=proposal, agree=True)
    wait(59)
    assert ola.table["stand_ins"] == [None] * 4
    ewa.do("/votes", proposal=2, agree=False)
    wait(1)
    assert (ola.table["stand_ins"], ola.table["proposals"]) == ([None, None, None, "normal"], [])


def test_one_player_of_four_cannot_seat_a_stand_in_but_its_own_player_can_agree(http, wait):
    ola, _, _, adam = new_table(http, ["me"] * 4)
    ola.do("/proposals", kind="stand_in", seat=3)
    wait(HOUR)
    assert ola.table["stand_ins"][3] is None
    adam.do("/votes", proposal=1, agree=True)
    assert ola.table["stand_ins"][3] == "normal"


def asleep(caller, clock):
    """Their night began an hour ago, and has seven to go. Returns its end."""
    minute = clock() // 60_000
    caller.do("/seat", night={"zone": "UTC", "start": (minute - 60) % 1440, "end": (minute + 420) % 1440})
    return (minute + 420) * 60_000


def take_turns(callers, wait, seconds):
    random = Random(1)
    for _ in range(6):
        for caller in callers:
            wait(seconds)
            for prompt in caller.table["prompts"]:
                caller.move(random.choice(prompt["options"]))


@pytest.mark.parametrize(("rules", "pace"), [({}, 3 * HOUR), ({"clock": 48 * HOUR}, 5)])
def test_in_a_slow_game_a_sleeping_player_has_until_an_hour_into_the_morning(http, clock, wait, rules, pace):
    ola, jan = new_table(http)
    ola.do("/house_rules", **rules)
    take_turns([ola, jan], wait, pace)
    morning = asleep(jan, clock)
    ola.do("/proposals", kind="stand_in", seat=1)
    assert ola.table["proposals"][0]["ripe_at"] == morning + HOUR * 1000
    wait((morning - clock()) // 1000 + HOUR - 1)
    asleep(jan, clock)  # Moving the night gains nothing.
    assert ola.table["stand_ins"] == [None, None]
    wait(1)
    assert ola.table["stand_ins"] == [None, "normal"]


@pytest.mark.parametrize("rules", [{}, {"clock": 1800}])
def test_a_live_game_does_not_wait_for_the_morning(http, clock, wait, rules):
    ola, jan = new_table(http)
    ola.do("/house_rules", **rules)
    if not rules:
        take_turns([ola, jan], wait, 30)
    asleep(jan, clock)
    wait(600)
    ola.do("/proposals", kind="stand_in", seat=1)
    wait(60)
    assert ola.table["stand_ins"] == [None, "normal"]


def test_a_resigned_seat_is_played_by_a_bot_and_the_last_one_left_wins(http, hall):
    ola, jan, ewa = new_table(http, ["me"] * 3)
    for _ in range(2):
        ola.do("/resign")
    assert (jan.table["status"], jan.table["resigned"], hall.table(ola.table_id).due) == (
        "playing",
        [0],
        True,
    )
    assert problem(ola.post("/stand_in", bot=None)) == (409, "not_playing")
    jan.do("/resign")
    assert (ewa.table["result"]["winners"], ewa.table["result"]["endings"]) == ([2], ["resigned"])


def test_a_pause_stops_moves_bots_and_clocks_until_anyone_resumes(http, hall, clock, wait):
    ola, jan, _ = new_table(http, ["me", "me", "easy"])
    ola.do("/house_rules", clock=60)
    prompt = jan.prompt
    ola.do("/pause", paused=True)
    wait(HOUR)
    assert problem(jan.post("/moves", prompt=prompt["id"], options=prompt["options"][:1])) == (409, "paused")
    assert (hall.table(ola.table_id).due, jan.table["deadlines"]) == (False, [None] * 3)
    jan.do("/pause", paused=False)
    assert (jan.prompt, jan.table["deadlines"]) == (prompt, [clock() + 60_000] * 2 + [None])
    assert hall.table(ola.table_id).due


def test_a_bot_stands_in_when_a_clock_runs_out_but_never_for_everyone(http, wait):
    ola, jan = new_table(http, first_game=True)
    ola.do("/house_rules", clock=60)
    wait(30)
    ola.move("action:develop")
    wait(29)
    assert ola.table["stand_ins"] == [None, None]
    wait(1)
    assert ola.table["stand_ins"] == [None, "normal"]
    ola.do("/undo", undo=ola.table["undo"])
    wait(60)
    assert (ola.table["stand_ins"], ola.table["paused"]) == ([None, "normal"], True)
    assert jan.notes[1:] == [(None, "timed_out", 1), (None, "paused", None)]


def test_a_slow_clock_stops_for_each_players_own_night(http, clock):
    ola, jan = new_table(http)
    hour = clock() // 1000 // HOUR % 24
    night = {"zone": "UTC", "start": (hour + 2) % 24 * 60, "end": (hour + 10) % 24 * 60}
    jan.do("/seat", night=night)
    ola.do("/house_rules", clock=12 * HOUR)
    assert [(it - clock()) / 1000 / HOUR for it in ola.table["deadlines"]] == [12, 20]
    assert (jan.table["night"], ola.table["night"]) == (night, None)
    for bad in ({"zone": "../../etc/passwd"}, {"end": (hour + 1) % 24 * 60}):
        assert problem(jan.post("/seat", night=night | bad)) == (422, "bad_request")


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("03-26 12:00", 2, "03-26 14:00"),
        ("03-26 20:00", 2, "03-27 07:00"),
        ("03-27 01:00", 0, "03-27 06:00"),
        ("03-27 20:00", 2, "03-28 06:00"),  # The clocks go forward.
        ("03-26 12:00", 48, "03-29 14:00"),
    ],
)
def test_a_night_follows_the_wall_clock_of_its_zone(start, hours, end):
    def moment(text):
        return int(datetime.fromisoformat(f"2027-{text}").replace(tzinfo=UTC).timestamp() * 1000)

    night = Night("Europe/Warsaw", 22 * 60, 7 * 60)
    assert after_waking(night, moment(start), hours * HOUR * 1000) == moment(end)
