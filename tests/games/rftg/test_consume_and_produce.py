import pytest

from tests.games.rftg.table import race, ruling, seat

NOVELTY = ("gem_world", "artist_colony", "refugee_world")


def consuming(*powers, goods=(), plays="develop", money=0, chips=0, **table):
    """By default without a bonus. New Sparta has no consume power."""
    worlds = [world for world in goods if world not in powers]
    me = seat("new_sparta", *powers, *worlds, goods=goods, money=money, chips=chips, plays=plays)
    table = race(me, rival_plays="consume_x2", **table)
    if table.me.asked == "develop":
        table.me.chooses("pass")
    return table


def producing(*tableau, goods=(), bonus=False):
    me = seat("new_sparta", *tableau, goods=goods, plays="produce" if bonus else "develop")
    return race(me, rival_plays="produce")


@ruling(24)
@pytest.mark.parametrize(
    ("world", "price"),
    [("gem_world", 2), ("asteroid_belt", 3), ("pre_sentient_race", 4), ("deserted_alien_outpost", 5)],
)
def test_the_trader_must_sell_and_nobody_else_may(world, price):
    assert consuming(goods=[world], plays="consume_trade").me.hand_size == price
    table = race(seat("new_sparta", world, goods=[world], plays="develop"), rival_plays="consume_trade")
    assert table.me.stocked == {world}


@ruling(24)
def test_every_fitting_trade_power_adds_and_the_trader_then_consumes():
    powers = ("export_duties", "spice_world", "space_port", "star_nomad_lair", "public_works")
    table = consuming(*powers, goods=["pirate_world", "gem_world"], plays="consume_trade")
    assert table.me.options == {"good:pirate_world", "good:gem_world"}
    table.me.chooses("good:pirate_world")
    assert (table.me.hand_size, table.me.chips, table.me.stocked) == (2 + 1 + 2 + 3, 1, set())


@ruling(25)
@pytest.mark.parametrize(
    ("good", "chips", "left"), [("gem_world", 2, set()), ("asteroid_belt", 1, {"gem_world"})]
)
def test_consuming_is_compulsory_but_the_order_may_leave_goods_over(good, chips, left):
    table = consuming("public_works", "mining_conglomerate", goods=["gem_world", "asteroid_belt"])
    assert table.me.options == {"power:public_works:0", "power:mining_conglomerate:0"}
    table.me.chooses("power:public_works:0", f"good:{good}")
    assert (table.me.chips, table.me.stocked, table.game.round) == (chips, left, 2)


@ruling(26)
@pytest.mark.parametrize(
    ("first", "chips", "cards"), [("free_trade_association", 3, 3), ("new_vinland", 2, 4)]
)
def test_the_rulebooks_example_of_free_trade_association_and_new_vinland(first, chips, cards):
    table = consuming("free_trade_association", "new_vinland", goods=NOVELTY)
    table.me.chooses(f"power:{first}:0")
    table.me.picks_any("goods")
    assert (table.me.chips, table.me.hand_size, table.me.stocked) == (chips, cards, set())


@ruling(26)
def test_a_power_works_once():
    table = consuming("public_works", goods=NOVELTY)
    assert (table.me.picks_any("goods"), table.me.chips, len(table.me.stocked)) == (1, 1, 2)


@ruling(26)
@pytest.mark.parametrize(
    ("power", "goods"),
    [
        ("tourist_world", ["gem_world"]),
        ("mining_league", ["asteroid_belt", "gem_world"]),
        ("diversified_economy", [*NOVELTY, "asteroid_belt"]),
    ],
)
def test_a_set_needs_all_its_goods(power, goods):
    table = consuming(power, goods=goods)
    assert (table.me.chips, table.me.stocked) == (0, set(goods))


@ruling(26)
def test_diversified_economy_offers_only_new_kinds():
    table = consuming("diversified_economy", goods=[*NOVELTY, "asteroid_belt", "comet_zone", "empath_world"])
    table.me.chooses("good:gem_world")
    assert table.me.options == {"good:asteroid_belt", "good:comet_zone", "good:empath_world"}
    table.me.chooses("good:comet_zone")
    assert (table.me.chips, table.me.stocked) == (3, {"artist_colony", "refugee_world", "asteroid_belt"})


@ruling(27, 29)
@pytest.mark.parametrize(
    ("count", "plays", "chips"), [(1, "develop", 0), (3, "develop", 2), (3, "consume_x2", 4)]
)
def test_pilgrimage_world_takes_all_that_is_left(count, plays, chips):
    table = consuming("pilgrimage_world", goods=NOVELTY[:count], plays=plays)
    assert (table.me.chips, table.me.stocked) == (chips, set())


@ruling(28)
@pytest.mark.parametrize(
    ("power", "cards"), [("black_market_trading_world", 2), ("trade_league", 2 + 3 + 1 + 1)]
)
def test_selling_powers_need_no_trade_action(power, cards):
    assert consuming(power, "export_duties", goods=["pirate_world"]).me.hand_size == cards


@ruling(28)
def test_a_selling_power_adds_to_the_trade_action_and_pays_five_for_an_alien_good():
    table = consuming(
        "black_market_trading_world", goods=["gem_world", "alien_robot_sentry"], plays="consume_trade"
    )
    table.me.chooses("good:gem_world")
    assert table.me.hand_size == 2 + 5


@ruling(29)
def test_doubling_is_for_points_from_goods_only():
    table = consuming("outlaw_world", "deficit_spending", goods=["gem_world"], plays="consume_x2", money=2)
    table.me.chooses("power:outlaw_world:0")
    assert (table.me.chips, table.me.hand_size) == (2, 3)
    table.me.chooses("power:deficit_spending:0")
    assert table.me.picks_any("hand_cards") == 2
    assert (table.me.chips, table.me.hand_size) == (4, 1)


@ruling(30)
@pytest.mark.parametrize("count", [0, 1, 2])
def test_merchant_world_takes_up_to_two_cards(count):
    table = consuming("merchant_world", money=3)
    assert table.me.options == {"power:merchant_world:0", "pass"}
    table.me.chooses("power:merchant_world:0")
    for _ in range(count):
        table.me.chooses(table.me.prompt.options[0])
    if count < 2:
        table.me.chooses("pass")
    assert (table.me.chips, table.me.hand_size, table.game.round) == (count, 3 - count, 2)


@ruling(30, 31)
def test_a_card_drawn_in_the_phase_may_be_spent_and_the_draw_cannot_be_passed_over():
    assert "pass" not in consuming("new_economy", "deficit_spending", money=1).me.options
    table = consuming("new_economy", "deficit_spending", deck=["gem_world"])
    table.me.chooses("power:deficit_spending:0", "discard:gem_world")
    assert (table.me.chips, table.me.hand_size) == (1, 0)


@ruling(31)
@pytest.mark.parametrize(
    ("top", "guess", "hit"), [("rebel_base", 6, True), ("drop_ships", 4, True), ("drop_ships", 3, False)]
)
def test_the_gamble_goes_by_cost_or_defense_and_everyone_sees_the_card(top, guess, hit):
    table = consuming("gambling_world", deck=[top])
    assert table.me.options == {f"guess:{number}" for number in range(1, 8)}
    table.me.chooses(f"guess:{guess}")
    seen = table.game.view(1)
    assert (seen.players[0].shown, seen.open_discards) == (((top,), ()) if hit else ((), (top,)))
    assert table.me.hand_size == hit


@ruling(31)
def test_gambling_worlds_two_powers_are_separate():
    table = consuming("gambling_world", goods=["gem_world"])
    assert table.me.options == {"power:gambling_world:0", "power:gambling_world:1"}


@ruling(32)
def test_chips_are_never_short():
    table = consuming("tourist_world", goods=NOVELTY[:2], plays="consume_x2", chips=23)
    assert (table.me.chips, table.view.pool, table.game.result.endings) == (29, -5, ["pool"])


@ruling(33)
def test_a_full_world_produces_nothing_and_draws_nothing():
    table = producing("gem_world", "lost_species_ark_world", goods=["lost_species_ark_world"])
    assert (table.told("produced")[0]["worlds"], table.me.hand_size) == (("gem_world",), 1)


@ruling(34)
def test_the_bonus_must_fill_one_windfall_world():
    assert producing("runaway_robots", "empath_world").me.stocked == set()
    table = producing("runaway_robots", "empath_world", bonus=True)
    assert table.me.options == {"produce:runaway_robots", "produce:empath_world"}
    table.me.chooses("produce:runaway_robots")
    assert (table.me.stocked, table.me.hand_size) == ({"runaway_robots"}, 1)


@ruling(34)
@pytest.mark.parametrize(
    ("power", "world", "cards"),
    [
        ("consumer_markets", "refugee_world", 1),
        ("diversified_economy", "empath_world", 1),
        ("research_labs", "alien_robot_sentry", 1),
        ("mining_conglomerate", "asteroid_belt", 2),
    ],
)
def test_a_refilled_windfall_counts_as_produced(power, world, cards):
    assert producing(power, world, bonus=True).me.hand_size == cards


@ruling(35)
def test_refills_for_one_kind_go_first():
    table = producing(
        "galactic_engineers", "mining_robots", "asteroid_belt", "destroyed_world", "empath_world"
    )
    assert table.me.options == {"produce:asteroid_belt", "produce:destroyed_world"}
    table.me.chooses("produce:destroyed_world")
    assert table.me.options == {"produce:asteroid_belt", "produce:empath_world"}


@ruling(35)
def test_nothing_is_asked_if_every_windfall_world_gets_a_good():
    table = producing("mining_robots", "asteroid_belt", "destroyed_world", bonus=True)
    assert table.me.stocked == {"asteroid_belt", "destroyed_world"}


@ruling(36)
@pytest.mark.parametrize(("theirs", "cards"), [((), 2), (("new_earth",), 0)])
def test_mining_conglomerate_needs_strictly_the_most_once_all_have_produced(theirs, cards):
    table = race(
        seat("old_earth", "mining_conglomerate", "rebel_miners", plays="produce"),
        seat("new_sparta", *theirs, plays="produce"),
    )
    assert table.me.hand_size == cards


@ruling(36)
def test_pan_galactic_league_counts_worlds_and_not_goods():
    assert (
        producing("pan_galactic_league", "empath_world", "plague_world", goods=["plague_world"]).me.hand_size
        == 2
    )
