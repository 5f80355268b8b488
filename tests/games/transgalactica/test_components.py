"""Each mission, decree, office, goal, planet and token acts, by the rulebook's figures."""

import pytest

from tests.games.transgalactica.table import BOX, drafted, playing, reading

TWO_COLOURS = ["base_green", "base_gray"]

# Planets, levels and cost, each only just enough; the further answers; and what the mission gives.
MISSIONS = {
    1: ([], {}, {"ore": 1}, ["drift:0:b1"], {"vp": 1}),
    2: ([], {}, {"energy": 1}, ["drift:0:b1"], {"vp": 1}),
    3: ([], {}, {"ore": 1, "energy": 1}, [], {"vp": 2}),
    4: ([], {"trade": 1}, {"ore": 2}, [], {"vp": 2, "credit": 1}),
    5: ([], {"military": 1}, {"energy": 2}, [], {"vp": 2, "alien": 1}),
    6: ([], {"technology": 1}, {"ore": 1, "energy": 1}, [], {"vp": 2, "politics": 1}),
    7: (["mine_yellow"], {"trade": 1}, {"ore": 2}, [], {"vp": 3, "production": 1}),
    8: (["base_green"], {"military": 1}, {"energy": 2}, [], {"vp": 3, "technology": 1}),
    9: ([], {"technology": 2}, {"ore": 1, "energy": 1}, [], {"vp": 3}),
    10: ([], {"trade": 2}, {"ore": 2, "alien": 1}, [], {"vp": 3, "credit": 1, "energy": 1}),
    11: ([], {"military": 2}, {"energy": 1, "credit": 1}, [], {"vp": 3, "alien": 1, "ore": 1}),
    12: (
        ["base_green", "wild_green"],
        {"technology": 2},
        {"ore": 1, "energy": 1},
        ["mark:teamwork"],
        {"vp": 3, "technologies": 1},
    ),
    13: (TWO_COLOURS, {"trade": 2}, {"ore": 2, "alien": 1}, ["drift:0:b1", "drift:0:m1"], {"vp": 4}),
    14: ([], {"military": 2, "beaten": ["pirate_1"]}, {"energy": 2, "credit": 1}, [], {"vp": 4, "trade": 1}),
    15: ([], {"trade": 4}, {"ore": 3}, [], {"vp": 4, "credit": 1, "technology": 1}),
    16: ([], {"military": 4}, {"energy": 3}, ["drift:0:b1"], {"vp": 5, "alien": 2}),
    17: (TWO_COLOURS, {"technology": 4}, {"ore": 2, "energy": 2}, [], {"vp": 5, "military": 1}),
    18: (["base_gray", "wild_gray"], {"trade": 4}, {"ore": 2, "alien": 1}, [], {"vp": 5, "crew": 1}),
    19: (
        ["base_purple", "mine_purple"],
        {"military": 4},
        {"energy": 2, "credit": 1},
        [],
        {"vp": 5, "crew": 1},
    ),
    20: (
        ["base_yellow", "mine_yellow", "wild_yellow"],
        {"technology": 4},
        {"ore": 2, "energy": 2},
        ["jump:0:o2"],
        {"vp": 6},
    ),
    21: ([], {"trade": 4}, {"alien": 2, "credit": 1}, ["mission:mission_01"], {"vp": 6}),
    22: ([], {"technology": 6}, {"ore": 2, "energy": 2}, ["mark:teamwork"], {"vp": 6, "technologies": 1}),
    23: (
        [],
        {"technology": 6},
        {"ore": 1, "energy": 1, "alien": 1, "credit": 1},
        [],
        {"vp": 6, "production": 1, "politics": 1},
    ),
    24: ([*TWO_COLOURS, "mine_purple"], {"military": 6}, {"ore": 2, "energy": 2}, [], {"vp": 7, "alien": 1}),
    25: ([], {"technology": 8}, {"ore": 2, "energy": 2}, [], {"vp": 7}),
    26: ([], {"trade": 6}, {"alien": 2, "credit": 2}, [], {"vp": 12}),
}

# Planets and holdings that only just meet it.
DECREES = {
    "three_colours": ([*TWO_COLOURS, "base_yellow"], {}),
    "gray_or_yellow": (["base_gray", "wild_gray", "mine_multicolour"], {}),
    "purple_or_green": (["base_green", "wild_green", "action_green_gray"], {}),
    "action_planets": (["base_gray", "base_green", "action_yellow"], {}),
    "mining_planets": (["mine_purple", "mine_yellow", "mine_gray_vp"], {}),
    "three_planet_types": (["base_gray", "mine_purple", "wild_green"], {}),
    "technology_and_politics": ([], {"technology": 6, "politics": 6}),
    "trade_and_military": ([], {"trade": 4, "military": 4}),
    "three_pirates": ([], {"beaten": ["pirate_1", "pirate_2", "pirate_3"]}),
    "three_mission_types": ([], {"completed": ["mission_01", "mission_02", "mission_03"]}),
    "three_technologies": (["navigation", "teamwork", "archives"], {}),
    "commercial_or_war": ([], {"completed": ["mission_02", "mission_05", "mission_21"]}),
}

OFFICES = {
    "expansion": (["drift:0:b1", "build:b1"], {"vp": 6, "outposts": 1, "crew": -1}),
    "prestige": ([], {"vp": 9, "crew": -1}),
    "military_or_trade": (["track:trade"], {"vp": 5, "trade": 1, "crew": -1}),
    "recruitment": (["track:military", "track:politics"], {"vp": 4, "military": 1, "politics": 1}),
}

# For the one player in `test_a_goal_scores`.
GOALS = {
    "technologies_or_missions": 10, "cultural_missions": 4, "commercial_missions": 8, "war_missions": 12,
    "pirates_or_war": 9, "yellow_planets": 9, "purple_planets": 6, "green_planets": 3, "gray_planets": 8,
    "outposts_or_technologies": 10, "pirates": 10, "trade_planets": 9, "outposts_and_resources": 22,
    "three_tracks": 12,
}  # fmt: skip

# The answers once it is set off, and what it gives a player who has 3 ore, an alien and a credit.
PLANETS = {
    "central_planet": (["main:production", "take:1alien"], {"production": 1, "alien": 1}),
    "base_gray": (["jump:0:o2"], {"alien": 1}),
    "base_yellow": (["take:1energy+1alien"], {"energy": 1, "alien": 1}),
    "base_purple": (["pay:1ore", "track:politics", "pass"], {"ore": -1, "politics": 1}),
    "base_green": ([], {"credit": 1, "vp": 1}),
    "action_purple": ([], {"alien": 1, "vp": 5}),
    "action_yellow": (["pay:1ore", "pay:1alien", "pay:1ore"], {"ore": -2, "alien": -1, "vp": 3}),
    "action_yellow_purple": (["choice:0", "mark:teamwork"], {"technologies": 1}),
    "action_green_gray": (["move:0:b2", "build:b2"], {"credit": -1, "ore": -1, "outposts": 1}),
    "mine_green_resource": (["choice:1"], {"energy": 1}),
    "mine_purple": ([], {"alien": 1}),
    "mine_gray_production": ([], {"production": 1}),
    "mine_multicolour": ([], {"vp": 3}),
    "mine_gray_vp": ([], {"vp": 1}),
    "mine_yellow": ([], {"vp": 1}),
    "mine_green_vp": ([], {"vp": 2}),
    "wild_green": (["track:production"], {"production": 1}),
    "wild_purple": (["pay:1credit"], {"credit": -1, "military": 1}),
    "wild_yellow": ([], {"credit": 1}),
    "wild_gray": (["pay:1alien"], {"alien": -1, "trade": 1}),
    "technological_nightmare": ([], {"vp": 2}),
}


def short_of(things, holdings):
    """Each way to have one thing less."""
    for at in range(len(things)):
        yield things[:at] + things[at + 1 :], holdings
    for name, held in holdings.items():
        yield things, holdings | {name: held[1:] if isinstance(held, list) else held - 1}


def test_no_component_is_left_without_a_test():
    assert [f"mission_{it:02}" for it in MISSIONS] == list(BOX.missions)
    for tested, printed in (
        (DECREES, BOX.decrees),
        (OFFICES, BOX.offices),
        (GOALS, BOX.goals),
        (PLANETS, BOX.planets),
    ):
        assert tested.keys() == printed.keys()


@pytest.mark.parametrize("number", MISSIONS)
def test_a_mission_needs_all_that_it_shows_and_pays(number):
    planets, levels, cost, answers, reward = MISSIONS[number]
    name = f"mission_{number:02}"
    for things, holdings in short_of(planets, levels | cost):
        assert not playing(name, *things, **holdings).can(f"complete:{name}")
    me = playing(name, *planets, **levels, **cost, politics=1, technologies=["teamwork"])
    assert me.does(f"complete:{name}", *answers).changes() == {it: -n for it, n in cost.items()} | reward
    assert (me.completed, me.prompt.kind) == ((name,), "turn")


def test_mission_25_builds_where_the_ship_is():
    me = playing("mission_25", technology=8, ore=3, energy=2, at="base_green", planets=["base_green"])
    assert me.does("complete:mission_25", "build:b1").changes() == {
        "ore": -3,
        "energy": -2,
        "vp": 7,
        "outposts": 1,
    }


@pytest.mark.parametrize("decree", DECREES)
def test_a_decree_needs_all_that_it_shows(decree):
    option, board = f"senate:{decree}:prestige", {"decrees": [decree], "trade": 1}
    for things, holdings in short_of(*DECREES[decree]):
        assert not playing(*things, **board | holdings).can(option)
    things, holdings = DECREES[decree]
    assert playing(*things, **board | holdings).does(option).changes() == {"vp": 9, "crew": -1}


@reading(26)
@pytest.mark.parametrize("office", OFFICES)
def test_an_office_pays(office):
    answers, reward = OFFICES[office]
    me = playing(technology=6, politics=6, decrees=["technology_and_politics"])
    assert me.does(f"senate:technology_and_politics:{office}", *answers).changes() == reward


@reading(26)
def test_the_office_of_expansion_obeys_trade_levels_and_pirates():
    board = {"planets": ["mine_purple", "mine_green_vp"], "pirates": {"mine_green_vp": "pirate_1"}}
    for node in ("b1", "b2"):
        me = playing(technology=6, politics=6, military=1, decrees=["technology_and_politics"], **board)
        assert me.does("senate:technology_and_politics:expansion", f"drift:0:{node}").prompt.kind == "turn"


@reading(34)
@pytest.mark.parametrize("goal", GOALS)
def test_a_goal_scores(goal):
    me = playing(
        *("mine_multicolour", "action_yellow_purple", "action_yellow", "base_gray", "navigation", "teamwork"),
        completed=["mission_01", "mission_02", "mission_03", "mission_05", "mission_21"],
        beaten=["pirate_1", "pirate_2"],
        goals=[goal],
        round=5,
        technology=5,
        politics=4,
        production=3,
        ore=14,
    )
    assert me.me.goals[goal].vp == GOALS[goal]
    me.table.ends_round()
    assert me.table.game.result.scores[0] == 4 + max(GOALS[it] for it in me.goals)


@reading(34)
def test_the_goal_that_pays_most_with_ambition_is_scored():
    me = playing(
        "ambition",
        "base_gray",
        "base_green",
        beaten=["pirate_1", "pirate_2"],
        goals=["pirates", "three_tracks"],
        technology=7,
    )
    assert (me.me.score.goal, me.me.score.total) == ("three_tracks", 7 + 12)


@pytest.mark.parametrize("name", PLANETS)
def test_a_planet_acts(name):
    answers, reward = PLANETS[name]
    kind, holdings = (
        BOX.planets[name].type,
        {"ore": 3, "alien": 1, "credit": 1, "technology": 1, "politics": 1},
    )
    mines = ["mine_purple", "mine_yellow"] if name == "action_purple" else []
    if kind in ("centre", "special"):
        me = playing(**holdings, ability="technological_nightmare" if kind == "special" else "merchants")
    else:
        me = playing(
            name, *mines, **holdings, technologies=["teamwork"], mining=["start_ore"] * (kind == "action")
        )
    if kind == "wild":
        me.table.ends_round()
    elif kind != "centre":
        me.does(f"planet:@{name}:crew" if kind == "action" else "main:mining")
    assert me.does(*answers).changes() == reward
    assert me.prompt is None


@pytest.mark.parametrize("token", BOX.tokens)
def test_a_bonus_token_changes_something_once(token):
    def position():
        view = me.table.view
        player = view.players[0]
        return (
            view.wormhole_open,
            view.may_share,
            player.ships,
            player.reach,
            player.missions,
            player.double_income,
        )

    me = playing(
        token,
        at="base_green",
        planets=["base_green"],
        ore=1,
        technology=1,
        politics=1,
        technologies=["teamwork"],
    )
    me.does("pass").table.seats[1].does("main:production", "take:1ore")
    me.table.passes_to(0)
    before = position()
    me.does(f"token:{token}")
    while me.prompt.kind != "turn":
        me.does({"action": "action:technology", "move": me.options[-2]}.get(me.prompt.kind, me.options[0]))
    assert me.changes() or position() != before
    assert (me.spent, me.can(f"token:{token}")) == ((token,), False)


def test_a_token_opens_a_wormhole_for_the_turn():
    me = playing("basic_wormhole", at="base_green", planets=["base_green"], alien=1)
    assert me.does("token:basic_wormhole", "main:exploration", "warp:0:o2").changes() == {"alien": -1}
    assert not me.table.view.wormhole_open


def test_a_token_doubles_one_income():
    me = playing("advanced_double_income", "wild_yellow", "wild_green").does("token:advanced_double_income")
    me.table.ends_round()
    assert me.does("track:politics", "track:technology").changes() == {
        "credit": 2,
        "politics": 1,
        "technology": 1,
    }
    assert me.income.total.credit == 1


def test_a_token_lets_a_captain_share_a_space_with_no_followers():
    me = playing("advanced_used_action").does("pass")
    me.table.seats[1].does("main:technology")
    me.table.passes_to(0)
    assert me.does("token:advanced_used_action", "main:technology").changes() == {"technology": 2}
    assert me.table.asked == [(1, "turn")]


@pytest.mark.parametrize("token", BOX.mining)
def test_a_mining_token_pays(token):
    me = playing(mining=[token]).does("main:mining")
    assert me.does(*me.options[:1]).changes()


@pytest.mark.parametrize("card", BOX.wealth)
def test_a_wealth_card_pays(card):
    me = drafted("private_omni", players=2, wealth=(card, "wealth_4" if card == "wealth_1" else "wealth_1"))
    assert any(
        it.args.get("source") == f"wealth:{card}" and it.args["seat"] == me.number for it in me.table.events
    )
