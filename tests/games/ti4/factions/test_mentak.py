import pytest

from tests.games.ti4.cards import goods
from tests.games.ti4.stories import attack, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def mentak(**more):
    return seat("mentak", **more)


@covers("ambush")
@ruling("DIE-2")
def test_two_ships_ambush_with_plain_dice():
    t = attack(mentak(hand=["morale_boost"]), "cruiser, 2 destroyer", seat("sol", units={"32": "2 cruiser"}))
    t.dice(7, 8, *[1] * 4)
    t.mentak.does("play:morale_boost", "use:ambush")
    [ambush] = rolls(t, "ambush")
    assert [(it["unit"], it["bonus"]) for it in ambush["dice"]] == [("cruiser", 0), ("destroyer", 0)]
    assert t.sol.at("32") == {"cruiser": 1}


@covers("pillage")
@ruling("FAC-14")
def test_pillage_follows_each_separate_gain():
    saar = seat("saar", trade_goods=3, commodities=1)
    t = attack(saar, "carrier, 2 infantry", mentak(planets=["bereg"]))
    t.saar.does("land:infantry:xxehan", "land:infantry:dal_bootha", "done")
    t.mentak.does("use:pillage", "loot:commodity", "use:pillage", "loot:trade_good")
    assert (goods(t)[:2], t.saar.player.commodities) == ([4, 2], 0)


@ruling("FAC-14")
def test_pillage_can_hit_both_parties_to_a_transaction():
    near = {"planets": ["bereg"], "trade_goods": 3}
    t = imperium(seat("sol", trade_goods=4), seat("hacan", **near), mentak(planets=["xxehan"]))
    t.sol.does("draft:1", "give:note:ceasefire:0", "offer")
    t.hacan.does("accept:0")
    t.mentak.does(*["use:pillage", "loot:trade_good"] * 2)
    assert goods(t) == [3, 2, 2]
    assert t.sol.prompt.kind == "action"


@pytest.mark.parametrize(("planet", "held", "robbed"), [("xxehan", 0, True), ("quann", 0, False)])
def test_pillage_needs_a_neighbour(planet, held, robbed):
    t = imperium(seat("sol", strategy=["trade"], trade_goods=held), mentak(planets=[planet]))
    t.sol.does("strategic:trade")
    assert ("use:pillage" in t.mentak.options) == robbed


def test_pillage_spares_a_neighbour_with_two_trade_goods():
    t = attack(seat("saar", trade_goods=1), "carrier, infantry", mentak(planets=["bereg"]))
    t.saar.does("land:infantry:xxehan", "done")
    assert (goods(t)[0], t.prompt.kind) == (2, "action")


@covers("fourth_moon")
def test_no_rival_sustains_beside_the_fourth_moon():
    t = attack(mentak(), "flagship", seat("sol", units={"32": "dreadnought"}), 10, 1, 10)
    t.mentak.does("stay")
    assert t.mentak.options == ("sustain:flagship", "done")
    t.mentak.does("sustain:flagship")
    assert t.sol.at("32") == {}


@covers("salvage_operations")
@ruling("FAC-15")
def test_salvage_operations_buys_mentaks_own_version_of_a_wreck():
    pirates = mentak(technologies=["salvage_operations"], trade_goods=20)
    sol = seat("sol", units={"32": "damaged_flagship, damaged_war_sun"}, technologies=["war_sun"])
    t = attack(pirates, "2 dreadnought", sol, 10, 10, *[1] * 5)
    t.mentak.does("stay")
    assert t.mentak.options == ("build:flagship:32", "done")
    t.mentak.does("build:flagship:32", "done", *["spend:trade_good"] * 8)
    assert (t.mentak.at("32"), goods(t)[0]) == ({"dreadnought": 2, "flagship": 1}, 13)


@pytest.mark.parametrize(("dice", "gained"), [((1, 10), 1), ((10, 10), 0)])
def test_salvage_operations_pays_a_loser_but_not_a_draw(dice, gained):
    t = attack(
        mentak(technologies=["salvage_operations"]), "carrier", seat("sol", units={"32": "carrier"}), *dice
    )
    t.mentak.does("stay")
    assert goods(t)[0] == gained


@covers("mirror_computing")
@ruling("FAC-15")
def test_mirror_computing_doubles_trade_goods_as_money_only():
    pirates = mentak(
        technologies=["mirror_computing"],
        trade_goods=2,
        units={"bereg": "space_dock"},
        hand=["focused_research"],
    )
    t = imperium(pirates)
    assert "play:focused_research" not in t.mentak.options
    t.mentak.does("activate:35", "build:dreadnought:35", "done", "spend:trade_good", "spend:trade_good")
    assert (t.mentak.at("35"), goods(t)[0]) == ({"dreadnought": 1}, 0)
