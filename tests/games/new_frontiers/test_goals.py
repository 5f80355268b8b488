import msgspec
import pytest

import starhall
from starhall.games.new_frontiers.components.goals import GOALS
from tests.games.new_frontiers.table import Table, frontiers, pack_with, playing, reading, seat
from tests.games.new_frontiers.test_actions import NO_POWERS

SIX_GOODS = ["gem_world", "spice_world", "artist_settlement", "comet_zone", "volcanic_world", "rebel_miners"]


def _stock_goods(goals):
    me = playing("produce", *SIX_GOODS, "space_port", goals=goals)
    while me.asked == "stockpile_goods":
        me.chooses(me.prompt.options[0])
    return me


def _stock_credits(goals):
    tiles = ["alien_monolith", "alien_sentinels"]
    me = playing("trade_consume", "trade_league", *tiles, goods=tiles, goals=goals)
    return me.chooses("sell:alien_monolith", "stock:5", "power:trade_league:1", "stock:2")


def _stock_worlds(goals):
    table = frontiers(seat(explored=NO_POWERS[:9]), goals=goals)
    while len(table.me.stockpile.worlds) < 4:
        [prompt] = table.game.prompts()
        wanted = [it for it in prompt.options if it in ("action:explore", "action:produce", "action:develop")]
        wanted = wanted or [it for it in prompt.options if it == "action:trade_consume"]
        table.apply(prompt.seat, (wanted or prompt.options)[0])
    return table.me


def _holding(*tiles, **holdings):
    return lambda goals: frontiers(seat(*tiles, **holdings), goals=goals).me


FULFILLED = {
    "civil_service": _holding(
        "old_earth", "public_works", "tourist_world", "new_vinland", "galactic_salon", "trade_league"
    ),
    "conscription": _holding(colonists=7),
    "diversity": _holding("gem_world", "comet_zone", "empath_world", "alien_monolith"),
    "exploration": _stock_worlds,
    "resource_stockpile": _stock_goods,
    "sales_tax": _stock_credits,
    "skilled_workforce": _holding(
        "old_earth", "survey_team", "investment_credits", "drop_ships", "gem_world"
    ),
    "tolerance": _holding("rebel_uplift_world", "alien_monolith", "imperium_lords", "terraforming_robots"),
}


@reading(24, 27)
@pytest.mark.parametrize("goal", GOALS)
def test_each_goal_can_be_fulfilled_for_eight_points(goal):
    score = FULFILLED[goal]([goal]).score
    assert (score.goals[goal].count, score.goals[goal].vp) == (GOALS[goal].most, 8)
    assert score.total == 8 + score.chips + score.colonies + score.developments + sum(score.bonuses.values())


@reading(27)
def test_gray_is_no_kind_and_civil_service_counts_powers():
    me = _holding("gem_world", "spice_world", "comet_zone", "rebel_base")(["diversity"])
    assert (me.score.goals["diversity"].count, me.score.goals["diversity"].vp) == (2, 0)
    pack = pack_with(public_works={"powers": [{"action": "consume", "effect": {"vp": 1}}] * 2})
    assert (
        frontiers(seat("public_works"), goals=["civil_service"], pack=pack).me.score.goals["civil_service"].vp
        == 2
    )


@reading(24, 26)
def test_a_stockpile_stops_at_its_top_step_and_breaks_no_tie():
    me = _stock_goods(["resource_stockpile"])
    assert (len(me.goods), me.score.tiebreak) == (1, 1 + me.credits)
    assert _stock_credits(["sales_tax"]).credits == 10 - 7


@reading(26)
def test_only_the_credits_of_this_sale_and_one_discarded_world_are_stockpiled():
    me = playing("trade_consume", "comet_zone", goods=["comet_zone"], credits=9, goals=["sales_tax"])
    assert me.chooses("sell:comet_zone").options == {"stock:1", "stock:2", "pass"}
    me = playing("explore", explored=NO_POWERS[:9], goals=["exploration"])
    while me.asked == "explore":
        me.chooses(me.prompt.options[0])
    first, second = NO_POWERS[:2]
    assert me.chooses(f"discard:{first}", f"discard:{second}").options == {
        f"stock:{first}",
        f"stock:{second}",
        "pass",
    }
    assert (me.chooses(f"stock:{second}").stockpile.worlds, me.asked) == ((second,), None)


@reading(9, 26)
def test_a_tenth_world_drawn_in_settle_can_be_stockpiled():
    worlds = ["gem_world", *NO_POWERS[:8]]
    me = playing("settle", "terraforming_robots", explored=worlds, credits=2, goals=["exploration"])
    me.chooses("settle:gem_world", f"discard:{worlds[1]}", f"stock:{worlds[1]}")
    assert me.score.goals["exploration"].vp == 2


@reading(6, 25)
def test_chart_goals_keeps_one_and_then_reveals_the_one_before():
    table = frontiers(seat(), seat(), seat(), goals=[], hidden=(2, "tolerance")).select("envoys")
    table.seats[2].chooses("pass")
    table.select("chart_goals").seats[2].chooses("pass")
    assert (table.track, table.rival.credits, table.view.goals) == ([1, 0, 2], 1, ())
    table.rival.chooses("keep:diversity", "bottom:civil_service")
    assert (table.view.goals, table.view.goal_holder, table.rival.own.hidden_goal) == (
        ("tolerance",),
        1,
        "diversity",
    )
    assert table.rival.own.goal_stack[-3:] == (None, "conscription", "civil_service")
    assert table.asked == [2]


@reading(6, 25)
def test_chart_goals_with_an_empty_stack_still_pays_and_reveals():
    me = playing("chart_goals", goals=list(GOALS)[:-1], hidden=(1, "tolerance"))
    assert (me.credits, me.table.track, len(me.table.view.goals)) == (1, [0, 1, 2], 8)


@reading(25)
@pytest.mark.parametrize(("answer", "asked"), [("reveal", "stockpile_goods"), ("pass", None)])
def test_a_hidden_stockpile_goal_can_be_revealed_before_an_action(answer, asked):
    table = frontiers(seat("gem_world"), seat(), seat(), goals=[], hidden=(1, "resource_stockpile"))
    table.select("produce").rival.chooses(answer)
    assert table.me.asked == asked


def test_any_hidden_goal_is_asked_about_and_scores_for_all_at_the_end():
    table = frontiers(seat(colonists=3), seat(), goals=[], hidden=(1, "conscription"), max_rounds=1)
    assert (table.select("envoys").rival.options, table.me.score.total) == ({"pass"}, 0)
    assert table.finish_round().game.result.breakdown[0]["goals"]["conscription"]["vp"] >= 2


def test_only_the_selector_learns_the_goals_that_it_drew():
    game = starhall.new_game("new_frontiers", 3, 4, goals=True, first_game=True)
    table = Table(game)
    selector, other = table.track[:2]
    reports = game._machine.apply(selector, "action:chart_goals").reports
    drawn = game.view(selector).me.drawn_goals
    for option in (f"keep:{drawn[0]}", f"bottom:{drawn[1]}"):
        reports += game._machine.apply(selector, option).reports
    for watcher in (other, None):
        seen = msgspec.json.encode([game.view(watcher), [it.seen_by(watcher) for it in reports]]).decode()
        assert not any(goal in seen for goal in GOALS)
    assert len({game.determinize(other, seed).view(selector).me.hidden_goal for seed in range(40)}) > 5
    assert game.determinize(selector, 1).view(selector).me.goal_stack[-2:] == (drawn[2], drawn[1])
