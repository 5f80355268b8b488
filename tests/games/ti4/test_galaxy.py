"""Seating, building the galaxy and map strings."""

import random
from collections import Counter

import pytest

import starhall
from starhall import SetupError
from starhall.games.ti4.components.box import PRESETS, SYSTEMS
from tests.games.ti4.table import imperium, ruling, seat

FINAL = (
    "34 41 27 44 36 45 48 24 38 25 46 19 37 21 50 26 31 22 0 39 32 0 47 28 0 43 33 0 40 30 0 42 29 0 49 35"
)
THREE = PRESETS[3].tiles


def with_entry(position, entry, tiles=FINAL):
    entries = tiles.split()
    entries[position - 1] = entry
    return " ".join(entries)


def built(players, seed=1):
    """The game, and each tile laid as (seat, tile, position)."""
    game, choice, laid = (
        starhall.new_game("ti4", players, seed=seed, map="build"),
        random.Random(seed).choice,
        [],
    )
    while (prompt := game.prompts()[0]).kind == "lay_tile":
        option = choice(prompt.options)
        game.apply(prompt.seat, option)
        laid.append((prompt.seat, option.split(":")[1], int(option.split(":")[2])))
    return game, laid


def test_factions_are_named_chosen_from_the_speaker_or_dealt():
    game = starhall.new_game("ti4", 4, seed=3, factions=["choose", "nekro", "random", "choose"])
    speaker, wishes = game.view(None).speaker, iter(["creuss", "saar"])
    choosers = sorted([0, 3], key=lambda it: (it - speaker) % 4)
    for chooser in choosers:
        [prompt] = game.prompts()
        assert (prompt.seat, "faction:nekro" in prompt.options) == (chooser, False)
        game = starhall.load(game.save())
        game.apply(chooser, f"faction:{next(wishes)}")
    factions = [it.faction for it in game.view(None).players]
    assert ([factions[it] for it in choosers], factions[1], len({*factions} - {""})) == (
        ["creuss", "saar"],
        "nekro",
        4,
    )


def test_all_seventeen_factions_are_dealt_but_only_six_in_the_first_game():
    def dealt(**options):
        games = [starhall.new_game("ti4", 6, seed=seed, **options) for seed in range(20)]
        return {player.faction for game in games for player in game.view(None).players}

    assert (len(dealt()), len(dealt(first_game=True))) == (17, 6)


@ruling("SET-9")
def test_the_long_game_is_won_on_fourteen():
    def after_imperial(points):
        t = imperium(seat("sol", points=points, strategy=["imperial"], planets=["mecatol_rex"]), points=14)
        t.sol.does("strategic:imperial")
        return t.game.over

    assert (after_imperial(9), after_imperial(13)) == (False, True)


@ruling("SET-3")
@pytest.mark.parametrize(("players", "blue", "red"), [(3, 6, 2), (4, 5, 3), (5, 4, 2), (6, 3, 2)])
def test_tiles_are_dealt_in_secret(players, blue, red):
    game = starhall.new_game("ti4", players, seed=1, map="build")
    assert all(it.tiles == {"blue": blue, "red": red} for it in game.view(None).players)
    tiles = game.view(0).you.tiles
    assert Counter(SYSTEMS[it].back for it in tiles) == {"blue": blue, "red": red}
    assert game.determinize(0, 1).view(0).you.tiles == tiles
    assert game.determinize(1, 1).view(0).you.tiles != tiles


@ruling("SET-3", "SET-4")
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_tiles_are_laid_in_snake_order_after_the_speakers_extra_one(players):
    game, laid = built(players)
    speaker = game.view(None).speaker
    if players == 5:
        (first, tile, position), *laid = laid
        assert (first, SYSTEMS[tile].back, position <= 6) == (speaker, "red", True)
    order = [(it - speaker) % players for it, _, _ in laid]
    assert order[: 2 * players + 2] == [*range(players), *reversed(range(players)), 0, 1]


def test_everyone_sees_the_speakers_extra_tile():
    game = starhall.new_game("ti4", 5, seed=1, map="build")
    assert (game.view(None).drawn_tile,) == game.prompts()[0].context["tiles"]


@ruling("SET-5", "SET-6", "SET-7")
@pytest.mark.parametrize(
    ("players", "homes", "holes", "goods"),
    [
        (3, [3, 9, 15], [0, 1, 5, 6, 7, 11, 12, 13, 17], [0] * 3),
        (4, [4, 8, 13, 17], [], [0] * 4),
        (5, [2, 6, 9, 12, 16], [], [0, 2, 4, 2, 0]),
        (6, [0, 3, 6, 9, 12, 15], [], [0] * 6),
    ],
)
def test_rings_fill_in_turn_around_the_homes(players, homes, holes, goods):
    game, laid = built(players)
    rings = [(position > 6) + (position > 18) for _, _, position in laid]
    assert rings == sorted(rings)
    outer = game.view(None).map_string.split()[18:]
    assert [at for at, it in enumerate(outer) if it == "0"] == homes
    assert [at for at, it in enumerate(outer) if it == "-1"] == holes
    assert [it.trade_goods for it in game.view(None).players] == goods


@ruling("SET-5")
def test_anomalies_and_like_wormholes_touch_only_when_nothing_else_can_be_laid():
    game = starhall.new_game("ti4", 6, seed=1, map="build")
    state, [prompt] = game._machine.state, game.prompts()
    state.galaxy = (state.galaxy[0], "43", None, "39", None, *state.galaxy[5:])

    def placements(*tiles):
        state.secrets[prompt.seat].tiles = tiles
        game._machine.resume()
        return {it.removeprefix("lay:") for it in game.prompts()[0].options}

    assert placements("44") == {"44:4", "44:5"}
    assert placements("26") == {"26:5", "26:6"}
    assert placements("25") == {"25:2", "25:4", "25:5", "25:6"}
    state.galaxy = (*state.galaxy[:4], "19", "20", *state.galaxy[6:])
    assert placements("44", "46") == {"46:2", "46:6"}
    assert placements("44") == {"44:2", "44:6"}


@pytest.mark.parametrize(
    "pasted",
    [
        FINAL,
        FINAL.replace(" ", ","),
        FINAL.replace(" ", ", ") + ",",
        "\ufeff  " + FINAL.replace(" 0 ", " 0\r\n") + "\n",
        FINAL.replace(" ", "\t"),
        FINAL.replace(" ", "\xa0"),
        f"18 {FINAL}",
        f"{{18}} {FINAL}",
        f"[{FINAL.replace(' ', ',')}]",
        f'"{FINAL}"',
        f"\u201e{FINAL}\u201d",
        f"```\n{FINAL}\n```",
        FINAL + " 0" * 24,
    ],
)
def test_a_map_string_is_read_as_people_paste_it_and_written_back(pasted):
    view = starhall.new_game("ti4", 6, seed=1, map=pasted).view(None)
    assert view.map_string == FINAL
    assert view.galaxy[:3] == ("18", "34", "41")


@pytest.mark.parametrize(
    ("players", "pasted"),
    [
        (4, PRESETS[4].tiles.removesuffix(" 0")),
        (5, "18 " + PRESETS[5].tiles.removesuffix(" 0")),
        (3, THREE.replace("-1", "0")),
        (3, THREE.replace("-1", "0").removesuffix(" 0")),
        (3, THREE.removesuffix(" -1")),
        (3, THREE.replace("-", "\N{MINUS SIGN}")),
    ],
)
def test_zeros_may_be_dropped_from_the_end_or_stand_for_holes(players, pasted):
    assert starhall.new_game("ti4", players, map=pasted).view(None).map_string == PRESETS[players].tiles


def test_a_built_galaxy_can_be_played_again():
    first = built(5)[0].view(None)
    again = starhall.new_game(
        "ti4", 5, map=first.map_string, factions=[it.faction for it in first.players]
    ).view(None)
    assert again.galaxy == first.galaxy
    assert [it.trade_goods for it in again.players] == [0, 2, 4, 2, 0]


def test_a_home_systems_own_number_seats_its_faction_unless_factions_are_named():
    named = with_entry(22, "17", with_entry(19, "1"))
    assert [it.faction for it in starhall.new_game("ti4", 6, map=named).view(None).players[:2]] == [
        "sol",
        "creuss",
    ]
    game = starhall.new_game("ti4", 6, map=named, factions=["yin", *["random"] * 5])
    assert game.view(None).galaxy[19] == "3"


@pytest.mark.parametrize(
    ("pasted", "told"),
    [
        (with_entry(5, "72"), "Position 5: tile '72' is from an expansion"),
        (with_entry(7, "85A0"), "Position 7: tile '85A0' is from an expansion"),
        (with_entry(9, "34"), "Position 9: tile 34 is at position 1 already"),
        (with_entry(9, "18"), "Position 9: tile 18 is at position 0 already"),
        (with_entry(3, "Lodor"), "Position 3: 'Lodor' is not a tile number"),
        (FINAL.removesuffix(" 49 35"), "Position 35 is missing"),
        (" ".join(FINAL.split()[:18]), "Position 19 is missing"),
        (f"{FINAL} 20", "Position 37 is beyond the galaxy"),
        (f"{{25}} {FINAL}", "centre .* must be Mecatol Rex"),
        (with_entry(19, "20"), r"5 home positions \(22, 25, 28, 31, 34\), but there are 6 players"),
        ("", 'not "preset", "build" or a list'),
        ("bild", 'not "preset", "build" or a list'),
        ("19 " * 1000, "longer than 2,?000 characters"),
    ],
)
def test_a_faulty_map_string_is_refused_with_the_position(pasted, told):
    with pytest.raises(SetupError, match=told):
        starhall.new_game("ti4", 6, map=pasted)


def test_every_mistake_is_told_at_once():
    with pytest.raises(SetupError) as refusal:
        starhall.new_game("ti4", 6, map=with_entry(2, "60", with_entry(9, "34")), factions=["sol"])
    assert len(str(refusal.value).splitlines()) == 3
