from tests.games.ti4.stories import attack, hits, keep_pools, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def owning(*technologies, faction="sol", **more):
    return seat(faction, technologies=technologies, **more)


@covers("neural_motivator")
@ruling("CAR-14")
def test_neural_motivator_adds_to_the_status_draw_only():
    t = imperium(owning("neural_motivator"), phase="status")
    assert [len(it.hand) for it in t.seats] == [2, 1, 1]

    t = imperium(owning("neural_motivator", strategy=["politics"]))
    t.sol.does("strategic:politics", "player:1")
    assert len(t.sol.hand) == 2


@covers("dacxive_animators")
def test_dacxive_animators_raise_an_infantry_after_a_won_ground_combat():
    t = attack(
        owning("dacxive_animators"), "carrier, infantry", seat("hacan", units={"xxehan": "infantry"}), 10, 1
    )
    t.sol.does("land:infantry:xxehan", "done", "use:dacxive_animators")
    assert t.sol.at("xxehan") == {"infantry": 2}


@covers("hyper_metabolism")
@ruling("ERR-2")
def test_hyper_metabolism_gives_a_third_token_only_with_the_errata():
    for errata, gained in ((True, 3), (False, 2)):
        t = imperium(owning("hyper_metabolism", faction="hacan"), phase="status", errata=errata)
        keep_pools(t)
        assert t.hacan.player.pools["strategy"] == 2 + gained


@covers("x89_bacterial_weapon")
@ruling("CAR-9")
def test_x89_kills_every_infantry_in_spite_of_a_shield():
    t = imperium(
        owning("x89_bacterial_weapon", units={"32": "dreadnought"}),
        seat("hacan", units={"xxehan": "4 infantry, pds", "saudor": "infantry"}),
    )
    t.sol.does("use:x89_bacterial_weapon")
    assert t.sol.options == ("planet:xxehan",)
    t.sol.does("planet:xxehan")
    assert t.hacan.at("xxehan") == {"pds": 1}
    assert "x89_bacterial_weapon" in t.sol.player.exhausted


@covers("antimass_deflectors")
def test_antimass_deflectors_open_asteroid_fields():
    for technologies, reach in (((), set()), (("antimass_deflectors",), {"44", "19"})):
        t = imperium(owning(*technologies, units={"23": "cruiser"}))
        assert t.sol.view.you.reach.keys() & {"44", "19"} == reach
    t.sol.does("activate:19", "move:cruiser:23", "done")
    assert t.events("moved")[0]["path"] == ["23", "44", "19"]


@ruling("CAR-13")
def test_antimass_deflectors_spoil_both_kinds_of_cannon_fire():
    t = attack(
        owning("antimass_deflectors"), "carrier, infantry", seat("hacan", units={"xxehan": "pds"}), 6, 6
    )
    t.hacan.does("fire:0")
    t.sol.does("land:infantry:xxehan", "done")
    t.hacan.does("fire:0")
    assert hits(t, "space_cannon") == [0, 0]
    assert "xxehan" in t.sol.player.planets


@covers("gravity_drive")
def test_gravity_drive_speeds_one_ship():
    t = imperium(owning("gravity_drive", units={"1": "2 carrier, cruiser"}))
    t.sol.does("activate:23", "move:carrier:1")
    assert t.sol.options == ("move:cruiser:1", "done")
    t.sol.does("move:cruiser:1", "done")
    assert t.sol.at("23") == {"carrier": 1, "cruiser": 1}


@covers("fleet_logistics")
@ruling("CAR-16")
def test_fleet_logistics_gives_a_second_action_on_the_turn_it_is_gained():
    t = imperium(owning("antimass_deflectors", "gravity_drive", strategy=["technology"], planets=[]))
    t.sol.does("strategic:technology", "research:fleet_logistics")
    assert "pass" not in t.sol.options
    assert "done" in t.sol.options
    t.sol.does("activate:32")
    assert len(t.events("turn")) == 2
    assert t.prompt.seat != 0


@covers("light_wave_deflector")
def test_light_wave_deflector_passes_through_rival_ships():
    blockade = seat("hacan", units={"32": "cruiser", "35": "cruiser"})
    assert "23" not in imperium(owning(units={"1": "cruiser"}), blockade).sol.view.you.reach
    t = imperium(owning("light_wave_deflector", units={"1": "cruiser"}), blockade)
    t.sol.does("activate:23", "move:cruiser:1", "done")
    assert t.sol.at("23") == {"cruiser": 1}


@covers("sarween_tools")
def test_sarween_tools_take_one_off_the_bill():
    t = imperium(owning("sarween_tools", units={"jord": "space_dock"}))
    t.sol.does("activate:1", "build:dreadnought:1", "build:destroyer:1", "done", "exhaust:jord")
    assert t.sol.at("1") == {"dreadnought": 1, "destroyer": 1}


@covers("graviton_laser_system")
def test_graviton_laser_system_shoots_past_fighters():
    gunner = owning("graviton_laser_system", faction="hacan", units={"xxehan": "pds"})
    t = attack(seat("sol"), "carrier, 2 fighter", gunner, 10)
    t.hacan.does("fire:0", "use:graviton_laser_system")
    assert t.events("destroyed")[0]["units"] == {"carrier": 1}
    assert "graviton_laser_system" in t.hacan.player.exhausted


@covers("transit_diodes")
@ruling("CAR-17")
def test_transit_diodes_move_four_ground_forces_whatever_the_tokens():
    units = {"jord": "4 infantry", "32": "carrier, infantry"}
    t = imperium(owning("transit_diodes", units=units, planets=["saudor"], tokens=["1", "32", "23"]))
    t.sol.does("use:transit_diodes", "unit:infantry:32:0", "planet:saudor")
    t.sol.does(*["unit:infantry:jord:0", "planet:saudor"] * 3)
    assert (t.sol.at("jord"), t.sol.at("saudor")) == ({"infantry": 1}, {"infantry": 4})
    assert t.sol.prompt.kind == "action"


@covers("integrated_economy")
@ruling("PRO-4")
def test_integrated_economy_produces_up_to_the_planets_resources_without_sarween_tools():
    t = imperium(owning("integrated_economy", "sarween_tools", units={"1": "carrier, infantry"}))
    t.sol.does("activate:35", "move:carrier:1", "load:infantry:1", "done", "land:infantry:bereg", "done")
    t.sol.does("use:integrated_economy")
    assert "build:dreadnought:35" not in t.sol.options
    t.sol.does("build:cruiser:35", "build:infantry:bereg", "build:infantry:bereg")
    assert t.sol.options == ("done",)
    t.sol.does("done")
    assert t.sol.prompt.context["price"] == 3
    t.sol.does("exhaust:jord")
    assert (t.sol.at("35"), t.sol.at("bereg")) == ({"carrier": 1, "cruiser": 1}, {"infantry": 3})


@covers("plasma_scoring")
@ruling("CAR-8")
def test_plasma_scoring_adds_one_die_to_each_volley():
    gunner = owning("plasma_scoring", faction="hacan", units={"xxehan": "2 pds", "dal_bootha": "pds"})
    t = attack(seat("sol"), "carrier, 2 infantry", gunner, *[1] * 9)
    t.hacan.does("fire:0")
    t.sol.does("land:infantry:xxehan", "land:infantry:dal_bootha", "done", "planet:xxehan")
    t.hacan.does("fire:0", "fire:0")
    assert [len(it["dice"]) for it in rolls(t, "space_cannon")] == [4, 3, 2]


@ruling("CAR-8")
def test_plasma_scoring_adds_one_die_to_a_whole_bombardment():
    defender = seat("hacan", units={"xxehan": "infantry", "dal_bootha": "infantry"})
    t = attack(owning("plasma_scoring"), "2 dreadnought", defender, 1, 1, 1)
    t.sol.does("planet:xxehan", "planet:dal_bootha", "planet:dal_bootha")
    assert [(it["area"], len(it["dice"])) for it in rolls(t, "bombardment")] == [
        ("xxehan", 1),
        ("dal_bootha", 2),
    ]


def magen_against(ships, *dice, faction="sol"):
    defender = owning("magen_defense_grid", faction="hacan", units={"xxehan": "infantry, pds"})
    t = attack(seat(faction), ships, defender, *dice)
    t.hacan.does("hold")
    if t.prompt.kind == "bombard":
        t.seats[0].does("hold")
    t.seats[0].does("land:infantry:xxehan", "done")
    t.hacan.does("hold")
    return t


@covers("magen_defense_grid")
def test_magen_defense_grid_stops_the_invaders_dice_for_one_round():
    t = magen_against("carrier, infantry", 1, 1, 10)
    t.hacan.does("use:magen_defense_grid")
    assert [it["seat"] for it in rolls(t, "combat")] == [1, 0, 1]


@ruling("CAR-10")
def test_magen_defense_grid_needs_a_shield_that_works():
    t = magen_against("flagship, infantry", 10, 1, faction="letnev")
    assert "xxehan" in t.letnev.player.planets


@covers("duranium_armor")
@ruling("CAR-11")
def test_duranium_armor_mends_old_damage_but_not_this_rounds():
    defender = seat("hacan", units={"32": "cruiser"})
    t = attack(owning("duranium_armor"), "dreadnought, damaged_flagship", defender, 1, 1, 1, 10, 1, 1, 1, 1)
    t.dice(10, 1, 1, 1)
    t.sol.does("stay", "sustain:dreadnought")
    assert t.sol.at("32") == {"flagship": 1, "damaged_dreadnought": 1}
    t.sol.does("stay")
    assert t.sol.at("32") == {"flagship": 1, "dreadnought": 1}


@covers("assault_cannon")
@ruling("CAR-12")
def test_the_attackers_assault_cannon_can_disarm_the_defenders():
    defender = owning("assault_cannon", faction="hacan", units={"32": "dreadnought, 2 cruiser"})
    t = attack(owning("assault_cannon"), "3 cruiser", defender)
    assert t.hacan.options == ("lose:dreadnought", "lose:cruiser")
    t.hacan.does("lose:dreadnought")
    assert (t.sol.at("32"), t.hacan.at("32")) == ({"cruiser": 3}, {"cruiser": 2})
    assert t.sol.prompt.kind == "announce_retreat"
