"""The rulebook's sixteen examples and notes."""

import pytest

import starhall
from tests.games.new_frontiers.table import OORT, TILES, frontiers, pack_with, playing, reading, seat


@reading(4)
@pytest.mark.parametrize(("players", "stack", "pool"), [(2, 1, 24), (3, 2, 36), (4, 2, 48), (5, 3, 60)])
def test_1_the_supplies_follow_the_number_of_players(players, stack, pool):
    view = starhall.new_game("new_frontiers", players, 1).view(None)
    assert {(TILES[it].size, stock) for it, stock in view.market.items()} == {("small", stack), ("large", 1)}
    assert (view.pool, view.colonists, len(view.market), view.bag) == (pool, pool, 24, 60)
    manned = starhall.new_game("new_frontiers", players, 1, first_game=True).view(None)
    assert manned.colonists == 11 * players


def test_2_only_the_selector_of_develop_pays_less():
    table = frontiers(seat(credits=3), seat(credits=3), seat()).select("develop")
    table.me.chooses("develop:terraforming_robots")
    table.rival.chooses("develop:terraforming_robots")
    assert (table.me.credits, table.rival.credits) == (1, 0)


@reading(6)
def test_3_an_action_runs_from_its_selector_and_wraps_round():
    table = frontiers(*(seat(credits=1) for _ in range(4))).select("retreat", "envoys")
    red, blue, green, yellow = table.track
    table.select("develop")
    for expected in (green, yellow, red, blue):
        assert table.asked == [expected]
        table.apply(expected, "pass")


@reading(5, 6)
def test_4_envoys_can_give_one_of_two_players_two_selections_running():
    table = frontiers(seat(), seat()).select("retreat", "envoys")
    assert (table.rival.chips, table.track) == (1, [1, 0, 0, 1])
    table.select("produce", "trade_consume", "produce", "trade_consume", "retreat")
    assert [it["seat"] for it in table.told("selected")] == [0, 1, 0, 1, 1, 0, 0]


def test_5_credits_gather_on_produce():
    table = frontiers(seat()).finish_round().finish_round()
    selector = table.seats[table.track[0]]
    before = selector.credits
    assert table.view.produce_credits == 2
    table.select("produce").finish_round()
    assert (selector.credits - before, table.view.produce_credits) == (2, 0)


@reading(18)
@pytest.mark.parametrize(("goods", "credits"), [(["comet_zone"], 0), ([], 1)])
def test_6_comet_zone_pays_only_when_a_good_arrives(goods, credits):
    assert playing("produce", "comet_zone", goods=goods).credits == credits


def test_7_terraforming_robots_draw_for_each_of_two_worlds():
    worlds = ["gem_world", "spice_world"]
    me = playing(
        "settle", "improved_logistics", "terraforming_robots", explored=worlds, credits=4, colonists=1
    )
    me.chooses("settle:gem_world", "settle:spice_world")
    assert (me.colonies, len(me.explored)) == (tuple(worlds), 2)


@reading(12)
def test_8_contact_specialist_pays_the_defense_less_one():
    worlds = ["rebel_underground", "alien_robot_sentry"]
    me = playing(
        "settle", "contact_specialist", "pan_galactic_league", explored=worlds, credits=5, colonists=1
    )
    assert me.options == {"settle:rebel_underground", "colonists"}
    me.chooses("settle:rebel_underground")
    assert (me.credits, me.colonists) == (3, 0)
    assert me.score.bonuses == {"pan_galactic_league": 1}  # It is still a military world.


@reading(14)
def test_9_engineers_swap_for_a_world_that_costs_up_to_three_more():
    legal = ["spice_world", "new_vinland", "galactic_news_hub", "galactic_studios"]
    others = ["secluded_world", "terraforming_colony", "comet_zone", "former_penal_colony"]
    pack = pack_with(new_vinland={"cost": 3}, terraforming_colony={"cost": 6})
    me = playing("settle", "terraforming_engineers", "gem_world", explored=legal + others, pack=pack)
    assert me.options == {"colonists", *(f"upgrade:gem_world:{world}" for world in legal)}


def test_10_affluent_economy_counts_goods_and_the_salon():
    worlds = ["new_vinland", "gem_world", "spice_world"]
    me = playing("trade_consume", "old_earth", "affluent_economy", "galactic_salon", *worlds, goods=worlds)
    me.chooses("pass", "power:new_vinland:0", "good:new_vinland")
    assert (me.credits, me.chips, me.stocked) == (2, 8 + 1, {})


@pytest.mark.parametrize(
    ("world", "price"), [("gem_world", 1), ("comet_zone", 2), ("empath_world", 3), ("alien_monolith", 4)]
)
def test_11_the_four_sale_prices(world, price):
    me = playing("trade_consume", world, OORT, goods={world: TILES[world].kind, OORT: "alien"})
    assert me.options == {f"sell:{world}", "pass"}
    with pytest.raises(starhall.IllegalMove, match="Refinery cannot be sold"):
        me.chooses(f"sell:{OORT}")
    assert (me.chooses(f"sell:{world}").credits, me.stocked) == (price, {OORT: "alien"})


@reading(23)
def test_12_a_colony_scores_on_the_better_line_of_pan_galactic_league():
    me = frontiers(seat("pan_galactic_league", "avian_uplift_race", "empath_world", "rebel_base")).me
    assert me.score.counted["pan_galactic_league"] == {
        "avian_uplift_race": 2,
        "empath_world": 2,
        "rebel_base": 1,
    }
    assert me.score.bonuses == {"pan_galactic_league": 5}


@reading(10)
def test_13_the_last_colonist_goes_to_the_first_who_asks():
    table = frontiers(seat(), seat(), colonists=2).select("settle")
    assert [it["colonists"] for it in table.told("recruited")] == [1, 0]
    assert table.finish_round().game.result.endings == ["colonists"]


@reading(27)
def test_14_skilled_workforce_with_four_sorts_of_power():
    tiles = ("old_earth", "survey_team", "space_marines", "drop_ships")
    standing = frontiers(seat(*tiles), goals=["skilled_workforce"]).me.score.goals["skilled_workforce"]
    assert (standing.count, standing.vp) == (4, 2)


@reading(24)
def test_15_conscription_with_six_colonists():
    table = frontiers(seat("gem_world", colonists=6), goals=["conscription"], max_rounds=1).finish_round()
    assert table.game.result.breakdown[0]["goals"] == {"conscription": {"count": 6, "vp": 5}}


@reading(27)
def test_16_trade_league_has_a_trade_power_and_a_consume_power():
    goals = frontiers(seat("trade_league"), goals=["skilled_workforce", "civil_service"]).me.score.goals
    assert (goals["skilled_workforce"].count, goals["civil_service"].count) == (2, 1)
