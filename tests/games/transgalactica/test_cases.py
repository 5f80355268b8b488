"""The rulebook's 21 examples, on the game's own components."""

import starhall
from tests.games.transgalactica.table import BOX, galaxy, playing, reading, seat


def test_1_three_players_get_four_pirates_and_the_rows_of_cards():
    for seed in range(20):
        view = starhall.new_game("transgalactica", 3, seed).view(None)
        lairs = [BOX.planets[it.planet] for it in view.sites.values() if it.pirate]
        assert len(lairs) == 4
        assert not any(it.base or it.type == "centre" for it in lairs)
        assert [[BOX.technologies[it].level for it in row] for row in view.technologies] == [
            [n] * 3 for n in (1, 2, 3)
        ]
        assert [[BOX.missions[it].level for it in row] for row in view.missions] == [[1] * 3, [2] * 3]
        assert [BOX.decrees[it].group for it in view.decrees] == ["a", "b", "c", "d"]


def test_2_trade_4_moves_the_second_fleet_token_and_opens_missions():
    me = playing("mission_15", trade=3, ore=5, fleet=["fleet_vp", "fleet_credit", "fleet_any"], pack=None)
    assert not me.can("complete:mission_15")
    me.does("main:trade")
    assert me.changes() == {"trade": 1, "ore": -2, "credit": 1}
    assert me.fleet_unlocked == 2
    assert me.can("complete:mission_15")


def test_3_politics_1_opens_two_mining_tokens():
    me = playing(politics=1, mining=["start_ore", "mining_vp_1", "mining_vp_2"], pack=None)
    assert me.does("main:mining").changes() == {"ore": 1, "vp": 1}


@reading(15, 16)
def test_4_the_income_of_a_control_panel():
    planets = ["base_gray", "base_green", "base_yellow", "base_purple"]
    me = playing(*planets, politics=1, trade=4, crew=3, beaten=["pirate_1"], pack=None)
    total = me.income.total
    assert (total.vp, total.credit, total.any, total.ore, total.energy, total.alien) == (4, 1, 1, 0, 0, 0)
    me.table.ends_round()
    assert me.does("take:1alien").changes() == {"vp": 4, "credit": 1, "alien": 1}


@reading(15)
def test_5_a_fleet_token_pays_at_once_and_then_waits_for_politics():
    me = playing(trade=1, ore=2, crew=5, pack=None)
    assert me.does("main:trade").changes() == {"trade": 1, "ore": -2, "credit": 1}
    me.table.ends_round()
    assert me.changes() == {}
    me.table.passes_to(0)
    me.does("main:politics", "mission", "pass").table.ends_round()
    assert me.changes() == {"politics": 1, "credit": 1}


@reading(24)
def test_6_to_8_priority_over_three_rounds():
    yellow, red, black, purple = range(4)
    table = galaxy(*[seat(ore=9, energy=9, ability="private_omni")] * 4, players=4)

    def round_of(building):
        for number in table.view.order:
            if number in building:
                table.passes_to(number)
                node = building[number]
                table.seats[number].does(
                    "private:captain", "action:exploration", f"move:0:{node}", f"build:{node}"
                )
        table.ends_round()
        return list(table.view.order)

    assert round_of({black: "b1", purple: "b2"}) == [yellow, red, purple, black]
    assert round_of({black: "b2", red: "b3"}) == [yellow, purple, red, black]
    assert round_of({purple: "b1", yellow: "b3"}) == [red, yellow, black, purple]


@reading(23)
def test_9_military_scoring():
    table = galaxy(*(seat(military=it) for it in (3, 3, 4, 5)), players=4)
    table.ends_round()
    assert [it.changes().get("vp", 0) for it in table.seats] == [-1, -1, 0, 1]


@reading(26)
def test_10_both_seats_of_an_office_earn_the_same():
    able = seat(technology=6, politics=6)
    table = galaxy(able, able, able, decrees=["technology_and_politics"])
    red, yellow, late = table.seats
    assert len(red.offered("senate")) == 4
    red.does("senate:technology_and_politics:military_or_trade", "track:military")
    assert red.changes() == {"military": 1, "vp": 5, "crew": -1}
    red.does("pass")
    assert yellow.offered("senate") == ["technology_and_politics:military_or_trade"]
    yellow.does("senate:technology_and_politics:military_or_trade", "track:trade")
    assert yellow.changes() == {"trade": 1, "vp": 5, "crew": -1}
    assert red.changes() == {"credit": 1}
    yellow.does("pass")
    assert late.offered("senate") == []
    assert late.me.quotes.decrees["technology_and_politics"].obstacle.reason == "no_seat"


@reading(20)
def test_11_pirates_wait_for_an_exploration_action():
    me = playing(at="mine_purple", energy=2, planets=["mine_purple"], pirates={"mine_purple": "pirate_1"})
    assert me.does("main:military").changes() == {"military": 1, "energy": -2}
    me.table.passes_to(0)
    assert me.offered("fight") == []
    assert me.does("main:exploration", "fight:@mine_purple").changes() == {"pirates": 1, "vp": 1}


@reading(6)
def test_12_the_second_outpost_space_needs_more_trade():
    def builds(first, second):
        table = galaxy(
            *(seat(at="action_yellow_purple", trade=it, ore=1) for it in (first, second)),
            planets=["action_yellow_purple"],
        )
        one, other = table.seats[:2]
        if one.can("main:exploration"):
            one.does("main:exploration", "build:@action_yellow_purple")
            if other.can("follow:crew"):
                other.does("follow:crew", "build:@action_yellow_purple")
        return [len(it.outposts) - 1 for it in (one, other)]

    assert [builds(1, 0), builds(2, 3), builds(2, 4), builds(4, 2)] == [[0, 0], [1, 0], [1, 1], [1, 0]]


def test_13_the_purple_base_planet_sells_two_steps():
    me = playing("base_purple", ore=2, alien=1)
    me.does("planet:@base_purple:crew", "pay:1ore", "track:technology", "pay:1alien", "track:politics")
    assert me.changes() == {"ore": -1, "alien": -1, "technology": 1, "politics": 1}
    assert me.prompt is None


def test_14_a_mining_planet_pays_at_once_and_with_each_mining_action():
    me = playing(at="mine_purple", trade=2, ore=1, planets=["mine_purple"])
    assert me.does("main:exploration", "build:@mine_purple").changes() == {
        "ore": -1,
        "alien": 1,
        "outposts": 1,
    }
    me.table.passes_to(0)
    assert me.does("main:mining").changes() == {"alien": 1}


def test_15_the_gray_wild_planet_sells_a_trade_step_at_income():
    me = playing("wild_gray", alien=1)
    me.table.ends_round()
    assert me.options == ["pay:1alien", "pass"]
    assert me.does("pay:1alien").changes() == {"alien": -1, "trade": 1}


def test_16_a_level_3_technology_opens_at_7():
    for start, cards in ((5, []), (6, ["ambition"])):
        me = playing(technology=start, technologies=["navigation", "ambition", "shortcut"], pack=None)
        assert me.does("main:technology", "mark").offered("mark") == ["navigation", *cards]


def test_17_level_2_missions_open_at_politics_5():
    for start, cards in ((3, []), (4, ["mission_15"])):
        me = playing(politics=start, missions=["mission_01", "mission_15", "mission_16"], pack=None)
        assert me.does("main:politics", "mission").offered("mission") == ["mission_01", *cards]


def test_18_a_war_mission():
    me = playing("mission_16", military=4, energy=3)
    assert me.does("complete:mission_16", "drift:0:b1").changes() == {"energy": -3, "vp": 5, "alien": 2}
    assert (me.ships, me.prompt.kind) == (("b1",), "turn")


@reading(33)
def test_19_two_ships_share_two_steps_and_two_outposts():
    def start():
        planets = ["base_green", "base_yellow", "base_purple", "action_purple"]
        return playing("base_gray", ability="second_ship", ore=5, energy=5, planets=planets).does(
            "main:exploration"
        )

    me = start().does("move:0:b1", "build:b1", "move:1:b2", "build:b2")
    assert (me.ships, me.changes(), me.prompt) == (
        ("b1", "b2"),
        {"energy": -2, "ore": -3, "outposts": 2},
        None,
    )
    me = start().does("move:1:b1", "move:1:m1", "build:m1")
    assert me.offered("drift") == ["0:b1", "0:b2", "0:b3"]
    assert me.offered("move") == []


@reading(34)
def test_20_ambition_adds_to_the_goal():
    me = playing("ambition", "base_yellow", "action_yellow", "mine_yellow", goals=["yellow_planets"], round=5)
    me.table.ends_round()
    assert (me.score.goal_vp, me.score.cards, me.score.total) == (9, {"technology:ambition": 6}, 15)


def test_21_leftovers_score():
    me = playing(credit=2, ore=3, energy=4, alien=1, round=5)
    me.table.ends_round()
    assert me.table.game.result.scores[0] == 4
