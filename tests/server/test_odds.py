import pytest

from starhall.server.api import odds
from starhall.server.problems import Problem
from tests.games.ti4.fights import matchup
from tests.server.helpers import Caller, new_table, problem

PATH = "/api/games/ti4/odds"


def test_the_odds_of_a_battle(http):
    answer = http.post(PATH, json={"attacker": "cruiser", "defender": {"units": {"cruiser": 1}}}).json()
    assert (answer["attacker"], answer["draw"], answer["samples"]) == (0.375, 0.25, 0)
    assert http.get(PATH).json()["most_units"] == 50


def test_a_large_battle_is_solved_in_a_worker(http):
    answer = http.post(PATH, json={"attacker": "20 infantry", "defender": "20 infantry"}).json()
    assert 0.45 < answer["attacker"] == answer["defender"] < 0.5


def test_refusals(http):
    too_many = http.post(PATH, json={"attacker": "51 fighter", "defender": "cruser"})
    assert (problem(too_many), len(too_many.json()["causes"])) == ((422, "bad_battle"), 2)
    assert problem(http.post(PATH, json=[])) == (422, "bad_request")
    assert problem(http.post(PATH, json={"attacker": "x" * odds.BODY_BYTES})) == (413, "too_large")
    assert problem(http.post("/api/games/rftg/odds", json={})) == (404, "not_found")


def test_no_room_for_another_slow_battle(monkeypatch):
    monkeypatch.setattr(odds, "SLOW_AT_ONCE", 0)
    with pytest.raises(Problem, match="busy"):
        odds.Calculator().solve("ti4", matchup("20 infantry", "20 infantry"))


def test_the_odds_at_a_table(http):
    ola, *_ = new_table(http, ["me"] * 3, "ti4", first_game=True)
    assert ola.post("/odds").json() is None
    assert ola.post("/odds", area="18", ships={"carrier": 1}).json()["survivors"]["attacker"] == {
        "carrier": 1
    }
    assert problem(ola.post("/odds", area="18", ships={"carrier": 9})) == (422, "bad_battle")
    assert problem(Caller(http, ola.table_id).post("/odds", area="18")) == (422, "bad_battle")
