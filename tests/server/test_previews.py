"""What the new-table form asks before there is a table."""

from starhall.games.ti4.components.box import PRESETS
from tests.server.helpers import problem


def preview(http, players, game="ti4", **options):
    return http.post(f"/api/games/{game}/preview", json={"players": players, "options": options})


def test_a_map_string_is_previewed_as_it_would_be_played(http):
    pasted = "{18}, " + PRESETS[3].tiles.replace(" 0 31", " 16\n31")
    galaxy = preview(http, 3, map=pasted).json()
    assert galaxy["tiles"][:3] == ["18", "22", "44"]
    assert (galaxy["homes"], galaxy["factions"]) == ([22, 28, 34], ["hacan", None, None])
    assert galaxy["unused"] == preview(http, 3, map="build").json()["unused"] != []


def test_a_preview_names_the_position_of_each_mistake(http):
    refusal = preview(http, 6, map=PRESETS[6].tiles.replace("44", "72").replace("19", "22"))
    assert problem(refusal) == (422, "bad_setup")
    causes = [(it["key"], it["args"]["position"]) for it in refusal.json()["causes"]]
    assert causes == [("ti4-map-expansion", 2), ("ti4-map-twice", 3)]


def test_a_preview_needs_a_game_that_has_one_and_settings_that_fit(http):
    assert problem(preview(http, 2, "rftg")) == (404, "not_found")
    for refusal in (preview(http, 3, "chess"), preview(http, 9), preview(http, 3, map=7)):
        assert problem(refusal) == (422, "bad_setup")


def test_every_game_has_a_catalogue_before_it_has_a_table(http):
    for game in http.get("/api/games").json():
        assert http.get(f"/api/games/{game['id']}/catalogue").json()
    assert len(http.get("/api/games/ti4/catalogue").json()["factions"]) == 17
