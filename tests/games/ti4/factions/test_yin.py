from tests.games.ti4.stories import attack, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def yin(**more):
    return seat("yin", **more)


@covers("indoctrination")
@ruling("FAC-26")
def test_converting_the_last_defender_ends_the_combat():
    t = attack(
        yin(), "carrier, infantry", seat("sol", units={"xxehan": "infantry"}, technologies=["spec_ops_2"])
    )
    t.yin.does("land:infantry:xxehan", "done", "use:indoctrination", "exhaust:darien")
    assert (t.yin.at("xxehan"), rolls(t, "combat"), t.sol.player.reviving) == ({"infantry": 2}, [], 0)
    assert "xxehan" in t.yin.player.planets


def test_indoctrination_is_once_a_combat():
    t = attack(
        yin(trade_goods=9),
        "carrier, infantry",
        seat("sol", units={"xxehan": "2 infantry"}),
        1,
        1,
        1,
        10,
        1,
        1,
    )
    t.yin.does("land:infantry:xxehan", "done", "use:indoctrination", "exhaust:darien")
    assert (len(t.events("used")), t.yin.at("xxehan")) == (1, {"infantry": 2})


@covers("devotion")
@ruling("FAC-26", "ERR-9")
def test_devotion_rams_a_ship_of_yins_choice_in_the_active_system():
    sol = seat("sol", units={"32": "carrier, fighter", "46": "cruiser"})
    t = attack(yin(units={"47": "destroyer"}), "cruiser, carrier", sol, 1, 1, 1, 1)
    t.yin.does("stay", "use:devotion")
    assert t.yin.options == ("unit:cruiser:32:0",)
    t.yin.does("unit:cruiser:32:0")
    assert t.yin.options == ("unit:carrier:32:1", "unit:fighter:32:1")
    t.yin.does("unit:carrier:32:1")
    assert (t.yin.at("32"), t.sol.at("32")) == ({"carrier": 1}, {"fighter": 1})


@covers("impulse_core")
@ruling("FAC-26")
def test_the_opponent_gives_a_large_ship_to_the_impulse_core():
    t = attack(
        yin(technologies=["impulse_core"]),
        "cruiser, carrier",
        seat("sol", units={"32": "carrier, cruiser, fighter"}),
    )
    t.yin.does("use:impulse_core", "unit:cruiser:32:0")
    assert t.sol.options == ("lose:carrier", "lose:cruiser")


@covers("van_hauge")
@ruling("FAC-26")
def test_the_van_hauge_takes_every_ship_with_it():
    saar = seat("saar", units={"32": "3 dreadnought, space_dock, infantry"})
    t = attack(yin(), "damaged_flagship, carrier", saar, 1, 1, 1, 10, 1, 1)
    t.yin.does("stay", "lose:damaged_flagship")
    assert (t.yin.at("32"), t.saar.at("32")) == ({}, {"space_dock": 1, "infantry": 1})
    assert t.events("combat_over")[0]["seat"] is None


@covers("yin_spinner")
def test_yin_spinner_adds_an_infantry_to_each_production():
    t = imperium(yin(units={"darien": "space_dock"}, technologies=["yin_spinner"]))
    t.yin.does("activate:3", "build:destroyer:3", "done", "exhaust:darien")
    assert t.yin.at("darien") == {"space_dock": 1, "infantry": 1}
