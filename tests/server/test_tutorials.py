from tests.server.helpers import problem

PATH = "/api/games/rftg/tutorial/building"


def attempt(http, moves=(), options=()):
    return http.post(PATH, json={"moves": moves, "options": options}).json()


def test_a_move_that_does_the_task_gives_the_next_task_and_only_its_own_events(http):
    assert attempt(http)["task"] == "develop"
    reply = attempt(http, ["action:develop"], ["place:space_marines", "pay:rebel_base"])
    assert (reply["applied"], reply["task"]) == (1, "pay")
    assert [event["key"] for event in reply["frame"]["events"]] == ["passed", "revealed"]


def test_a_stray_move_changes_nothing(http):
    assert attempt(http, ["action:develop"], ["pass"]) == attempt(http, ["action:develop"])


def test_the_odds_of_a_chapters_battle(http):
    question = {"area": "23", "ships": {"cruiser": 1}}
    answer = http.post("/api/games/ti4/tutorial/battle/odds", json={"moves": [], "question": question}).json()
    assert (answer["attacker"], answer["draw"]) == (0.375, 0.25)


def test_refusals(http):
    assert problem(http.post(PATH, json={"moves": ["action:produce"]})) == (409, "stale_lesson")
    assert problem(http.post(PATH, json={"moves": "all"})) == (422, "bad_request")
    assert problem(http.post("/api/games/rftg/tutorial/piracy", json={})) == (404, "not_found")
    assert problem(http.post("/api/games/chess/tutorial/round", json={}))[0] == 422
    assert problem(http.post(f"{PATH}/odds", json={"moves": [], "question": {}})) == (404, "not_found")
