"""The action cards for an activation, for space cannon and for an invasion."""

import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import holding, plays
from tests.games.ti4.stories import attack, hits, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def movers(sitter):
    return {it for it in sitter.options if it.startswith("move:")}


@covers("flank_speed")
@ruling("TIM-11")
def test_flank_speed_speeds_every_ship_for_one_tactical_action():
    t = imperium(holding("flank_speed", units={"1": "3 carrier"}, technologies=["fleet_logistics"]))
    t.sol.does("activate:23")
    plays(t.sol, "flank_speed")
    t.sol.does("move:carrier:1", "move:carrier:1", "done")
    assert t.sol.at("23") == {"carrier": 2}
    assert "22" not in t.sol.view.you.reach


@ruling("CRD-1")
def test_two_flank_speeds_do_not_add_up():
    t = imperium(holding("flank_speed", "flank_speed", units={"1": "carrier, cruiser"}))
    t.sol.does("activate:18")
    plays(t.sol, "flank_speed")
    assert t.sol.options == ("move:cruiser:1", "done")


@ruling("ANO-5")
def test_flank_speed_adds_to_the_move_of_a_ship_in_a_nebula():
    t = imperium(holding("flank_speed", units={"42": "cruiser"}))
    t.sol.does("activate:22")
    plays(t.sol, "flank_speed")
    assert movers(t.sol) == {"move:cruiser:42"}


@covers("in_the_silence_of_space")
def test_in_the_silence_of_space_lets_one_fleet_past_rival_ships():
    t = imperium(
        holding("in_the_silence_of_space", units={"1": "cruiser", "18": "cruiser"}),
        seat("hacan", units=dict.fromkeys(("32", "35", "22"), "destroyer")),
    )
    t.sol.does("activate:23")
    plays(t.sol, "in_the_silence_of_space", "system:1")
    assert movers(t.sol) == {"move:cruiser:1"}
    t.sol.does("move:cruiser:1", "done")
    assert t.sol.at("23") == {"cruiser": 1}


@pytest.mark.parametrize("silence_first", [True, False])
def test_two_cards_that_open_a_route_only_together_can_be_played_in_either_order(silence_first):
    t = imperium(
        holding("in_the_silence_of_space", "flank_speed", units={"1": "carrier"}),
        seat("hacan", units=dict.fromkeys(("32", "35"), "destroyer")),
    )
    t.sol.does("activate:23")
    cards = [("in_the_silence_of_space", "system:1"), ("flank_speed",)]
    for card in cards if silence_first else cards[::-1]:
        plays(t.sol, *card)
    assert movers(t.sol) == {"move:carrier:1"}


@covers("lost_star_chart")
@pytest.mark.parametrize("laws", [{}, {"enforced_travel_ban": Law()}])
@ruling("TIM-1")
def test_lost_star_chart_joins_alpha_to_beta_in_spite_of_a_travel_ban(laws):
    t = imperium(holding("lost_star_chart", units={"40": "carrier"}), laws=laws)
    t.sol.does("activate:39")
    plays(t.sol, "lost_star_chart")
    t.sol.does("move:carrier:40", "done")
    assert t.sol.at("39") == {"carrier": 1}
    assert t.state.effects == ()


def test_lost_star_chart_serves_a_rivals_deep_space_cannon_too():
    t = imperium(
        holding("lost_star_chart", units={"40": "carrier"}),
        seat("hacan", units={"quann": "pds"}, technologies=["pds_2"]),
    )
    t.dice(5)
    t.sol.does("activate:39")
    plays(t.sol, "lost_star_chart")
    t.sol.does("move:carrier:40", "done")
    t.hacan.does("fire:0")
    assert t.sol.player.units == {}


@covers("upgrade")
@ruling("CAR-5")
def test_upgrade_swaps_a_cruiser_that_was_there_at_the_activation():
    t = imperium(holding("upgrade", units={"32": "2 cruiser"}))
    t.sol.does("activate:32")
    plays(t.sol, "upgrade")
    assert t.sol.at("32") == {"cruiser": 1, "dreadnought": 1}
    assert t.events("destroyed") == []

    t = attack(holding("upgrade"), "cruiser", seat("hacan"))
    assert (t.prompt.seat, t.sol.at("32"), t.sol.hand) == (1, {"cruiser": 1}, ("upgrade",))


@covers("experimental_battlestation")
@ruling("CAR-4")
def test_experimental_battlestation_fires_three_dice_with_the_other_cannons_at_the_active_player():
    gunner = holding(
        "experimental_battlestation", faction="hacan", units={"saudor": "space_dock", "xxehan": "pds"}
    )
    t = attack(seat("sol"), "3 cruiser", gunner, 4, 5, 5, 5)
    plays(t.hacan, "experimental_battlestation", "unit:space_dock:saudor:1")
    assert t.hacan.options == ("fire:0", "hold")
    t.hacan.does("fire:0")
    [volley] = rolls(t, "space_cannon")
    assert [die["hit"] for die in volley["dice"]] == [5, 5, 5, 6]
    assert t.sol.at("32") == {"cruiser": 1}


@ruling("CAR-4")
def test_experimental_battlestation_needs_an_arrival_and_a_dock_in_range():
    def gunner(planet):
        return holding("experimental_battlestation", faction="hacan", units={planet: "space_dock"})

    t = imperium(seat("sol", units={"32": "cruiser"}), gunner("saudor"))
    t.sol.does("activate:32")
    assert t.prompt.kind == "action"
    assert attack(seat("sol"), "cruiser", gunner("arretze")).prompt.kind == "action"


def test_a_battlestation_does_not_fire_at_a_landing():
    gunner = holding("experimental_battlestation", faction="hacan", units={"xxehan": "space_dock"})
    t = attack(seat("sol"), "carrier, infantry", gunner, 1, 1, 1)
    plays(t.hacan, "experimental_battlestation", "unit:space_dock:xxehan:1")
    t.hacan.does("fire:0")
    t.sol.does("land:infantry:xxehan", "done")
    assert "xxehan" in t.sol.player.planets


@covers("maneuvering_jets")
@ruling("CAR-6", "CRD-1")
def test_maneuvering_jets_cancel_one_hit_of_each_volley_in_space_and_on_the_ground():
    pilot = holding(*["maneuvering_jets"] * 3)
    t = attack(pilot, "carrier, 2 destroyer, infantry", seat("hacan", units={"xxehan": "2 pds"}), 6, 6, 6, 1)
    t.hacan.does("fire:0")
    plays(t.sol, "maneuvering_jets")
    t.sol.does("lose:destroyer", "land:infantry:xxehan", "done")
    t.hacan.does("fire:0")
    plays(t.sol, "maneuvering_jets")
    assert (t.sol.at("32"), t.sol.at("xxehan")) == ({"carrier": 1, "destroyer": 1}, {"infantry": 1})


@covers("bunker")
@ruling("CAR-6")
def test_bunker_takes_four_off_the_bombardment_of_every_own_planet():
    garrison = holding("bunker", faction="hacan", units={"xxehan": "infantry", "dal_bootha": "infantry"})
    t = attack(seat("sol"), "2 dreadnought", garrison, 8, 9)
    plays(t.hacan, "bunker")
    t.sol.does("planet:xxehan", "planet:dal_bootha")
    assert t.hacan.player.units == {"xxehan": {"infantry": 1}}


@covers("disable")
@ruling("CAR-10")
def test_disable_takes_the_shield_and_the_cannon_from_rival_pds_for_the_invasion():
    fort = seat("hacan", units={"xxehan": "pds, 2 infantry"}, technologies=["magen_defense_grid"])
    t = attack(holding("disable"), "dreadnought, infantry", fort, 1, 5, 8, 1)
    t.hacan.does("fire:0")
    plays(t.sol, "disable")
    t.sol.does("planet:xxehan", "land:infantry:xxehan", "done")
    assert (hits(t, "space_cannon"), hits(t, "bombardment")) == ([0], [1])
    assert "xxehan" in t.sol.player.planets


def test_bunker_can_answer_disable():
    fort = holding("bunker", faction="hacan", units={"xxehan": "pds, infantry"})
    t = attack(holding("disable"), "dreadnought", fort, 8)
    t.hacan.does("hold")
    plays(t.sol, "disable")
    plays(t.hacan, "bunker")
    t.sol.does("planet:xxehan")
    assert hits(t, "bombardment") == [0]


@covers("parley")
def test_parley_sends_back_the_landing_on_one_planet():
    t = attack(
        seat("sol"),
        "carrier, 3 infantry",
        holding("parley", faction="hacan", planets=["xxehan", "dal_bootha"]),
    )
    t.sol.does("land:infantry:xxehan", "land:infantry:xxehan", "land:infantry:dal_bootha", "done")
    plays(t.hacan, "parley", "planet:xxehan")
    assert t.sol.player.units == {"32": {"carrier": 1, "infantry": 2}, "dal_bootha": {"infantry": 1}}
    assert t.sol.player.planets == ("dal_bootha", "jord")
    assert t.prompt.kind == "action"


def test_parley_cannot_keep_a_rival_off_a_planet_of_nobodys():
    t = attack(seat("sol"), "carrier, infantry", holding("parley", faction="hacan", planets=["dal_bootha"]))
    t.sol.does("land:infantry:xxehan", "done")
    assert "xxehan" in t.sol.player.planets


@covers("fire_team")
@ruling("DIE-3", "DIE-4")
def test_fire_team_rerolls_chosen_ground_dice_once_and_keeps_their_bonus():
    squad = holding("fire_team", faction="sardakk")
    t = attack(
        squad, "carrier, 3 infantry", seat("hacan", units={"xxehan": "2 infantry"}), 7, 1, 10, 7, 2, 1, 1
    )
    t.sardakk.does(*["land:infantry:xxehan"] * 3, "done")
    assert hits(t) == [2]
    plays(t.sardakk, "fire_team")
    t.sardakk.does("die:1")
    assert t.sardakk.options == ("die:0", "die:2", "done")
    t.sardakk.does("die:2", "done")
    assert t.events("changed_dice")[0]["hits"] == 2
    assert t.sardakk.at("xxehan") == {"infantry": 3}
    assert "xxehan" in t.sardakk.player.planets


@covers("infiltrate")
def test_infiltrate_takes_over_the_structures_and_the_dock_produces_at_once():
    t = attack(
        holding("infiltrate"), "carrier, infantry", seat("hacan", units={"xxehan": "2 pds, space_dock"})
    )
    t.hacan.does("hold")
    t.sol.does("land:infantry:xxehan", "done")
    t.hacan.does("hold")
    plays(t.sol, "infiltrate")
    assert t.sol.at("xxehan") == {"infantry": 1, "pds": 2, "space_dock": 1}
    assert (t.hacan.player.units, t.events("destroyed")) == ({}, [])
    assert t.sol.prompt.kind == "produce"


def test_infiltrate_with_no_dock_to_spare_may_do_without():
    docks = dict.fromkeys(("jord", "lodor", "quann"), "space_dock")
    t = attack(
        holding("infiltrate", units=docks), "carrier, infantry", seat("hacan", units={"xxehan": "space_dock"})
    )
    t.sol.does("land:infantry:xxehan", "done")
    plays(t.sol, "infiltrate")
    t.sol.does("pass")
    assert (t.sol.at("xxehan"), t.hacan.player.units) == ({"infantry": 1}, {})


@covers("reparations")
@pytest.mark.parametrize(
    ("taker_spent", "loser_spent", "targets"),
    [
        ((), ("arretze",), ("planet:jord", "planet:arretze")),
        (("jord",), ("arretze",), ("planet:arretze",)),
        ((), (), ("planet:jord",)),
    ],
)
@ruling("TIM-3")
def test_reparations_does_as_much_of_its_two_halves_as_it_can(taker_spent, loser_spent, targets):
    loser = holding("reparations", faction="hacan", planets=["xxehan"], exhausted=loser_spent)
    t = attack(seat("sol", exhausted=taker_spent), "carrier, infantry", loser)
    t.sol.does("land:infantry:xxehan", "done")
    plays(t.hacan, "reparations", *targets)
    assert "jord" in t.sol.player.exhausted
    assert "arretze" not in t.hacan.player.exhausted


def test_reparations_is_only_for_the_loser_and_needs_one_half_to_work():
    loser = holding("reparations", faction="hacan", planets=["xxehan"])
    bystander = holding("reparations", faction="hacan", exhausted=["arretze"])
    for rival in (loser, bystander):
        t = attack(seat("sol", exhausted=["jord"]), "carrier, infantry", rival)
        t.sol.does("land:infantry:xxehan", "done")
        assert t.prompt.kind == "action"
