"""Each stat block is seen in play. The figures here are the printed ones, typed apart from the data files."""

import pytest

from starhall.games.ti4.components.box import FACTIONS
from tests.games.ti4.stories import attack, hits, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat

# Stat block: faction, technology, type, cost, combat value, dice, move, capacity, sustains.
SHIPS = {
    "carrier_1": ("hacan", None, "carrier", 3, 9, 1, 1, 4, False),
    "carrier_2": ("hacan", "carrier_2", "carrier", 3, 9, 1, 2, 6, False),
    "advanced_carrier_1": ("sol", None, "carrier", 3, 9, 1, 1, 6, False),
    "advanced_carrier_2": ("sol", "advanced_carrier_2", "carrier", 3, 9, 1, 2, 8, True),
    "cruiser_1": ("hacan", None, "cruiser", 2, 7, 1, 2, 0, False),
    "cruiser_2": ("hacan", "cruiser_2", "cruiser", 2, 6, 1, 3, 1, False),
    "destroyer_1": ("hacan", None, "destroyer", 1, 9, 1, 2, 0, False),
    "destroyer_2": ("hacan", "destroyer_2", "destroyer", 1, 8, 1, 2, 0, False),
    "dreadnought_1": ("hacan", None, "dreadnought", 4, 5, 1, 1, 1, True),
    "dreadnought_2": ("hacan", "dreadnought_2", "dreadnought", 4, 5, 1, 2, 1, True),
    "exotrireme_1": ("sardakk", None, "dreadnought", 4, 5, 1, 1, 1, True),
    "exotrireme_2": ("sardakk", "exotrireme_2", "dreadnought", 4, 5, 1, 2, 1, True),
    "fighter_2": ("hacan", "fighter_2", "fighter", 1, 8, 1, 2, 0, False),
    "war_sun": ("hacan", "war_sun", "war_sun", 12, 3, 3, 2, 6, True),
    "wrath_of_kenara": ("hacan", None, "flagship", 8, 7, 2, 1, 3, True),
    "jns_hylarim": ("jol_nar", None, "flagship", 8, 6, 2, 1, 3, True),
    "arc_secundus": ("letnev", None, "flagship", 8, 5, 2, 1, 3, True),
    "cmorran_norr": ("sardakk", None, "flagship", 8, 6, 2, 1, 3, True),
    "genesis": ("sol", None, "flagship", 8, 5, 2, 1, 12, True),
    "loncara_ssodu": ("xxcha", None, "flagship", 8, 7, 2, 1, 3, True),
    "super_dreadnought_1": ("l1z1x", None, "dreadnought", 4, 5, 1, 1, 2, True),
    "super_dreadnought_2": ("l1z1x", "super_dreadnought_2", "dreadnought", 4, 4, 1, 2, 2, True),
    "prototype_war_sun_1": ("muaat", None, "war_sun", 12, 3, 3, 1, 6, True),
    "prototype_war_sun_2": ("muaat", "prototype_war_sun_2", "war_sun", 10, 3, 3, 3, 6, True),
    "hybrid_crystal_fighter_2": ("naalu", "hybrid_crystal_fighter_2", "fighter", 1, 7, 1, 2, 0, False),
    "l1z1x_001": ("l1z1x", None, "flagship", 8, 5, 2, 1, 5, True),
    "fourth_moon": ("mentak", None, "flagship", 8, 7, 2, 1, 3, True),
    "the_inferno": ("muaat", None, "flagship", 8, 5, 2, 1, 3, True),
    "matriarch": ("naalu", None, "flagship", 8, 9, 2, 1, 6, True),
    "the_alastor": ("nekro", None, "flagship", 8, 9, 2, 1, 3, True),
    "van_hauge": ("yin", None, "flagship", 8, 9, 2, 1, 3, True),
    "ysia_yssrila": ("yssaril", None, "flagship", 8, 5, 2, 2, 3, True),
}
each_ship = pytest.mark.parametrize("block", SHIPS)


def owner(block, **more):
    faction, technology, *_ = SHIPS[block]
    return seat(faction, technologies=[technology] if technology else [], **more)


def rival_of(block, **more):
    return seat("letnev" if SHIPS[block][0] != "letnev" else "hacan", **more)


@covers(*(it for it in SHIPS if SHIPS[it][2] != "flagship" and it != "exotrireme_2"))
@each_ship
def test_a_ship_moves_and_carries_as_printed(block):
    faction, _, unit, _, _, _, move, capacity, _ = SHIPS[block]
    home = FACTIONS[faction].home_system
    t = imperium(owner(block, units={home: unit, "bereg": "13 infantry"}))
    mover = t.seats[0]
    line = ["35", "22", "18", "42"]
    assert [it for it in line if it in mover.view.you.reach] == line[:move]
    mover.does("activate:35", f"move:{unit}:{home}", *["load:infantry:bereg"] * capacity)
    assert "load:infantry:bereg" not in mover.options


@each_ship
def test_a_ship_costs_as_printed(block):
    _, _, unit, cost, *_ = SHIPS[block]
    t = imperium(owner(block, units={"bereg": "space_dock"}, trade_goods=12))
    t.seats[0].does("activate:35", f"build:{unit}:35", "done", *["spend:trade_good"] * cost)
    assert t.seats[0].at("35") == {unit: 1}
    assert t.seats[0].player.trade_goods == 12 - cost


@each_ship
def test_a_ship_fights_as_printed(block):
    _, _, unit, _, value, dice, _, _, sustains = SHIPS[block]
    barrage = {"destroyer_1": 2, "destroyer_2": 3}.get(block, 0)
    t = imperium(owner(block, units={"46": unit}), rival_of(block, units={"46": "cruiser"}))
    t.dice(*[1] * (barrage + dice), 10)
    t.seats[0].does("activate:46")
    while t.prompt.kind in ("move", "space_cannon"):
        t.seats[0].does(t.prompt.options[-1])
    assert [die["hit"] for die in rolls(t, "combat")[0]["dice"]] == [value] * dice
    assert (t.prompt.kind == "sustain") == sustains


@pytest.mark.parametrize(
    ("technologies", "dice", "lost"), [((), (9, 8), 1), (("destroyer_2",), (6, 6, 5), 2)]
)
def test_destroyers_open_with_a_barrage(technologies, dice, lost):
    defender = seat("hacan", units={"32": "carrier, 3 fighter"})
    t = attack(seat("sol", technologies=technologies), "destroyer", defender, *dice)
    assert t.hacan.at("32")["fighter"] == 3 - lost


@pytest.mark.parametrize(
    ("block", "dice"),
    [("dreadnought_1", (5,)), ("exotrireme_1", (4, 3)), ("war_sun", (3, 2, 2)), ("arc_secundus", (5, 4, 4))],
)
def test_a_ship_bombards_as_printed(block, dice):
    t = attack(owner(block), SHIPS[block][2], rival_of(block, units={"xxehan": "3 infantry"}), *dice)
    t.seats[0].does("planet:xxehan")
    assert (t.seats[1].at("xxehan"), t.dice_left) == ({"infantry": 2}, 0)


@covers("fighter_1")
def test_fighters_are_carried_and_hit_on_nine():
    t = attack(seat("sol"), "carrier, 2 fighter", seat("hacan", units={"32": "2 cruiser"}), 1, 9, 8, 1, 1)
    t.sol.does("stay")
    assert t.hacan.at("32") == {"cruiser": 1}


@covers("infantry_1", "spec_ops_1", "infantry_2", "spec_ops_2")
@pytest.mark.parametrize(
    ("faction", "technologies", "value"),
    [("xxcha", (), 8), ("xxcha", ("infantry_2",), 7), ("sol", (), 7), ("sol", ("spec_ops_2",), 6)],
)
def test_infantry_hit_as_printed(faction, technologies, value):
    defender = seat("hacan", units={"xxehan": "infantry"})
    t = attack(
        seat(faction, technologies=technologies), "carrier, infantry", defender, value - 1, 1, value, 1
    )
    t.seats[0].does("land:infantry:xxehan", "done")
    assert hits(t) == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("faction", "block", "needed"), [("letnev", "infantry_2", 6), ("sol", "spec_ops_2", 5)]
)
def test_upgraded_infantry_come_back_at_home(faction, block, needed):
    defender = seat("hacan", units={"xxehan": "2 infantry"})
    t = attack(
        seat(faction, technologies=[block]), "carrier, 2 infantry", defender, 1, 1, 10, 10, needed, needed - 1
    )
    invader = t.seats[0]
    invader.does("land:infantry:xxehan", "land:infantry:xxehan", "done")
    assert invader.player.reviving == 1
    t.hacan.does("pass")
    t.xxcha.does("pass")
    if faction == "letnev":
        invader.does("planet:wren_terra")
    assert invader.at("jord" if faction == "sol" else "wren_terra") == {"infantry": 1}
    assert invader.player.reviving == 0


@ruling("CAR-15")
def test_waiting_infantry_are_lost_without_a_home_planet():
    sol = seat("sol", technologies=["spec_ops_2"], lost=["jord"], planets=["saudor"])
    t = attack(sol, "carrier, infantry", seat("hacan", units={"xxehan": "infantry"}), 1, 10, 10)
    t.sol.does("land:infantry:xxehan", "done")
    t.hacan.does("pass")
    t.xxcha.does("pass")
    assert (t.sol.player.reviving, t.sol.player.units) == (0, {"32": {"carrier": 1}})


@covers("pds_1", "pds_2")
@pytest.mark.parametrize(("technologies", "dice"), [((), (6,)), (("pds_2",), (5, 4))])
def test_pds_fire_as_printed_and_the_upgrade_reaches_next_door(technologies, dice):
    gunner = seat("hacan", technologies=technologies, units={"xxehan": "pds", "saudor": "pds"})
    t = attack(seat("sol"), "3 cruiser", gunner, *dice)
    t.hacan.does("fire:0")
    assert (t.sol.at("32"), t.dice_left) == ({"cruiser": 2}, 0)


@covers("space_dock_1", "space_dock_2")
@pytest.mark.parametrize(("technologies", "limit"), [((), 3), (("space_dock_2",), 5)])
def test_a_dock_produces_by_its_planet_and_berths_three_fighters(technologies, limit):
    t = imperium(seat("sol", technologies=technologies, units={"xxehan": "space_dock"}))
    t.sol.does("activate:32", *["build:fighter:32"] * limit)
    assert t.sol.options == ("done",)
    t.sol.does("done", "exhaust:jord")
    assert t.sol.at("32") == {"fighter": 3}
