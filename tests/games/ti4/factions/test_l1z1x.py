from tests.games.ti4.stories import attack
from tests.games.ti4.table import covers, imperium, ruling, seat


def l1z1x(**more):
    return seat("l1z1x", **more)


@covers("assimilate")
@ruling("FAC-13")
def test_an_assimilated_dock_produces_at_once():
    t = attack(l1z1x(), "carrier, infantry", seat("sol", units={"xxehan": "space_dock"}))
    t.l1z1x.does("land:infantry:xxehan", "done", "build:destroyer:32", "done", "exhaust:planet_000")
    assert (t.l1z1x.at("xxehan"), t.sol.at("xxehan")) == ({"infantry": 1, "space_dock": 1}, {})


@covers("harrow")
@ruling("FAC-13", "ERR-7")
def test_harrow_fires_even_as_the_last_attacker_dies_and_can_force_a_draw():
    t = attack(l1z1x(), "dreadnought, infantry", seat("sol", units={"xxehan": "infantry"}), 1, 1, 10, 5)
    t.l1z1x.does("planet:xxehan", "land:infantry:xxehan", "done", "use:harrow")
    assert t.events("combat_over") == [{"area": "xxehan", "seat": None, "other": None}]
    assert "xxehan" in t.sol.player.planets


@ruling("FAC-26")
def test_no_harrow_follows_a_combat_that_ended_before_its_first_round():
    t = attack(l1z1x(), "dreadnought, infantry", seat("yin", units={"xxehan": "infantry"}), 1)
    t.l1z1x.does("planet:xxehan", "land:infantry:xxehan", "done")
    t.yin.does("use:indoctrination", "exhaust:darien")
    assert (t.prompt.kind, t.yin.at("xxehan")) == ("action", {"infantry": 2})


@ruling("INV-2")
def test_a_shield_stops_harrow():
    t = attack(l1z1x(), "dreadnought, infantry", seat("sol", units={"xxehan": "infantry, pds"}), 1, 10)
    t.sol.does("hold")
    t.l1z1x.does("land:infantry:xxehan", "done")
    t.sol.does("hold")
    assert (t.events("used"), t.sol.at("xxehan")) == ([], {"infantry": 1, "pds": 1})


@covers("l1z1x_001")
def test_the_hits_of_the_flagship_and_the_dreadnoughts_go_to_large_ships():
    sol = seat("sol", units={"32": "carrier, cruiser, 3 fighter"})
    t = attack(l1z1x(), "flagship, dreadnought, cruiser", sol, 10, 1, 10, 10, *[1] * 5)
    t.l1z1x.does("stay")
    assert t.sol.at("32") == {"fighter": 2}


@covers("inheritance_systems")
@ruling("FAC-13")
def test_inheritance_systems_is_paid_apart_from_the_research():
    def following(**more):
        t = imperium(
            seat("sol", strategy=["technology"]), l1z1x(technologies=["inheritance_systems"], **more)
        )
        t.sol.does("strategic:technology", "pass")
        t.l1z1x.does("follow")
        return t

    assert "research:war_sun" not in following(trade_goods=1).l1z1x.options
    t = following(planets=["sakulag"])
    t.l1z1x.does("research:war_sun", "exhaust:inheritance_systems")
    assert t.l1z1x.options == ("exhaust:sakulag",)
    t.l1z1x.does("exhaust:sakulag", "exhaust:planet_000")
    assert {"war_sun"} <= set(t.l1z1x.player.technologies)
    assert "inheritance_systems" in t.l1z1x.player.exhausted


@covers("super_dreadnought_2")
def test_a_super_dreadnought_ii_bombards_on_four_and_shrugs_off_a_direct_hit():
    mindnet = l1z1x(technologies=["super_dreadnought_2"])
    sol = seat("sol", units={"32": "cruiser", "xxehan": "infantry"}, hand=["direct_hit"])
    t = attack(mindnet, "dreadnought", sol, 4, 10, 4)
    t.l1z1x.does("stay", "sustain:dreadnought", "planet:xxehan")
    assert (t.l1z1x.at("32"), t.sol.at("xxehan")) == ({"damaged_dreadnought": 1}, {})
