"""The rules of each action, and the powers that the rulebook explains singly."""

import pytest

from starhall import IllegalMove
from tests.games.new_frontiers.table import BOX, OORT, TILES, frontiers, pack_with, playing, reading, seat

NO_POWERS = [it for it in BOX.worlds if not TILES[it].powers and it != OORT]


@reading(7)
def test_a_new_development_does_not_reward_itself():
    me = playing("develop", "galactic_developers", credits=3).chooses("develop:investment_credits")
    assert me.credits == 3 - 2 + 1
    pack = pack_with(
        public_works={"powers": [{"action": "develop", "when": "developed", "effect": {"vp": 2}}]}
    )
    assert playing("develop", credits=1, pack=pack).chooses("develop:public_works").chips == 0


def test_a_price_never_goes_below_nothing():
    assert playing("develop", "galactic_federation", credits=1).chooses("develop:survey_team").credits == 1


@pytest.mark.parametrize(
    ("tile", "obstacle", "reason"),
    [
        ("survey_team", "owned", "already in your empire"),
        ("public_works", "sold_out", "sold out"),
        ("drop_ships", "credits", "costs 4 credits, and you have 3"),
        ("galactic_salon", None, "not in the market"),
    ],
)
def test_a_development_is_refused_with_the_reason(tile, obstacle, reason):
    me = frontiers(seat("survey_team", credits=3), seat("public_works")).select("develop").me
    assert getattr(me.own.developments.get(tile), "obstacle", None) == obstacle
    with pytest.raises(IllegalMove, match=reason):
        me.chooses(f"develop:{tile}")


@reading(9)
def test_explore_powers_follow_the_last_pick_and_miss_the_leftovers():
    table = frontiers(seat("survey_team"), seat("survey_team"), seat()).select("explore")
    offer = table.view.offer
    for number, world in zip((0, 1, 2, 0), offer, strict=False):
        assert table.asked == [number]
        table.apply(number, f"explore:{world}")
    keys = [(it.key, it.args["seat"]) for it in table.events if it.key in ("explored", "drew")]
    assert keys == [
        ("explored", 0),
        ("explored", 1),
        ("drew", 1),
        ("explored", 2),
        ("explored", 0),
        ("drew", 0),
    ]
    assert not {it["worlds"][0] for it in table.told("drew")} & set(offer)
    assert (len(offer), table.view.bag) == (7, 54)


@reading(9)
def test_a_short_bag_gives_what_it_has():
    me = playing("explore", "survey_team", bag=["gem_world", "spice_world"]).chooses("explore:gem_world")
    assert (me.explored, me.table.rival.explored) == (("gem_world",), ("spice_world",))


@reading(9)
def test_only_the_worlds_over_nine_are_discarded_and_never_a_colony():
    me = playing("explore", *NO_POWERS[:2], explored=NO_POWERS[2:8])
    while me.asked == "explore":
        me.chooses(me.prompt.options[0])
    assert (me.options, me.prompt.context["left"]) == ({f"discard:{it}" for it in me.explored}, 1)
    me.chooses(f"discard:{NO_POWERS[2]}")
    assert (len(me.explored), me.table.view.bag) == (7, 60 - 9 - 2)


@reading(10)
def test_there_is_no_passing_in_settle():
    me = playing("settle", explored=["gem_world"], credits=2)
    with pytest.raises(IllegalMove, match="no passing"):
        me.chooses("pass")
    assert (me.chooses("colonists").colonists, me.colonies) == (3, ())


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("settle:new_vinland", "needs 2 colonists, and you have 1"),
        ("settle:comet_zone", "costs 3 credits, and you have 2"),
        ("conquer:rebel_outpost", "defense 5, and your military against it is 2"),
        ("settle:spice_world", "not one of your explored"),
    ],
)
def test_a_world_is_refused_with_the_reason(option, reason):
    me = playing(
        "settle",
        "new_sparta",
        explored=["gem_world", "new_vinland", "comet_zone", "rebel_outpost"],
        credits=2,
    )
    with pytest.raises(IllegalMove, match=reason):
        me.chooses(option)


@reading(11)
def test_military_is_free_may_be_negative_and_takes_no_discount():
    worlds = ["rebel_fuel_cache", "rebel_miners", "imperium_fuel_depot", "avian_uplift_race"]
    me = playing("settle", "imperium_warlord", "replicant_robots", explored=worlds, credits=9)
    assert me.options == {"conquer:rebel_fuel_cache", "conquer:rebel_miners", "colonists"}
    assert (me.chooses("conquer:rebel_fuel_cache").credits, me.stocked) == (9, {"rebel_fuel_cache": "rare"})
    weak = frontiers(seat("empath_world", "contact_specialist", "alpha_centauri")).me
    assert weak.military == -2
    assert (
        frontiers(seat("new_galactic_order", "imperium_warlord")).me.score.bonuses["new_galactic_order"] == 3
    )


@reading(11, 12)
def test_the_specialist_pays_only_where_conquest_fails_and_goes_by_kind_not_keyword():
    pack = pack_with(rebel_underground={"keywords": ["alien"]}, lost_alien_battle_fleet={"keywords": []})
    worlds = ["rebel_fuel_cache", "rebel_underground", "lost_alien_battle_fleet"]
    me = playing(
        "settle", "new_sparta", "contact_specialist", explored=worlds, credits=9, colonists=1, pack=pack
    )
    assert me.options == {"conquer:rebel_fuel_cache", "settle:rebel_underground", "colonists"}


@reading(11, 13)
def test_temporary_military_serves_both_worlds_and_then_lapses():
    tiles = ["new_sparta", "improved_logistics", "imperium_arms_factory", "comet_zone"]
    worlds = ["imperium_fuel_depot", "uplift_coalition"]
    me = playing("settle", *tiles, explored=worlds, goods=["comet_zone"], colonists=1)
    me.chooses("power:imperium_arms_factory:0")
    assert (me.military, me.temporary_military, me.stocked) == (2, 2, {})
    me.chooses("conquer:imperium_fuel_depot", "conquer:uplift_coalition")
    assert (me.explored, me.credits, me.temporary_military) == ((), 0, 0)


@reading(13)
def test_the_first_world_lends_the_second_its_good_but_not_its_power():
    tiles = ["new_sparta", "improved_logistics"]
    me = playing("settle", *tiles, explored=["former_penal_colony", "imperium_fuel_depot"], colonists=1)
    assert me.chooses("conquer:former_penal_colony").asked is None
    assert (me.colonists, me.military) == (1, 3)
    worlds = ["rebel_fuel_cache", "imperium_fuel_depot"]
    me = playing("settle", *tiles, "imperium_arms_factory", explored=worlds, colonists=1)
    assert me.chooses("conquer:rebel_fuel_cache").options == {"power:imperium_arms_factory:0", "pass"}
    assert not me.chooses("power:imperium_arms_factory:0", "conquer:imperium_fuel_depot").explored


@reading(13)
def test_taking_colonists_leaves_no_second_settle():
    me = playing("settle", "improved_logistics", explored=["gem_world"], credits=2).chooses("colonists")
    assert (me.asked, me.colonies) == (None, ())


@reading(14)
@pytest.mark.parametrize("first", [[], ["colonists"]])
def test_an_upgrade_is_free_and_comes_before_or_after_the_action(first):
    tiles = ["terraforming_engineers", "terraforming_robots", "gem_world"]
    me = playing("settle", *tiles, explored=["galactic_news_hub"], goods=["gem_world"])
    me.chooses(*first, "upgrade:gem_world:galactic_news_hub")
    assert (me.colonies, me.explored, me.colonists) == (("galactic_news_hub",), (), 3)
    assert (me.stocked, me.table.view.supply["novelty"]) == ({"galactic_news_hub": "novelty"}, 18)
    assert me.table.view.bag == 59


@reading(14)
def test_an_upgraded_home_leaves_the_game_and_a_new_colony_is_not_upgraded():
    me = playing("settle", "terraforming_engineers", "old_earth", explored=["tourist_world"])
    me.chooses("upgrade:old_earth:tourist_world")
    assert (me.colonies, me.table.view.bag) == (("tourist_world",), 59)
    me = playing("settle", "terraforming_engineers", explored=["gem_world", "spice_world"], credits=2)
    assert me.chooses("settle:gem_world").asked is None


@reading(15)
def test_a_swap_needs_its_colonist_at_once_and_gives_back_a_spare_one():
    mine = seat("terraforming_engineers", "gem_world", "space_port", explored=["new_vinland", "spice_world"])
    me = frontiers(seat(), mine, seat()).select("settle").rival
    assert "upgrade:gem_world:new_vinland" not in me.options
    assert me.chooses("upgrade:space_port:spice_world").table.told("recruited")[-1]["colonists"] == 2
    assert me.colonists == 1 + 2


@reading(16)
def test_dying_colony_is_the_settle_and_its_colonist_moves_on():
    worlds = ["galactic_studios", "deserted_alien_colony", "rebel_miners"]
    me = playing("settle", "dying_colony", "terraforming_guild", explored=worlds)
    assert me.options == {"replace:dying_colony:galactic_studios", "colonists"}
    me.chooses("replace:dying_colony:galactic_studios")
    assert (me.colonies, me.colonists, me.credits, me.asked) == (("galactic_studios",), 0, 1, None)


@reading(17)
def test_the_refinery_is_named_for_each_good_and_a_good_keeps_its_colour():
    me = playing("settle", explored=[OORT]).chooses(f"settle:{OORT}", "kind:genes")
    assert me.stocked == {OORT: "genes"}
    assert me.table.select("produce").me.asked is None
    me = playing("produce", OORT, "pan_galactic_league", goods={OORT: "rare"}).chooses("kind:genes")
    assert (me.credits, me.stocked, me.kinds) == (1, {OORT: "rare"}, {})
    assert playing("produce", OORT).chooses("kind:alien").stocked == {OORT: "alien"}


@reading(17)
def test_the_refinery_is_never_gray_for_the_engineers():
    pack = pack_with(tourist_world={"cost": 2})
    me = playing(
        "settle", "terraforming_engineers", OORT, explored=["tourist_world", "comet_zone"], pack=pack
    )
    assert me.options == {f"upgrade:{OORT}:comet_zone", "colonists"}


@reading(18)
def test_a_windfall_pays_in_produce_and_not_on_settling():
    me = playing("settle", "new_sparta", explored=["rebel_sympathizers"]).chooses(
        "conquer:rebel_sympathizers"
    )
    assert (me.credits, len(me.goods)) == (0, 1)
    assert playing("produce", "rebel_sympathizers").credits == 1


@reading(18)
@pytest.mark.parametrize(("first", "goods"), [("genetics_lab:1", 2), ("bonus", 1)])
def test_windfalls_are_compulsory_in_the_owners_order(first, goods):
    me = playing("produce", "genetics_lab", "empath_world", "asteroid_belt")
    assert "pass" not in me.options
    assert len(me.chooses(f"produce:empath_world:{first}").goods) == goods


def test_only_the_selector_fills_a_windfall_colony():
    table = frontiers(seat("asteroid_belt"), seat("empath_world", "gem_world"), seat()).select("produce")
    assert (set(table.me.stocked), set(table.rival.stocked)) == ({"asteroid_belt"}, {"gem_world"})


def test_short_goods_go_round_in_order_and_the_owner_chooses():
    hoards = [seat(stocked_goods=("alien",) * 5) for _ in range(2)]
    me = seat("alien_fuel_refinery", "alien_data_repository")
    table = frontiers(me, seat("lost_alien_battle_fleet"), *hoards, goals=["resource_stockpile"]).select(
        "produce"
    )
    assert (table.asked, table.me.asked) == ([0], "shortage")
    table.me.chooses("produce:alien_data_repository")
    assert (table.me.stocked, table.rival.stocked) == ({"alien_data_repository": "alien"}, {})


@reading(19)
@pytest.mark.parametrize(("held", "credits"), [([], 0), (["rebel_miners"], 2)])
def test_mining_conglomerate_needs_more_new_rare_goods_than_each_rival(held, credits):
    table = frontiers(seat("mining_conglomerate", "volcanic_world"), seat("rebel_miners", goods=held))
    assert table.select("produce").me.credits == credits


@reading(20)
def test_consumption_is_compulsory_in_any_order():
    worlds = ["gem_world", "spice_world"]
    me = playing("trade_consume", "tourist_world", "public_works", *worlds, goods=worlds).chooses("pass")
    with pytest.raises(IllegalMove, match="must be used"):
        me.chooses("pass")
    me.chooses("power:public_works:0", "good:gem_world")
    assert (me.chips, set(me.stocked), me.asked) == (1 + 1, {"spice_world"}, None)


@reading(20)
def test_an_up_to_power_takes_all_it_can_and_a_sale_is_not_consumption():
    worlds = ["gem_world", "artist_settlement", "space_port"]
    me = playing("trade_consume", "consumer_markets", "affluent_economy", *worlds, goods=worlds)
    assert (me.chooses("sell:gem_world").chips, me.stocked) == (1 + 2 + 2, {})
    assert playing("trade_consume", "galactic_advertisers").credits == 1


def test_only_goods_that_complete_the_payment_are_offered():
    worlds = ["gem_world", "spice_world", "comet_zone", "empath_world"]
    me = playing("trade_consume", "diversified_economy", *worlds, goods=worlds).chooses(
        "pass", "good:gem_world"
    )
    assert (me.chips, set(me.stocked)) == (1 + 4, {"spice_world"})
    me = playing("trade_consume", "adaptable_uplift_race", *worlds, goods=worlds).chooses(
        "pass", "good:gem_world"
    )
    assert set(me.stocked) == {"spice_world", "comet_zone"}


def test_trade_leagues_sale_may_be_declined():
    me = playing("trade_consume", "trade_league", "gem_world", goods=["gem_world"]).chooses("pass", "pass")
    assert (me.credits, len(me.goods)) == (0, 1)
