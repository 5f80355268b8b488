import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import goods
from tests.games.ti4.stories import attack
from tests.games.ti4.table import covers, imperium, ruling, seat


def muaat(**more):
    return seat("muaat", **more)


@covers("star_forge")
@pytest.mark.parametrize(("unit", "number"), [("destroyer", 1), ("fighter", 2)])
def test_star_forge_adds_to_a_war_sun(unit, number):
    t = imperium(muaat(units={"46": "war_sun"}))
    t.muaat.does("use:star_forge", "system:46", f"unit_type:{unit}")
    assert (t.muaat.at("46"), t.muaat.player.pools["strategy"]) == ({"war_sun": 1, unit: number}, 1)


@covers("the_inferno")
def test_the_inferno_forges_a_cruiser():
    t = imperium(muaat(units={"46": "flagship"}))
    t.muaat.does("use:the_inferno")
    assert (t.muaat.at("46"), t.muaat.player.pools["strategy"]) == ({"flagship": 1, "cruiser": 1}, 1)


@covers("gashlai_physiology", "magmus_reactor")
@pytest.mark.parametrize("technologies", [[], ["magmus_reactor"]])
def test_muaat_crosses_a_supernova_and_stops_there_with_the_reactor(technologies):
    t = imperium(muaat(units={"4": "cruiser"}, technologies=technologies))
    reach = t.muaat.view.you.reach
    assert [it.path for it in reach["21"]] == [("4", "43", "21")]
    assert ("43" in reach) == bool(technologies)


@ruling("FAC-7")
@pytest.mark.parametrize(
    ("units", "system", "built", "gained"),
    [
        ({"bereg": "space_dock"}, "35", "destroyer", 1),
        ({"quann": "space_dock", "25": "war_sun"}, "25", "destroyer", 1),
        ({"quann": "space_dock"}, "25", "war_sun", 0),
    ],
)
def test_magmus_reactor_pays_after_production_near_heat(units, system, built, gained):
    t = imperium(muaat(units=units, technologies=["magmus_reactor"], trade_goods=12))
    t.muaat.does(f"activate:{system}", f"build:{built}:{system}", "done")
    price = t.prompt.context["price"]
    assert goods(t)[0] == 12
    t.muaat.does(*["spend:trade_good"] * price)
    assert goods(t)[0] == 12 - price + gained


def test_a_rivals_war_sun_lights_the_magmus_reactor_too():
    sol = seat("sol", units={"25": "war_sun"}, technologies=["war_sun"])
    t = imperium(muaat(units={"quann": "space_dock"}, technologies=["magmus_reactor"]), sol)
    t.muaat.does("activate:25", "build:infantry:quann", "done", "exhaust:quann")
    assert goods(t)[0] == 1


@pytest.mark.parametrize("technologies", [[], ["prototype_war_sun_2"]])
def test_a_prototype_war_sun_bombards_through_a_shield(technologies):
    t = attack(
        muaat(technologies=technologies), "war_sun", seat("sol", units={"xxehan": "3 infantry, pds"}), 3, 3, 2
    )
    t.sol.does("hold")
    t.muaat.does("planet:xxehan")
    assert t.sol.at("xxehan") == {"infantry": 1, "pds": 1}


@ruling("AGE-19")
def test_the_printed_war_sun_is_no_schematic_but_loses_its_armour():
    laws = {"publicize_weapon_schematics": Law()}
    t = imperium(seat("sol", strategy=["technology"]), muaat(), laws=laws)
    t.sol.does("strategic:technology")
    assert "research:war_sun" not in t.sol.options
    t = attack(muaat(), "war_sun", seat("sol", units={"32": "cruiser"}), 1, 1, 1, 10, laws=laws)
    t.muaat.does("stay")
    assert t.muaat.at("32") == {}
