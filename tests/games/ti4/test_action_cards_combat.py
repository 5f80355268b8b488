"""The action cards for a combat."""

import pytest

from tests.games.ti4.cards import holding, plays
from tests.games.ti4.stories import attack, hits, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def fleet(ships, *hand, faction="hacan", units=None, **more):
    """A defender in tile 32."""
    return seat(faction, hand=hand, units={"32": ships, **(units or {})}, **more)


def winners(t):
    return [it["seat"] for it in t.events("combat_over")]


@covers("morale_boost")
@ruling("DIE-2", "CRD-1", "TIM-11")
def test_morale_boost_adds_one_for_a_round_but_not_to_the_barrage():
    t = attack(holding("morale_boost", "morale_boost"), "destroyer", fleet("carrier, fighter"), 8, 8, 8, 1, 1)
    plays(t.sol, "morale_boost")
    t.sol.does("stay")
    t.hacan.does("lose:fighter")
    assert (hits(t, "anti_fighter_barrage"), hits(t)) == ([0], [1, 0])
    t.dice(8, 9)
    t.sol.does("pass", "stay")
    assert hits(t)[2:] == [0, 1]


def test_morale_boost_serves_the_defender_of_one_planet():
    garrison = holding(
        "morale_boost", faction="hacan", units={"xxehan": "infantry", "dal_bootha": "infantry"}
    )
    t = attack(seat("sol"), "carrier, 2 infantry", garrison, 1, 7, 10, 7)
    t.sol.does("land:infantry:xxehan", "land:infantry:dal_bootha", "done", "planet:xxehan")
    plays(t.hacan, "morale_boost")
    assert winners(t) == [1, 0]


@ruling("DIE-4")
def test_a_reroll_replaces_the_die_and_keeps_morale_boost():
    t = attack(holding("morale_boost", faction="letnev", trade_goods=2), "2 cruiser", fleet("carrier"), 10, 1)
    plays(t.letnev, "morale_boost")
    t.dice(1, 6, 1)
    t.letnev.does("use:munitions_reserves", "stay", "die:0", "die:1", "done")
    assert [it["hits"] for it in t.events("changed_dice")] == [1]
    assert winners(t) == [0]


@covers("fighter_prototype")
def test_fighter_prototype_adds_two_to_fighters_in_the_first_round():
    t = attack(holding("fighter_prototype"), "carrier, 2 fighter", fleet("3 carrier"), 7, 7, 6, 1, 1, 1)
    plays(t.sol, "fighter_prototype")
    t.sol.does("stay")
    assert [(it["unit"], it["bonus"]) for it in rolls(t, "combat")[0]["dice"]] == [
        ("carrier", 0),
        ("fighter", 2),
        ("fighter", 2),
    ]
    t.dice(8, 8, 8, 1, 1)
    t.sol.does("stay")
    assert hits(t) == [1, 0, 0, 0]


def test_fighter_prototype_is_too_late_in_the_second_round():
    t = attack(holding("fighter_prototype"), "carrier, fighter", fleet("carrier"), 1, 1, 1)
    t.sol.does("pass", "stay")
    assert t.sol.prompt.kind == "announce_retreat"


@covers("emergency_repairs")
def test_emergency_repairs_mend_every_ship_in_the_active_system_only():
    t = attack(
        holding("emergency_repairs", units={"35": "damaged_dreadnought"}),
        "2 damaged_dreadnought",
        fleet("cruiser"),
    )
    plays(t.sol, "emergency_repairs")
    assert t.sol.player.units == {"32": {"dreadnought": 2}, "35": {"damaged_dreadnought": 1}}


@ruling("TIM-13")
def test_emergency_repairs_can_end_the_last_round():
    t = attack(holding("emergency_repairs"), "dreadnought", fleet("cruiser"), 10, 10)
    t.sol.does("stay", "sustain:dreadnought")
    assert (t.hacan.at("32"), winners(t)) == ({}, [])
    plays(t.sol, "emergency_repairs")
    assert (t.sol.at("32"), winners(t)) == ({"dreadnought": 1}, [0])


def test_emergency_repairs_in_a_ground_combat_mend_the_ships_above():
    t = attack(
        holding("emergency_repairs"),
        "damaged_dreadnought, infantry",
        seat("hacan", units={"xxehan": "infantry"}),
        10,
        1,
    )
    t.sol.does("hold", "land:infantry:xxehan", "done")
    plays(t.sol, "emergency_repairs")
    assert t.sol.at("32") == {"dreadnought": 1}


@covers("skilled_retreat")
@ruling("CAR-1", "MOV-7")
def test_skilled_retreat_is_a_draw_that_takes_cargo_along_and_cannot_be_intercepted():
    runner = fleet("carrier, fighter", "skilled_retreat", units={"xxehan": "2 infantry"}, commodities=2)
    t = attack(holding("intercept", "salvage"), "destroyer", runner)
    plays(t.hacan, "skilled_retreat", "system:50")
    t.hacan.does("load:infantry:xxehan", "load:fighter:32", "done")
    assert t.hacan.player.units == {
        "50": {"carrier": 1, "fighter": 1, "infantry": 1},
        "xxehan": {"infantry": 1},
    }
    assert (t.hacan.player.tokens, t.hacan.player.pools["tactic"]) == (("50",), 3)
    assert (winners(t), t.events("rolled"), t.prompt.kind) == ([None], [], "action")


@ruling("CAR-1")
def test_skilled_retreat_avoids_rival_ships_and_anomalies():
    t = attack(
        seat("sol", units={"23": "destroyer"}),
        "cruiser",
        fleet("cruiser", "skilled_retreat"),
        tiles={"50": "42", "42": "50", "35": "44", "44": "35"},
    )
    t.hacan.does("play:skilled_retreat")
    assert t.hacan.options == ("system:1",)


@ruling("MOV-7")
def test_skilled_retreat_moves_ships_that_have_no_move_value_or_are_under_a_token():
    runner = fleet(
        "2 fighter", "skilled_retreat", units={"xxehan": "space_dock", "50": "carrier"}, tokens=["32", "50"]
    )
    t = attack(seat("sol"), "cruiser", runner)
    plays(t.hacan, "skilled_retreat", "system:50")
    assert t.hacan.at("50") == {"carrier": 1, "fighter": 2}
    assert t.hacan.player.tokens == ("32", "50")


def test_the_attacker_still_invades_after_a_skilled_retreat_and_nobody_is_asked_about_the_combat():
    t = attack(seat("letnev", trade_goods=2), "carrier, infantry", fleet("cruiser", "skilled_retreat"))
    t.letnev.does("pass")
    plays(t.hacan, "skilled_retreat", "system:50")
    t.letnev.does("land:infantry:xxehan", "done")
    assert "xxehan" in t.letnev.player.planets


@covers("intercept")
@ruling("RET-1")
def test_intercept_stops_a_retreat_for_one_round():
    t = attack(holding("intercept"), "cruiser", fleet("cruiser", planets=["saudor"]), 1, 1, 1, 1)
    t.hacan.does("retreat")
    plays(t.sol, "intercept")
    assert (t.hacan.at("32"), t.state.combat.round) == ({"cruiser": 1}, 2)
    t.hacan.does("retreat")
    assert t.hacan.player.units == {"23": {"cruiser": 1}}


@covers("shields_holding")
@ruling("CAR-3", "CRD-1")
def test_shields_holding_cancels_two_hits_once_for_each_side():
    t = attack(
        holding("shields_holding", "shields_holding"),
        "3 cruiser",
        fleet("3 cruiser", "shields_holding"),
        7,
        1,
        1,
        7,
        7,
        7,
    )
    t.sol.does("stay")
    plays(t.sol, "shields_holding")
    plays(t.hacan, "shields_holding")
    assert (t.sol.at("32"), t.hacan.at("32")) == ({"cruiser": 2}, {"cruiser": 3})
    assert t.sol.hand == ("shields_holding",)


@ruling("CAR-3")
def test_shields_holding_works_on_a_barrage():
    t = attack(seat("sol"), "destroyer", fleet("carrier, 2 fighter", "shields_holding"), 9, 9)
    plays(t.hacan, "shields_holding")
    assert t.hacan.at("32") == {"carrier": 1, "fighter": 2}


@ruling("CAR-3")
def test_shields_holding_does_not_work_on_space_cannon_or_on_the_ground():
    fort = seat("hacan", units={"xxehan": "pds, infantry"})
    t = attack(holding("shields_holding"), "carrier, cruiser, infantry", fort, 6, 1, 10)
    t.hacan.does("fire:0")
    t.sol.does("lose:cruiser", "land:infantry:xxehan", "done")
    t.hacan.does("hold")
    assert t.sol.player.units == {"32": {"carrier": 1}}


@covers("direct_hit")
@pytest.mark.parametrize("errata", [True, False])
@ruling("CRD-1")
def test_direct_hits_destroy_each_ship_that_sustains_a_hit_of_own_units(errata):
    t = attack(
        holding("direct_hit", "direct_hit"),
        "2 cruiser",
        fleet("dreadnought, flagship"),
        7,
        7,
        1,
        1,
        1,
        errata=errata,
    )
    t.sol.does("stay")
    for ship in ("dreadnought", "flagship"):
        t.hacan.does(f"sustain:{ship}")
        plays(t.sol, "direct_hit")
    assert (t.hacan.at("32"), winners(t)) == ({}, [0])


def test_direct_hit_follows_space_cannon_but_only_for_whoever_fired():
    gunner = holding("direct_hit", faction="hacan", units={"xxehan": "pds"})
    t = imperium(seat("sol", units={"32": "dreadnought"}), gunner, holding("direct_hit", faction="letnev"))
    t.dice(6)
    t.sol.does("activate:32")
    t.hacan.does("fire:0")
    t.sol.does("sustain:dreadnought")
    copy = t.machine.clone()
    copy.apply(1, "pass")
    assert copy.prompts()[0].context.get("window") != "after_sustain_damage"
    plays(t.hacan, "direct_hit")
    assert t.sol.player.units == {}


def test_direct_hit_spares_an_upgraded_dreadnought():
    t = attack(holding("direct_hit"), "cruiser", fleet("dreadnought", technologies=["dreadnought_2"]), 7, 1)
    t.sol.does("stay")
    t.hacan.does("sustain:dreadnought")
    assert t.sol.prompt.kind == "announce_retreat"


@ruling("SPC-3")
def test_the_sides_sustain_in_turn_with_a_direct_hit_possible_after_each():
    t = attack(holding("direct_hit"), "2 dreadnought", fleet("2 dreadnought", "direct_hit"), 5, 5, 5, 5)
    t.sol.does("stay", "sustain:dreadnought")
    plays(t.hacan, "direct_hit")
    t.hacan.does("sustain:dreadnought")
    t.sol.does("pass", "sustain:dreadnought")
    t.hacan.does("sustain:dreadnought")
    plays(t.sol, "direct_hit")
    assert [it["seat"] for it in t.events("sustained")] == [0, 1, 0, 1]
    assert t.sol.at("32") == t.hacan.at("32") == {"damaged_dreadnought": 1}


@covers("courageous_to_the_end")
@ruling("CAR-2", "DIE-2")
def test_courageous_to_the_end_rolls_two_plain_dice_whose_kills_cannot_be_sustained():
    hero = holding("courageous_to_the_end", faction="sardakk")
    t = attack(hero, "cruiser", fleet("dreadnought, carrier", "shields_holding"), 1, 10, 1, 6, 7)
    t.sardakk.does("stay")
    plays(t.sardakk, "courageous_to_the_end")
    assert t.hacan.options == ("lose:dreadnought", "lose:carrier")
    t.hacan.does("lose:dreadnought")
    assert (t.hacan.at("32"), winners(t)) == ({"carrier": 1}, [1])


def test_courageous_to_the_end_can_answer_a_direct_hit_and_force_a_draw():
    t = attack(
        holding("direct_hit"), "2 cruiser", fleet("dreadnought", "courageous_to_the_end"), 7, 1, 1, 5, 5
    )
    t.sol.does("stay")
    t.hacan.does("sustain:dreadnought")
    plays(t.sol, "direct_hit")
    plays(t.hacan, "courageous_to_the_end")
    assert (t.sol.at("32"), t.hacan.at("32"), winners(t)) == ({}, {}, [None])


def test_courageous_to_the_end_does_not_avenge_a_loss_to_space_cannon():
    t = attack(holding("courageous_to_the_end"), "cruiser", fleet("carrier", units={"xxehan": "pds"}), 6)
    t.hacan.does("fire:0")
    assert (t.prompt.kind, t.sol.at("32")) == ("action", {})


@covers("salvage")
def test_salvage_turns_the_losers_commodities_into_the_winners_trade_goods():
    t = attack(seat("sol", commodities=3, trade_goods=1), "cruiser", fleet("cruiser", "salvage"), 1, 7)
    t.sol.does("stay")
    plays(t.hacan, "salvage")
    assert (t.sol.player.commodities, t.sol.player.trade_goods) == (0, 1)
    assert (t.hacan.player.commodities, t.hacan.player.trade_goods) == (0, 3)


@ruling("SPC-5")
def test_salvage_follows_a_retreat():
    t = attack(holding("salvage"), "cruiser", fleet("cruiser", planets=["saudor"], commodities=6), 1, 1)
    t.hacan.does("retreat")
    plays(t.sol, "salvage")
    assert t.sol.player.trade_goods == 6
