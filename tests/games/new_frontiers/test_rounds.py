"""Set-up, the order of play, the endings and the count."""

from collections import Counter

import pytest

import starhall
from starhall.games.new_frontiers.catalogue import catalogue
from tests.games.new_frontiers.table import (
    BOX,
    OORT,
    TILES,
    Table,
    frontiers,
    pack_with,
    playing,
    reading,
    seat,
)

PLAIN = ["rebel_base", "rebel_homeworld", "rebel_stronghold", "alien_monolith", "alien_sentinels"]
SEVEN = [*PLAIN, "asteroid_belt", "volcanic_world"]
TEN_SPACES = [
    "imperium_lords",
    "pan_galactic_league",
    "trade_league",
    "affluent_economy",
    "new_galactic_order",
]


def test_the_tiles_meet_every_count_of_the_rulebook():
    assert BOX.warnings == ()
    assert Counter((it.type, it.stand_in) for it in TILES.values()) == {
        ("home", "partly"): 2,
        ("home", "wholly"): 14,
        ("world", "partly"): 8,
        ("world", "wholly"): 52,
        ("development", "partly"): 17,
        ("development", "wholly"): 23,
    }


@reading(3)
def test_a_coin_turns_every_large_tile_and_half_the_small_stacks():
    markets = [starhall.new_game("new_frontiers", 2, seed).view(None).market for seed in range(30)]
    varying = set().union(*markets) - set(markets[0]).intersection(*markets)
    assert Counter(TILES[it].size for it in varying) == {"large": 16, "small": 16}


def test_a_first_game_shows_first_sides_and_asks_for_no_home():
    game = starhall.new_game("new_frontiers", 5, 3, first_game=True)
    view = game.view(None)
    assert {TILES[it].side for it in (*view.market, *(p.home for p in view.players))} == {"first", "both"}
    assert game.prompts()[0].kind == "action"
    assert "retreat" in view.actions


@reading(5)
@pytest.mark.parametrize("credits", [(3, 4), (3, 3, 4), (3, 3, 4, 4), (3, 3, 3, 4, 4)])
def test_homes_are_chosen_in_order_and_the_last_seats_get_a_credit(credits):
    table = Table(starhall.new_game("new_frontiers", len(credits), 2))
    order = table.track[: len(credits)]
    assert table.track == order * (2 if len(credits) == 2 else 1)
    for number, expected in zip(order, credits, strict=True):
        chair = table.seats[number]
        home = BOX.mats[chair.mat][1]
        assert (table.asked, len(chair.options), chair.credits) == ([number], 2, expected)
        chair.chooses(f"home:{home}")
        assert chair.stocked == ({home: TILES[home].kind} if TILES[home].goods == "windfall" else {})


@reading(5)
def test_two_players_perform_each_action_once():
    table = frontiers(seat(), seat()).select("retreat", "settle")
    assert (table.me.credits, table.me.colonists, table.rival.colonists) == (2, 2, 3)
    with pytest.raises(starhall.IllegalMove, match="has been selected"):
        table.select("settle")


@reading(6)
@pytest.mark.parametrize(
    ("tiles", "supplies", "asked"),
    [([], {}, [0, 1, 2]), (SEVEN, {}, [0]), ([], {"colonists": 12}, [0, 1, 2]), ([], {"colonists": 11}, [0])],
)
def test_settle_is_simultaneous_unless_it_could_end_the_game(tiles, supplies, asked):
    worlds = ["gem_world", "spice_world", "secluded_world"]
    seats = [
        seat(*(tiles if it == "gem_world" else ()), explored=[it], credits=2, colonists=1) for it in worlds
    ]
    assert frontiers(*seats, **supplies).select("settle").asked == asked


@reading(6)
@pytest.mark.parametrize(("pool", "asked"), [(3, [0, 1]), (2, [0])])
def test_consuming_is_simultaneous_unless_it_could_empty_the_pool(pool, asked):
    seats = seat("gem_world", goods=["gem_world"]), seat("public_works", "comet_zone", goods=["comet_zone"])
    assert frontiers(*seats, pool=pool).select("trade_consume").asked == asked


@reading(8)
@pytest.mark.parametrize(
    ("owned", "bought", "spaces"),
    [
        (TEN_SPACES, "survey_team", 11),
        (TEN_SPACES, "galactic_federation", 12),
        (TEN_SPACES[1:], TEN_SPACES[0], 10),
    ],
)
def test_an_eleventh_space_ends_the_game_after_the_round(owned, bought, spaces):
    me = playing("develop", *owned, credits=9).chooses(f"develop:{bought}")
    assert (me.spaces, me.table.game.over) == (spaces, False)
    result = me.table.finish_round().game.result
    assert (result and result.endings) == (["developments"] if spaces > 10 else None)


@pytest.mark.parametrize("colonies", [SEVEN, SEVEN[1:]])
def test_an_eighth_colony_ends_the_game(colonies):
    me = playing("settle", *colonies, explored=["gem_world"], credits=2).chooses("settle:gem_world")
    meter = me.table.view.meters[1]
    assert (meter.now, meter.end, meter.triggered) == (len(colonies) + 1, 8, len(colonies) == 7)
    assert me.table.finish_round().game.over == (len(colonies) == 7)


@reading(21)
def test_the_last_chip_ends_the_game_and_nobody_goes_short():
    exact = frontiers(seat(), pool=1).select("envoys")
    assert exact.told("last_round") == [{"ending": "pool"}]
    assert exact.finish_round().game.result.endings == ["pool"]
    me = playing("trade_consume", "galactic_salon", "galactic_renaissance", pool=1)
    assert (me.chips, me.table.view.endings) == (3, ("pool",))


@reading(22)
def test_the_colonist_pool_is_looked_at_only_after_settle():
    table = frontiers(seat("homesteading_pioneers"), colonists=5).select("explore").finish_round()
    assert (table.view.colonists, table.game.over) == (4, False)
    assert table.select("settle").finish_round().game.result.endings == ["colonists"]


@reading(22)
def test_an_ending_stands_though_colonists_come_back_to_the_pool():
    power = {"action": "produce", "cost": {"colonists": 3}, "effect": {"credits": 1}}
    pack = pack_with(public_works={"powers": [power]})
    table = (
        frontiers(seat("public_works"), colonists=11, pack=pack).select("settle", "produce").finish_round()
    )
    assert (table.view.colonists, table.game.result.endings) == (7, ["colonists"])


@reading(1, 2)
def test_the_score_adds_chips_tiles_and_extra_points_but_no_explored_world():
    me = seat("old_earth", "space_marines", "galactic_survey_seti", explored=["rebel_base"], chips=5)
    table = frontiers(me, max_rounds=1).finish_round()
    score = table.game.result.breakdown[0]
    assert (score["chips"], score["colonies"], score["developments"]) == (5, 2, 1)
    assert (score["bonuses"], score["total"]) == ({"galactic_survey_seti": 2}, 10)
    assert table.told("standings")[-1] == {"round": 1, "scores": table.game.result.scores}


@reading(2)
def test_polish_help_uses_the_rulebooks_terms():
    about = catalogue(None).help["pl"]["avian_uplift_race"]
    assert about.kind == "Planeta militarna, obrona 2, 1 Kolonista, zdobyczna (Geny), Wspomagana, 2 PZ."


@reading(23)
def test_bonus_tiles_score_separately_and_count_themselves():
    me = frontiers(seat("imperium_lords", "imperium_capital", "rebel_base", "rebel_cantina")).me
    assert me.score.bonuses == {"imperium_lords": 1 + 1 + 2, "imperium_capital": 2 + 2}


@pytest.mark.parametrize(("credits", "winners"), [(2, [0]), (3, [0, 1]), (4, [1])])
def test_a_tie_goes_to_credits_and_goods_and_may_be_shared(credits, winners):
    me, rival = seat("artist_settlement", goods=["artist_settlement"]), seat(credits=credits)
    table = frontiers(me, rival, seat(), max_rounds=1).finish_round()
    assert (table.game.result.scores, table.game.result.winners) == ([1, 1, 0], winners)


@reading(17)
def test_the_refinery_is_named_for_scoring_only_where_it_matters():
    plain = frontiers(seat(OORT), max_rounds=1).finish_round()
    assert (plain.game.over, plain.told("named")) == (True, [])
    me = frontiers(seat(OORT, "mining_league"), max_rounds=1).select("trade_consume", "retreat", "envoys").me
    assert me.options == {"kind:novelty", "kind:rare", "kind:genes", "kind:alien"}
    base = 1 + 1 + 2  # The selector's chip, the refinery's own point, and the league counting itself.
    assert me.prompt.context["totals"] == {"novelty": base, "rare": base + 2, "genes": base, "alien": base}
    assert me.score.total == base + 2
    assert me.chooses("kind:genes").table.game.result.scores[0] == base
