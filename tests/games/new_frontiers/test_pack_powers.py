"""Powers that no stand-in has, and that a pack can compose."""

from contextlib import suppress
from random import Random

import pytest

import starhall
from starhall.bots.registry import bots_of
from starhall.games.new_frontiers import RULES
from starhall.games.new_frontiers.catalogue import catalogue
from starhall.games.new_frontiers.components.pack import FORMAT
from starhall.games.new_frontiers.components.powers import Power
from starhall.kernel.language import phrasebook
from starhall.kernel.packs.reading import read_pack
from starhall.kernel.packs.records import Pack, PackFormat
from starhall.lab.matches import play_match
from tests.games.new_frontiers.table import frontiers, own_pack, pack_with, playing, seat
from tests.suite.checks import check_game

USE = "power:public_works:0"


def using(power, *tiles, **held):
    pack = pack_with(public_works={"powers": [power]})
    action = "trade_consume" if power["action"] in ("trade", "consume") else power["action"]
    return playing(action, "public_works", *tiles, pack=pack, **held)


def test_a_good_can_pay_for_a_discount():
    power = {"action": "develop", "cost": {"goods": ["rare"]}, "effect": {"discount": 3}}
    me = using(power, "comet_zone", goods=["comet_zone"], credits=1)
    assert me.own.developments["drop_ships"].boosts == ("public_works:0",)
    assert (me.chooses(USE, "develop:drop_ships").credits, me.goods) == (0, ())


def test_a_tile_can_be_given_up_for_military():
    me = using(
        {"action": "settle", "cost": {"discard": True}, "effect": {"military": 5}}, explored=["rebel_outpost"]
    )
    me.chooses(USE, "conquer:rebel_outpost")
    assert (me.colonies, me.developments) == (("rebel_outpost",), ())


@pytest.mark.parametrize(("answer", "credits", "chips"), [(USE, 1, 3), ("pass", 5, 1)])
def test_credits_can_buy_points(answer, credits, chips):
    power = {"action": "consume", "cost": {"credits": 2}, "effect": {"vp": 1}, "times": 3, "optional": True}
    me = using(power, credits=5).chooses(answer)
    assert (me.credits, me.chips) == (credits, chips)


def test_a_colonist_that_pays_goes_back_to_the_pool():
    me = using({"action": "produce", "cost": {"colonists": 1}, "effect": {"credits": 3}}, colonists=2)
    assert (me.credits, me.colonists, me.table.view.colonists) == (3, 1, 35)


@pytest.mark.parametrize(
    ("tiles", "credits"), [([], 0), (["space_marines"], 2), (["space_marines", "drop_ships"], 0)]
)
def test_a_condition_switches_a_power(tiles, credits):
    condition = {"of": "military", "at_least": 1, "at_most": 4}
    assert (
        using({"action": "produce", "condition": condition, "effect": {"credits": 2}}, *tiles).credits
        == credits
    )


@pytest.mark.parametrize(("world", "chips"), [("gem_world", 0), ("volcanic_world", 2)])
def test_a_trigger_can_have_a_target(world, chips):
    power = {"action": "settle", "when": "settled", "target": {"kind": "rare"}, "effect": {"vp": 2}}
    assert using(power, explored=[world], credits=2).chooses(f"settle:{world}").chips == chips


def test_a_colony_given_up_in_explore_goes_to_the_bag_and_is_not_on_offer():
    power = {"action": "explore", "cost": {"discard": True}, "effect": {"vp": 2}}
    table = frontiers(seat(), seat("gem_world"), pack=pack_with(gem_world={"powers": [power]}))
    table.select("explore")
    for chair in table.seats:
        chair.chooses(chair.prompt.options[0])
    assert (table.rival.colonies, table.rival.chips, table.view.bag) == ((), 2, 60 - 7)
    assert len(table.me.options) == len(table.view.offer) == 5


@pytest.mark.parametrize("counting", [{"per": {"of": "goods"}}, {"condition": {"of": "goods", "at_most": 1}}])
def test_a_trade_power_does_not_count_the_good_sold(counting):
    worlds = ["gem_world", "artist_settlement"]
    me = using({"action": "trade", "effect": {"credits": 1, "vp": 1}, **counting}, *worlds, goods=worlds)
    assert me.prompt.context["prices"]["gem_world"] == 1 + 1
    assert (me.chooses("sell:gem_world").credits, me.chips) == (1 + 1, 1 + 1)


@pytest.mark.parametrize("order", [1, -1])
def test_the_narrower_of_two_further_settles_is_spent_first(order):
    general = {"action": "settle", "effect": {"second_settle": True}}
    pack = pack_with(public_works={"powers": [general | {"target": {"kind": "rare"}}, general][::order]})
    worlds = ["gem_world", "volcanic_world", "spice_world"]
    me = playing("settle", "public_works", explored=worlds, credits=9, colonists=4, pack=pack)
    assert me.chooses(*(f"settle:{it}" for it in worlds)).colonies == tuple(worlds)


@pytest.mark.parametrize("order", [1, -1])
def test_a_swap_that_two_powers_allow_is_listed_once_and_spends_the_narrower(order):
    powers = [{"action": "settle", "effect": {"upgrade": {"most": most}}} for most in (0, 3)]
    pack = pack_with(public_works={"powers": powers[::order]})
    worlds = ["spice_world", "galactic_news_hub"]
    me = playing("settle", "public_works", "gem_world", "artist_settlement", explored=worlds, pack=pack)
    assert sorted(way.option for way in me.own.worlds["spice_world"].ways) == [
        "upgrade:artist_settlement:spice_world",
        "upgrade:gem_world:spice_world",
    ]
    me.chooses("upgrade:gem_world:spice_world", "upgrade:artist_settlement:galactic_news_hub")
    assert me.colonies == tuple(worlds)


def test_a_keyword_or_a_guessed_field_written_twice_counts_once():
    twice = {"keywords": ["rebel", "rebel"], "reconstructed": ["vp", "vp"]}
    tile = catalogue(read_pack(FORMAT, pack_with(rebel_base=twice)).text).tiles["rebel_base"]
    assert (tile.keywords, tile.reconstructed) == (("rebel",), ("vp",))


def test_a_power_that_waits_for_a_gray_world_to_produce_gets_a_warning():
    power = {"action": "produce", "when": "produced_here", "effect": {"vp": 1}}
    [warning] = read_pack(FORMAT, pack_with(rebel_base={"powers": [power]})).warnings
    assert phrasebook("en")(warning.key, **warning.args) == (
        "Pack, rebel_base, powers.1.when: a gray world never produces, so this power never acts."
    )


def test_a_tile_that_is_out_of_play_keeps_its_text_and_is_never_dealt():
    out = {"out_of_play": True, "text": "Swap two discs."}
    pack = pack_with(gem_world=out, drop_ships=out, survey_team=out, old_earth=out)
    for seed in range(12):
        view = starhall.new_game("new_frontiers", 5, seed, pack=pack, first_game=True).view(None)
        assert (view.bag, len(view.market), "galactic_salon" in view.market) == (59, 23, True)
        assert "old_earth" not in [player.home for player in view.players]
    notes = catalogue(read_pack(FORMAT, pack).text).help["en"]["gem_world"].notes
    assert notes == ("This tile is out of play: its powers cannot be expressed yet.", "Swap two discs.")


class OnePower(Pack, frozen=True, kw_only=True):
    power: Power


ONE_POWER = PackFormat("test", OnePower, "")


def any_power(random):
    """Drawn from all that the format has, until the checker takes one."""
    pick = random.choice
    matches = [
        {"kind": "rare"},
        {"not_kind": "alien"},
        {"keyword": "rebel"},
        {"size": "small", "max_cost": 3},
    ]
    matches += [
        {"military": False, "goods": "none"},
        {"has_power": "trade", "min_cost": 1},
        {"goods": "windfall"},
    ]
    counted = [
        "goods",
        "produced",
        "produced_kinds",
        "consumed",
        "military",
        "vp_chips",
        "colonists",
        "explored",
    ]
    effects = [{"credits": 2}, {"vp": 1}, {"colonists": 1}, {"worlds": 1, "credits": 1}, {"windfall": "any"}]
    effects += [
        {"windfall": "rare", "vp": 1},
        {"sale": True},
        {"discount": 2},
        {"discount": -1},
        {"military": 2},
    ]
    effects += [
        {"military": 1, "discount": 1},
        {"pay_military": True},
        {"second_settle": True},
        {"replace": True},
    ]
    effects += [{"upgrade": {"least": -2, "most": 4}}]
    costs = [
        {"goods": ["any"]},
        {"goods": ["rare", "any"], "distinct": True},
        {"credits": 1},
        {"colonists": 1},
    ]
    effect = pick(effects)
    while True:
        count = pick([{"of": pick(counted)}, {"match": pick(matches), "every": 2}, {"plus": pick(matches)}])
        extras = {
            "when": pick(["developed", "settled", "produced_here", "end"]),
            "target": pick(matches),
            "condition": count | pick([{"at_least": 1}, {"at_most": 2}, {"most": True}]),
            "cost": pick([*costs, {"discard": True}]),
            "per": count,
            "times": 2,
            "optional": True,
        }
        power = {
            "action": pick(["explore", "develop", "settle", "produce", "trade", "consume"]),
            "effect": effect,
        }
        power |= {key: value for key, value in extras.items() if random.random() < 0.35}
        with suppress(starhall.SetupError):
            read_pack(ONE_POWER, {"game": "test", "power": power})
            return power


def any_pack(seed):
    random, pack = Random(seed), own_pack()
    for tile in (*pack["home_colonies"], *pack["worlds"], *pack["developments"]):
        powers = [any_power(random) for _ in range(2)]
        for_worlds = [it for it in powers if it.get("when") == "produced_here" or "replace" in it["effect"]]
        tile["powers"] = [it for it in powers if "stack" not in tile or it not in for_worlds]
        tile["cost"] //= 2
        if "goods" in tile and random.random() < 0.2:
            tile["kind"] = "any"
    return pack


@pytest.mark.parametrize("seed", range(3))
def test_a_pack_of_random_powers_passes_the_suite_and_has_help_and_bots(seed):
    text = read_pack(FORMAT, any_pack(seed)).text
    options = {"pack": text, "goals": seed % 2 == 0, "max_rounds": 10}
    assert check_game(RULES, 2 + seed % 4, options, seed).over
    bots = [bots_of("new_frontiers")[name] for name in ("random", "easy", "normal")]
    assert play_match("new_frontiers", bots, seed, options).result.winners
    for about in (it for language in catalogue(text).help.values() for it in language.values()):
        assert not any("_" in line or "none" in line or "  " in line for line in about.powers)
