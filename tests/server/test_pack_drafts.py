"""What the pack editor asks of the server."""

import re
from pathlib import Path

import pytest

from starhall.kernel.packs.games import check_pack, export_pack
from tests.server.helpers import problem

GAMES = ("new_frontiers", "transgalactica")
WEB = Path(__file__).parents[2] / "web" / "src"


def draft(http, game, pack=None):
    return http.post(f"/api/games/{game}/pack/draft", json={"pack": pack}).json()


@pytest.mark.parametrize("game", GAMES)
def test_the_file_is_the_pack_that_the_command_line_reads(http, game):
    opened = draft(http, game)
    assert check_pack(opened["file"].encode()).text == check_pack(export_pack(game)).text
    assert opened["file"].startswith(export_pack(game).partition("\ngame:")[0])
    assert opened["catalogue"] == http.get(f"/api/games/{game}/catalogue").json()


def test_names_that_yaml_would_take_for_something_else_survive_the_file(http):
    pack = draft(http, "new_frontiers")["pack"]
    names = ["No", "null", "~", "1999", "a: b # c", "Żółć 🚀", "*star", "<<", "'", "0x10", "- x"]
    for tile, name in zip(pack["worlds"], names, strict=False):
        tile["name"] = name
    worlds = check_pack(draft(http, "new_frontiers", pack)["file"].encode()).pack.worlds
    assert [it.name for it in worlds[: len(names)]] == names


def test_each_mistake_has_the_path_of_its_field(http):
    pack = draft(http, "new_frontiers")["pack"]
    pack["home_colonies"][0]["goods"] = "windfall"
    between = draft(http, "new_frontiers", pack)
    assert (between["pack"], between["file"], between["catalogue"]) == (pack, None, None)
    pack["home_colonies"][2]["powers"][1]["effect"]["vp"] = 21
    pack["worlds"][5]["name"] = None
    checked = draft(http, "new_frontiers", pack)
    assert checked["pack"] is None
    assert [(it["path"], it["key"]) for it in checked["notes"]] == [
        (["home_colonies", 0, "goods"], "new_frontiers-pack-goods"),
        (["home_colonies", 2, "powers", 1, "effect", "vp"], "pack-number"),
        (["worlds", 5, "name"], "pack-text"),
    ]


def test_what_is_no_pack_of_this_game_is_refused(http):
    for game, pack in (("transgalactica", "game: new_frontiers"), ("new_frontiers", "a: ["), ("rftg", None)):
        assert problem(http.post(f"/api/games/{game}/pack/draft", json={"pack": pack})) == (422, "bad_setup")


@pytest.mark.parametrize("game", GAMES)
def test_the_editor_has_words_for_every_key_and_value(http, game):
    files = (WEB / it / "editor/locales/en/editor.ftl" for it in ("shell", f"games/{game}"))
    text = "".join(it.read_text(encoding="utf-8") for it in files)
    known = set(re.findall(r"editor-(\S+) =", text))
    missing = []
    for name, record in http.get(f"/api/games/{game}/pack/form").json()["records"].items():
        for field in record["fields"]:
            key, shape = field["name"], field["shape"]
            wanted = (
                [] if key in ("game", "format", "player_board") else [{f"key-{name}-{key}", f"key-{key}"}]
            )
            for value in shape.get("item", shape).get("choices", ()):
                if isinstance(value, str):
                    as_key = f"key-{value}" if key == "reconstructed" else ""
                    wanted.append({f"is-{key}-{value}", f"is-{value}", as_key})
            missing += [it for it in wanted if not it & known]
    assert missing == []
