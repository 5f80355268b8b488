from collections import Counter

import pytest

import starhall
from tests.games.rftg.table import START_WORLDS, race, ruling, seat

ELEVEN = (
    *(
        "old_earth",
        "asteroid_belt",
        "destroyed_world",
        "radioactive_world",
        "pre_sentient_race",
        "rebel_base",
    ),
    *("rebel_homeworld", "alien_robot_sentry", "avian_uplift_race", "export_duties", "colony_ship"),
)


@ruling(7)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_gets_a_start_world_and_keeps_four_of_six(players):
    game = starhall.new_game("rftg", players, seed=players)
    assert [len(game.view(it).me.hand) for it in range(players)] == [6] * players
    while game.prompts()[0].kind == "discard":
        game.apply(game.prompts()[0].seat, game.prompts()[0].options[0])
    view = game.view(None)
    assert [player.hand_size for player in view.players] == [4] * players
    assert {player.tableau[0] for player in view.players} <= set(START_WORLDS)
    goods = sum(len(player.goods) for player in view.players)
    assert (view.pool, view.discard, view.deck) == (12 * players, 2 * players, 114 - 7 * players - goods)


@ruling(7)
def test_alpha_centauri_starts_with_a_good_and_unused_start_worlds_are_dealt():
    views = [starhall.new_game("rftg", 2, seed).view(0) for seed in range(40)]
    assert {view.players[0].tableau[0] for view in views} == set(START_WORLDS)
    for view in views:
        assert bool(view.players[0].goods) == (view.players[0].tableau == ("alpha_centauri",))
    assert any(set(view.me.hand) & set(START_WORLDS) for view in views)


@ruling(7)
def test_an_unused_start_world_is_settled_like_any_other():
    table = race(seat("old_earth", hand=["alpha_centauri"], money=3, plays="settle"))
    assert table.me.places("alpha_centauri") == 2
    assert table.me.stocked == {"alpha_centauri"}


@ruling(8)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_game_has_set_hands_and_no_discard(players):
    hands = {
        "epsilon_eridani": ("colony_ship", "gem_world", "public_works", "rebel_fuel_cache"),
        "alpha_centauri": ("comet_zone", "expedition_force", "mining_robots", "rebel_miners"),
        "new_sparta": (
            "export_duties",
            "former_penal_colony",
            "malevolent_lifeforms",
            "new_military_tactics",
        ),
        "earths_lost_colony": ("avian_uplift_race", "contact_specialist", "space_marines", "spice_world"),
    }
    game = starhall.new_game("rftg", players, seed=1, first_game=True)
    dealt = {game.view(it).players[it].tableau[0]: game.view(it).me.hand for it in range(players)}
    assert dealt == dict(list(hands.items())[:players])
    assert {prompt.kind for prompt in game.prompts()} == {"action"}


@ruling(2)
def test_a_phase_runs_once_and_only_those_who_chose_it_get_the_bonus():
    table = race(
        seat("old_earth", hand=["drop_ships"], money=5, plays="develop"),
        seat("new_sparta", hand=["drop_ships"], money=5, plays="develop"),
        seat("epsilon_eridani", hand=["replicant_robots"], money=5, plays="consume_x2"),
    )
    for chair, card in zip(table.seats, ["drop_ships", "drop_ships", "replicant_robots"], strict=True):
        chair.chooses(f"place:{card}")
    assert [chair.picks_any("pay") for chair in table.seats] == [3, 3, 4]
    assert table.phases == ["develop", "consume"]


@ruling(5)
def test_the_hand_limit_waits_for_the_end_of_the_round():
    table = race(seat("old_earth", money=10, plays="explore_1_1"), rival_plays="settle")
    table.me.picks_any("explore")
    assert (table.me.asked, table.me.hand_size) == ("settle", 12)
    table.me.chooses("pass")
    assert table.me.picks_any("discard") == 2
    assert (table.game.round, table.me.hand_size) == (2, 10)


@ruling(5, 41)
def test_the_last_round_has_a_hand_limit_too_and_the_tie_break_follows_it():
    table = race(seat("old_earth", "gem_world", money=13, plays="produce"), max_rounds=1)
    assert table.me.picks_any("discard") == 4
    assert table.game.result.breakdown[0]["tiebreak"] == 11


@ruling(9)
def test_the_deck_is_reshuffled_as_its_last_card_is_taken():
    last = ["gem_world", "rebel_base", "space_port", "spice_world", "mining_world"]
    table = race(seat("old_earth", plays="explore_1_1"), seat("new_sparta", plays="develop"), deck=last)
    assert (table.view.deck, table.view.discard) == (114 - 2 - 5, 0)
    table.me.picks_any("explore")
    table.rival.picks_any("explore")
    assert (table.view.deck, table.view.discard) == (114 - 2 - 5, 2)


@ruling(10)
def test_with_no_cards_left_a_player_explores_what_there_is():
    table = race(
        seat("old_earth", plays="explore_1_1"),
        seat("new_sparta", plays="explore_5"),
        deck=["gem_world"],
        discard=[],
    )
    assert table.me.own.hand == ("gem_world",)
    assert [args["count"] for args in table.told("kept")] == [1, 0]


@ruling(10)
def test_a_good_that_cannot_be_drawn_is_not_produced_and_the_next_draw_reshuffles():
    table = race(seat("old_earth", "gem_world", plays="produce"), deck=[], discard=[])
    assert (table.me.stocked, table.me.hand_size) == (set(), 0)
    table.lay_actions("produce", "produce")
    assert (table.me.stocked, table.me.hand_size) == ({"gem_world"}, 1)


@ruling(37)
def test_a_full_tableau_ends_the_game_after_the_round_and_may_grow_past_twelve():
    table = race(seat(*ELEVEN, hand=["public_works", "refugee_world"], plays="develop"), rival_plays="settle")
    table.me.places("public_works")
    assert not table.game.over
    table.me.places("refugee_world", using="nothing")
    assert (len(table.me.tableau), table.game.result.endings) == (13, ["tableau"])


@ruling(37)
@pytest.mark.parametrize(("chips", "endings"), [(22, None), (23, ["pool"])])
def test_the_game_ends_when_the_pool_is_exactly_empty(chips, endings):
    table = race(
        seat("earths_lost_colony", goods=["earths_lost_colony"], chips=chips, plays="develop"),
        rival_plays="consume_x2",
    )
    assert (table.game.result and table.game.result.endings) == endings


@ruling(21)
def test_a_card_given_up_takes_its_points_along_and_keeps_the_game_going():
    table = race(seat(*ELEVEN, hand=["terraformed_world"], plays="settle"))
    before = table.me.score.total
    table.me.places("terraformed_world")
    assert (len(table.me.tableau), table.me.score.total, table.game.over) == (11, before + 5 - 1, False)
    assert table.view.open_discards == ("colony_ship",)


@ruling(4)
@pytest.mark.parametrize(("size", "asked"), [(11, [1]), (10, [0, 1])])
def test_near_the_end_cards_are_given_up_openly_from_the_lowest_start_world(size, asked):
    table = race(
        seat("new_sparta", "colony_ship", hand=["gem_world"], money=3, plays="settle"),
        seat(ELEVEN[0], *ELEVEN[-size + 1 :], hand=["spice_world"], money=3, plays="settle"),
    )
    table.me.chooses("place:gem_world")
    table.rival.chooses("place:spice_world")
    assert table.view.first == 1
    assert [prompt.seat for prompt in table.game.prompts()] == asked
    table.rival.chooses("use:colony_ship")
    assert "colony_ship" not in table.game.view(0).players[1].tableau
    assert table.me.asked == "way"


@ruling(41)
@pytest.mark.parametrize(("money", "winners"), [(0, [0]), (1, [0, 1]), (2, [1])])
def test_a_tie_goes_to_the_most_cards_and_goods_or_is_shared(money, winners):
    table = race(
        seat("new_sparta", "asteroid_belt", goods=["asteroid_belt"], plays="produce"),
        seat("old_earth", money=money, plays="produce"),
        max_rounds=1,
    )
    assert (table.game.result.scores, table.game.result.winners) == ([2, 2], winners)


@ruling(42)
def test_players_who_build_nothing_meet_the_round_limit():
    table = race(seat("old_earth"))
    while not table.game.over:
        table.lay_actions("produce", "produce")
    assert (table.game.round, table.game.result.endings) == (200, ["round_limit"])


@ruling(43)
def test_the_advanced_game_has_23_choices_of_two_cards():
    table = race(seat("old_earth"), advanced=True)
    choices = set()
    for first in table.me.options:
        game = table.game.clone()
        game.apply(0, first)
        choices |= {tuple(sorted((first, second))) for second in game.prompts()[0].options}
    assert len(choices) == 23
    assert {pair[0] for pair in choices if pair[0] == pair[1]} == {"action:develop", "action:settle"}
    assert table.view.pool == 24


@ruling(44)
def test_one_card_each_gives_a_single_phase():
    table = race(seat("old_earth", plays=("develop", "produce")), advanced=True)
    assert table.phases == ["develop", "produce"]


@ruling(44)
def test_the_doubler_has_the_bonus_twice_and_the_opponent_once():
    cards = ["space_marines", "genetics_lab"]
    table = race(
        seat("old_earth", hand=cards, money=6, plays=("develop", "develop")),
        seat("new_sparta", hand=cards, money=6, plays=("develop", "produce")),
        advanced=True,
    )
    paid = []
    for card in cards:
        for chair in table.seats:
            chair.chooses(f"place:{card}")
        for chair in table.seats:
            paid.append(chair.prompt.context["left"])
            while chair.asked == "pay":
                chair.chooses(next(it for it in chair.prompt.options if it[4:] not in cards))
    assert paid == [1, 1, 1, 2]


@ruling(44)
def test_the_second_develop_is_a_new_phase():
    hand = ["investment_credits", "space_marines"]
    table = race(
        seat("old_earth", "interstellar_bank", hand=hand, plays=("develop", "develop")), advanced=True
    )
    assert table.me.places("investment_credits") == 0
    assert table.me.places("space_marines") == 0
    assert table.me.hand_size == 2


@ruling(44)
def test_new_military_tactics_does_not_last_into_the_second_settle():
    hand = ["pirate_world", "avian_uplift_race"]
    table = race(
        seat("old_earth", "new_military_tactics", hand=hand, plays=("settle", "settle")), advanced=True
    )
    table.me.places("pirate_world")
    assert table.view.repeat
    assert "place:avian_uplift_race" not in table.me.options


@ruling(45)
def test_both_consume_cards_sell_first_and_then_double():
    worlds = ["gem_world", "asteroid_belt"]
    table = race(
        seat("old_earth", *worlds, goods=worlds, plays=("consume_trade", "consume_x2")), advanced=True
    )
    table.me.chooses("good:asteroid_belt")
    assert (table.phases, table.me.hand_size, table.me.chips) == (["consume"], 4, 2)


@ruling(11)
def test_everyone_explores_before_anyone_discards_and_only_among_the_new_cards():
    table = race(
        seat("old_earth", hand=["rebel_base"], plays="explore_5"), seat("new_sparta", plays="produce")
    )
    assert [chair.exploring for chair in table.seats] == [7, 2]
    assert table.view.discard == 0
    assert table.me.options == {f"keep:{card}" for card in table.me.own.explored}
    seen = table.me.own.explored
    table.me.picks_any("explore")
    assert Counter(table.me.own.hand + table.me.own.discards) == Counter([*seen, "rebel_base"])
    assert "rebel_base" in table.me.own.hand


@ruling(12, 45)
@pytest.mark.parametrize(
    ("plays", "seen", "kept"),
    [
        (("develop", "produce"), 2, 1),
        (("explore_5", "produce"), 7, 1),
        (("explore_1_1", "produce"), 3, 2),
        (("explore_5", "explore_1_1"), 8, 2),
    ],
)
def test_cards_seen_and_kept(plays, seen, kept):
    table = race(seat("old_earth", plays=plays), rival_plays=("explore_5", "produce"), advanced=True)
    assert (table.me.exploring, table.me.picks_any("explore")) == (seen, kept)
    assert table.phases.count("explore") == 1


@ruling(12)
def test_research_labs_keeps_both_cards_unasked():
    table = race(seat("old_earth", "research_labs", plays="produce"), rival_plays="explore_5")
    assert (table.me.asked, table.me.hand_size) == ("action", 2)
