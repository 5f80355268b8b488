import json
import re
from concurrent.futures import ThreadPoolExecutor

from starhall.server import schema
from tests.server.helpers import Caller, new_table, problem
from tests.tables.helpers import register_duel


def test_health(http):
    assert http.get("/api/health").json()["status"] == "ok"


def test_games_list_their_options_and_bots(http):
    race = next(game for game in http.get("/api/games").json() if game["id"] == "rftg")
    options = {option.pop("name"): option for option in race["options"]}
    assert (race["min_players"], race["max_players"], race["bots"][0]) == (2, 4, "random")
    assert options["edition"] == {"kind": "choice", "default": 1, "choices": [1, 2]}
    assert options["advanced"] == {"kind": "flag", "default": False, "choices": []}
    assert options["max_rounds"] == {"kind": "number", "default": 200, "choices": []}


def test_everyone_who_asks_for_a_rematch_meets_at_one_table(http):
    ola, jan = new_table(http, first_game=True, max_rounds=1)
    assert problem(ola.post("/rematch")) == (409, "not_over")
    for caller in (ola, jan):
        caller.move("action:produce")
    assert problem(Caller(http, ola.table_id).post("/rematch")) == (401, "token_needed")
    assert jan.table["rematch"] is None

    with ThreadPoolExecutor() as threads:
        [successor] = set(threads.map(lambda caller: caller.post("/rematch").json()["id"], [ola, jan] * 2))
    finished, begun = jan.table, Caller(http, successor, jan.token).table
    assert (finished["rematch"], finished["status"]) == (successor, "over")
    assert (begun["status"], begun["seat"], begun["rematch"]) == ("playing", 1, None)
    assert (begun["seats"], begun["options"]) == (finished["seats"], finished["options"])


def test_people_join_by_invite_and_the_last_one_starts_the_game(http):
    seats = ["open", "me", "easy", "open"]
    reply = http.post("/api/tables", json={"game": "rftg", "seats": seats, "name": " Żaneta "})
    made = reply.json()
    assert reply.status_code == 201
    assert [token is not None for token in made["tokens"]] == [False, True, False, False]
    host, stranger = Caller(http, made["id"], made["tokens"][1]), Caller(http, made["id"])
    assert (host.table["invite"], stranger.table["invite"]) == (made["invite"], None)
    assert problem(stranger.post("/join", invite="zgadywanie-ż", name="Eve")) == (403, "bad_invite")
    assert problem(host.post("/moves", prompt="p1-0", options=["pass"])) == (409, "stale_prompt")

    assert stranger.post("/join", invite=made["invite"], name="<b>Ola</b>").json()["seat"] == 0
    assert (host.table["status"], host.table["view"], host.table["cursor"]) == ("waiting", None, 0)
    joined = stranger.post("/join", invite=made["invite"], name="").json()
    table = Caller(http, made["id"], joined["token"]).table
    assert (table["status"], table["seat"], table["invite"]) == ("playing", 3, None)
    assert table["seats"] == [
        {"kind": "person", "name": "<b>Ola</b>", "bot": None},
        {"kind": "person", "name": "Żaneta", "bot": None},
        {"kind": "bot", "name": None, "bot": "easy"},
        {"kind": "person", "name": None, "bot": None},
    ]
    assert problem(stranger.post("/join", invite=made["invite"], name="Late")) == (409, "table_full")


def test_a_rush_for_the_seats_gives_each_to_one_person(http):
    host = new_table(http, ["me", "open", "open"])[0]
    invite = host.table["invite"]
    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(lambda _: host.post("/join", invite=invite, name="x").json(), range(6)))
    assert sorted(str(it.get("seat", it.get("code"))) for it in replies) == ["1", "2", *["table_full"] * 4]


def test_a_move_its_repeat_and_its_undo(http):
    ola, _ = new_table(http, first_game=True)
    batch = {"prompt": ola.prompt["id"], "options": ["action:develop"]}
    assert problem(ola.post("/moves", **batch | {"options": ["pass"]})) == (422, "illegal_move")
    assert ola.post("/moves", **batch).json() == {"applied": 1}
    assert ola.post("/moves", **batch).json() == {"applied": 1}
    assert problem(ola.post("/moves", **batch | {"options": ["action:settle"]})) == (409, "stale_prompt")
    table = ola.table
    assert (table["prompts"], table["waiting_for"]) == ([], [1])

    assert ola.post("/undo", undo=table["undo"]).json() == {"undone": 1}
    assert problem(ola.post("/undo", undo=table["undo"])) == (409, "cannot_undo")
    assert problem(ola.post("/moves", **batch)) == (409, "stale_prompt")
    assert ola.get("/log", after=table["cursor"]).json() == {
        "events": [{"key": "undone", "args": {"seat": 0}}],
        "cursor": table["cursor"] + 1,
    }


def test_asides_come_with_an_id(http, monkeypatch):
    register_duel(monkeypatch)
    ola, jan = new_table(http, game="duel")
    asides = ola.table["asides"]
    assert ola.post("/moves", prompt=asides["id"], options=asides["options"]).json() == {"applied": 1}
    assert jan.table["asides"]["options"] == ["offer:0", "accept:0", "decline:0"]
    assert jan.get("/catalogue").json() is None


def test_an_aside_can_carry_a_line_of_text(http):
    factions = ["hacan", "sol", "yin"]
    sitters = new_table(http, ["me"] * 3, game="ti4", factions=factions, first_game=False)
    while not any(
        it.startswith("draft:") for it in (sitters[0].table["asides"] or {"options": []})["options"]
    ):
        for sitter in sitters:
            for prompt in sitter.table["prompts"]:
                sitter.post("/moves", prompt=prompt["id"], options=prompt["options"][:1])

    def send(*options):
        return sitters[0].post("/moves", prompt=sitters[0].table["asides"]["id"], options=options)

    partner = sitters[0].table["view"]["you"]["partners"][0]["seat"]
    send(f"draft:{partner}", "give:note:ceasefire:0")
    assert send("remark:two\nlines").status_code == 422
    assert send("remark:Żadnej wojny", "offer").json() == {"applied": 2}
    assert sitters[2].table["view"]["offers"][0]["remark"] == "Żadnej wojny"


def test_the_catalogue_follows_the_tables_options(http):
    first, second = (new_table(http, ["me", "open"], edition=it)[0].get("/catalogue").json() for it in (1, 2))
    assert first["cards"].keys() == second["cards"].keys()
    assert first != second


def test_what_a_seat_sees_is_never_cached(http):
    assert new_table(http)[0].get().headers["cache-control"] == "no-store"


def test_the_schema_is_whole(http):
    reply = http.get("/api/schema/openapi.json")
    schemas = reply.json()["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', reply.text)) <= set(schemas)
    assert {"rftg.RaceView", "rftg.Catalogue", "Frame", "Hello", "Problem"} <= set(schemas)
    assert set(schemas["Table"]["required"]) == set(new_table(http)[0].table)


def test_a_new_game_renames_no_schema(monkeypatch):
    def names():
        return set(json.loads(schema.openapi.__wrapped__())["components"]["schemas"])

    before = names()
    register_duel(monkeypatch)
    assert names() == before | {"duel.DuelView"}
