from tests.games.ti4.stories import attack, hits, keep_pools
from tests.games.ti4.table import covers, imperium, ruling, seat


def arborec(**more):
    return seat("arborec", **more)


@covers("mitosis", "letani_warrior_1")
@ruling("FAC-1")
def test_only_letani_build_infantry_and_they_pool_their_production():
    t = imperium(arborec(units={"bereg": "space_dock, infantry", "lirta_iv": "infantry"}))
    t.arborec.does("activate:35", "build:infantry:bereg", "build:infantry:lirta_iv")
    assert t.prompt.context["limit"] == 7
    assert not any(it.startswith("build:infantry") for it in t.arborec.options)
    t.arborec.does("build:cruiser:35", "done")
    assert t.prompt.context["price"] == 3
    t.arborec.does("exhaust:bereg")
    assert t.arborec.at("lirta_iv") == {"infantry": 2}


def test_letani_aboard_a_carrier_produce_in_space():
    t = imperium(arborec(units={"46": "carrier, 2 infantry"}))
    t.arborec.does("activate:46", "build:infantry:46", "build:infantry:46", "done", "exhaust:nestphar")
    assert t.arborec.at("46") == {"carrier": 1, "infantry": 4}


@ruling("FAC-1")
def test_warfare_runs_the_dock_without_the_letani():
    t = imperium(seat("sol", strategy=["warfare"]), arborec(units={"nestphar": "space_dock, 4 infantry"}))
    t.sol.does("strategic:warfare", "tactic:3", "fleet:3")
    t.arborec.does("follow")
    assert t.prompt.context["limit"] == 5
    assert "build:infantry:nestphar" not in t.arborec.options


@ruling("FAC-2")
def test_mitosis_is_compulsory():
    t = imperium(arborec(planets=["bereg"]), phase="status")
    assert t.arborec.options == ("planet:bereg", "planet:nestphar")
    t.arborec.does("planet:bereg")
    assert t.arborec.at("bereg") == {"infantry": 1}


@covers("duha_menaimon")
@ruling("FAC-2")
def test_the_duha_menaimon_builds_five_units_at_full_price_if_it_is_there_already():
    t = imperium(arborec(units={"46": "flagship"}, technologies=["sarween_tools"]))
    t.arborec.does("activate:46", "use:duha_menaimon", *["build:fighter:46"] * 5)
    assert t.arborec.options == ("done",)
    t.arborec.does("done")
    assert t.prompt.context["price"] == 3

    t = attack(arborec(), "flagship", seat("sol"))
    assert t.events("used") == []
    assert t.prompt.seat == 1


@covers("letani_warrior_2")
def test_letani_warriors_ii_produce_two_hit_on_seven_and_come_back_on_six():
    t = imperium(arborec(units={"bereg": "infantry"}, technologies=["letani_warrior_2"]))
    t.arborec.does("activate:35")
    assert t.prompt.context["limit"] == 2

    defender = arborec(units={"xxehan": "2 infantry"}, technologies=["letani_warrior_2"])
    t = attack(seat("sol"), "carrier, 2 infantry", defender, 10, 10, 7, 6, 6, 5)
    t.sol.does("land:infantry:xxehan", "land:infantry:xxehan", "done")
    assert hits(t) == [2, 1]
    assert t.arborec.at("nestphar") == {"infantry": 1}


@covers("bioplasmosis")
def test_bioplasmosis_moves_each_infantry_one_system_at_most():
    units = {"bereg": "2 infantry"}
    t = imperium(
        arborec(units=units, planets=["tarmann", "quann"], technologies=["bioplasmosis"]), phase="status"
    )
    t.arborec.does("planet:quann")
    keep_pools(t)
    t.arborec.does("use:bioplasmosis", "unit:infantry:bereg:0")
    assert t.arborec.options == ("planet:nestphar", "planet:tarmann")
    t.arborec.does("planet:tarmann")
    assert t.arborec.options == ("unit:infantry:bereg:0", "done")
    t.arborec.does("done")
    assert (t.arborec.at("bereg"), t.arborec.at("tarmann")) == ({"infantry": 1}, {"infantry": 1})
