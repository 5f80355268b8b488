import json

import pytest

from tests.cli.test_commands import command  # noqa: F401
from tests.games.new_frontiers.table import BOX, pack_with


@pytest.fixture
def run(command, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    return command


def test_an_export_passes_the_check(run, tmp_path):
    status, out, _ = run("pack export new_frontiers")
    assert (status, out[0]) == (0, "#")
    (tmp_path / "box.yaml").write_text(out, encoding="utf-16")
    assert run("pack check box.yaml") == (0, "This pack can be played in new_frontiers.\n", [])
    (tmp_path / "box.yaml").write_text(out.replace("cost: 7", "cost: 8", 1), encoding="utf-8")
    status, said, _ = run("pack check box.yaml --lang pl")
    assert (status, said.count("Ostrzeżenie.")) == (0, 2)
    (tmp_path / "box.yaml").write_text(out.replace("cost: 7", "cost: x"), encoding="utf-8")
    status, said, errors = run("pack check box.yaml")
    assert (status, said, [it.split(", ")[2] for it in errors]) == (
        2,
        "",
        ["rebel_homeworld", "alien_data_repository"],
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pack export rftg", "takes no packs"),
        ("pack export chess", "no game 'chess'"),
        ("pack check", "FILE is missing"),
        ("pack mend", "The commands are: export, check"),
        ("pack check lost.yaml", "'lost.yaml' cannot be used"),
        ("play new_frontiers --option pack=lost.yaml", "'lost.yaml' cannot be used"),
    ],
)
def test_bad_input_names_its_cause(run, line, cause):
    status, _, [error] = run(line)
    assert status == 2
    assert cause in error


def test_a_packs_text_stays_text_and_a_save_needs_no_file(run, tmp_path):
    name = "[/b][red]{ $x }"
    pack = tmp_path / "box.yaml"
    pack.write_text(json.dumps(pack_with(**{it: {"name": name} for it in BOX.tiles})))
    assert run("play new_frontiers --seed 1 --option pack=box.yaml --save game.json", "1\n")[0] == 0
    assert json.loads(run("arena new_frontiers --bots easy,easy --games 1 --option pack=box.yaml --json")[1])[
        "games"
    ]
    pack.unlink()
    status, out, _ = run(
        "play new_frontiers --save game.json", "? gem world\n? tolerance\n? gme\n" + "1\n" * 500
    )
    assert (status, name in out, "A stand-in" in out, "wins" in out) == (0, True, True, True)


def test_a_name_between_colons_is_no_emoji(run, tmp_path):
    home = {"name": ":star:", "kind": "any", "goods": "windfall"}
    pack = pack_with(**{it: home for sides in BOX.mats.values() for it in sides})
    (tmp_path / "box.yaml").write_text(json.dumps(pack))
    _, out, _ = run("play new_frontiers --seed 1 --option pack=box.yaml --option first_game=true", "")
    assert "Name the kind of :star: for" in out
