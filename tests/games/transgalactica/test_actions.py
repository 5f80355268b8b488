"""The eight actions, the tracks and the map."""

import pytest

from tests.games.transgalactica.table import BOX, bare_pack, find, galaxy, playing, reading, seat

RICH = {"ore": 2, "energy": 2, "credit": 2, "alien": 1}


def following(action, *things, board=None, **holdings):
    """Seat 1, once it has followed with its crew member."""
    table = galaxy(seat(**RICH, mining=["start_energy"]), seat(*things, **holdings), **board or {})
    table.seats[0].does(f"main:{action}")
    while table.seats[0].prompt:
        table.seats[0].does(
            table.seats[0].options[-1] if action == "exploration" else table.seats[0].options[0]
        )
    return table.seats[1].does("follow:crew")


def test_a_main_trade_or_military_step_has_two_prices():
    assert playing(**RICH).does("main:trade").options == ["pay:2ore", "pay:1ore+1alien"]
    assert playing(**RICH).does("main:military").options == ["pay:1energy+1credit", "pay:2energy"]


def test_a_follower_pays_in_full():
    assert following("trade", **RICH).changes() == {"ore": -2, "alien": -1, "trade": 1}
    assert following("military", **RICH).changes() == {"energy": -2, "credit": -1, "military": 1}


def test_a_follower_gets_one_half_of_an_action():
    board = {"technologies": ["navigation"]}
    assert following("technology", technology=1, board=board).does("advance").changes() == {"technology": 1}
    assert following("technology", technology=1, board=board).does("mark", "mark:navigation").changes() == {
        "technologies": 1
    }
    me = following("politics", politics=1).does("mission", "mission:mission_01")
    assert (me.missions, me.changes()) == (("mission_01",), {})
    assert following("production", production=1).does("advance").changes() == {"production": 1}
    assert following("production", production=1).does("collect", "take:1alien").changes() == {"alien": 1}


def test_a_follower_moves_or_builds():
    me = following("exploration", at="base_green", ore=1, energy=1, board={"planets": ["base_green"]})
    assert me.does("build:b1").prompt.kind == "turn"
    me = following("exploration", ore=1, energy=1).does("move:0:b1")
    assert (me.prompt.kind, me.changes()) == ("turn", {"energy": -1})


def test_the_trade_track_gives_markers_and_fleet_tokens_by_turns():
    found = []
    for level in range(6):
        me = playing(trade=level, ore=2)
        before = me.markers
        found.append((me.does("main:trade").markers - before, me.fleet_unlocked))
    assert found == [(1, 0), (0, 1), (1, 1), (0, 2), (1, 2), (0, 3)]
    assert playing(trade=6, ore=2).me.quotes.actions["trade"].main.obstacle.reason == "top"


def test_a_technology_needs_a_marker_and_is_marked_once_by_each_player():
    table = galaxy(
        seat("navigation", technology=3), seat(technology=3), technologies=["navigation", "teamwork"]
    )
    first, second, _ = table.seats
    assert first.does("main:technology", "mark").offered("mark") == ["teamwork"]
    first.does("mark:teamwork")
    assert second.does("follow:crew", "mark").offered("mark") == ["navigation", "teamwork"]
    me = playing("navigation", "teamwork", technology=3, technologies=["archives"])
    assert me.me.quotes.technologies["archives"].reason == "no_marker"


@reading(4, 5)
def test_what_outposts_yield():
    def hauls(*planets, production):
        return playing(*planets, production=production - 1).does("main:production").offered("take")

    assert (
        hauls(production=1)
        == hauls("mine_multicolour", "base_gray", production=1)
        == ["1ore", "1energy", "1alien"]
    )
    assert hauls("base_gray", "action_green_gray", production=3) == [
        "1ore+1alien",
        "1energy+1alien",
        "2alien",
    ]
    assert "2alien" not in hauls("action_yellow_purple", production=2)
    assert {"2ore", "2energy"} < set(hauls("action_yellow_purple", production=2))
    assert hauls("base_yellow", "base_purple", production=2) == [
        "2ore",
        "1ore+1energy",
        "1ore+1alien",
        "2energy",
        "1energy+1alien",
    ]


@reading(4, 5)
def test_each_planet_stands_for_one_colour_and_the_centre_for_none():
    def colours(*planets):
        return (
            playing(*planets, decrees=["three_colours"])
            .me.quotes.decrees["three_colours"]
            .progress[0]
            .have[0]
        )

    assert [
        colours(),
        colours("mine_multicolour"),
        colours("action_yellow_purple", "base_yellow", "base_purple"),
    ] == [0, 1, 2]
    assert colours("mine_multicolour", "action_yellow_purple", "base_yellow") == 3
    assert playing("mine_multicolour").steps == 2


@reading(12)
def test_a_free_military_step_still_needs_its_technology():
    me = playing("mission_17", "base_green", "base_gray", technology=4, military=4, ore=2, energy=2)
    assert "military" not in me.does("complete:mission_17").changes()
    assert me.table.told("step_lost") == [{"seat": 0, "track": "military", "need": 5}]


def with_spaces(*spaces):
    pack = bare_pack()
    find(pack, "tracks", "production")["spaces"] = [{"level": at, **it} for at, it in enumerate(spaces, 1)]
    return pack


@reading(13)
def test_each_step_collects_its_own_space_and_steps_past_the_end_are_lost():
    stack = {"tokens": {"kind": "basic", "when_empty": [{"do": "gain", "credit": 1}]}}
    pack = with_spaces(stack, {"reward": [{"do": "gain", "vp": 2}]})
    board = {"pack": pack, "stacks": {"production:1": ["basic_ore"]}}
    table = galaxy(seat("advanced_production"), seat(), seat("basic_production", production=2), **board)
    first, second, third = table.seats
    assert first.does("token:advanced_production").changes() == {"production": 2, "vp": 2}
    assert first.tokens == ("basic_ore",)
    first.does("pass")
    assert second.does("main:production", "take:1ore").changes() == {"production": 1, "credit": 1, "ore": 1}
    assert third.me.quotes.tokens["basic_production"].reason == "no_effect"
    me = playing("advanced_production", production=1, pack=pack).does("token:advanced_production")
    assert me.changes() == {"production": 1, "vp": 2}


@reading(14)
def test_a_track_pays_the_income_of_one_space_and_a_new_one_on_arrival():
    one, three = ({"income": [{"do": "gain", "vp": it}]} for it in (1, 3))
    me = playing("advanced_production", "basic_production", pack=with_spaces(one, one, three))
    assert me.does("token:advanced_production").changes()["vp"] == 1
    assert me.does("token:basic_production").changes()["vp"] == 3
    me.table.ends_round()
    assert me.changes() == {"vp": 3}


def test_every_space_of_the_games_own_tracks_pays_what_it_shows():
    for track in BOX.pack.tracks:
        for space in (it for it in track.spaces if it.income):
            lines = playing(**{track.id: space.level}, pack=None).income.lines
            assert [it.effects for it in lines if it.source == f"track:{track.id}"] == [space.income]


@reading(15, 22)
def test_a_new_mining_token_pays_only_in_an_open_slot_and_is_replaced_at_clean_up():
    for politics, gained in ((0, {"ore": 1}), (1, {"ore": 1, "vp": 2})):
        me = playing(politics=politics, mining=["start_ore"], mining_token="mining_vp_2")
        assert me.does("main:mining").changes() == gained
    assert (me.mining, me.table.view.mining_token) == (("start_ore", "mining_vp_2"), None)
    me.table.ends_round()
    assert me.table.view.mining_token is not None


@reading(22)
def test_with_no_token_or_no_room_the_main_action_only_mines():
    full = ["start_ore", "start_ore", "start_energy", "start_energy", "start_alien"]
    me = playing(mining=full, mining_token="mining_vp_2").does("main:mining")
    assert (me.changes(), me.table.view.mining_token) == ({"ore": 1}, "mining_vp_2")
    assert playing(mining=["start_ore"], alien=1).does("main:omni", "action:mining").mining == ("start_ore",)


@reading(17)
def test_a_boost_meets_requirements_for_a_round_and_moves_nothing():
    me = playing("basic_military_boost", "basic_trade_boost", "mission_11", "mission_10", **RICH)
    me.does("token:basic_military_boost", "token:basic_trade_boost")
    assert (me.changes(), me.markers, me.military_vp) == ({}, 2, 0)
    assert me.offered("complete") == ["mission_11", "mission_10"]
    me.table.ends_round()
    assert me.reach == me.levels


@reading(18)
def test_each_route_costs_its_energy_and_nothing_blocks_a_ship():
    board = {"planets": ["mine_purple"], "pirates": {"mine_purple": "pirate_6"}}
    me = galaxy(seat("base_gray", "mine_gray_vp", energy=3, credit=1), seat(at="mine_purple"), **board).seats[
        0
    ]
    way = me.me.quotes.sites["o1"].ways[0]
    assert (way.path, way.energy) == (("b1", "m1", "o1"), 4)
    me.does("main:exploration", "move:0:b1", "move:0:m1")
    assert me.prompt.context["amounts"]["move:0:o1"] == {"ore": 0, "energy": 1, "alien": 0, "credit": 1}
    assert (me.does("move:0:o1").changes(), me.prompt) == ({"energy": -3, "credit": -1}, None)


def test_an_outpost_comes_before_or_after_the_whole_move():
    def start(**more):
        return playing("base_gray", planets=["base_green"], ore=3, energy=3, **more).does("main:exploration")

    assert start().does("move:0:b1", "build:b1").prompt is None
    me = start(at="base_green").does("build:b1", "move:0:b3")
    assert (me.offered("build"), bool(me.offered("move"))) == ([], True)


@reading(19)
def test_a_wormhole_takes_a_step_and_an_alien():
    me = playing(alien=2).does("main:exploration")
    assert me.offered("warp") == ["0:o2", "0:o3", "0:o4"]
    assert (me.does("warp:0:o3").changes(), me.ships, me.prompt) == ({"alien": -1}, ("o3",), None)
    assert (
        playing(alien=1, energy=1, at="base_green", planets=["base_green"])
        .does("main:exploration")
        .offered("warp")
        == []
    )


@reading(20)
def test_pirates_end_the_move_and_are_fought_before_building():
    board = {"planets": ["mine_green_vp"], "pirates": {"mine_green_vp": "pirate_3"}}
    me = playing("base_gray", military=1, ore=1, energy=2, **board).does("main:exploration", "move:0:b1")
    assert (me.offered("fight"), me.offered("build")) == ([], [])
    me = playing("base_gray", military=2, ore=1, energy=2, politics=1, **board).does(
        "main:exploration", "move:0:b1"
    )
    assert me.does("fight:b1").options == ["build:b1", "done"]
    assert me.income.total.vp == 2
    me = playing("basic_move", military=2, **board).does("token:basic_move", "drift:0:b1")
    assert (me.prompt.kind, me.offered("fight")) == ("turn", [])


@reading(20)
def test_a_pirate_beyond_the_slots_pays_once():
    board = {"planets": ["base_green"], "pirates": {"base_green": "pirate_6"}}
    me = playing(
        at="base_green",
        military=5,
        politics=9,
        beaten=["pirate_1", "pirate_2", "pirate_3"],
        goals=["pirates"],
        **board,
    )
    assert me.does("main:exploration", "fight:b1").changes() == {"pirates": 1, "vp": 4}
    assert (me.income.total.vp, me.me.goals["pirates"].vp) == (4, 20)


@reading(21)
def test_outposts_cost_ore_in_order_until_none_is_left():
    planets = [
        "base_gray",
        "base_yellow",
        "base_purple",
        "action_purple",
        "action_yellow",
        "action_green_gray",
    ]
    paid = []
    for count in range(6):
        me = playing(*planets[:count], at="base_green", planets=["base_green"], ore=2)
        paid.append(-me.does("main:exploration", "build:b1").changes()["ore"])
    assert paid == [1, 1, 2, 2, 2, 2]
    assert (
        playing(*planets, planets=["base_green"], ore=9).me.quotes.sites["b1"].building.reason == "none_left"
    )


@reading(21)
def test_a_wild_planet_takes_a_crew_member_and_pays_at_once():
    board = {"at": "wild_yellow", "planets": ["wild_yellow"], "ore": 1}
    assert playing(crew=0, **board).me.quotes.sites["b1"].building.reason == "no_crew"
    me = playing(**board).does("main:exploration", "build:b1")
    assert (me.changes(), me.workers.pods) == ({"ore": -1, "crew": -1, "credit": 1, "outposts": 1}, 5)


def test_the_first_to_build_takes_the_token_and_the_boards_reward():
    here = seat(at="base_green", ore=1)
    table = galaxy(here, here, here, planets=["base_green"], tokens={"base_green": "basic_vp"}, pack=None)
    first, second, third = table.seats
    first.does("main:exploration", "build:b1", "done", "done")
    second.does("follow:crew", "build:b1")
    assert (first.tokens, second.tokens, second.workers.crew) == (("basic_vp",), (), 2)
    assert third.me.quotes.sites["b1"].building.reason == "full"


@reading(25)
def test_the_row_of_missions_is_refilled_and_sorted():
    me = playing(politics=1, missions=["mission_01", "mission_07", "mission_14"]).does(
        "main:politics", "mission"
    )
    assert me.offered("mission") == ["mission_01", "mission_07"]
    row = me.does("mission:mission_01").table.view.missions[0]
    assert (len(row), sorted(row), "mission_01" in row) == (3, list(row), False)


@reading(25)
def test_a_full_log_gives_back_a_mission_of_the_same_level():
    me = playing("mission_09", "mission_26", politics=4, missions=["mission_01", "mission_02", "mission_15"])
    me.does("main:politics", "mission")
    assert me.offered("swap") == ["mission_01:mission_09", "mission_02:mission_09", "mission_15:mission_26"]
    me.does("swap:mission_01:mission_09")
    assert (me.missions, me.table.view.missions[0]) == (
        ("mission_26", "mission_01"),
        ("mission_02", "mission_09"),
    )
    me = playing("mission_09", "mission_10", politics=5, missions=["mission_15"])
    assert me.me.quotes.missions["mission_15"].taking.reason == "log_full"


@reading(25)
def test_a_mission_of_two_types_counts_as_one_of_them():
    def types(*completed):
        me = playing(completed=list(completed), decrees=["three_mission_types"])
        return me.me.quotes.decrees["three_mission_types"].progress[0].have[0]

    assert [types("mission_21", "mission_03"), types("mission_21", "mission_24", "mission_03")] == [2, 3]


@reading(26)
def test_a_player_takes_one_seat_for_a_decree_and_an_office_takes_one_decree():
    me = playing(
        technology=6,
        politics=6,
        trade=4,
        military=4,
        crew=3,
        decrees=["technology_and_politics", "trade_and_military"],
    )
    me.does("senate:technology_and_politics:prestige")
    assert me.offered("senate") == [
        f"trade_and_military:{it}" for it in ("expansion", "military_or_trade", "recruitment")
    ]


@pytest.mark.parametrize("action", ["technology", "politics", "exploration", "mining"])
def test_an_action_that_would_do_nothing_is_not_offered(action):
    me = playing(**{it: len(BOX.tracks[it].spaces) for it in ("technology", "politics")}, missions=[])
    assert me.me.quotes.actions[action].main.obstacle.reason == "no_effect"
    assert not me.can(f"main:{action}")
