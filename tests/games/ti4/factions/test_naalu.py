import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import draft
from tests.games.ti4.stories import attack, hits
from tests.games.ti4.table import covers, imperium, ruling, seat


def naalu(**more):
    return seat("naalu", **more)


@covers("telepathic")
@ruling("FAC-16")
def test_naalu_goes_first_whatever_cards_it_ends_up_with():
    t = imperium(seat("sol"), naalu(), phase="strategy", laws={"imperial_arbiter": Law(seat=0)})
    draft(t, "leadership", "imperial", "diplomacy", "politics", "technology", "trade")
    t.sol.does("pass", "use:imperial_arbiter", "strategy_card:imperial", "strategy_card:politics")
    assert t.sol.view.initiative_order == (1, 0, 2)
    assert t.naalu.prompt.kind == "action"


@covers("foresight")
@ruling("FAC-17")
def test_foresight_slips_away_before_the_cannons_fire():
    t = attack(
        seat("sol"),
        "cruiser",
        naalu(units={"32": "carrier", "xxehan": "infantry, pds"}),
        tiles={"50": "41", "23": "42", "42": "23"},
    )
    t.naalu.does("use:foresight")
    assert t.naalu.options == ("system:1", "system:35", "system:41")
    t.naalu.does("system:35", "load:infantry:xxehan")
    assert t.naalu.at("35") == {"carrier": 1, "infantry": 1}
    assert (t.naalu.player.tokens, t.naalu.player.pools["strategy"]) == (("35",), 1)
    assert t.naalu.options == ("fire:0", "hold")


@covers("matriarch", "hybrid_crystal_fighter_1")
@ruling("FAC-16", "ERR-8")
@pytest.mark.parametrize("errata", [True, False])
def test_fighters_invade_with_the_matriarch_but_take_no_planet(errata):
    t = attack(
        naalu(), "flagship, 2 fighter", seat("sol", units={"xxehan": "infantry"}), 8, 7, 1, errata=errata
    )
    assert t.naalu.options == ("land:fighter:xxehan", "done")
    t.naalu.does("land:fighter:xxehan", "land:fighter:xxehan", "done")
    assert hits(t) == [1, 0]
    assert t.events("combat_over")[0]["seat"] == (None if errata else 0)
    assert (t.naalu.at("32"), t.sol.at("xxehan")) == ({"flagship": 1, "fighter": 2}, {})
    assert "xxehan" in t.sol.player.planets


def test_fighters_on_a_planet_are_in_no_system_of_their_own():
    defender = seat("sol", units={"xxehan": "pds"})
    t = attack(naalu(), "flagship, fighter", defender, objectives=["intimidate_council"])
    t.sol.does("hold")
    t.naalu.does("land:fighter:xxehan", "done")
    assert t.naalu.at("xxehan") == {"fighter": 1}
    assert t.naalu.view.players[0].progress["intimidate_council"] == (0, 2)


@ruling("FAC-16")
def test_a_landing_fighter_can_take_the_cannon_hit_for_the_infantry():
    t = attack(naalu(), "flagship, 2 fighter, infantry", seat("sol", units={"xxehan": "pds"}), 10)
    t.sol.does("hold")
    t.naalu.does("land:fighter:xxehan", "land:fighter:xxehan", "land:infantry:xxehan", "done")
    t.sol.does("fire:0")
    t.naalu.does("lose:fighter")
    assert (t.naalu.at("32"), t.naalu.at("xxehan")) == ({"flagship": 1, "fighter": 1}, {"infantry": 1})
    assert "xxehan" in t.naalu.player.planets


@covers("hybrid_crystal_fighter_2")
def test_two_crystal_fighters_count_as_one_ship():
    t = imperium(
        naalu(
            units={"9": "3 fighter", "35": "2 fighter"},
            technologies=["hybrid_crystal_fighter_2"],
            pools=(3, 2, 2),
        )
    )
    t.naalu.does("activate:32", *["move:fighter:9"] * 3, *["move:fighter:35"] * 2, "done")
    assert t.naalu.at("32") == {"fighter": 4}


@covers("neuroglaive")
def test_neuroglaive_shrinks_the_intruders_fleet_before_it_moves():
    t = imperium(
        seat("sol", units={"1": "3 cruiser"}), naalu(units={"32": "cruiser"}, technologies=["neuroglaive"])
    )
    t.sol.does("activate:32")
    assert (t.sol.player.pools["fleet"], t.sol.at("1"), t.prompt.kind) == (2, {"cruiser": 2}, "move")
