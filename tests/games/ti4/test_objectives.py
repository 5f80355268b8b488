import pytest

from starhall.games.ti4.components.box import OBJECTIVES
from tests.games.ti4.stories import attack
from tests.games.ti4.table import covers, imperium, ruling, seat

INDUSTRIAL = ["wellon", "thibah", "tarmann", "saudor", "arnor", "lor"]
CULTURAL = ["quann", "lodor", "torkan", "rarron"]
HAZARDOUS = ["bereg", "lirta_iv", "abyz", "fria"]
SPECIAL = ["wellon", "thibah", "tarmann", "mehar_xull", "lazar"]
PAIRS = [
    *("neural_motivator", "dacxive_animators", "antimass_deflectors", "gravity_drive"),
    *("sarween_tools", "graviton_laser_system", "plasma_scoring", "magen_defense_grid"),
]
BLUE = ["antimass_deflectors", "gravity_drive", "fleet_logistics", "light_wave_deflector"]


def fleets(*systems):
    return dict.fromkeys(systems, "destroyer")


def structures(unit, number):
    return dict.fromkeys(INDUSTRIAL[:number], unit)


# What is just enough, and what is just too little. Sol is at Jord, which has no trait and is at home.
HOLDINGS = {
    "corner_the_market": ({"planets": CULTURAL}, {"planets": CULTURAL[1:] + HAZARDOUS[1:]}),
    "unify_the_colonies": ({"planets": INDUSTRIAL}, {"planets": INDUSTRIAL[1:] + CULTURAL}),
    "expand_borders": ({"planets": ["mecatol_rex", *INDUSTRIAL[1:]]}, {"planets": INDUSTRIAL[1:]}),
    "subdue_the_galaxy": (
        {"planets": INDUSTRIAL + CULTURAL + ["bereg"]},
        {"planets": INDUSTRIAL + CULTURAL + ["arretze"]},
    ),
    "conquer_the_weak": ({"planets": ["arretze"]}, {"planets": ["mecatol_rex"]}),
    "found_research_outposts": ({"planets": SPECIAL[:3]}, {"planets": SPECIAL[:2] + CULTURAL}),
    "form_galactic_brain_trust": ({"planets": SPECIAL}, {"planets": SPECIAL[1:] + CULTURAL}),
    "forge_an_alliance": ({"planets": CULTURAL}, {"planets": CULTURAL[1:] + HAZARDOUS}),
    "mine_rare_metals": ({"planets": HAZARDOUS}, {"planets": HAZARDOUS[1:] + CULTURAL}),
    "monopolize_production": ({"planets": INDUSTRIAL[:4]}, {"planets": INDUSTRIAL[:3] + CULTURAL}),
    "develop_weaponry": ({"technologies": ["pds_2", "war_sun"]}, {"technologies": ["pds_2", *BLUE]}),
    "revolutionize_warfare": (
        {"technologies": ["pds_2", "war_sun", "spec_ops_2"]},
        {"technologies": ["pds_2", "war_sun"]},
    ),
    "diversify_research": ({"technologies": PAIRS[:4]}, {"technologies": [*BLUE, "sarween_tools", "pds_2"]}),
    "master_the_sciences": ({"technologies": PAIRS}, {"technologies": [*PAIRS[1:], "fleet_logistics"]}),
    "master_the_laws_of_physics": ({"technologies": BLUE}, {"technologies": [*BLUE[1:], "sarween_tools"]}),
    "adapt_new_strategies": (
        {"technologies": ["spec_ops_2", "advanced_carrier_2"]},
        {"technologies": ["spec_ops_2", "pds_2"]},
    ),
    "intimidate_council": ({"units": fleets("22", "19")}, {"units": fleets("22", "18", "23")}),
    "become_the_gatekeeper": ({"units": fleets("39", "25")}, {"units": fleets("39", "26")}),
    "control_the_region": (
        {"units": fleets("1", "32", "35", "23", "50", "22")},
        {"units": {**fleets("1", "32", "35", "23", "50"), "arnor": "infantry"}},
    ),
    "cut_supply_lines": ({"units": fleets("31")}, {"units": fleets("36")}),
    "threaten_enemies": ({"units": fleets("50")}, {"units": fleets("32", "16")}),
    "learn_the_secrets_of_the_cosmos": (
        {"units": fleets("22", "23", "36")},
        {"units": fleets("22", "23", "42")},
    ),
    "establish_a_perimeter": ({"units": structures("2 pds", 2)}, {"units": structures("pds", 3)}),
    "fuel_the_war_machine": ({"units": structures("space_dock", 3)}, {"units": structures("space_dock", 2)}),
    "gather_a_mighty_fleet": (
        {"units": {"1": "3 dreadnought", "32": "dreadnought, damaged_dreadnought"}},
        {"units": {"1": "3 dreadnought", "32": "dreadnought, flagship"}},
    ),
    "occupy_the_seat_of_the_empire": (
        {"planets": ["mecatol_rex"], "units": {"18": "carrier, 2 fighter"}},
        {"units": {"18": "carrier, 3 fighter"}},
    ),
}

# What is just enough, how it is paid, and what is just too little.
GOODS = "spend:trade_good"
SPENDING = {
    "erect_a_monument": ({"trade_goods": 4}, ["exhaust:jord", *[GOODS] * 4], {"trade_goods": 3}),
    "found_a_golden_age": ({"trade_goods": 12}, ["exhaust:jord", *[GOODS] * 12], {"trade_goods": 11}),
    "sway_the_council": ({"trade_goods": 6}, ["exhaust:jord", *[GOODS] * 6], {"trade_goods": 5}),
    "manipulate_galactic_law": ({"trade_goods": 14}, ["exhaust:jord", *[GOODS] * 14], {"trade_goods": 13}),
    "negotiate_trade_routes": ({"trade_goods": 5}, [], {"trade_goods": 4, "commodities": 4}),
    "centralize_galactic_trade": ({"trade_goods": 10}, [], {"trade_goods": 9}),
    "lead_from_the_front": ({"pools": (2, 3, 1)}, ["tactic:2"], {"pools": (1, 8, 1)}),
    "galvanize_the_people": ({"pools": (2, 3, 4)}, ["tactic:2"], {"pools": (3, 8, 2)}),
}


def status_phase_with(objective, holdings):
    secret = OBJECTIVES[objective].deck == "secret"
    sol = seat("sol", secrets=[objective] if secret else [], **holdings)
    lost = ["arretze"] if "arretze" in holdings.get("planets", ()) else []
    hacan = seat("hacan", units={"sakulag": "space_dock"}, lost=lost, pools=(0, 3, 0))
    xxcha = seat("xxcha", pools=(0, 3, 0))
    return imperium(sol, hacan, xxcha, phase="status", objectives=[] if secret else [objective])


def worth(objective):
    return 2 if OBJECTIVES[objective].deck == "stage_2" else 1


@covers(*HOLDINGS)
@pytest.mark.parametrize("objective", HOLDINGS)
def test_an_objective_is_scored_with_just_enough(objective):
    enough, too_little = HOLDINGS[objective]
    assert status_phase_with(objective, too_little).prompt.kind == "redistribute"
    t = status_phase_with(objective, enough)
    t.sol.does(f"score:{objective}")
    assert (t.sol.points, t.sol.player.scored) == (worth(objective), (objective,))


@covers(*SPENDING)
@ruling("OBJ-1")
@pytest.mark.parametrize("objective", SPENDING)
def test_an_objective_is_paid_for_as_it_is_scored(objective):
    enough, payment, too_little = SPENDING[objective]
    assert status_phase_with(objective, too_little).prompt.kind == "redistribute"
    t = status_phase_with(objective, enough)
    t.sol.does(f"score:{objective}", *payment)
    assert t.sol.points == worth(objective)
    assert t.sol.view.players[0].progress[objective][0] == 0


@covers("form_a_spy_network")
def test_form_a_spy_network_costs_five_cards_and_is_unseen_until_paid():
    cards = ["spy", "veto", "bunker", "parley", "plague"]
    assert status_phase_with("form_a_spy_network", {"hand": cards[1:]}).prompt.kind == "redistribute"
    t = status_phase_with("form_a_spy_network", {"hand": [*cards, "salvage"]})
    t.sol.does("score:form_a_spy_network", *(f"discard:{it}" for it in cards[1:]))
    assert t.machine.waiting_for() == []
    t.sol.does("discard:spy")
    assert t.sol.points == 1
    assert set(t.sol.hand) & {*cards, "salvage"} == {"salvage"}


@covers("destroy_their_greatest_ship")
@ruling("OBJ-3", "OBJ-5")
def test_the_greatest_ship_is_scored_at_the_kill_by_a_defender_who_then_loses():
    hacan = seat("hacan", secrets=["destroy_their_greatest_ship"], units={"32": "cruiser"})
    t = attack(seat("sol"), "damaged_flagship, cruiser", hacan, 10, 1, 1, 10)
    t.sol.does("stay", "lose:damaged_flagship")
    t.hacan.does("score:destroy_their_greatest_ship")
    assert (t.hacan.points, t.events("combat_over")[0]["seat"]) == (1, 0)


@covers("make_an_example_of_their_world")
@pytest.mark.parametrize(("garrison", "scorable"), [(1, True), (2, False)])
def test_an_example_needs_the_last_ground_force(garrison, scorable):
    sol = seat("sol", secrets=["make_an_example_of_their_world"])
    t = attack(sol, "dreadnought", seat("hacan", units={"xxehan": f"{garrison} infantry"}), 10)
    t.sol.does("planet:xxehan")
    assert ("score:make_an_example_of_their_world" in t.sol.options) == scorable
    if scorable:
        t.sol.does("score:make_an_example_of_their_world")
    assert t.sol.points == scorable


def cannon_at(ships, *secrets, hand=()):
    hacan = seat("hacan", secrets=["turn_their_fleets_to_dust", *secrets], units={"xxehan": "pds"}, hand=hand)
    t = attack(seat("sol"), ships, hacan, 10)
    t.hacan.does("fire:0")
    return t


@covers("turn_their_fleets_to_dust")
@ruling("OBJ-2", "PL-2")
def test_one_cannon_shot_scores_two_secrets_as_it_is_outside_combat():
    t = cannon_at("damaged_flagship", "destroy_their_greatest_ship")
    t.hacan.does("score:turn_their_fleets_to_dust", "score:destroy_their_greatest_ship")
    assert t.hacan.points == 2


@ruling("OBJ-4")
def test_dust_is_not_scored_by_fighters_left_adrift_or_by_a_direct_hit():
    t = cannon_at("damaged_flagship, fighter", "destroy_their_greatest_ship")
    t.sol.does("lose:damaged_flagship")
    t.hacan.does("score:destroy_their_greatest_ship")
    assert (t.sol.at("32"), t.hacan.prompt.kind) == ({}, "action")

    t = cannon_at("dreadnought", hand=["direct_hit"])
    t.sol.does("sustain:dreadnought")
    t.hacan.does("play:direct_hit")
    assert (t.sol.at("32"), t.hacan.prompt.kind) == ({}, "action")


@covers("spark_a_rebellion")
@ruling("OBJ-7")
@pytest.mark.parametrize(("points", "scorable"), [(0, True), (1, False)])
def test_a_rebellion_needs_a_beaten_leader(points, scorable):
    sol = seat("sol", secrets=["spark_a_rebellion"], points=points)
    t = attack(sol, "cruiser", seat("hacan", units={"32": "cruiser"}), 10, 1)
    t.sol.does("stay")
    assert ("score:spark_a_rebellion" in t.sol.options) == scorable
    if scorable:
        t.sol.does("score:spark_a_rebellion")
    assert t.sol.points == 1


@covers("unveil_flagship")
@ruling("OBJ-2")
def test_each_combat_allows_one_objective():
    sol = seat("sol", secrets=["spark_a_rebellion", "unveil_flagship"])
    hacan = seat("hacan", units={"32": "cruiser", "xxehan": "infantry"}, points=3)
    t = attack(sol, "flagship, infantry", hacan, 10, 1, 1, 10, 1)
    t.sol.does("stay")
    assert t.sol.options == ("score:spark_a_rebellion", "score:unveil_flagship", "pass")
    t.sol.does("score:unveil_flagship", "land:infantry:xxehan", "done", "score:spark_a_rebellion")
    assert t.sol.points == 2


def test_a_win_without_the_flagship_unveils_nothing():
    sol = seat("sol", secrets=["unveil_flagship"])
    t = attack(sol, "damaged_flagship, cruiser", seat("hacan", units={"32": "cruiser"}), 10, 1, 1, 10)
    t.sol.does("stay", "lose:damaged_flagship")
    assert t.prompt.seat == 1
