"""Packs, from Python. New Frontiers supplies the format."""

import re
from hashlib import sha256

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import starhall
from starhall import SaveError, SetupError
from starhall.kernel.language import LANGUAGES, phrasebook
from starhall.kernel.packs.games import check_pack, export_pack
from tests.games.new_frontiers.table import own_pack, pack_with
from tests.recordings.test_rftg import places

TEXT = export_pack("new_frontiers")
KEPT = check_pack(TEXT).text
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
LOOP = {"game": "new_frontiers"}
LOOP["worlds"] = LOOP


def mistakes(pack):
    with pytest.raises(SetupError) as refusal:
        starhall.new_game("new_frontiers", 2, pack=pack)
    for language in LANGUAGES:
        assert all(phrasebook(language)(it.key, **it.args) for it in refusal.value.causes)
    return str(refusal.value).splitlines()


def warnings(pack):
    found = check_pack(pack).warnings
    assert all(phrasebook("pl")(it.key, **it.args) for it in found)
    return [phrasebook("en")(it.key, **it.args) for it in found]


def edit(text, tile, old, new):
    """Gives the text, and the line that changed."""
    at = text.index(old, text.index(f"id: {tile}\n") - 4)
    return text[:at] + new + text[at + len(old) :], text.count("\n", 0, at) + 1


def test_the_games_own_tiles_change_only_with_a_migration():
    """Tables and saves with no pack are played with them: see docs/packs.md."""
    assert sha256(KEPT.encode()).hexdigest()[:16] == "f0b29a8106555ec6"


def test_the_export_plays_as_the_game_does():
    own, packed = (starhall.new_game("new_frontiers", 3, 1, pack=it) for it in (None, TEXT))
    while not own.over:
        prompt = own.prompts()[0]
        assert own.apply(prompt.seat, prompt.options[0]) == packed.apply(prompt.seat, prompt.options[0])
    assert own.result == packed.result


@pytest.mark.parametrize(
    "form",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: re.sub(r"\b(?!SETI|Survey)[a-z_]+:", lambda it: it[0].upper(), text),
        lambda text: re.sub(
            r"\b(novelty|windfall|true|rebel|settle|small)\b(?=[],}\n])", lambda it: it[0].title(), text
        ),
        lambda text: text.replace("home_colonies:", "Home colonies:").replace("cost: 3\n", "cost: '3'\n"),
        lambda text: text.replace("keywords: [rebel]", "keywords: rebel").replace(
            "military: false", "military: no"
        ),
        lambda text: "---\n" + text + "\n---\n",
        lambda text: text.replace(": ", ":\xa0"),
        yaml.safe_load,
        lambda text: yaml.safe_dump(yaml.safe_load(text)),
        lambda text: KEPT,
    ],
)
def test_a_pack_reads_the_same_however_it_is_saved(form):
    assert check_pack(form(TEXT)).text == KEPT


def test_aliases_and_merges_may_save_typing():
    text, _ = edit(TEXT, "gem_world", "id: gem_world", "&gem\n    id: gem_world")
    text = text.replace("\ndevelopments:", "\n  - {<<: *gem, id: twin, name: No}\ndevelopments:")
    twin = check_pack(text).pack.worlds[-1]
    assert (twin.id, twin.name, twin.kind, len(twin.powers)) == ("twin", "No", "novelty", 1)


def test_every_mistake_comes_at_once_with_its_line_component_and_what_was_expected():
    text, expected = TEXT, []
    for tile, old, new, words in [
        (
            "old_earth",
            "cost: 3",
            "cost: three",
            "old_earth, cost: expected a whole number from 0 to 20, not 'three'",
        ),
        (
            "old_earth",
            "{vp: 3}",
            "{military: 3}",
            "old_earth, powers.2.effect: military is expected only in settle",
        ),
        ("rebel_base", "kind: gray", "kind: pink", "rebel_base, kind: expected one of alien, any"),
        (
            "gem_world",
            "colonists:",
            "colonist:",
            "gem_world: there is no key 'colonist'. Did you mean colonists?",
        ),
        ("space_port", "id: space_port", "id: gem_world", "gem_world, id: expected an id of its own"),
        (
            "comet_zone",
            "vp: 2",
            "vp: 99999999999999",
            "comet_zone, vp: expected a whole number from -20 to 20",
        ),
        ("plague_world", "vp: 0", "cost: 3", "plague_world: the key 'cost' is given twice"),
        (
            "affluent_economy",
            "galactic_salon",
            "galactic_saloon",
            "affluent_economy, powers.1.per.plus.id.1: expected the id",
        ),
    ]:
        text, line = edit(text, tile, old, new)
        expected.append(f"Pack, line {line}, {words}")
    found = mistakes(text)
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"gem_world": {"goods": "none"}}, "gem_world, goods: expected production or windfall"),
        ({"gem_world": {"name": "a\x1b[2Jb"}}, r"control character '\\x1b'"),
        ({"gem_world": {"name": "a\u202eb"}}, "control character"),
        ({"gem_world": {"name": "x" * 61}}, "up to 60 characters"),
        ({"gem_world": {"cost": None}}, "expected a whole number"),
        ({"gem_world": {"cost": True}}, "not 'True'"),
        ({"gem_world": {"cost": 10**5000}}, "expected a whole number"),
        ({"gem_world": {"id": "a:b"}}, "expected an id"),
        ({"gem_world": {"powers": [{"action": "trade"}]}}, "expected the key effect"),
        ({"gem_world": {"powers": [{"action": "trade", "effect": {}}]}}, "at least one of: credits"),
        (
            {"gem_world": {"powers": [{"action": "trade", "when": "end", "effect": {"vp": 1}}]}},
            "one of action",
        ),
        (
            {"gem_world": {"powers": [{"action": "settle", "effect": {"vp": 1, "military": 1}}]}},
            "separate powers",
        ),
        (
            {"gem_world": {"score": [{"vp": 1, "match": {"size": "large", "kind": "rare"}}]}},
            "no tile can fit",
        ),
        ({"drop_ships": {"side": "back"}}, "galactic_salon, side: expected a free side"),
        ({"drop_ships": {"size": "large"}}, "galactic_salon, size: expected large"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_tile_is_refused(changes, cause):
    [line] = mistakes(pack_with(**changes))
    assert re.search(cause, line)


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (TEXT + "#" * 1_000_000, "larger than 1 MB"),
        (TEXT + "#" + "ż" * 500_000, "larger than 1 MB"),
        ("[" * 900_000, "nested more than 20"),
        ("- " * 400_000, "nested more than 20"),
        (LOOP, "nested more than 20"),
        (BOMB, "aliases written out"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 20}]", "aliases written out"),
        ("a: &a [*a]", "no finished anchor"),
        ("game: !!python/name:len new_frontiers", "data only"),
        ("game: new_frontiers\n\tname: x", "line 2: expected spaces"),
        ("```yaml\ngame: new_frontiers", "line 1: '```yaml' is not valid YAML"),
        ("game: new_frontiers\nname: \x07", "line 2: expected plain text"),
        ("a: 1\n---\nb: 2", "line 3: a second YAML document"),
        (TEXT.encode("cp1250"), "Save it as UTF-8"),
        ("", "names its game"),
        ("my-box.yaml", "Only the command line"),
        (7, "text or a mapping, not int"),
        ({"game": {1}}, "not set"),
        ("game: rftg", "line 1: expected a pack for new_frontiers, not for 'rftg'"),
        (own_pack() | {"home_colonies": []}, "at least 5 mats in play, not 0"),
        (own_pack() | {"format": 2}, "format: expected one of 1"),
    ],
    ids=lambda it: it if isinstance(it, str) and len(it) < 30 else "",
)
def test_what_is_no_pack_gets_one_refusal(pack, cause):
    [line] = mistakes(pack)
    assert cause in line


def test_a_pack_is_checked_together_with_the_other_settings():
    with pytest.raises(SetupError, match=r"(?s)not 9.*goals must be.*names its game"):
        starhall.new_game("new_frontiers", 9, goals=3, pack="")


def test_departing_from_the_rulebooks_counts_is_only_a_warning():
    pack = pack_with(rebel_base={"cost": 7}, gem_world={"out_of_play": True})
    pack["developments"].pop(0)
    assert warnings(pack) == [
        "Pack, gem_world, out_of_play: this tile keeps its text, and stays out of play.",
        "Pack, developments: development tiles (3 to a small stack): 53 here, 56 in the rulebook.",
        "Pack, worlds: military worlds with “cost: 6”: 1 here, 2 in the rulebook.",
        "Pack, worlds: military worlds with “cost: 7”: 2 here, 1 in the rulebook.",
    ]


def test_a_save_keeps_its_pack_and_a_damaged_one_is_refused():
    save = starhall.new_game("new_frontiers", 2, 1, pack=pack_with(survey_team={"cost": 8})).save()
    assert starhall.load(save).view(0).me.developments["survey_team"].price == 8
    with pytest.raises(SaveError, match="expected a whole number"):
        starhall.load(save.replace(b'\\"cost\\":8', b'\\"cost\\":88'))


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([path for path in places(own_pack()) if path]),
    st.sampled_from([None, True, -1, 0, 20, 1.5, "", "any", "gem_world", [], [[]], {}, {"a": 1}]),
)
def test_any_edit_is_refused_or_playable(path, value):
    part = pack = own_pack()
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    try:
        game = starhall.new_game("new_frontiers", 5, 0, pack=pack, max_rounds=2)
    except SetupError:
        assert mistakes(pack)
        return
    while not game.over:
        game.apply(game.prompts()[0].seat, game.prompts()[0].options[0])
    assert game.result.winners
