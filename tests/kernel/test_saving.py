import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starhall
from starhall import SaveError
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from tests.kernel.duel import DUEL
from tests.recordings.test_rftg import places

FIXTURES = sorted((Path(__file__).parent / "saves").glob("*.json"))


def played(game, moves):
    random = Random(0)
    while moves and not game.over:
        prompt = random.choice(game.prompts())
        game.apply(prompt.seat, random.choice(prompt.options))
        moves -= 1
    return game


SAVE = played(starhall.new_game("rftg", 3, seed=1), 130).save()


def edited(edit):
    raw = json.loads(SAVE)
    edit(raw)
    return json.dumps(raw)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_stored_save_opens_and_plays_on(path):
    assert played(starhall.load(path.read_bytes()), 10_000).result.winners


@pytest.mark.parametrize(
    "form",
    [
        bytearray,
        bytes.decode,
        lambda data: data.decode().encode("utf-8-sig"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent=2, sort_keys=True).replace("\n", "\r\n"),
    ],
)
def test_a_save_survives_an_editor(form):
    assert starhall.load(form(SAVE)).save() == SAVE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "bytes or text, not NoneType"),
        (b"", "not valid JSON"),
        (SAVE[:-20], "not valid JSON"),
        (b"\xff\x00\x01", "not valid JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[1]", "not a Starhall save"),
        (edited(lambda raw: raw.update(version=99)), "newer Starhall"),
        (edited(lambda raw: raw.update(game_version=99)), "newer Starhall"),
        (edited(lambda raw: raw.update(game="chess")), "no game 'chess'"),
        (edited(lambda raw: raw.pop("chance")), "damaged.*chance"),
        (edited(lambda raw: raw["state"]["deck"].pop()), "is missing"),
        (edited(lambda raw: raw["state"].update(pool=99)), "chips add up"),
        (edited(lambda raw: raw["steps"][0].update(name="cheat")), "no step 'cheat'"),
        (
            edited(lambda raw: raw["steps"].insert(0, {"is": "step", "name": "pay", "args": [7]})),
            "not at the table",
        ),
        (edited(lambda raw: raw["steps"].clear()), "has not ended"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_bad_data_is_refused_with_its_cause(data, cause):
    with pytest.raises(SaveError, match=cause):
        starhall.load(data)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([path for path in places(json.loads(SAVE)) if path]),
    st.sampled_from([None, True, -1, 0, 5, 2**70, 1.5, "", "gem_world", [], [[]], {}, {"a": 1}]),
)
def test_any_damage_is_refused_or_harmless(path, value):
    def damage(raw):
        for key in path[:-1]:
            raw = raw[key]
        raw[path[-1]] = value

    try:
        game = starhall.load(edited(damage))
    except SaveError:
        return
    assert played(game, 60).view(0)


def test_an_old_save_goes_through_each_later_migration():
    def rename(old, new):
        return lambda raw: json.loads(json.dumps(raw).replace(f'"{old}"', f'"{new}"'))

    machine, _ = Machine.start(DUEL, 2, 0, {})
    old = saving.encode(machine).replace(b'"show_bids"', b'"first_name"')
    later = replace(
        DUEL, migrations=(rename("first_name", "second_name"), rename("second_name", "show_bids"))
    )
    opened = saving.decode(old, later)
    assert opened.prompts() == machine.prompts()
    assert json.loads(saving.encode(opened))["game_version"] == 3
