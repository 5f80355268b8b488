import pytest

from tests.games.ti4.stories import attack
from tests.games.ti4.table import covers, imperium, ruling, seat


def saar(**more):
    return seat("saar", **more)


@covers("scavenge")
@ruling("FAC-6")
def test_scavenge_pays_planet_by_planet():
    t = attack(saar(), "carrier, 2 infantry", seat("sol"))
    t.saar.does("land:infantry:xxehan", "land:infantry:dal_bootha", "done")
    assert [it["count"] for it in t.events("gained_trade_goods")] == [1, 1]


@covers("nomadic")
def test_saar_scores_without_its_home():
    t = imperium(saar(lost=["ragh"], trade_goods=5), phase="status", objectives=["negotiate_trade_routes"])
    t.saar.does("score:negotiate_trade_routes")
    assert t.saar.points == 1


@covers("son_of_ragh")
def test_the_son_of_ragh_has_four_barrage_dice():
    t = attack(saar(), "flagship", seat("sol", units={"32": "carrier, 4 fighter"}), 6, 6, 6, 5)
    assert t.sol.at("32") == {"carrier": 1, "fighter": 1}


@covers("floating_factory_1", "floating_factory_2")
@ruling("FAC-5", "PRO-3")
@pytest.mark.parametrize(
    ("technologies", "to", "room", "output"), [([], "35", 4, 5), (["floating_factory_2"], "22", 5, 7)]
)
def test_a_floating_factory_moves_carries_and_produces_outside_the_fleet_pool(technologies, to, room, output):
    units = {"11": "space_dock", "ragh": "6 infantry"}
    t = imperium(saar(units=units, technologies=technologies, pools=(3, 0, 2), planets=["bereg", "tarmann"]))
    t.saar.does(f"activate:{to}", "move:space_dock:11", *["load:infantry:ragh"] * room)
    assert t.saar.options == ("done",)
    t.saar.does("done", "done")
    assert t.saar.at(to) == {"space_dock": 1, "infantry": room}
    assert t.prompt.context["limit"] == output
    assert {
        f"build:infantry:{to}",
        "build:infantry:bereg" if to == "35" else "build:infantry:tarmann",
    } <= set(t.saar.options)


@ruling("FAC-5")
def test_a_lone_factory_dies_as_rivals_arrive_before_any_cannon_fires():
    t = attack(seat("sol"), "cruiser", saar(units={"32": "space_dock, infantry", "xxehan": "pds"}))
    assert t.saar.at("32") == {}
    assert t.saar.options == ("fire:0", "hold")


@ruling("FAC-5")
@pytest.mark.parametrize(("dice", "left"), [((10, 1), {}), ((10, 10), {"space_dock": 1})])
def test_a_factory_is_lost_with_its_escort_but_survives_a_draw(dice, left):
    t = attack(seat("sol"), "cruiser", saar(units={"32": "space_dock, cruiser"}), *dice)
    t.sol.does("stay")
    assert t.saar.at("32") == left


@ruling("FAC-5")
def test_a_factory_retreats_with_the_fleet():
    t = attack(seat("sol"), "cruiser", saar(units={"32": "space_dock, cruiser"}, planets=["bereg"]), 1, 1)
    t.saar.does("retreat")
    assert t.saar.at("35") == {"space_dock": 1, "cruiser": 1}


@ruling("FAC-5")
def test_construction_launches_a_factory_over_a_planet():
    t = imperium(saar(strategy=["construction"], planets=["bereg"]))
    t.saar.does("strategic:construction", "build:space_dock:bereg")
    assert t.saar.player.units == {"35": {"space_dock": 1}}


def test_warfare_runs_one_factory_at_home():
    t = imperium(seat("sol", strategy=["warfare"]), saar(units={"11": "2 space_dock"}))
    t.sol.does("strategic:warfare", "tactic:3", "fleet:3")
    t.saar.does("follow")
    assert t.prompt.context["limit"] == 5


@covers("chaos_mapping")
@ruling("FAC-6")
def test_chaos_mapping_buys_a_unit_each_turn_and_closes_an_asteroid_field():
    t = imperium(saar(units={"44": "space_dock, cruiser"}, technologies=["chaos_mapping"]), seat("sol"))
    t.saar.does("use:chaos_mapping", "system:44", "build:cruiser:44")
    assert t.saar.options == ("done",)
    t.saar.does("done", "exhaust:ragh", "pass")
    assert t.saar.at("44") == {"space_dock": 1, "cruiser": 2}
    assert ("activate:44" in t.sol.options, "activate:45" in t.sol.options) == (False, True)
