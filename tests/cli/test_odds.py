import json

import pytest

from starhall.cli.app import run
from starhall.games.ti4.odds.matchup import Party
from starhall.kernel.errors import StarhallError
from starhall.kernel.language import phrasebook
from tests.games.ti4.fights import matchup

DUEL = {
    "id": "duel",
    "attacker": {"units": {"cruiser": 1}},
    "defender": {"faction": None, "units": {"cruiser": 1}},
}


@pytest.fixture
def odds(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def odds(*args):
        status = run(["odds", *map(str, args)])
        out, err = capsys.readouterr()
        return status, out, err.splitlines()

    return odds


@pytest.mark.parametrize(
    "text",
    [
        "sol, 2 dreadnought II, 1 damaged, 3 fighter, duranium_armor",
        "The Federation of Sol: 2 Dreadnoughts II (1 damaged) + 3 FIGHTERS; Duranium Armour",
        "sol 1 dread2 and 1 damaged dread with 3x ff duranium",
        "sol, dreadnought x2, 1 damaged, fighters: 3, dreadnought_2, duranium",
        "Federacja Sol, 2 pancerniki II (w tym 1 uszkodzony), 3 mysliwce i poszycie z duranium",
    ],
)
def test_a_side_however_it_is_written(text):
    units, damaged = {"dreadnought": 2, "fighter": 3}, {"dreadnought": 1}
    assert matchup(text, "cruiser").attacker == Party(
        "sol", units, ("dreadnought",), ("duranium_armor",), damaged
    )


def test_counts_as_a_spreadsheet_writes_them():
    written = {"units": {"Cruisers": "2", "fighter": 3.0}}
    assert matchup(written, "cruiser").attacker.units == {"cruiser": 2, "fighter": 3}


def test_the_place_is_named_or_follows_from_the_defender():
    assert matchup("2 infantry", "infantry, pds").place == "ground"
    assert matchup("2 infantry, ground", "pds").place == "ground"
    assert matchup("cruiser", "cruiser, infantry").place == "space"
    assert matchup("cruiser", "krążownik w mgławicy").nebula


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ("2 cruser", "Did you mean cruiser?"),
        ("cruiser 2", "could be a count or an upgrade"),
        ("-1 cruiser", "whole number"),
        ("1.5 cruiser", "whole number"),
        ("3", "lacks the name of a unit"),
        (" ", "no units are named"),
        ("x" * 1001, "longer than 1,000"),
        ("51 fighters", "limit is 50"),
        ("9" * 900 + " fighters", "limit is 50"),
        ("flagship", "name the faction"),
        ("sol, 2 flagships", "at most one flagship"),
        ("sol, flagship II", "has no upgrade"),
        ("sol, hacan, cruiser", "not both Sol and Hacan"),
        ("cruiser I, 2 cruiser II", "both levels"),
        ("damaged cruiser", "no Sustain Damage"),
        ("dreadnought, 2 damaged", "more units are damaged"),
        ("cruiser, 2 plasma scoring", "without a number"),
        ("cruiser, devotion", "needs the faction Yin"),
        ("cruiser, 5 direct hit", "at most 4 times"),
        ("cruiser, 4 direct hit, 4 shields holding", "at most 7 action cards"),
        ("17 cruiser, direct hit", "at most 16 ships"),
        ("cruiser, experimental battlestation", "only the other side"),
        ("nekro, flagship, 4 infantry, nebula", "must fit aboard"),
        ("cruiser, space, ground", "both are given"),
        (None, 'needs "attacker"'),
        ({"unit": {}}, "no field 'unit'"),
        ({"units": ["cruiser"]}, "must be an object"),
        ({"units": {"cruiser": True}}, "whole number"),
        ({"units": {"mech": 1}}, "not a type of unit"),
        ({"faction": "nomad"}, "not a faction of the base game"),
        ({"upgrades": "cruiser"}, "must be a list"),
        ({"technologies": [["plasma_scoring"]]}, "not a technology"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_a_mistake_has_a_line_in_each_language(side, cause):
    with pytest.raises(StarhallError) as refusal:
        matchup(side, "cruiser")
    [mistake] = refusal.value.causes
    assert cause in str(refusal.value)
    assert phrasebook("pl")(mistake.key, **mistake.args) != str(refusal.value)


def test_the_report(odds):
    status, out, _ = odds("cruiser, infantry", "cruiser")
    assert (status, out.count("37.5%"), out.count("25.0%")) == (0, 2, 1)
    assert "play no part in this battle: Infantry" in out
    assert "exact" in out
    assert "75,0%" in odds("2 infantry", "2 pds", "--ground", "--lang", "pl")[1]
    assert (
        "Estimated from 30 battles, to within ±" in odds("cruiser, direct hit", "dread", "--samples", 30)[1]
    )


def test_every_mistake_is_listed(odds):
    status, out, lines = odds("2 cruser, 3", "99 fighter", "--samples", "0")
    assert (status, out, len(lines)) == (2, "", 4)


@pytest.mark.parametrize(
    "data",
    [
        f"{json.dumps(DUEL)}\n{json.dumps(DUEL)}".encode(),
        f"\n{json.dumps(DUEL)}\r\n\r\n{json.dumps(DUEL)}\r\n".encode("utf-16"),
        json.dumps([DUEL, DUEL], indent=2).encode("utf-8-sig"),
    ],
)
def test_a_file_gives_a_line_for_each_battle(odds, tmp_path, data):
    (path := tmp_path / "battles.jsonl").write_bytes(data)
    status, out, _ = odds("--file", path, "--json")
    lines = [
        [json.loads(it)[key] for key in ("id", "attacker", "draw", "defender")] for it in out.splitlines()
    ]
    assert (status, lines) == (0, [["duel", 0.375, 0.25, 0.375]] * 2)


def test_a_files_mistakes_name_their_lines(odds, tmp_path):
    lines = [
        json.dumps(DUEL),
        "{oops",
        json.dumps({**DUEL, "place": "sea"}),
        json.dumps({**DUEL, "nebla": True}),
    ]
    (path := tmp_path / "battles.jsonl").write_text("\n".join([*lines, "7", '{"a":' * 100_000]))
    status, out, mistakes = odds("--file", path, "--json")
    assert (status, out, [it.split(":")[1] for it in mistakes]) == (
        2,
        "",
        [f" Line {n}" for n in range(2, 7)],
    )
    assert "cannot be used" in odds("--file", tmp_path / "missing")[2][0]
