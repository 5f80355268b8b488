import pytest

from tests.games.ti4.stories import attack, hits, keep_pools
from tests.games.ti4.table import imperium, ruling, seat


def reach(t):
    return t.seats[0].view.you.reach


@ruling("PL-6", "TIM-12")
def test_activating_costs_a_tactic_token_and_is_once_a_system():
    t = imperium(
        seat("sol", pools=(2, 3, 2)), seat("hacan", tokens=["32"], passed=True), seat("xxcha", passed=True)
    )
    t.sol.does("activate:32")
    assert (t.sol.player.pools, t.sol.player.tokens) == ({"tactic": 1, "fleet": 3, "strategy": 2}, ("32",))
    assert "activate:32" not in t.sol.options
    t.sol.does("activate:35")
    assert t.sol.options == ("use:orbital_drop", "pass")
    t.sol.does("pass")
    assert t.sol.view.active is None


@ruling("MOV-1")
def test_ships_from_several_systems_arrive_together():
    t = imperium(seat("sol", units={"1": "carrier", "22": "cruiser", "19": "cruiser"}))
    t.sol.does("activate:32", "move:carrier:1")
    assert (t.sol.at("32"), t.sol.options) == ({}, ("move:cruiser:22", "done"))
    t.sol.does("move:cruiser:22", "done")
    assert t.sol.at("32") == {"carrier": 1, "cruiser": 1}


@ruling("MOV-2", "PL-3")
def test_a_lone_fighter_blocks_the_way():
    docks = {"32": "fighter", "xxehan": "space_dock", "35": "fighter", "bereg": "space_dock"}
    assert reach(imperium(seat("sol", units={"1": "cruiser"}), seat("hacan", units=docks))).keys() == {
        "32",
        "35",
    }


@ruling("MOV-3", "MOV-5", "PL-16")
def test_a_token_stops_loading_but_not_passing_and_the_active_system_is_exempt():
    units = {"1": "carrier", "bereg": "infantry", "xxehan": "infantry", "saudor": "infantry"}
    t = imperium(seat("sol", technologies=["advanced_carrier_2"], units=units, tokens=["32", "35"]))
    t.sol.does("activate:23", "move:carrier:1")
    assert t.sol.options == ("load:infantry:saudor", "done")


@ruling("MOV-3", "MOV-4")
def test_a_ship_leaves_the_active_system_to_fetch_cargo():
    t = imperium(
        seat("sol", technologies=["advanced_carrier_2"], units={"32": "carrier", "jord": "infantry"})
    )
    t.sol.does("activate:32", "move:carrier:32", "load:infantry:jord", "done", "land:infantry:xxehan", "done")
    assert t.events("moved")[0]["path"] == ["32", "1", "32"]
    assert t.sol.at("xxehan") == {"infantry": 1}


@ruling("MOV-4")
def test_each_route_with_other_cargo_is_offered():
    units = {"1": "carrier", "jord": "infantry", "bereg": "infantry", "xxehan": "infantry"}
    t = imperium(seat("sol", technologies=["advanced_carrier_2"], units=units))
    t.sol.does("activate:23")
    assert [it.path for it in t.sol.prompt.context["routes"]] == [("1", "32", "23"), ("1", "35", "23")]
    t.sol.does("move:carrier:1:2")
    assert t.sol.options == ("load:infantry:jord", "load:infantry:bereg", "done")
    t.sol.does("load:infantry:jord", "load:infantry:bereg", "done", "done")
    assert t.sol.at("23") == {"carrier": 1, "infantry": 2}


@ruling("MOV-4")
def test_a_ship_that_stays_ferries_infantry_to_the_next_planet():
    t = imperium(seat("sol", units={"32": "carrier", "xxehan": "2 infantry"}))
    t.sol.does(
        "activate:32", "stay:carrier", "load:infantry:xxehan", "done", "land:infantry:dal_bootha", "done"
    )
    assert t.sol.at("xxehan") == t.sol.at("dal_bootha") == {"infantry": 1}


@ruling("MOV-6")
def test_a_fighter_that_flies_is_not_also_carried():
    t = imperium(seat("sol", technologies=["fighter_2"], units={"1": "carrier, fighter"}))
    t.sol.does("activate:32", "move:fighter:1", "move:carrier:1")
    assert t.sol.options == ("done",)


@ruling("MOV-8")
def test_no_system_is_adjacent_to_itself():
    t = attack(seat("sol"), "cruiser", seat("hacan", technologies=["pds_2"], units={"xxehan": "pds"}))
    assert t.hacan.prompt.context["dice"] == 1
    t = imperium(seat("sol", units={"18": "cruiser", "22": "cruiser"}), objectives=["intimidate_council"])
    assert t.sol.view.players[0].progress["intimidate_council"] == (1, 2)


@ruling("ANO-7")
def test_wormholes_of_a_kind_are_adjacent_and_are_no_anomaly():
    t = imperium(seat("sol", units={"26": "carrier"}, secrets=["learn_the_secrets_of_the_cosmos"]))
    assert [it.piece for it in reach(t)["39"]] == ["carrier"]
    assert "25" not in reach(t)
    t = imperium(seat("sol", units={"47": "cruiser"}, secrets=["learn_the_secrets_of_the_cosmos"]))
    assert t.sol.view.you.secret_objectives["learn_the_secrets_of_the_cosmos"] == (0, 3)


def test_supernovas_and_asteroid_fields_are_closed():
    assert not reach(imperium(seat("sol", units={"35": "cruiser"}))).keys() & {"43", "44", "45"}


def rift_at_32(units, **more):
    return imperium(seat("sol", units=units, **more), tiles={"32": "41", "35": "48"})


@ruling("ANO-1")
def test_a_rift_speeds_a_ship_that_leaves_it_and_spares_one_that_stops():
    t = rift_at_32({"1": "carrier"})
    assert [(it.path, it.rifts) for it in reach(t)["50"]] == [(("1", "41", "50"), 1)]
    t.sol.does("activate:41", "move:carrier:1", "done")
    assert (t.sol.at("41"), t.events("rift_roll")) == ({"carrier": 1}, [])


@ruling("ANO-2", "UNI-1", "PL-5", "DIE-1")
def test_a_ship_lost_in_a_rift_is_removed_with_the_cargo_it_had():
    t = rift_at_32(
        {"1": "2 carrier", "jord": "2 infantry", "saudor": "infantry"}, technologies=["spec_ops_2"]
    )
    t.dice(3, 4)
    t.sol.does("activate:23", "move:carrier:1", "load:infantry:jord", "load:infantry:saudor")
    t.sol.does("move:carrier:1", "load:infantry:jord", "done", "done")
    assert t.sol.player.units == {"23": {"carrier": 1, "infantry": 1}, "saudor": {"infantry": 1}}
    assert (t.events("destroyed"), t.sol.player.reviving) == ([], 0)


@ruling("ANO-3")
def test_each_passage_through_a_rift_counts():
    t = rift_at_32({"41": "carrier", "jord": "infantry"})
    t.dice(10, 10)
    t.sol.does("activate:50", "move:carrier:41:2", "load:infantry:jord", "done")
    assert t.events("moved")[0]["path"] == ["41", "1", "41", "50"]
    assert (t.dice_left, t.sol.at("50")) == (0, {"carrier": 1, "infantry": 1})


@ruling("ANO-4", "PL-9")
def test_a_nebula_is_entered_but_never_crossed():
    found = reach(imperium(seat("sol", units={"18": "cruiser"})))
    assert "42" in found
    assert "33" not in found


@ruling("ANO-5")
@pytest.mark.parametrize(("technologies", "far"), [((), False), (("gravity_drive",), True)])
def test_a_ship_in_a_nebula_has_move_one_and_bonuses_add(technologies, far):
    found = reach(imperium(seat("sol", units={"42": "cruiser"}, technologies=technologies)))
    assert ("18" in found, "22" in found, "35" in found) == (True, far, False)


@ruling("ANO-6", "PL-9")
def test_the_nebula_helps_only_the_defenders_combat_rolls():
    t = imperium(
        seat("sol", units={"18": "carrier, cruiser, fighter"}), seat("hacan", units={"42": "destroyer"})
    )
    t.dice(8, 8, 6, 8, 8, 8)
    t.sol.does("activate:42", "move:cruiser:18", "move:carrier:18", "load:fighter:18", "done")
    assert (hits(t, "anti_fighter_barrage"), hits(t)) == ([0], [0, 1])


@ruling("CAP-1", "CAP-4", "PL-5")
def test_cargo_left_behind_is_removed_and_its_owner_picks():
    t = imperium(seat("sol", units={"1": "carrier, dreadnought, 2 fighter, infantry"}))
    t.sol.does("activate:32", "move:carrier:1", "done")
    assert (t.sol.prompt.context["reason"], t.sol.options) == ("capacity", ("lose:fighter", "lose:infantry"))
    t.sol.does("lose:fighter", "lose:infantry")
    assert (t.sol.at("1"), t.events("destroyed")) == ({"dreadnought": 1, "fighter": 1}, [])


@ruling("CAP-2", "PL-1", "SPC-5")
def test_bare_fighters_win_and_then_vanish():
    t = attack(
        seat("sol"), "carrier, 2 fighter", seat("hacan", units={"32": "cruiser"}), 1, 1, 1, 10, 10, 1, 1
    )
    t.sol.does("stay", "lose:carrier")
    assert t.sol.at("32") == {"fighter": 2}
    t.sol.does("stay")
    assert (t.events("combat_over")[0]["seat"], t.sol.at("32")) == (0, {})


@ruling("CAP-3")
def test_capacity_is_checked_after_a_volley():
    t = attack(
        seat("sol"),
        "carrier, cruiser, 2 fighter",
        seat("hacan", units={"32": "cruiser", "xxehan": "pds"}),
        10,
    )
    t.hacan.does("fire:0")
    t.sol.does("lose:carrier")
    assert (t.sol.at("32"), t.sol.prompt.kind) == ({"cruiser": 1}, "announce_retreat")


@ruling("CAP-5", "CAP-6", "PL-1")
def test_ships_beyond_the_fleet_pool_go_before_the_combat_but_may_cross_a_full_system():
    units = {"1": "2 cruiser", "32": "2 destroyer", "35": "2 carrier, 4 fighter"}
    t = imperium(seat("sol", pools=(3, 2, 2), units=units), seat("hacan", units={"23": "cruiser"}))
    t.sol.does(
        "activate:23", "move:cruiser:1", "move:cruiser:1", "move:carrier:35", "load:fighter:35", "done"
    )
    assert (t.sol.prompt.context["reason"], t.sol.options) == ("fleet_pool", ("lose:carrier", "lose:cruiser"))
    t.sol.does("lose:cruiser")
    assert (t.sol.at("23"), t.sol.at("32")) == ({"carrier": 1, "cruiser": 1, "fighter": 1}, {"destroyer": 2})


@ruling("CAP-6")
def test_a_smaller_fleet_pool_is_checked_at_once():
    t = imperium(seat("sol", units={"1": "3 cruiser"}), phase="status")
    t.sol.does("tactic:5", "fleet:1")
    keep_pools(t)
    assert t.sol.at("1") == {"cruiser": 1}


@ruling("CAP-7")
def test_upgraded_fighters_beyond_capacity_count_against_the_fleet_pool_outside_combat():
    sol = seat("sol", technologies=["fighter_2"], pools=(3, 2, 2))
    t = attack(
        sol, "carrier, 4 fighter", seat("hacan", units={"32": "cruiser"}), *[1] * 5, 10, 10, 1, 1, 1, 1
    )
    t.sol.does("stay", "lose:carrier")
    assert t.sol.at("32") == {"fighter": 4}
    t.sol.does("stay")
    assert t.sol.at("32") == {"fighter": 2}


@ruling("UNI-4")
def test_twelve_miniatures_limit_infantry_to_twelve_areas():
    held = [
        "wellon",
        "thibah",
        "tarmann",
        "saudor",
        "arnor",
        "lor",
        "quann",
        "lodor",
        "bereg",
        "abyz",
        "fria",
        "jord",
    ]
    t = imperium(seat("sol", units=dict.fromkeys(held, "9 infantry"), planets=["xxehan"]))
    t.sol.does("use:orbital_drop", "planet:xxehan")
    assert len(t.sol.options) == 13
    t.sol.does("abandon:lor")
    assert (t.sol.at("lor"), t.sol.at("xxehan")) == ({}, {"infantry": 2})
