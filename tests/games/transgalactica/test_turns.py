"""Set-up, turns, following, passing and the end of a round."""

import pytest

import starhall
from starhall import IllegalMove, SetupError
from tests.games.transgalactica.table import BOX, Table, drafted, galaxy, playing, reading, seat


@reading(1)
@pytest.mark.parametrize(
    ("players", "option", "captains"), [(2, None, 3), (3, None, 2), (5, None, 2), (3, 3, 3), (2, 2, 2)]
)
def test_the_number_of_captains(players, option, captains):
    view = starhall.new_game("transgalactica", players, 0, captains=option).view(None)
    assert {it.workers.captains for it in view.players} == {captains}


def test_other_numbers_of_captains_are_refused():
    with pytest.raises(SetupError, match="captains must be one of 2, 3, not 4"):
        starhall.new_game("transgalactica", 3, captains=4)


@reading(2, 3)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_set_up(players):
    view = starhall.new_game("transgalactica", players, 1).view(0)
    assert (len(view.wealth_offer), len(view.ability_offer), len(view.me.goals)) == (players, players, 2)
    assert view.mining_stack == 13 - players - 1
    for player in view.players:
        [token] = player.mining
        assert set(player.levels.values()) == {0}
        assert (player.ore + player.energy + player.alien, player.credit, player.markers) == (1, 1, 2)
        assert getattr(player, token.removeprefix("start_")) == 1
        assert sorted(player.fleet) == sorted(BOX.fleet)
        assert player.ships == player.outposts == ("c",)
    basic = {it.id for it in BOX.pack.basic_tokens}
    for site in view.sites.values():
        planet = BOX.planets[site.planet]
        assert (site.token is not None, site.token in basic) == (planet.type == "action", planet.base)
    assert sum(it.pirate is not None for it in view.sites.values()) == players + 1
    assert all(view.stacks.values())


@reading(3)
def test_the_draft_goes_back_and_forth_and_income_follows():
    table = Table(starhall.new_game("transgalactica", 3, 2))
    first, second, last = (table.seats[it] for it in table.view.order)
    last.does(last.options[0])
    second.does(second.options[-1])
    first.does(first.options[0])
    assert (len(first.offered("ability")), first.offered("wealth")) == (2, [])
    first.does(first.options[0])
    table.passes_to(table.view.order[0])
    assert all(len(it.wealth) == 2 and it.ability for it in table.seats)
    assert {it["seat"] for it in table.told("gained") if it["source"] == "phase:income"} == {0, 1, 2}


@reading(12)
def test_wealth_cards_pay_and_their_steps_are_free():
    me = drafted("scavengers", wealth=("wealth_12", "wealth_13"))
    assert (me.levels["military"], me.levels["trade"], me.markers) == (1, 1, 3)
    assert me.table.told("paid") == []


@reading(7)
def test_followers_are_asked_in_priority_order_after_the_leader_and_keep_their_turn():
    table = galaxy(seat(), seat(), seat())
    first, second, third = table.seats
    first.does("pass")
    second.does("main:politics", "advance")
    assert third.options == ["follow:crew", "follow:captain", "pass"]
    third.does("follow:captain")
    first.does("follow:crew")
    assert [it.changes() for it in table.seats] == [{"politics": 1}, {"politics": 2}, {"politics": 1}]
    assert table.asked == [(2, "turn")]
    assert (third.workers.captains, first.workers.ready_crew) == (1, 0)
    assert not third.can("main:politics")


@reading(7)
def test_a_planet_cannot_be_followed():
    table = galaxy(seat("base_green"), seat())
    table.seats[0].does("planet:@base_green:captain")
    assert table.asked == [(1, "turn")]


def test_a_player_who_cannot_follow_is_not_stopped():
    table = galaxy(seat(ore=2), seat(ore=2), seat(ore=2, alien=1))
    table.seats[0].does("main:trade")
    assert table.asked == [(2, "follow")]
    assert table.seats[1].me.quotes.actions["trade"].secondary.obstacle.reason == "cannot_pay"


def test_follows_can_be_skipped_until_ones_turn():
    table = galaxy(seat(), seat(), seat())
    first, second, third = table.seats
    third.does("skip_follows")
    first.does("main:technology")
    assert table.game.asides(2) == ("resume_follows",)
    second.does("skip_follows")
    assert table.asked == [(1, "turn")]
    assert [it["seat"] for it in table.told("declined")] == [1, 2]
    assert (second.skipping, third.skipping) == (False, True)
    third.does("resume_follows")
    second.does("main:production", "take:1ore")
    assert table.asked == [(2, "follow")]


@reading(8)
def test_a_player_who_passed_can_come_back_until_all_pass_in_a_row():
    table = galaxy(seat(), seat(), seat("basic_vp"))
    first, second, third = table.seats
    first.does("pass")
    second.does("pass")
    assert third.prompt.context["ends_round"]
    third.does("token:basic_vp", "pass")
    first.does("main:technology")
    second.does("follow:crew")
    third.does("pass")
    second.does("pass")
    third.does("pass")
    assert table.game.round == 1
    first.does("pass")
    assert table.game.round == 2


def test_a_player_with_nothing_to_do_passes_unasked():
    me = playing(crew=0, credit=1)
    me.does("main:technology").table.passes_to(0)
    me.does("main:production", "take:1ore").table.passes_to(2)
    me.table.seats[2].does("pass")
    assert [it["seat"] for it in me.table.told("passed")][-3:] == [1, 2, 0]
    assert me.table.game.round == 2


@reading(9)
def test_the_omni_action():
    table = galaxy(seat(credit=1, alien=1), seat(credit=1), seat())
    first, second, _ = table.seats
    first.does("main:omni")
    assert "omni" not in first.offered("action")
    first.does("action:technology", "pay:1alien")
    second.does("follow:crew", "action:politics")
    assert (first.changes(), second.changes()) == (
        {"alien": -1, "technology": 2},
        {"credit": -1, "politics": 1},
    )
    assert table.asked == [(1, "turn")]
    assert second.can("main:technology")


def test_the_omni_fee_must_leave_enough_for_the_action():
    me = playing(credit=1, energy=1).does("main:omni")
    assert "military" not in me.offered("action")
    me = playing(credit=1, energy=1, alien=1).does("main:omni", "action:military")
    assert me.changes() == {"alien": -1, "credit": -1, "energy": -1, "military": 1}


@reading(10)
def test_an_action_planet_works_once_a_round_for_the_whole_table():
    table = galaxy(seat("base_green"), seat("base_green"), seat())
    first, second, third = table.seats
    first.does("planet:@base_green:crew")
    with pytest.raises(IllegalMove, match="used this round"):
        second.does("planet:@base_green:crew")
    second.does("pass")
    with pytest.raises(IllegalMove, match="no outpost there"):
        third.does("planet:@base_green:crew")
    table.ends_round()
    table.passes_to(1)
    assert second.can("planet:@base_green:captain")


@reading(11)
def test_free_actions_come_before_within_and_after_the_action():
    me = playing("basic_energy", "basic_ore", "basic_vp", "mission_03", planets=["base_green"])
    me.does("token:basic_energy", "main:exploration", "move:0:b1")
    assert not me.can("build:b1")
    me.does("token:basic_ore", "build:b1")
    assert me.options == ["token:basic_vp", "complete:mission_03", "done"]
    me.does("complete:mission_03", "token:basic_vp")
    assert me.changes() == {"vp": 5, "outposts": 1}
    assert (me.spent, me.prompt) == (("basic_energy", "basic_ore", "basic_vp"), None)


@reading(11)
def test_a_token_can_open_a_card_between_the_step_and_the_marking():
    me = playing("basic_technology", technologies=["navigation", "teamwork"]).does("main:technology", "mark")
    assert me.offered("mark") == ["navigation"]
    assert me.does("token:basic_technology", "mark:teamwork").technologies == ("teamwork",)


@reading(11)
def test_a_token_from_a_production_step_can_be_used_before_collecting():
    me = playing(
        "base_yellow", "base_green", production=1, stacks={"production:2": ["basic_production"]}, pack=None
    )
    assert me.does("main:production").prompt.context["count"] == 2
    assert me.does("token:basic_production").prompt.context["count"] == 3


@reading(11)
def test_a_follower_has_no_free_actions_but_pays_with_credits():
    table = galaxy(seat(energy=2), seat("basic_vp", credit=3, energy=1))
    first, second, _ = table.seats
    first.does("main:military")
    assert second.options == ["follow:crew", "follow:captain", "pass"]
    assert second.does("follow:crew").changes() == {"credit": -2, "energy": -1, "military": 1}
    assert second.does("exchange:ore").changes() == {"credit": -1, "ore": 1}


@reading(16)
def test_a_new_crew_member_works_at_once_and_a_sixth_goes_back():
    me = playing("advanced_mobilize", crew=5).does("token:advanced_mobilize")
    assert (me.workers.ready_crew, me.workers.pods) == (6, 0)
    me.table.ends_round()
    assert (me.workers.crew, me.workers.pods) == (5, 1)


@reading(16)
def test_only_an_unused_crew_member_goes_to_the_senate_and_its_space_then_pays():
    me = playing(
        "base_green", technology=6, politics=6, crew=1, decrees=["technology_and_politics"], pack=None
    )
    assert me.does("planet:@base_green:crew").prompt is None
    me.table.ends_round()
    me.table.passes_to(0)
    before = me.income.total.vp
    me.does("senate:technology_and_politics:prestige")
    assert (me.workers.crew, me.income.total.vp) == (0, before + 1)


@reading(23)
@pytest.mark.parametrize(
    ("levels", "scores"),
    [((2, 2, 2), [0, 0, 0]), ((0, 3), [-3, 3]), ((5, 5, 2), [3, 3, -3]), ((1, 2, 6), [-1, 0, 4])],
)
def test_military_scoring_also_ends_the_last_round(levels, scores):
    table = galaxy(*(seat(military=it) for it in levels), players=len(levels), round=5)
    assert [it.military_vp for it in table.seats] == scores
    table.ends_round()
    assert table.game.result.scores == scores


@reading(24)
def test_the_new_first_player_takes_the_rounds_token():
    me = playing(energy=1, ore=1, stacks={"round:2": ["basic_vp"]}).does(
        "main:exploration", "move:0:b1", "build:b1"
    )
    assert (me.table.view.order, me.table.view.next_order) == ((0, 1, 2), (1, 2, 0))
    me.table.ends_round()
    assert [it.tokens for it in me.table.seats] == [(), ("basic_vp",), ()]


@reading(35)
def test_supplies_never_run_out_and_a_tie_is_shared():
    table = galaxy(seat("basic_ore", ore=58), seat(credit=20), round=5)
    assert table.seats[0].does("token:basic_ore").ore == 60
    table.ends_round()
    assert (table.game.result.winners, table.game.result.endings) == ([0, 1], ["last_round"])


def test_goals_stay_secret_until_the_end():
    table = galaxy(seat(goals=["three_tracks"], technology=4), round=5)
    for observer in (1, None):
        assert "three_tracks" not in repr(table.game.view(observer))
        assert table.game.view(observer).players[0].score.total == 0
    assert table.seats[0].me.score.total == 4
    assert len({table.game.determinize(1, seed).view(0).me.score.total for seed in range(30)}) > 1
    table.ends_round()
    assert (table.seats[0].score.goal, table.told("goal_scored")[0]["vp"]) == ("three_tracks", 4)


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("main:trade", "cannot pay"),
        ("main:military", "needs technology 1, and you have 0"),
        ("complete:mission_15", "needs trade 4, and you have 0"),
        ("senate:three_pirates:prestige", "do not meet"),
        ("main:dancing", "does not answer the prompt"),
        ("planet", "does not answer the prompt"),
    ],
)
def test_a_refusal_says_why(option, reason):
    with pytest.raises(IllegalMove, match=reason):
        playing("mission_15", military=1, decrees=["three_pirates"]).does(option)


def test_a_free_action_brings_a_player_who_passed_back_in():
    me = galaxy(seat("basic_vp"), seat()).seats[0].does("pass")
    me.table.seats[1].does("main:technology")
    me.table.passes_to(0)
    assert not me.does("token:basic_vp").passed
    assert me.does("pass").table.told("passed")[-1] == {"seat": 0, "again": False}


def test_the_last_crew_member_is_not_offered_work_that_needs_it_on_a_wild_planet():
    def settler(*things, **holdings):
        me = seat(*things, at="wild_yellow", ore=1, **holdings)
        table = galaxy(seat(energy=1), me, planets=["wild_yellow"])
        table.seats[0].does("main:exploration", "done")
        return table.seats[1]

    me = settler("action_green_gray", "field_promotion")
    assert me.options == ["follow:captain", "promote:captain", "pass"]
    assert me.does("pass").offered("planet") == ["b2:captain"]
    assert me.does("planet:b2:captain", "build:b1").workers.crew == 0
    assert settler(crew=2).does("follow:crew", "build:b1").workers.crew == 1

    me = playing(at="wild_yellow", ore=1, planets=["wild_yellow"])
    for action in ("technology", "politics"):
        me.table.passes_to(0)
        me.does(f"main:{action}", *["advance"] * (action == "politics"))
    assert me.me.quotes.actions["exploration"].secondary.obstacle.reason == "no_crew"
