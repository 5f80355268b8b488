from dataclasses import replace

import pytest

import starhall
from tests.games.ti4.stories import attack, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def winnu(**more):
    return seat("winnu", **more)


def test_winnu_chooses_its_first_technology():
    game = starhall.new_game("ti4", 3, seed=1, factions=["winnu", "sol", "yin"])
    [prompt] = game.prompts()
    assert len(prompt.options) == 4
    game.apply(0, "research:sarween_tools")
    assert game.view(None).players[0].technologies == ("sarween_tools",)


@covers("blood_ties", "reclamation")
@ruling("FAC-24")
def test_winnu_takes_mecatol_rex_for_nothing_and_fortifies_it_too_late_to_produce():
    t = imperium(winnu(units={"18": "carrier, infantry"}, exhausted=["winnu"], trade_goods=1))
    t.winnu.does("activate:18", "lift")
    assert t.winnu.options == ("land:infantry:mecatol_rex",)
    t.winnu.does("land:infantry:mecatol_rex", "done", "use:reclamation")
    assert t.winnu.at("mecatol_rex") == {"infantry": 1, "pds": 1, "space_dock": 1}
    assert (t.winnu.points, t.prompt.seat) == (1, 1)


@covers("salai_sai_corian")
@ruling("FAC-24")
@pytest.mark.parametrize(("fleet", "dice"), [("2 carrier, cruiser, fighter", 3), ("2 fighter", 0)])
def test_the_salai_sai_corian_rolls_a_die_for_each_large_ship(fleet, dice):
    t = attack(winnu(), "flagship", seat("sol", units={"32": fleet, "xxehan": "space_dock"}), *[1] * 7)
    t.winnu.does("stay")
    rolled = [die["hit"] for it in rolls(t, "combat") if it["seat"] == 0 for die in it["dice"]]
    assert rolled == [7] * dice


@covers("hegemonic_trade_policy")
@ruling("FAC-24", "ERR-10")
@pytest.mark.parametrize("errata", [True, False])
def test_hegemonic_trade_policy_swaps_a_planets_values_and_its_docks_output(errata):
    lords = winnu(units={"meer": "space_dock"}, technologies=["hegemonic_trade_policy", "fleet_logistics"])
    t = imperium(lords, errata=errata)
    t.winnu.does("activate:37", "use:hegemonic_trade_policy", "planet:meer")
    assert t.prompt.context["limit"] == 6
    t.winnu.does("build:dreadnought:37", "done", "exhaust:meer")
    assert t.winnu.at("37") == {"dreadnought": 1}
    assert t.winnu.view.players[0].planets["meer"].resources == (0 if errata else 4)


@covers("lazax_gate_folding")
def test_lazax_gate_folding_opens_the_way_to_mecatol_rex_and_then_garrisons_it():
    lords = winnu(units={"25": "carrier"}, technologies=["lazax_gate_folding"])
    t = imperium(lords)
    assert "use:lazax_gate_folding" not in t.winnu.options
    assert "18" in t.winnu.view.you.reach
    t.winnu.does("activate:18", "move:carrier:25", "done")
    assert t.winnu.at("18") == {"carrier": 1}
    assert "18" not in t.winnu.view.wormholes

    t = imperium(replace(lords, planets=["mecatol_rex"]), custodians=False)
    assert "18" not in t.winnu.view.you.reach
    t.winnu.does("use:lazax_gate_folding")
    assert t.winnu.at("mecatol_rex") == {"infantry": 1}
