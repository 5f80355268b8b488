"""Getting together: seats, colours, keys, the host, spectators, reissuing and deleting."""

import json

import pytest

from starhall.cli.app import run
from tests.server.helpers import Caller, close_code, new_key, new_table, problem


def lobby(http, seats=("me", "open", "open"), game="rftg", **more):
    made = http.post("/api/tables", json={"game": game, "seats": seats, **more}).raise_for_status().json()
    guest = Caller(http, made["id"])

    def join(**body):
        return guest.post("/join", invite=made["invite"], **body)

    return Caller(http, made["id"], made["tokens"][0]), join


def joined(host, reply):
    return Caller(host.http, host.table_id, reply.raise_for_status().json()["token"])


def my_tables(http, key):
    return http.get("/api/players/me/tables", headers={"Authorization": f"Bearer {key}"}).json()


def test_guests_choose_a_seat_and_a_colour_and_can_change_them(http):
    host, join = lobby(http, ["me", "open", "open", "easy"], colour=3)
    assert problem(join(seat=0)) == problem(join(seat=3)) == (409, "seat_taken")
    assert problem(join(seat=9)) == (422, "bad_seat")
    assert problem(join(colour=3)) == (409, "colour_taken")
    jan = joined(host, join(name="Jan", seat=2, colour=0))
    assert host.table["colours"] == [3, 1, 0, 7]
    jan.do("/seat", seat=1, name="Janek", colour=7)
    table = jan.table
    assert (table["seat"], table["seats"][1]["name"], table["seats"][2]["kind"]) == (1, "Janek", "open")
    assert len(set(table["colours"])) == 4
    jan.do("/leave")
    assert problem(jan.get()) == (401, "bad_token")
    assert problem(host.post("/leave")) == (422, "bad_seat")


def test_a_join_whose_reply_was_lost_takes_no_second_seat(http):
    (host, join), key = lobby(http), new_key()
    first, again = (joined(host, join(player=key)) for _ in range(2))
    assert (first.table["seat"], again.table["seat"], again.table["status"]) == (1, 1, "waiting")
    assert [joined(host, join(player=key, seat=2)).table["seat"] for _ in range(2)] == [2, 2]


def test_the_host_arranges_seats_and_options_and_the_last_bot_starts_the_game(http):
    host, join = lobby(http)
    jan = joined(host, join(name="Jan"))
    assert problem(jan.post("/lobby", seats=[1, 0])) == (403, "not_host")
    for seats in ([1, "open"], [0, 0], [0, "me"], [0, 7]):
        assert problem(host.post("/lobby", seats=seats)) == (422, "bad_seat")
    assert problem(host.post("/lobby", options={"advanced": True})) == (422, "bad_setup")
    host.do("/lobby", seats=["open", 1, 0, "easy"], options={"first_game": True})
    assert (host.table["seat"], host.table["host"], jan.table["options"]["first_game"]) == (2, 2, True)
    host.do("/lobby", seats=[1, 2, 3])
    assert (jan.table["status"], jan.prompt["kind"], len(jan.table["view"]["players"])) == (
        "playing",
        "action",
        3,
    )
    assert problem(host.post("/lobby", seats=[1, 0])) == problem(jan.post("/leave")) == (409, "not_in_lobby")


def test_a_pack_stays_when_other_options_change(http, hall):
    pack = http.get("/api/games/new_frontiers/pack").text
    host, _ = lobby(http, game="new_frontiers", options={"pack": pack})
    before = hall.table(host.table_id).options["pack"]
    host.do("/lobby", options=host.table["options"] | {"goals": True})
    assert hall.store.load(host.table_id).options == hall.table(host.table_id).options
    assert (hall.table(host.table_id).options["pack"], host.table["options"]["goals"]) == (before, True)


def test_a_key_carries_all_of_a_players_seats_to_another_device(http, clock):
    key = new_key()
    shared, _ = lobby(http, ["me", "easy", "me"], player=key)
    clock.wait(1)
    older, _ = new_table(http)
    older.do("/seat", player=key)
    older.move(*older.prompt["options"][:2])
    listed = my_tables(http, key)
    assert [(it["id"], [(own["seat"], own["asked"]) for own in it["mine"]]) for it in listed] == [
        (older.table_id, [(0, False)]),
        (shared.table_id, [(0, True), (2, True)]),
    ]
    assert Caller(http, shared.table_id, listed[1]["mine"][1]["token"]).table["seat"] == 2
    stolen_tag = new_key() + "~" + listed[1]["mine"][1]["token"].partition("~")[2]
    for token in (stolen_tag, key, key + "~", "~"):
        assert problem(Caller(http, shared.table_id, token).get()) == (401, "bad_token")
    assert my_tables(http, new_key()) == []
    assert my_tables(http, "short")["code"] == "bad_token"


def test_a_rematch_follows_the_key_and_gives_resigned_seats_back(http):
    key = new_key()
    ola, jan = new_table(http)
    jan.do("/seat", player=key)
    jan.do("/resign")
    again = ola.do("/rematch").json()["id"]
    first = my_tables(http, key)[0]
    assert (first["id"], Caller(http, again, first["mine"][0]["token"]).table["resigned"]) == (again, [])


def test_a_reissued_seat_is_lost_to_its_old_holder_in_view_of_everyone(http):
    key = new_key()
    ola, jan = new_table(http)
    jan.do("/seat", player=key)
    ola.do("/chat", text="psst", to=1)
    assert problem(jan.post("/reissue", seat=0)) == (403, "not_host")
    with jan.socket(additional_headers=jan.headers) as socket:
        socket.recv()
        found = joined(ola, ola.post("/reissue", seat=1))
        assert close_code(socket) == 4401
    assert (problem(jan.get()), my_tables(http, key)) == ((401, "bad_token"), [])
    assert ([it["text"] for it in found.chat], found.table["seat"]) == (["psst", ""], 1)
    assert Caller(http, ola.table_id).notes == [(0, "reissued", 1)]


def test_the_operator_lists_tables_and_reissues_the_hosts_seat_while_serving(http, hall, capsys):
    host, _ = lobby(http, ["me", "easy"], name="Żaneta")
    with hall.store.transaction() as connection:
        database = ["--database", str(connection.engine.url), "--lang", "en"]
    assert run(["tables", "list", *database]) == 0
    assert "  0  Żaneta (host)\n  1  bot easy\n" in capsys.readouterr().out
    assert run(["tables", "list", "--json", *database]) == 0
    assert host.table_id in [it["id"] for it in json.loads(capsys.readouterr().out)]
    assert run(["tables", "reissue", host.table_id, "0", *database]) == 0
    found = Caller(http, host.table_id, capsys.readouterr().out.partition("#token=")[2].strip())
    assert (found.table["host"], found.notes) == (0, [(None, "reissued", 0)])
    assert problem(host.get()) == (401, "bad_token")
    for table, seat, cause in (
        ("x", "0", "no table"),
        (host.table_id, "1", "No person"),
        (host.table_id, "a", "SEAT"),
    ):
        assert run(["tables", "reissue", table, seat, *database]) == 2
        assert cause in capsys.readouterr().err


def test_the_operator_is_told_of_a_mistyped_database_and_none_is_made(tmp_path, capsys):
    assert run(["tables", "list", "--database", str(tmp_path / "typo.db"), "--lang", "en"]) == 2
    assert ("no Starhall database" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])


@pytest.mark.parametrize("route", ["", "/log", "/chat", "/history", "/position"])
def test_a_table_can_shut_spectators_out_once_it_starts(http, route):
    host, join = lobby(http, ["me", "open"], house_rules={"spectators": False})
    spectator = Caller(http, host.table_id)
    with spectator.socket("?after=0") as socket:
        assert json.loads(socket.recv())["table"]["status"] == "waiting"
        join()
        assert close_code(socket) == 4403
    assert (
        problem(spectator.get(route, cursor=0)) == problem(spectator.post("/fork")) == (403, "no_spectators")
    )
    host.do("/house_rules", spectators=True)
    assert spectator.get(route, cursor=0).status_code == 200


def test_only_the_host_deletes_a_table_and_not_from_under_other_players(http):
    ola, jan = new_table(http)
    ola.do("/chat", text="Goodbye")
    assert problem(jan.post("/delete")) == (403, "not_host")
    assert problem(ola.post("/delete")) == (409, "has_players")
    jan.do("/resign")
    with jan.socket(additional_headers=jan.headers) as socket:
        socket.recv()
        ola.do("/delete")
        assert close_code(socket) == 4404
    assert problem(ola.get()) == (404, "no_such_table")
