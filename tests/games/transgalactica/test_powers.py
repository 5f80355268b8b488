"""Each technology and ability acts. A test is named `test_ID`, or `test_ID__something`."""

import pytest

from tests.games.transgalactica.table import BOX, drafted, galaxy, playing, reading, seat


def test_no_technology_or_ability_is_left_without_a_test():
    tested = {name.removeprefix("test_").partition("__")[0] for name in globals()}
    assert {*BOX.technologies, *BOX.abilities} - tested == set()


def marking(card, *things, **holdings):
    me = playing("advanced_mark", *things, technologies=[card], **{"technology": 7} | holdings)
    return me.does("token:advanced_mark", f"mark:{card}")


def invited(action, *things, **holdings):
    """Seat 1, as it is asked to follow."""
    table = galaxy(seat(ore=2), seat(*things, **holdings))
    table.seats[0].does(f"main:{action}")
    return table.seats[1]


def final_cards(table):
    table.ends_round()
    return list(table.game.result.breakdown[0]["cards"].values())


@reading(28)
def test_navigation():
    me = playing("navigation", "basic_move", energy=1).does("main:exploration", "move:0:b1", "drift:0:m1")
    assert me.changes() == {"energy": -1, "vp": 1}
    assert me.does("done", "token:basic_move", "drift:0:m2").changes() == {"vp": 1}


def test_military_research():
    me = playing("military_research", energy=2).does("main:military")
    assert me.options == ["track:technology", "track:politics", "pass"]
    assert me.does("track:politics").changes() == {"energy": -2, "military": 1, "politics": 1}


def test_deep_mining():
    assert playing("deep_mining").does("main:mining", "take:1alien").changes() == {"alien": 1, "vp": 1}


def test_larger_log():
    me = playing("larger_log", "mission_25", "mission_26").does(
        "main:politics", "mission", "mission:mission_01"
    )
    assert len(me.missions) == me.mission_limit == 3


def test_teamwork():
    assert invited("trade", "teamwork", ore=2, alien=1).does("follow:crew").changes()["vp"] == 1
    assert playing("teamwork").does("main:technology").changes() == {"technology": 2}


def test_mission_subsidy():
    me = playing("mission_subsidy", "mission_11", "mission_03", military=2, energy=1)
    assert me.offered("complete") == ["mission_11"]
    assert me.does("complete:mission_11").credit == 0


def test_recycling():
    me = playing("recycling", "basic_vp", alien=2).does(
        "token:basic_vp", "power:technology:recycling", "reuse:basic_vp"
    )
    assert (me.changes(), me.spent, me.offered("power")) == ({"alien": -1, "vp": 8}, (), [])
    me.table.ends_round()
    assert me.offered("power") == ["technology:recycling"]


def test_survey_industry():
    assert playing("survey_industry", energy=1).does("main:exploration", "move:0:b1").changes() == {
        "energy": -1,
        "production": 1,
    }


def test_deterrence():
    table = galaxy(seat("deterrence", military=3), seat(military=1), seat("deterrence"))
    table.ends_round()
    assert [it.changes() for it in table.seats] == [{"vp": 4}, {}, {}]


@reading(28)
def test_archives():
    me = marking("archives", "advanced_mark", "basic_mission", politics=1)
    assert me.changes() == {"technologies": 1}
    assert me.does("token:basic_mission", "mission:mission_01").changes() == {"vp": 1}
    assert marking("teamwork", "archives").changes() == {"technologies": 1, "vp": 1}


def test_wormhole_engineering():
    for payment, changes in (("1alien", {"alien": -1}), ("2ore", {"ore": -2, "vp": 2})):
        me = playing("wormhole_engineering", ore=2, alien=1)
        assert me.does("main:exploration", "warp:0:o2", f"pay:{payment}").changes() == changes


@reading(27)
@pytest.mark.parametrize(
    ("mission", "vp"), [("mission_04", 3), ("mission_05", 3), ("mission_03", 2), ("mission_26", 13)]
)
def test_mission_prestige(mission, vp):
    me = playing("mission_prestige", mission, trade=6, military=1, ore=2, energy=2, alien=2, credit=2)
    assert me.does(f"complete:{mission}").changes()["vp"] == vp


def test_planetary_tourism():
    assert playing("planetary_tourism", "base_green").does("planet:@base_green:crew").changes() == {
        "credit": 1,
        "vp": 3,
    }


def test_automation():
    me = playing("automation").does("main:production", "take:1ore", "take:1alien")
    assert me.changes() == {"production": 1, "ore": 1, "alien": 1}


def test_trade_agreements():
    assert invited("trade", "trade_agreements", ore=2).does("follow:crew").changes() == {
        "ore": -2,
        "trade": 1,
    }
    assert playing("trade_agreements", ore=2).does("main:trade").changes() == {"ore": -1, "trade": 1}


def test_lobbying():
    me = playing("lobbying", trade=4, military=4, decrees=["trade_and_military"])
    assert me.does("senate:trade_and_military:prestige").changes()["vp"] == 12


def test_orbital_stations():
    rival = seat("base_green", "mine_green_vp")
    me = galaxy(seat("orbital_stations", at="base_green", ore=1), rival, rival).seats[0]
    assert me.me.quotes.sites["b2"].building.reason == "full"
    assert me.does("main:exploration", "build:b1").table.view.sites["b1"].outposts == (1, 2, 0)


@reading(28)
def test_orbital_stations__needs_trade_only_for_a_free_space():
    def obstacle(rivals):
        table = galaxy(seat("orbital_stations", ore=1), *[seat("action_yellow_purple")] * rivals)
        return table.seats[0].me.quotes.sites["b1"].building

    assert (obstacle(1).need, obstacle(2)) == (4, None)


@reading(28)
def test_diplomatic_access():
    table = galaxy(seat("diplomatic_access"), seat("base_green", "base_yellow"))
    me = table.seats[0]
    assert me.offered("planet") == ["b1:crew", "b1:captain", "b2:crew", "b2:captain"]
    assert me.does("planet:b1:crew").changes() == {"credit": 1, "vp": 1}
    assert table.seats[1].offered("planet") == ["b2:crew", "b2:captain"]
    table.passes_to(0)
    assert me.offered("planet") == []


@reading(28)
def test_think_tank():
    me = playing(
        "think_tank",
        "mission_09",
        technology=1,
        ore=1,
        energy=1,
        mining=["start_ore", "start_alien"],
        goals=["three_tracks"],
    )
    assert me.can("complete:mission_09")
    assert (me.mines.total.alien, me.me.goals["three_tracks"].vp) == (1, 1)


def test_override():
    me = invited("technology", "override").does("pass", "main:technology")
    assert (me.changes(), me.table.asked) == ({"technology": 2}, [(2, "turn")])
    me.table.passes_to(1)
    assert not me.can("main:technology")


def test_trade_and_military_legacy():
    assert final_cards(playing("trade_and_military_legacy", trade=3, military=2, round=5).table) == [5]


def test_field_promotion():
    me = invited("technology", "field_promotion", crew=2).does("promote:crew", "pass")
    assert me.changes() == {"technology": 2}
    me.table.seats[2].does("main:politics", "advance")
    me.table.seats[0].does("pass")
    assert me.options == ["follow:crew", "follow:captain", "pass"]


def test_breakthrough():
    assert marking("breakthrough").options == ["choice:0", "choice:1"]
    assert marking("breakthrough").does("choice:1").changes() == {"technologies": 1, "trade": 1}
    both = {"technologies": 1, "trade": 1, "military": 1, "alien": -2}
    assert marking("breakthrough", alien=2).does("choice:2").changes() == both


def test_production_legacy():
    assert final_cards(playing("production_legacy", production=4, round=5).table) == [4]


def test_shared_knowledge():
    assert final_cards(
        galaxy(seat("shared_knowledge", "teamwork"), seat("teamwork", "archives"), round=5)
    ) == [3]


def test_initiative():
    me = marking("initiative").does("action:politics", "advance")
    assert (me.changes()["politics"], me.workers.captains, me.can("main:politics")) == (2, 2, True)


def test_technology_and_politics_legacy():
    assert final_cards(
        playing("technology_and_politics_legacy", "think_tank", technology=7, politics=2, round=5).table
    ) == [9]


def test_ambition():
    assert final_cards(
        playing("ambition", technology=7, politics=2, goals=["three_tracks"], round=5).table
    ) == [12]


@reading(28)
def test_remote_outpost():
    me = marking("remote_outpost", ore=1, pirates={"base_green": "pirate_1"})
    sites = me.table.view.sites
    assert [sites[it].planet for it in me.offered("build")] == [
        "base_gray",
        "base_yellow",
        "base_purple",
        "action_purple",
        "action_yellow",
    ]
    assert me.does("build:@action_yellow").changes() == {"technologies": 1, "ore": -1, "outposts": 1}


def test_shortcut():
    assert marking("shortcut", "mission_26").prompt.kind == "turn"
    me = marking("shortcut", "mission_26", "mission_09", alien=2, credit=2)
    assert me.offered("waive") == ["mission_26:requirements", "mission_09:cost"]
    assert me.does("waive:mission_26:requirements").changes() == {
        "technologies": 1,
        "alien": -2,
        "credit": -2,
        "vp": 12,
    }
    assert marking("shortcut", "mission_09").does("waive:mission_09:cost").changes() == {
        "technologies": 1,
        "vp": 3,
    }


@reading(29)
def test_lieutenant():
    workers = drafted("lieutenant").workers
    assert (workers.crew, workers.pods, workers.ready_lieutenant) == (0, 5, True)
    me = invited("trade", "base_green", "teamwork", ability="lieutenant", ore=2)
    assert me.options == ["follow:lieutenant", "pass"]
    assert me.does("follow:lieutenant").changes() == {"ore": -2, "trade": 1}
    assert (me.prompt.kind, me.offered("planet")) == ("turn", ["b1:captain"])
    me.table.ends_round()
    assert me.workers.ready_lieutenant


@reading(30)
def test_technological_nightmare():
    goals = ["gray_planets", "outposts_or_technologies"]
    me = playing(
        ability="technological_nightmare",
        at="base_green",
        planets=["base_green"],
        goals=goals,
        alien=1,
        production=2,
    )
    assert (me.steps, me.harvest, me.outpost_ore, me.table.view.next_order[0]) == (2, 2, 1, 0)
    assert [it.vp for it in me.me.goals.values()] == [4, 2]
    assert me.does("main:exploration", "warp:0:o2").ships == ("o2",)


def test_diplomats():
    assert drafted("diplomats").levels["politics"] == 1
    me = playing("mission_03", ability="diplomats", ore=1, energy=1, politics=3, missions=["mission_15"])
    assert me.does("complete:mission_03").options == ["pay:1energy", "pay:1ore"]
    assert me.does("pay:1ore", "main:politics", "mission").offered("mission") == ["mission_15"]


def test_secret_cache():
    basic = {it.id for it in BOX.pack.basic_tokens}
    assert [it in basic for it in drafted("secret_cache").reserve] == [True] * 3 + [False] * 2
    me = playing(ability="secret_cache", reserve=["basic_vp", "basic_ore"]).does("reserve:basic_vp")
    assert (me.changes(), me.offered("reserve")) == ({"vp": 3}, [])
    me.table.ends_round()
    assert me.offered("reserve") == ["basic_ore"]


@reading(33)
def test_merchants():
    me = drafted("merchants")
    assert (me.levels["trade"], me.markers, me.fleet_unlocked) == (2, 3, 1)
    assert any(it["source"] == f"fleet:{me.fleet[0]}" for it in me.table.told("gained"))


@reading(31)
@pytest.mark.parametrize(("worker", "steps"), [("captain", 2), ("crew", 1)])
def test_private_omni(worker, steps):
    table = galaxy(seat(ability="private_omni"), seat())
    me = table.seats[0].does(f"private:{worker}", "action:technology")
    assert (me.changes(), table.asked) == ({"technology": steps}, [(1, "turn")])
    table.passes_to(0)
    assert (me.offered("private"), me.can("main:technology")) == ([], True)


def test_private_omni__with_a_promoted_crew_member():
    me = playing("field_promotion", ability="private_omni").does("private:promoted", "action:technology")
    assert (me.changes(), me.workers.ready_crew) == ({"technology": 2}, 0)


def test_arms_dealers():
    assert drafted("arms_dealers").levels["military"] == 1
    rival = seat("mission_17", "advanced_military", "base_gray", "base_green", technology=4, ore=2, energy=4)
    first, me, _ = galaxy(rival, seat(ability="arms_dealers")).seats
    first.does("token:advanced_military", "complete:mission_17", "main:military")
    assert (first.levels["military"], me.changes()) == (3, {"vp": 2})


def test_scavengers():
    me = playing("wild_yellow", ability="scavengers", ore=2)
    me.table.ends_round()
    assert me.changes() == {"energy": 1, "alien": 1, "credit": 2}


@reading(32)
def test_pioneers():
    me = drafted("pioneers")
    sites = me.table.view.sites
    planets = {node: BOX.planets[it.planet] for node, it in sites.items() if not it.pirate}
    assert me.offered("build") == [
        node for node, it in planets.items() if it.type == "action" and 0 in it.slots
    ]
    me.changes()
    me.does("build:b1")
    assert (me.workers.crew, me.tokens, me.table.view.order[-1]) == (2, (sites["b1"].token,), me.number)
    assert (me.segment, me.table.told("paid")) == (2, [])


@reading(33)
def test_second_ship():
    assert drafted("second_ship").ships == ("c", "c")

    def follows():
        table = galaxy(seat(energy=1), seat(ability="second_ship", energy=1, ore=1))
        table.seats[0].does("main:exploration", "done")
        return table.seats[1].does("follow:crew")

    assert follows().does("move:0:b1", "drift:1:b2").prompt.kind == "turn"
    assert follows().does("move:1:b1", "build:b1").prompt.kind == "turn"


@reading(33)
def test_second_ship__lets_a_follower_build_twice():
    table = galaxy(seat(energy=1), seat(ability="second_ship", ore=2, ships=["b1", "b2"]))
    table.seats[0].does("main:exploration", "done")
    assert table.seats[1].does("follow:crew", "build:b1", "build:b2").changes() == {"ore": -2, "outposts": 2}


def test_private_omni__pays_teamwork_once():
    for worker, vp in (("crew", 1), ("promoted", 1), ("captain", None)):
        me = playing("teamwork", "field_promotion", ability="private_omni")
        assert me.does(f"private:{worker}", "action:technology").changes().get("vp") == vp
