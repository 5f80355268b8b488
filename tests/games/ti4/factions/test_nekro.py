from dataclasses import replace

import pytest

from tests.games.ti4.cards import decide, votes
from tests.games.ti4.stories import attack
from tests.games.ti4.table import covers, imperium, ruling, seat

X, Y = "valefar_assimilator_x", "valefar_assimilator_y"


def nekro(*technologies, **more):
    return seat("nekro", technologies=(X, Y, *technologies), **more)


def kills_a_ship_of(rival, virus=None, copies=(), **table):
    t = attack(virus or nekro(), "cruiser", replace(rival, units={"32": "cruiser"}), 10, 1, **table)
    t.nekro.player.assimilated = tuple(copies)
    t.nekro.does("stay", "use:technological_singularity")
    return t


@covers("galactic_threat")
@ruling("FAC-21")
@pytest.mark.parametrize("voted", [True, False])
def test_a_true_prediction_copies_from_someone_who_voted_that_way(voted):
    seats = (
        seat("sol", technologies=["plasma_scoring"]),
        seat("hacan", technologies=["gravity_drive"]),
        nekro(planets=["bereg"]),
    )
    t = imperium(*seats, phase="agenda", agendas=["regulated_conscription", "mutiny"])
    t.nekro.does("use:galactic_threat", "outcome:against")
    if voted:
        votes(t.hacan, "against")
    decide(t, "against")
    assert t.nekro.player.technologies == (("gravity_drive", X, Y) if voted else (X, Y))
    assert {"seat": 2, "able": False} in t.events("abstained")
    assert t.prompt.kind == "vote", "one prediction an agenda phase"


@pytest.mark.parametrize("common", [[], ["gravity_drive"]])
def test_a_true_prediction_forces_no_assimilator_on_nekro(common):
    seats = seat("sol"), seat("hacan", technologies=["production_biomes", *common]), nekro()
    t = imperium(*seats, phase="agenda", agendas=["regulated_conscription", "mutiny"])
    t.nekro.does("use:galactic_threat", "outcome:against")
    votes(t.hacan, "against")
    decide(t, "against")
    assert ("pass" in t.nekro.options) != bool(common)
    t.nekro.does("technology:gravity_drive" if common else "pass")
    assert (t.nekro.player.technologies, t.prompt.kind) == ((*common, X, Y), "vote")


@covers("technological_singularity")
@ruling("FAC-21")
def test_the_singularity_copies_once_a_combat_and_the_copy_works_at_once():
    sol = seat("sol", units={"32": "3 carrier"}, technologies=["cruiser_2", "plasma_scoring"])
    t = attack(nekro(), "cruiser", sol, 10, 1, 1, 1, 6, 1, 1)
    t.nekro.does("stay", "use:technological_singularity", "technology:cruiser_2", "stay")
    assert t.sol.at("32") == {"carrier": 1}
    assert t.prompt.kind == "announce_retreat"


@covers("propagation")
@ruling("FAC-21")
def test_nekro_gains_tokens_for_research_and_still_pays():
    t = imperium(seat("sol", strategy=["technology"]), nekro())
    t.sol.does("strategic:technology", "pass")
    t.nekro.does("follow")
    assert t.nekro.options == ("tokens", "pass")
    t.nekro.does("tokens", "exhaust:mordai_ii", *["pool:tactic"] * 3)
    assert t.nekro.player.pools == {"tactic": 6, "fleet": 3, "strategy": 1}


@covers(X, Y)
@ruling("FAC-18")
@pytest.mark.parametrize("card", [X, Y])
def test_an_assimilator_copies_a_faction_technology_but_no_printed_unit(card):
    sol = seat("sol", technologies=["advanced_carrier_2"])
    t = kills_a_ship_of(
        sol, nekro("carrier_2", secrets=["adapt_new_strategies"]), objectives=["develop_weaponry"]
    )
    assert t.nekro.options == ("technology:advanced_carrier_2",)
    t.nekro.does("technology:advanced_carrier_2", f"assimilator:{card}")
    me = t.nekro.view.players[0]
    assert (me.assimilated, me.stats["carrier"]) == ({card: "advanced_carrier_2"}, "advanced_carrier_2")
    assert me.progress["develop_weaponry"] == (1, 2)
    assert t.nekro.view.you.secret_objectives["adapt_new_strategies"] == (1, 2)


@ruling("FAC-18")
def test_a_second_copy_of_one_unit_type_takes_the_same_token():
    t = kills_a_ship_of(
        seat("sol", technologies=["spec_ops_2"]), nekro("letani_warrior_2"), [(Y, "letani_warrior_2")]
    )
    t.nekro.does("technology:spec_ops_2")
    assert t.nekro.options == (f"assimilator:{Y}",)
    t.nekro.does(f"assimilator:{Y}")
    assert t.nekro.player.technologies == ("spec_ops_2", X, Y)


@ruling("FAC-19")
def test_docks_take_off_with_a_copied_floating_factory_and_land_without_it():
    t = kills_a_ship_of(
        seat("saar", technologies=["floating_factory_2"]), nekro(units={"bereg": "space_dock"})
    )
    t.nekro.does("technology:floating_factory_2", f"assimilator:{X}")
    assert (t.nekro.at("35"), t.nekro.at("bereg")) == ({"space_dock": 1}, {})

    virus = nekro(
        "floating_factory_2", units={"35": "space_dock", "46": "space_dock"}, planets=["bereg", "lirta_iv"]
    )
    t = kills_a_ship_of(seat("sol", technologies=["spec_ops_2"]), virus, [(X, "floating_factory_2")])
    t.nekro.does("technology:spec_ops_2", f"assimilator:{X}")
    assert t.sol.view.players[0].units["35"] == {"space_dock": 1}, "it can be seen while it waits to land"
    t.nekro.does("planet:lirta_iv")
    assert t.nekro.player.units == {"32": {"cruiser": 1}, "lirta_iv": {"space_dock": 1}}


@ruling("FAC-19")
def test_war_suns_go_with_their_only_technology():
    virus = nekro("prototype_war_sun_2", units={"46": "war_sun"})
    t = kills_a_ship_of(seat("sol", technologies=["spec_ops_2"]), virus, [(X, "prototype_war_sun_2")])
    t.nekro.does("technology:spec_ops_2", f"assimilator:{X}")
    assert t.nekro.at("46") == {}


def test_a_war_sun_whose_technology_is_gone_cannot_go_down_fighting():
    virus = nekro(
        "prototype_war_sun_2", units={"32": "damaged_war_sun, cruiser"}, hand=["courageous_to_the_end"]
    )
    t = attack(seat("sol", technologies=["spec_ops_2"]), "2 cruiser", virus, 10, 1, 10, 1, 1, 1)
    t.nekro.player.assimilated = ((X, "prototype_war_sun_2"),)
    t.sol.does("stay")
    t.nekro.does("lose:damaged_war_sun", "use:technological_singularity")
    t.nekro.does("technology:spec_ops_2", f"assimilator:{X}")
    assert t.prompt.kind == "announce_retreat"


@ruling("FAC-18")
def test_infantry_roll_to_come_back_only_for_the_upgrade_in_use():
    virus = nekro("infantry_2", "spec_ops_2")
    t = attack(virus, "carrier, infantry", seat("sol", units={"xxehan": "infantry"}), 1, 10, 10, 10)
    t.nekro.does("land:infantry:xxehan", "done")
    assert (t.nekro.player.reviving, t.dice_left) == (1, 1)


@pytest.mark.parametrize(("kept", "waiting"), [([], 0), (["infantry_2"], 2)])
def test_infantry_wait_only_on_a_card_that_can_bring_them_back(kept, waiting):
    hacan = seat("hacan", technologies=["production_biomes"])
    t = kills_a_ship_of(hacan, nekro("spec_ops_2", *kept), [(X, "spec_ops_2")])
    t.nekro.player.reviving = 2
    t.nekro.does("technology:production_biomes", f"assimilator:{X}")
    assert t.nekro.player.reviving == waiting


def test_enlisted_infantry_that_lack_a_miniature_leave_the_combat():
    held = ["bereg", "lirta_iv", "arnor", "lor", "abyz", "fria", "lazar", "sakulag", "quann", "lodor", "meer"]
    units = {"32": "flagship", "xxehan": "2 infantry", **dict.fromkeys(held, "infantry")}
    t = imperium(nekro(units=units), seat("sol", units={"32": "cruiser"}))
    t.dice(10, 10, 1)
    t.nekro.does("activate:32", "done", "use:the_alastor", "unit:infantry:xxehan:0", "done", "abandon:32")
    t.nekro.does("stay")
    assert (t.nekro.at("32"), t.nekro.at("xxehan")) == ({"flagship": 1}, {"infantry": 1})


@covers("the_alastor")
@ruling("FAC-20")
def test_infantry_fight_as_ships_outlive_the_alastor_and_go_back():
    virus = nekro("assault_cannon", units={"32": "damaged_flagship", "xxehan": "3 infantry"}, pools=(3, 1, 2))
    t = imperium(virus, seat("sol", units={"32": "3 cruiser"}))
    t.dice(8, 1, 1, 1, 1, 10, 10, 8, 1, 1)
    t.nekro.does("activate:32", "done", "use:the_alastor", *["unit:infantry:xxehan:0"] * 3)
    assert t.sol.at("32") == {"cruiser": 2}, "Assault Cannon counts them"
    t.nekro.does("stay", "lose:damaged_flagship", "lose:infantry", "stay")
    assert t.events("combat_over")[0]["seat"] == 0
    assert t.nekro.player.units == {"xxehan": {"infantry": 2}}


@ruling("SPC-6")
@pytest.mark.parametrize("refuge", [True, False])
def test_the_attacker_must_leave_a_combat_that_nobody_can_win(refuge):
    armour = ["duranium_armor", "non_euclidean_shielding"]
    letnev = seat("letnev", units={"46": "2 dreadnought"}, technologies=armour, planets=["vefut_ii"] * refuge)
    t = imperium(letnev, nekro(*armour, units={"46": "2 dreadnought"}))
    t.dice(1, 1, 1, 1)
    t.letnev.does("activate:46", *["stay"] * refuge)
    if not refuge:
        t.nekro.does("pass")
    assert t.events("stalemate") == [{"seat": 0, "area": "46"}]
    assert t.letnev.player.units == ({"20": {"dreadnought": 2}} if refuge else {})
