from tests.games.ti4.table import imperium, ruling, seat

GOOD = "spend:trade_good"


def at_the_docks(units, *others, **more):
    t = imperium(seat("sol", units=units, trade_goods=20, **more), *others)
    t.sol.does("activate:35")
    if t.prompt.kind == "move":
        t.sol.does("done")
    return t


@ruling("PRO-1", "PRO-3")
def test_docks_pool_their_production_and_share_the_ground_forces():
    t = at_the_docks({"bereg": "space_dock", "lirta_iv": "space_dock"})
    t.sol.does(*["build:infantry:lirta_iv"] * 8, "build:infantry:bereg")
    assert t.sol.options == ("done",)
    t.sol.does("done", *[GOOD] * 5)
    assert (t.sol.at("lirta_iv")["infantry"], t.sol.at("bereg")["infantry"]) == (8, 1)


@ruling("PRO-2")
def test_a_fighter_and_an_infantry_cost_a_batch_each():
    t = at_the_docks({"bereg": "space_dock"}, planets=["lirta_iv"])
    assert "build:infantry:lirta_iv" not in t.sol.options
    t.sol.does("build:fighter:35", "build:infantry:bereg", "done")
    assert t.sol.prompt.context["price"] == 2


@ruling("PRO-5", "UNI-8")
def test_structures_and_an_unresearched_war_sun_are_not_for_sale():
    t = at_the_docks({"bereg": "space_dock"})
    wares = {option.split(":")[1] for option in t.sol.options[:-1]}
    assert wares == {"flagship", "dreadnought", "carrier", "cruiser", "destroyer", "fighter", "infantry"}


@ruling("PRO-6", "PL-15")
def test_a_blockaded_dock_makes_only_ground_forces():
    t = at_the_docks({"bereg": "space_dock"}, seat("hacan", units={"35": "destroyer"}))
    assert t.sol.options == ("build:infantry:bereg", "done")


@ruling("UNI-2", "UNI-3")
def test_with_no_miniature_left_one_is_lifted_from_an_unlocked_system_and_arrives_whole():
    units = {"bereg": "space_dock", "1": "damaged_flagship"}
    assert "build:flagship:35" not in at_the_docks(units, tokens=["1"]).sol.options
    t = at_the_docks(units)
    t.sol.does("build:flagship:35")
    assert "build:flagship:35" not in t.sol.options
    t.sol.does("done", *[GOOD] * 8, "lift:damaged_flagship:1")
    assert (t.sol.at("1"), t.sol.at("35")) == ({}, {"flagship": 1})


@ruling("UNI-2")
def test_the_plastic_limits():
    t = at_the_docks({"bereg": "space_dock"}, technologies=["war_sun"])
    stock = {unit: price.stock for unit, price in t.sol.prompt.context["prices"].items()}
    ships = {"flagship": 1, "war_sun": 2, "dreadnought": 5, "carrier": 4, "cruiser": 8, "destroyer": 8}
    assert stock == {**ships, "fighter": None, "infantry": None}


@ruling("CAP-6")
def test_building_past_the_fleet_pool_is_legal_and_then_trimmed():
    t = at_the_docks({"bereg": "space_dock", "35": "3 destroyer"})
    t.sol.does("build:cruiser:35", "done", GOOD, GOOD, "lose:destroyer")
    assert t.sol.at("35") == {"cruiser": 1, "destroyer": 2}


def test_a_gift_in_mid_payment_reopens_a_basket_that_can_no_longer_be_paid():
    t = imperium(seat("sol", units={"jord": "space_dock"}, trade_goods=4), seat("hacan"))
    t.sol.does(
        "activate:1", "build:flagship:1", "done", "exhaust:jord", "draft:1", "give:trade_good", "offer"
    )
    t.hacan.does("accept:0")
    assert (t.sol.prompt.kind, "build:flagship:1" in t.sol.options) == ("produce", False)
    assert "jord" not in t.sol.player.exhausted
