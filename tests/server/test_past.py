"""Stepping through a game, forking it, and exporting it."""

import json
from random import Random

import pytest

from starhall.kernel.registry import game_ids
from tests.server.helpers import Caller, new_table, play_on, problem


@pytest.fixture(scope="module")
def finished(http):
    ola, jan = new_table(http, max_rounds=5)
    ola.do("/seat", name="Żaneta")
    ola.do("/chat", text="Good luck")
    jan.do("/chat", text="a secret", to=0)
    play_on([ola, jan], Random(1))
    return ola, jan


def owner(http, reply):
    made = reply.raise_for_status().json()
    return Caller(http, made["id"], next(filter(None, made["tokens"])))


def test_each_stop_shows_what_the_seat_saw_then(http):
    callers, random, seen = new_table(http, ["me"] * 3, "new_frontiers"), Random(2), {}
    for _ in range(40):
        table = callers[1].table
        seen.setdefault(table["cursor"], []).append(table["view"])
        play_on(callers, random, 1)
    stops = callers[1].get("/history").json()["stops"]
    assert len(stops) > 10
    for cursor in stops[:-1]:
        assert callers[1].get("/position", cursor=cursor).json()["view"] in seen[cursor]
    assert problem(callers[1].get("/position", cursor=stops[-1] + 1)) == (404, "no_such_position")
    assert problem(callers[1].get("/position", cursor=0, seat=0)) == (409, "not_over")
    assert problem(callers[1].get("/export")) == (409, "not_over")


def test_a_finished_games_players_can_look_as_each_other_but_spectators_cannot(http, finished):
    ola, jan = finished
    last = ola.get("/position", cursor=ola.table["cursor"], seat=1).json()
    assert (last["view"], last["result"]) == (jan.table["view"], jan.table["result"])
    spectator = Caller(http, ola.table_id)
    assert problem(spectator.get("/position", cursor=0, seat=1)) == (401, "token_needed")
    assert problem(spectator.get("/export")) == (401, "token_needed")


def test_a_finished_games_players_read_each_others_logs(http, finished):
    ola, jan = finished
    assert jan.get("/log").json() != ola.get("/log").json()
    for route in ("/log", "/history"):
        assert ola.get(route, seat=1).json() == jan.get(route).json()
        assert problem(ola.get(route, seat=2)) == (422, "bad_seat")
        assert problem(Caller(http, ola.table_id).get(route, seat=1)) == (401, "token_needed")
        assert problem(new_table(http)[0].get(route, seat=1)) == (409, "not_over")


def test_history_says_what_each_undo_took_back_in_each_log(http):
    ola, jan = new_table(http, first_game=True)
    start = jan.table["cursor"]
    for _ in range(2):
        jan.move("action:develop")
        jan.do("/undo", undo=jan.table["undo"])
    assert ola.get("/history").json()["returns"] == []
    for it in (ola, jan):
        it.move("action:explore_5")
    own, others = jan.table["cursor"], ola.table["cursor"]
    jan.do("/proposals", kind="undo", cursor=0)
    ola.do("/votes", proposal=1, agree=True)
    returns = [tuple(it.values()) for it in jan.get("/history").json()["returns"]]
    assert returns == [(start,) * 3, (start + 1,) * 3, (own, start, own)]
    assert ola.get("/history").json()["returns"] == [{"event": others, "start": start, "end": others}]
    ola.do("/resign")
    assert ola.get("/position", cursor=others, seat=1).json()["seat_cursor"] == own == others + 2


@pytest.mark.parametrize("game", game_ids())
def test_a_fork_starts_from_what_the_seat_sees_and_leaves_its_table_alone(http, hall, game):
    callers = new_table(http, ["me"] * 3, game)
    play_on(callers, Random(1), 12)
    before = callers[1].table
    fork = owner(http, callers[1].post("/fork", bot="easy"))
    table = fork.table
    assert (table["view"], table["seat"], callers[1].table) == (before["view"], 1, before)
    assert [it["bot"] for it in table["seats"]] == ["easy", None, "easy"]
    assert fork.get("/log").json()["events"][1]["key"] == "forked"
    assert hall.table(fork.table_id).machine.chance.key != hall.table(before["id"]).machine.chance.key


def test_only_a_finished_games_players_fork_the_real_deal(http, hall, finished):
    def rivals_hand(caller):
        return hall.table(caller.table_id).machine.state.players[1].hand

    unfinished, _ = new_table(http, max_rounds=5)
    real = rivals_hand(unfinished)  # Every table here has the same seed.
    forks = [
        it.post("/fork", cursor=0) for it in (finished[0], Caller(http, finished[0].table_id), unfinished)
    ]
    assert [rivals_hand(owner(http, it)) == real for it in forks] == [True, False, False]
    assert problem(finished[0].post("/fork")) == (404, "no_such_position")
    assert problem(unfinished.post("/fork", seat=2)) == (422, "bad_seat")


def test_an_export_imports_whole_and_without_tokens_or_private_messages(http, finished):
    _, jan = finished
    file = jan.get("/export").raise_for_status().content
    assert b"a secret" not in file
    assert jan.token.encode() not in file
    copy = owner(http, http.post("/api/imports", content=b"\xef\xbb\xbf" + file))
    same = ("view", "result", "seats", "seat", "cursor", "options", "colours")
    assert [copy.table[it] for it in same] == [jan.table[it] for it in same]
    stops = jan.get("/history").json()["stops"]
    for route in ("/log", "/history", "/position"):
        assert copy.get(route, cursor=stops[7]).text == jan.get(route, cursor=stops[7]).text
    assert [it["text"] for it in copy.chat] == ["Good luck"]
    assert json.loads(copy.get("/export").content) == json.loads(file)
    again = Caller(http, copy.do("/rematch").json()["id"], copy.token)
    assert [it["bot"] for it in again.table["seats"]] == ["normal", None]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda it: it.update(version=2), "Upgrade"),
        (lambda it: it.update(format="starhall-save"), "not an exported game"),
        (lambda it: it.update(game="new_frontiers", options={}), "do not match"),
        (lambda it: it.update(seat=5), "do not match"),
        (lambda it: it.update(start=[]), "move 1"),
        (lambda it: it["moves"][3].update(patch=[[["nowhere", 1], 2]]), "move 3"),
        (lambda it: it["moves"][3].update(patch=7), "move 3"),
        (lambda it: it["moves"][3].update(kind="rewind", undoes=3), "move 3"),
        (lambda it: it["moves"][3].update(kind="rewind", undoes=None), "move 3"),
        (lambda it: it["moves"][3].update(seat=2), "move 3"),
        (lambda it: it["moves"].pop(), "no result"),
        (lambda it: it["moves"][-1]["patch"].append([["state", "deck"], []]), "cannot be opened"),
        (lambda it: it["seats"][0].update(name="a\x00"), "name"),
    ],
)
def test_a_damaged_export_is_refused_with_its_cause(http, finished, damage, cause):
    file = finished[0].get("/export").json()
    damage(file)
    reply = http.post("/api/imports", json=file)
    assert problem(reply) == (422, "bad_export")
    assert cause in reply.json()["detail"]


def test_an_imported_bot_that_the_server_lacks_is_only_a_name(http, finished):
    file = finished[0].get("/export").json()
    file["seats"][1]["bot"] = "mine.py:Bot"
    copy = owner(http, http.post("/api/imports", json=file))
    assert copy.table["seats"][1] == {"kind": "bot", "name": "mine.py:Bot", "bot": "normal"}


@pytest.mark.parametrize("body", [b"\xff\xfe\xfd", b"[" * 100_000, b'{"x":' * 100_000, b"{}"], ids=len)
def test_other_files_are_refused(http, body):
    assert problem(http.post("/api/imports", content=body)) == (422, "bad_export")


@pytest.mark.parametrize(("game", "stock"), [("ti4", "trade_goods"), ("transgalactica", "ore")])
def test_an_imported_game_with_a_number_past_64_bits_can_be_followed(http, game, stock):
    ola = new_table(http, ["me", "easy", "easy"], game)[0]
    ola.do("/resign")
    export = ola.get("/export").json()
    export["start"]["state"]["players"][0][stock] = 2**64
    imported = owner(http, http.post("/api/imports", json=export))
    with imported.live() as next_frame:
        assert next_frame()["table"] == imported.table
    assert imported.table["view"]["players"][0][stock] == 2**64
