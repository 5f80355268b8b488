from starhall.kernel.packs.nodes import MOST_BYTES
from starhall.server.reading import PACK_BODY_BYTES
from starhall.tables.hall import Hall
from tests.games.new_frontiers.table import pack_with
from tests.server.helpers import new_table, problem


def create(http, pack):
    return http.post(
        "/api/tables", json={"game": "new_frontiers", "seats": ["me", "me"], "options": {"pack": pack}}
    )


def test_a_table_keeps_its_pack_and_sends_it_only_in_the_catalogue(http, hall):
    me, _ = new_table(
        http, game="new_frontiers", pack=pack_with(survey_team={"name": "<b>Scouts", "cost": 8})
    )
    assert me.table["options"]["pack"] is True
    assert "Scouts" not in me.get().text
    assert me.get("/catalogue").json()["help"]["en"]["survey_team"]["name"] == "<b>Scouts"
    reopened = Hall(hall.store).table(me.table_id)
    assert reopened.machine.view(0).me.developments["survey_team"].price == 8


def test_a_form_can_fetch_and_check_a_pack(http):
    game = next(it for it in http.get("/api/games").json() if it["id"] == "new_frontiers")
    assert {"name": "pack", "kind": "pack", "default": None, "choices": []} in game["options"]
    text = http.get("/api/games/new_frontiers/pack").text
    checked = http.post("/api/packs", json={"pack": text.replace("cost: 7", "cost: 8", 1)}).json()
    assert (checked["game"], len(checked["warnings"]), len(checked["causes"])) == ("new_frontiers", 2, 2)
    assert problem(http.get("/api/games/rftg/pack")) == (422, "bad_setup")
    refusal = http.post("/api/packs", json={"pack": text.replace("cost: 7", "cost: x")})
    assert (problem(refusal), len(refusal.json()["causes"])) == ((422, "bad_setup"), 2)


def test_a_pack_may_have_a_megabyte_and_is_never_a_path(http, tmp_path):
    text = http.get("/api/games/new_frontiers/pack").text
    full = text + "\n" * (MOST_BYTES - len(text.encode()))
    assert create(http, full).status_code == 201
    assert "larger than 1 MB" in create(http, full + "\n").json()["detail"]
    assert problem(create(http, "#" * PACK_BODY_BYTES)) == (413, "too_large")
    (tmp_path / "box.yaml").write_text(text, encoding="utf-8")
    assert "Only the command line" in create(http, str(tmp_path / "box.yaml")).json()["detail"]
