"""Space cannon, space combat, retreat and invasion."""

import pytest

from tests.games.ti4.stories import attack, keep_pools, rolls
from tests.games.ti4.table import imperium, ruling, seat


def pds_2(faction, planet, **more):
    return seat(faction, technologies=["pds_2"], units={planet: "pds"}, **more)


@ruling("CAN-1", "CAN-2", "PL-10")
def test_cannons_fire_with_no_move_from_the_active_player_clockwise():
    sol = seat("sol", units={"46": "2 cruiser"}, strategy=["leadership"])
    t = imperium(
        sol,
        pds_2("hacan", "new_albion", strategy=["imperial"]),
        pds_2("xxcha", "vefut_ii", strategy=["diplomacy"]),
    )
    t.dice(10)
    t.sol.does("activate:46")
    assert t.hacan.options == ("fire:0", "hold")
    t.hacan.does("fire:0")
    assert t.sol.at("46") == {"cruiser": 1}
    t.xxcha.does("hold")
    assert t.prompt.kind == "action"


@ruling("CAN-2", "CAN-5")
def test_the_active_player_fires_first_and_a_cleared_system_is_no_combat():
    sol = seat("sol", units={"xxehan": "pds"}, secrets=["spark_a_rebellion"])
    t = attack(sol, "cruiser", seat("hacan", units={"32": "cruiser", "dal_bootha": "pds"}), 10, 1)
    t.sol.does("fire:1")
    t.hacan.does("fire:0")
    assert (t.hacan.at("32"), t.events("combat"), t.prompt.seat) == ({}, [], 1)


@ruling("CAN-3", "CAN-4")
def test_a_deep_cannon_fires_through_a_wormhole_but_only_a_planets_own_defend_it():
    hacan = seat("hacan", technologies=["pds_2"], units={"lodor": "pds"})
    t = imperium(seat("sol", units={"47": "cruiser"}), hacan)
    t.sol.does("activate:39", "move:cruiser:47", "done")
    assert t.hacan.options == ("fire:0", "hold")

    hacan = seat(
        "hacan", technologies=["pds_2"], units={"saudor": "pds", "xxehan": "pds", "dal_bootha": "pds"}
    )
    t = attack(seat("sol"), "carrier, 2 infantry", hacan, 10)
    t.hacan.does("hold")
    t.sol.does("land:infantry:xxehan", "land:infantry:xxehan", "done")
    t.hacan.does("fire:0")
    assert (t.sol.at("xxehan"), t.hacan.at("dal_bootha")) == ({"infantry": 1}, {"pds": 1})


@ruling("SPC-1", "SPC-2")
def test_barrage_is_once_simultaneous_and_never_touches_larger_ships():
    hacan = seat("hacan", units={"32": "destroyer, dreadnought, fighter"})
    t = attack(seat("sol"), "destroyer", hacan, 10, 10, 10, 10, 1, 1, 1)
    assert (t.sol.at("32"), t.hacan.at("32")) == ({"destroyer": 1}, {"destroyer": 1, "dreadnought": 1})
    t.sol.does("stay")
    assert (t.sol.prompt.context["round"], len(rolls(t, "anti_fighter_barrage"))) == (2, 2)


@ruling("SPC-1")
def test_a_barrage_that_kills_the_last_ship_ends_the_combat():
    t = attack(
        seat("sol"), "destroyer", seat("hacan", units={"32": "fighter", "xxehan": "space_dock"}), 10, 1
    )
    assert (t.events("combat_over")[0]["seat"], rolls(t, "combat")) == (0, [])


@ruling("SPC-2", "SPC-4")
def test_damage_from_a_cannon_lasts_until_the_status_phase_and_weakens_nothing():
    t = attack(seat("sol"), "dreadnought", seat("hacan", units={"32": "cruiser", "xxehan": "pds"}), 10, 5, 1)
    t.hacan.does("fire:0")
    t.sol.does("sustain:dreadnought", "stay")
    assert (t.sol.at("32"), t.hacan.at("32")) == ({"damaged_dreadnought": 1}, {})
    for sitter in (t.hacan, t.xxcha, t.sol):
        sitter.does("pass")
    keep_pools(t)
    assert t.sol.at("32") == {"dreadnought": 1}


@ruling("DIE-3", "SPC-5")
def test_the_attacker_rolls_first_lowest_value_first_and_both_can_die():
    t = attack(seat("sol"), "carrier, cruiser", seat("hacan", units={"32": "2 cruiser"}), 7, 9, 10, 10)
    t.sol.does("stay")
    assert [die["unit"] for die in rolls(t, "combat")[0]["dice"]] == ["cruiser", "carrier"]
    assert (t.events("combat_over")[0]["seat"], t.sol.at("32"), t.hacan.at("32")) == (None, {}, {})


@ruling("DIE-1")
def test_dice_run_from_one_to_ten():
    seen = set()
    for seed in range(12):
        t = attack(seat("sol"), "carrier, 6 fighter", seat("hacan", units={"32": "carrier, 4 fighter"}))
        game = t.game.determinize(0, seed)
        seen |= {
            die["result"] for it in game.apply(0, "stay") if it.key == "rolled" for die in it.args["dice"]
        }
    assert seen == set(range(1, 11))


def retreating(units, *dice, planets=("saudor",)):
    t = attack(seat("sol"), "cruiser", seat("hacan", units=units, planets=planets), *dice)
    t.hacan.does("retreat")
    return t


@ruling("RET-1", "RET-5", "PL-7", "SPC-5")
def test_the_defender_announces_first_and_leaves_after_the_dice():
    t = retreating({"32": "2 cruiser"}, 10, 1, 1)
    assert (t.hacan.at("23"), t.hacan.player.tokens) == ({"cruiser": 1}, ("23",))
    assert t.events("combat_over")[0]["seat"] == 0
    assert [it["seat"] for it in t.events("declined") if it["what"] == "retreat"] == []


@ruling("RET-2")
def test_a_retreat_lapses_with_no_enemy_left_and_its_destination_is_chosen_on_leaving():
    t = retreating({"32": "cruiser"}, 1, 10)
    assert t.hacan.at("32") == {"cruiser": 1}
    t = retreating({"32": "cruiser"}, 1, 1, planets=["saudor", "bereg"])
    assert t.hacan.options == ("system:23", "system:35")


@ruling("RET-1", "RET-3", "ANO-4")
@pytest.mark.parametrize(
    ("tile", "technologies", "possible"),
    [("48", (), True), ("42", (), False), ("44", (), False), ("44", ("antimass_deflectors",), True)],
)
def test_a_retreat_needs_a_friendly_system_that_can_be_entered(tile, technologies, possible):
    hacan = seat(
        "hacan", technologies=technologies, units={"32": "cruiser", tile: "cruiser", "bereg": "infantry"}
    )
    t = attack(seat("sol", units={"35": "destroyer"}), "cruiser", hacan, tiles={"50": tile, tile: "50"})
    assert (t.prompt.seat == 1) == possible


@ruling("RET-3", "RET-5")
def test_a_retreat_from_a_rift_rolls_and_with_no_survivor_places_no_token():
    t = imperium(
        seat("sol", units={"1": "cruiser"}),
        seat("hacan", units={"41": "cruiser"}, planets=["saudor"]),
        tiles={"32": "41"},
    )
    t.dice(1, 1, 2)
    t.sol.does("activate:41", "move:cruiser:1", "done")
    t.hacan.does("retreat")
    assert (t.hacan.player.units, t.hacan.player.tokens) == ({}, ())


@ruling("RET-4", "PL-8")
def test_retreating_ships_load_as_they_leave_and_the_rest_in_space_is_lost():
    t = retreating({"32": "dreadnought, fighter", "xxehan": "2 infantry"}, 1, 1, 1)
    t.hacan.does("load:infantry:xxehan")
    assert t.hacan.player.units == {"23": {"dreadnought": 1, "infantry": 1}, "xxehan": {"infantry": 1}}


@ruling("RET-6", "INV-4")
def test_a_ground_combat_has_no_retreat_and_a_draw_leaves_the_planet_and_its_structures():
    hacan = seat("hacan", units={"xxehan": "infantry, space_dock"}, planets=["saudor"])
    t = attack(seat("sol"), "carrier, infantry", hacan, 1, 1, 10, 10)
    t.sol.does("land:infantry:xxehan", "done")
    assert ("xxehan" in t.hacan.player.planets, t.hacan.at("xxehan")) == (True, {"space_dock": 1})


@ruling("INV-1", "CAN-5")
def test_every_bomber_is_aimed_before_any_rolls_and_spare_hits_are_lost():
    hacan = seat("hacan", units={"xxehan": "infantry", "dal_bootha": "infantry"})
    t = attack(seat("sol", technologies=["war_sun"]), "war_sun, dreadnought", hacan, 10, 10, 10, 1)
    t.sol.does("planet:xxehan")
    assert (t.events("rolled"), "hold" in t.sol.options) == ([], False)
    t.sol.does("planet:dal_bootha")
    assert (t.hacan.player.units, t.events("combat")) == ({"dal_bootha": {"infantry": 1}}, [])
    assert "xxehan" in t.hacan.player.planets


@ruling("INV-2")
@pytest.mark.parametrize(("ships", "targets"), [("dreadnought", 1), ("dreadnought, war_sun", 2)])
def test_a_shield_covers_its_own_planet_unless_a_war_sun_is_there(ships, targets):
    hacan = seat("hacan", units={"xxehan": "infantry, pds", "dal_bootha": "infantry"})
    t = attack(seat("sol", technologies=["war_sun"]), ships, hacan)
    t.hacan.does("hold")
    assert t.sol.options == (*("planet:dal_bootha", "planet:xxehan")[:targets], "hold")


@ruling("INV-3", "UNI-7")
def test_control_waits_for_every_combat_and_then_structures_fall():
    hacan = seat("hacan", units={"xxehan": "infantry, space_dock", "dal_bootha": "infantry"})
    t = attack(seat("sol"), "carrier, 2 infantry", hacan, 10, 1, 1, 10)
    t.sol.does("land:infantry:xxehan", "land:infantry:dal_bootha", "done", "planet:xxehan")
    told = [it.key for it in t.reports if it.key in ("combat_over", "gained_planet")]
    assert told == ["combat_over", "combat_over", "gained_planet"]
    assert (t.hacan.at("xxehan"), "xxehan" in t.sol.player.exhausted) == ({}, True)


@ruling("INV-3")
def test_committing_nothing_goes_on_to_production():
    t = attack(seat("sol", units={"xxehan": "space_dock"}), "carrier, infantry", seat("hacan"))
    t.sol.does("done")
    assert t.sol.prompt.kind == "produce"


def at_mecatol(ships, trade_goods):
    t = imperium(seat("sol", units={"18": ships}, trade_goods=trade_goods))
    t.sol.does("activate:18")
    return t


@ruling("INV-5")
def test_the_custodians_cost_six_influence_and_a_landing():
    assert at_mecatol("carrier", 9).prompt.seat == at_mecatol("carrier, infantry", 3).prompt.seat == 1
    t = at_mecatol("carrier, infantry", 4)
    t.sol.does("lift", "exhaust:jord", *["spend:trade_good"] * 4)
    assert t.sol.options == ("land:infantry:mecatol_rex",)
    t.sol.does("land:infantry:mecatol_rex", "done")
    assert (t.sol.points, t.sol.view.custodians, "mecatol_rex" in t.sol.player.planets) == (1, False, True)
