"""Packs for this game. What all packs share is in tests/kernel."""

from random import Random
from typing import get_args

import pytest

import starhall
from starhall import SetupError, Turn
from starhall.bots.registry import find_bot
from starhall.games.transgalactica import RULES
from starhall.games.transgalactica.catalogue import catalogue
from starhall.games.transgalactica.components import effects
from starhall.games.transgalactica.components.box import open_box
from starhall.kernel.packs.games import check_pack, export_pack
from tests.games.transgalactica.table import BOX, Table, bare_pack, drafted, find, own_pack, playing

REPEATABLE = ["gain", "advance", "choose", "pay", "mobilize", "collect", "boost", "mark_technology"]


def test_the_export_is_the_games_own_pack_and_meets_the_rulebooks_counts():
    checked = check_pack(export_pack("transgalactica"))
    assert (checked.pack, checked.warnings) == (BOX.pack, ())


def test_a_pack_is_played_saved_and_explained():
    pack = own_pack()
    find(pack, "missions", "mission_03").update(
        name="<b>Gala", effects=[{"do": "gain", "vp": 7}], source="box", reconstructed=[]
    )
    find(pack, "goals", "three_tracks").update(out_of_play=True, text="Something odd")
    me = playing("mission_03", ore=1, energy=1, pack=pack, goals=["yellow_planets", "green_planets"])
    game = starhall.load(me.table.game.save())
    game.apply(0, "complete:mission_03")
    assert game.view(0).players[0].score.track == 7
    helps = catalogue(check_pack(pack).text).help["pl"]
    gala = helps["mission:mission_03"]
    assert (gala.name, gala.lines[-1], gala.stand_in) == ("<b>Gala", "Nagroda: zyskaj 7 PZ.", "no")
    assert "Something odd" in helps["goal:three_tracks"].lines


def test_every_component_has_help_in_both_languages_and_stand_ins_are_marked():
    helps = catalogue(None).help
    assert helps["en"].keys() == helps["pl"].keys() >= BOX.pieces.keys()
    for about in (it for language in helps.values() for it in language.values()):
        assert about.lines
        assert "_" not in " ".join((about.name, about.kind, about.note, *about.lines))
        assert bool(about.note) == (about.stand_in != "no")
    marks = [
        helps["en"][it].stand_in
        for it in ("goal:pirates", "mission:mission_01", "track:politics", "board:map")
    ]
    assert marks == ["no", "partly", "wholly", "wholly"]


def test_each_mistake_in_a_component_is_named():
    pack = own_pack()
    find(pack, "missions", "mission_01")["effects"] = [
        {"do": "advance"},
        {"do": "jump", "vp": 2},
        {"do": "gain"},
    ]
    find(pack, "planets", "mine_purple")["effects"] = [{"do": "action", "action": "mining"}]
    find(pack, "decrees", "three_pirates")["requires"] = [
        {"count": "level"},
        {"count": "missions", "type": "wild"},
    ]
    find(pack, "technologies", "teamwork")["powers"] = [{"rule": "second_ship"}]
    find(pack, "tracks", "military")["spaces"].pop(4)
    find(pack, "maps", "map_2p")["routes"] = [{"between": ["c", "x"], "energy": 1}]
    with pytest.raises(SetupError) as refusal:
        check_pack(pack)
    assert str(refusal.value).replace("Pack, ", "").splitlines() == [
        "military, spaces.5.level: expected 5, as the spaces are listed in order from 1.",
        "map_2p, routes.1.between: this map has no node x.",
        "map_2p, routes: no route or wormhole leads from the centre to: b1, b2, m1, m2, m3, m4, m5, m6.",
        "mine_purple, effects: action could repeat without end here. "
        f"Expected only: {', '.join(REPEATABLE)}.",
        "mission_01, effects.1.tracks: “advance” needs this key, with a value.",
        "mission_01, effects.2.vp: this is not expected with “jump”.",
        "mission_01, effects.3.do: expected at least one of: ore, energy, alien, credit, any, vp.",
        "teamwork, powers.1.rule: this rule acts during set-up, so only an ability can have it.",
        "three_pirates, requires.1.track: “level” needs this key, with a value.",
        "three_pirates, requires.2.type: expected one of commercial, war, cultural, not 'wild'.",
    ]


def test_a_pack_that_cannot_be_set_up_is_refused():
    pack = own_pack()
    pack["goals"][5:] = pack["goals"][:1]
    pack["planets"] = [
        it for it in pack["planets"] if it["id"] not in ("base_gray", "technological_nightmare")
    ]
    pack["maps"][0]["players"] = 3
    with pytest.raises(SetupError) as refusal:
        starhall.new_game("transgalactica", 2, pack=pack)
    for cause in (
        "is taken",
        "map for 2 players",
        "4 base planets in play, not 3",
        "10 in play, not 6",
        "type special",
    ):
        assert cause in str(refusal.value)


def _effects(random, kinds, depth=0):
    found = []
    for do in random.choices(kinds if depth < 2 else ["gain"], k=random.randint(1, 2)):
        item, tracks = (
            {random.choice([*effects.ITEMS, "any"]): random.randint(1, 2)},
            random.sample(effects.TRACKS, 2),
        )
        keys = {"gain": item, "advance": {"tracks": tracks}, "boost": {"tracks": tracks}}.get(do, {})
        if do == "choose":
            keys = {"options": [_effects(random, kinds, depth + 1) for _ in range(2)]}
        elif do == "pay":
            keys = {"cost": item, "effects": _effects(random, kinds, depth + 1), "times": 2}
        elif do == "action":
            keys = {
                "action": random.choice(["any", *effects.ACTIONS[1:]]),
                "level": random.choice(["main", "secondary"]),
            }
        found.append({"do": do, **keys})
    return found


def scrambled(seed):
    """Any effect wherever the format allows it."""
    random, pack, kinds = Random(seed), own_pack(), get_args(effects.Do)
    for section in (
        "planets",
        "basic_tokens",
        "advanced_tokens",
        "mining_tokens",
        "fleet_tokens",
        "wealth_cards",
        "missions",
        "senate_offices",
    ):
        for piece in (it for it in pack[section] if "effects" in it):
            repeats = section == "mining_tokens" or piece.get("type") in ("mining", "special")
            piece["effects"] = _effects(random, REPEATABLE if repeats else kinds)
    for card in random.sample(pack["technologies"], 15) + random.sample(pack["abilities"], 4):
        when = random.choice(get_args(effects.When))
        card["powers"] = [
            {
                "when": when,
                "effects": _effects(random, kinds if when in ("acquired", "own_turn") else REPEATABLE),
            }
        ]
    for track in pack["tracks"]:
        random.choice(track["spaces"])[random.choice(["reward", "income"])] = _effects(random, kinds)
    return check_pack(pack).text


@pytest.mark.parametrize("seed", range(2))
def test_any_pack_that_passes_the_check_can_be_played_and_worded(seed):
    pack, random = scrambled(seed), Random(seed)
    assert len(catalogue(pack).phrases) == len(open_box(pack).phrases)
    game = starhall.new_game("transgalactica", 2 + seed % 4, seed, pack=pack)
    bot = find_bot("transgalactica", "easy")(random)
    while not game.over:
        prompt = game.prompts()[0]
        thinks = random.random() < 0.05
        game.apply(
            prompt.seat,
            bot.choose(Turn.of(game, prompt.seat, 0)) if thinks else random.choice(prompt.options),
        )
        assert (faults := RULES.audit(game._machine.state)) == [], faults


def test_the_lieutenant_replaces_only_one_crew_member():
    pack = bare_pack()
    for token in pack["mining_tokens"]:
        token["effects"] = [{"do": "mobilize"}]
    assert drafted("lieutenant", pack=pack).workers.crew == 1


@pytest.mark.parametrize("planet", ["central_planet", "technological_nightmare"])
def test_a_planet_that_nobody_builds_on_takes_no_outpost_spaces(planet):
    pack = own_pack()
    find(pack, "planets", planet)["slots"] = [0] * 5
    with pytest.raises(SetupError, match=f"{planet}, slots: this is not expected"):
        starhall.new_game("transgalactica", 2, pack=pack).view(0)


def test_a_card_that_opens_past_the_end_of_its_track_is_warned_of():
    pack = own_pack()
    track = find(pack, "tracks", "technology")
    track.update(card_slots=[[1], [4], [7, 9]], spaces=track["spaces"][:8])
    assert [it.key for it in check_pack(pack).warnings] == ["transgalactica-pack-past-the-end"]


def test_a_secondary_action_from_a_token_pays_teamwork():
    pack = bare_pack()
    find(pack, "basic_tokens", "basic_vp")["effects"] = [
        {"do": "action", "action": "politics", "level": "secondary"}
    ]
    me = playing("teamwork", "basic_vp", pack=pack)
    assert me.does("token:basic_vp").changes() == {"politics": 1, "vp": 1}


def test_a_technology_marked_before_the_draft_pays_once():
    pack = bare_pack()
    for token in pack["mining_tokens"]:
        token["effects"] = [{"do": "advance", "tracks": ["technology"]}, {"do": "mark_technology"}]
    for card in pack["technologies"]:
        card["powers"] = [{"when": "acquired", "effects": [{"do": "gain", "vp": 3}]}]
    table = Table(starhall.new_game("transgalactica", 2, 0, pack=pack))
    while (prompt := table.game.prompts()[0]).kind != "turn":
        table.seats[prompt.seat].does(prompt.options[0])
    assert [it.score.earned["technologies"] for it in table.seats] == [3, 3]
