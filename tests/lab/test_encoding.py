"""Actions and observations: fixed, whole, and free of secrets."""

import ast
import pickle
from functools import cache
from importlib.resources import files
from pathlib import Path
from random import Random

import numpy as np
import pytest
import yaml
from msgspec import Struct
from msgspec.structs import replace

import starhall
from starhall import Prompt, SetupError, StarhallError
from starhall.kernel.encoding import Names
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules, game_ids
from starhall.lab import encoding_of, pettingzoo_env
from starhall.lab.layout import Layout
from tests.games.ti4.table import imperium, seat
from tests.lab.encoded import check_options, check_whole, encoding_in
from tests.suite.checks import every_setting
from tests.suite.movers import BotMover, RandomMover

PINNED = {
    # A row is never edited. A change of digest needs a new version, and a new row.
    ("new_frontiers", 1): "fef4c7c66a8a7197",
    ("rftg", 1): "0c4dd764877d3674",
    ("ti4", 1): "ed15b23a78d4905a",
    ("transgalactica", 1): "2a5982c27b31bfbf",
}
SETTINGS = [
    ("rftg", 2, {"advanced": True, "edition": 2}, 5),
    ("rftg", 4, {"first_game": True}, 9),
    ("new_frontiers", 5, {"goals": True}, 13),
    ("transgalactica", 5, {"max_rounds": 3}, 13),
    ("ti4", 6, {"map": "build", "factions": ["choose"] * 6, "max_rounds": 2}, 23),
]
"""With how often a position is decoded and redealt."""

each_game = pytest.mark.parametrize("game", game_ids())


def play_and_check(game, players, options, every, seed=1, bots=None):
    machine, _ = Machine.start(find_rules(game), players, seed, options)
    random = Random(seed)
    mover = BotMover(game, bots, players, seed) if bots else RandomMover(random)
    encoding, kinds, moves, redealt = encoding_in(machine), set(), 0, 0
    while not machine.over:
        check_options(machine)
        prompt = machine.prompts()[0]
        if moves % every == 0 or prompt.kind not in kinds:
            viewer = random.choice([*range(players), None]) if prompt.kind in kinds else prompt.seat
            array, sample = check_whole(machine, viewer), machine.determinize(viewer, moves)
            assert np.array_equal(check_whole(sample, viewer, decode=False), array)
            rival = ((viewer or 0) + 1) % players
            redealt += not np.array_equal(*(encoding.observe(it.view(rival)) for it in (machine, sample)))
        kinds.add(prompt.kind)
        machine.apply(*mover(machine))
        moves += 1
    check_whole(machine, 0)
    return redealt


@each_game
def test_no_action_or_cell_changes_without_its_version(game):
    encoding = encoding_of(game)
    assert encoding.digest == PINNED[game, encoding.version]
    manual = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
    assert f"| `{game}` | {encoding.version} | {len(encoding.actions):,} | {encoding.size:,} |" in manual


@pytest.mark.parametrize(("game", "players", "options", "every"), SETTINGS)
def test_an_observation_is_the_whole_view_and_a_redeal_leaves_it_alone(game, players, options, every):
    redealt = play_and_check(game, players, options, every)
    assert redealt, "the redeals must have changed what a rival observes"


@pytest.mark.long
@pytest.mark.parametrize("bots", [None, "normal"])
@each_game
def test_so_it_is_in_whole_games(game, bots):
    settings = every_setting(find_rules(game))
    for seed, (players, options) in enumerate(Random(bots).sample(settings, 2 if game == "ti4" else 4)):
        play_and_check(game, players, options, 17, seed, bots)


@cache
def calls_in(game):
    paths = Path(str(files(find_rules(game).package))).rglob("*.py")
    nodes = (it for path in paths for it in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    return [it for it in nodes if isinstance(it, ast.Call)]


def literals(game, places):
    """The strings that the rules pass to these functions, each at its place among the arguments."""
    calls = ((it.args, places.get(ast.unparse(it.func))) for it in calls_in(game))
    passed = (args[place] for args, place in calls if place is not None and place < len(args))
    return {it.value for it in passed if isinstance(it, ast.Constant)}


@each_game
def test_every_kind_of_prompt_in_the_rules_has_a_cell(game):
    asking = {f"flow.{it}": 1 for it in ("ask", "ask_openly", "ask_unseen", "pick")}
    kinds = literals(game, {**asking, "flow.window": 0, "offer": 2})
    known = set(encoding_of(game).fields["prompt.kind"].axes[0])
    assert len(kinds) > len(known) / 2
    assert kinds <= known


def test_every_effect_and_reason_in_twilight_imperium_has_a_code():
    places = {
        "last": 1,
        "gain_points": 1,
        "discard_cards": 2,
        "ask_dice": 2,
        "choose_losses": 4,
        "ask_payment": 5,
    }
    sources = literals("ti4", places)
    assert len(sources) > 40
    assert sources <= set(encoding_of("ti4").fields["effects.source"].codes)


@each_game
def test_the_fields_tile_the_array_and_name_every_cell(game):
    encoding, end = encoding_of(game), 0
    for field in encoding.fields.values():
        assert field.slice.start == end
        assert field.shape == tuple(len(set(labels)) for labels in field.axes)
        end += int(np.prod(field.shape))
        assert field.slice.stop == end
    assert end == encoding.size
    assert len(set(encoding.actions)) == len(encoding.actions)
    assert pickle.loads(pickle.dumps(encoding)) is encoding


@each_game
def test_players_and_options_change_nothing(game):
    for players, options in every_setting(find_rules(game))[::7]:
        machine, _ = Machine.start(find_rules(game), players, 1, options)
        assert encoding_in(machine) is encoding_of(game)


def test_a_field_can_be_read_by_its_name():
    game, encoding = starhall.new_game("rftg", 3, seed=1), encoding_of("rftg")
    view = game.view(1)
    array = encoding.observe(view, game.prompts()[1])

    def read(name):
        field = encoding.fields[name]
        return array[field.slice].reshape(field.shape), field

    hand, field = read("me.hand")
    assert [card for card, count in zip(field.axes[0], hand, strict=True) for _ in range(int(count))] == [
        *view.me.hand
    ]
    order, field = read("players.tableau.order")
    assert [field.codes[int(it)] for it in order[:, 0]] == [*(it.tableau[0] for it in view.players), ""]
    assert read("me.seat")[0].tolist() == [0, 1, 0, 0]
    assert (read("players.length")[0], read("prompt.left")[0]) == (3, 2)


def pack_of(game):
    return yaml.load(find_rules(game).options_type.pack_format().export(), yaml.CSafeLoader)


def test_a_pack_with_other_figures_keeps_the_encoding_and_one_with_other_tiles_has_its_own():
    pack, own = pack_of("new_frontiers"), encoding_of("new_frontiers")
    pack["worlds"].reverse()
    pack["worlds"][0]["vp"] = 9
    assert encoding_of("new_frontiers", pack=pack).digest == own.digest
    pack["worlds"].append({"id": "my_moon", "name": "My Moon", "cost": 1})
    other = encoding_of("new_frontiers", pack=pack)
    assert (other.version, "settle:my_moon" in other.actions) == (own.version, True)
    assert other.digest != own.digest
    play_and_check("new_frontiers", 2, {"pack": pack, "max_rounds": 3}, 20)
    with pytest.raises(StarhallError, match="'settle:my_moon' is not an option of New Frontiers with this"):
        own.legal(["settle:my_moon"])


def test_a_pack_with_a_great_cost_pays_it_with_spare_actions():
    pack = pack_of("transgalactica")
    pack["missions"][0]["cost"] = {"ore": 20, "any": 2}
    encoding = encoding_of("transgalactica", pack=pack)
    legal = encoding.legal(["pay:22ore", "pay:21ore+1alien", "pass"])
    assert [encoding.actions[it] for it in legal] == ["spare:0", "spare:1", "pass"]
    assert "spare:0" not in encoding_of("transgalactica").actions


def test_a_bribe_past_the_named_amounts_takes_a_spare_action():
    table = imperium(
        seat("sol", hand=["bribery"], trade_goods=70), phase="agenda", agendas=["mutiny"], speaker=0
    )
    while "play:bribery" not in table.prompt.options:
        table.apply(table.prompt.seat, table.prompt.options[0])
    table.sol.does("play:bribery")
    encoding = encoding_of("ti4")
    named = {option: encoding.actions[it] for it, option in encoding.legal(table.prompt.options).items()}
    assert list(named) == [f"amount:{it}" for it in range(1, 71)]
    assert (named["amount:63"], named["amount:64"], named["amount:70"]) == ("amount:63", "spare:0", "spare:6")
    assert len(encoding.legal(f"amount:{it}" for it in range(1000))) == 64 + 512


def test_a_remark_can_be_observed_but_not_made():
    table = imperium(seat("hacan", trade_goods=1), seat("sol"))
    table.hacan.does("draft:1", "give:trade_good")
    assert "remark:" in table.hacan.asides
    assert "remark:" not in encoding_of("ti4").legal(table.hacan.asides).values()
    table.hacan.does("remark:Pokój na zawsze 🕊", "offer")
    array = check_whole(table.machine, 1)
    view, kind, context = encoding_of("ti4").decode(array)
    assert (view.offers[0].remark, kind, context) == ("Pokój na zawsze 🕊", "offer", {"seat": 0})


def test_what_has_no_room_or_no_name_is_counted_and_spills_nowhere():
    encoding, view = encoding_of("rftg"), starhall.new_game("rftg", 2, seed=1).view(0)
    long = replace(view, phases=("explore",) * 9, open_discards=("joker",))
    array = encoding.observe(long, Prompt(0, "action", (), {"mood": 1}))
    assert array[encoding.fields["left_out"].slice] == 2 + 1 + 1
    assert encoding.decode(array) == (replace(view, phases=("explore",) * 7), "action", {})


class Crate(Struct):
    label: str


@pytest.mark.parametrize(
    ("hints", "cause"),
    [
        ({}, "crate.label lacks a hint"),
        ({"label": (Names("ab"), 3)}, "crate.label has a hint too many"),
        ({"label": Names("ab"), "lid": 3}, "Crate has no field lid"),
    ],
)
def test_a_field_cannot_be_left_out_of_a_layout(hints, cause):
    with pytest.raises(TypeError, match=cause):
        Layout(2, {"Crate": hints}).add("crate", Crate)


def test_bad_input_names_its_cause():
    with pytest.raises(SetupError, match="no game 'chess'"):
        encoding_of("chess")
    with pytest.raises(SetupError, match="no option 'pack'"):
        encoding_of("rftg", pack="")
    with pytest.raises(StarhallError, match="Expected a view of Race for the Galaxy"):
        encoding_of("rftg").observe(starhall.new_game("new_frontiers", 2).view(0))
    with pytest.raises(StarhallError, match=r"of shape \(\d+,\), not \(\)"):
        encoding_of("rftg").decode(pettingzoo_env("rftg", 2).last()[0])
