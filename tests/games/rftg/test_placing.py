import pytest

from starhall import IllegalMove
from tests.games.rftg.table import race, ruling, seat


def settling(*tableau, hand, money=0):
    """Without the Settle bonus."""
    return race(seat(*tableau, hand=hand, money=money, plays="consume_x2"), rival_plays="settle")


@ruling(1)
def test_public_works_does_not_reward_its_own_placing():
    table = race(seat("old_earth", hand=["public_works", "export_duties"], plays="develop"))
    table.me.places("public_works")
    assert table.me.hand_size == 1
    table.lay_actions("develop", "develop")
    table.me.places("export_duties")
    assert table.told("drew") == [
        {"seat": 0, "count": 1, "card": "public_works", "cards": [*table.me.own.hand]}
    ]


@ruling(1)
def test_a_worlds_military_does_not_help_to_conquer_it():
    assert settling("epsilon_eridani", hand=["former_penal_colony"]).me.options == {"pass"}


@ruling(1)
def test_a_card_works_from_the_next_phase_of_the_same_round():
    table = race(
        seat("old_earth", hand=["expedition_force", "outlaw_world"], plays="develop"), rival_plays="settle"
    )
    table.me.places("expedition_force")
    assert table.me.places("outlaw_world") == 0


@ruling(3)
def test_cards_are_chosen_in_secret_and_revealed_together():
    table = race(
        seat("old_earth", hand=["gem_world"], money=3, plays="settle"),
        seat("new_sparta", money=1, plays="settle"),
    )
    passed = table.game.clone()
    passed.apply(0, "pass")
    assert table.game.apply(0, "place:gem_world") == []
    assert table.game.view(1) == passed.view(1)
    table.rival.chooses("pass")
    assert (table.game.view(1).players[0].placing, table.me.asked) == ("gem_world", "pay")
    assert "pass" not in table.me.options


@ruling(3)
def test_a_seat_with_nothing_to_place_is_still_asked_unless_its_hand_is_empty():
    table = race(seat("old_earth", money=1, plays="settle"), seat("new_sparta", plays="settle"))
    assert [(prompt.seat, prompt.options) for prompt in table.game.prompts()] == [(0, ("pass",))]


@ruling(3)
def test_an_optional_power_is_compulsory_if_it_is_the_only_way():
    table = settling("old_earth", "colony_ship", hand=["new_earth"], money=1)
    table.me.chooses("place:new_earth")
    assert (table.me.tableau, table.me.hand_size) == (("old_earth", "new_earth"), 1)


@ruling(13)
def test_a_card_does_not_pay_for_itself_and_the_payment_is_exact():
    assert settling("old_earth", hand=["mining_world"], money=2).me.options == {"pass"}
    table = settling("old_earth", hand=["mining_world"], money=4)
    assert "pass" in table.me.options
    assert (table.me.places("mining_world"), table.me.hand_size) == (3, 1)


@ruling(13)
def test_a_cost_stops_at_nothing():
    table = race(seat("old_earth", "galactic_federation", hand=["export_duties"], money=1, plays="develop"))
    assert (table.me.places("export_duties"), table.me.hand_size) == (0, 1)


@ruling(14)
def test_a_second_copy_waits_until_the_first_is_given_up():
    table = race(
        seat("old_earth", "colony_ship", hand=["colony_ship", "new_earth"], money=2, plays="develop"),
        rival_plays="settle",
    )
    with pytest.raises(IllegalMove, match="Colony Ship is already in your tableau"):
        table.me.chooses("place:colony_ship")
    table.me.chooses("pass", "place:new_earth")
    table.lay_actions("develop", "develop")
    assert table.me.places("colony_ship") == 1


@ruling(15)
def test_interstellar_bank_draws_before_the_choice():
    table = race(seat("old_earth", "interstellar_bank", plays="develop"), deck=["public_works"])
    assert table.me.options == {"place:public_works", "pass"}


@ruling(15)
@pytest.mark.parametrize(("option", "hand"), [("place:gem_world", 2), ("pass", 3)])
def test_rewards_come_after_paying_and_only_for_placing(option, hand):
    table = race(seat("old_earth", "terraforming_robots", hand=["gem_world"], money=2, plays="settle"))
    before = set(table.me.own.hand)
    table.me.chooses(option)
    assert table.me.hand_size == hand
    assert option == "pass" or not before & set(table.me.own.hand)


@ruling(16)
def test_conquest_costs_nothing_and_uses_nothing_up():
    table = settling("new_sparta", hand=["avian_uplift_race"], money=1)
    table.me.chooses("place:avian_uplift_race")
    assert (table.me.hand_size, table.me.military, len(table.told("conquered"))) == (1, 2, 1)


@ruling(16)
def test_neither_cards_nor_discounts_make_up_for_military():
    table = settling("new_sparta", "replicant_robots", hand=["pirate_world"], money=5)
    with pytest.raises(IllegalMove, match="has defense 3, and your military against it is 2"):
        table.me.chooses("place:pirate_world")


@ruling(17)
def test_penalties_cannot_be_declined():
    assert settling("epsilon_eridani", "empath_world", hand=["outlaw_world"]).me.options == {"pass"}
    assert settling("old_earth", "empath_world", "refugee_world", hand=[]).me.military == -2


@ruling(18)
def test_specialised_powers_go_by_the_good():
    hand = ["runaway_robots", "outlaw_world", "comet_zone", "asteroid_belt", "gem_world"]
    quotes = settling("alpha_centauri", hand=hand).me.own.quotes
    assert [quotes[card].strength for card in hand[:2]] == [1, 0]
    assert [quotes[card].price for card in hand[2:]] == [2, 1, 2]


@ruling(18)
def test_rosetta_stone_world_gets_no_alien_discount_and_colony_ship_can_place_it():
    hand = ["alien_rosetta_stone_world"]
    assert settling("old_earth", "alien_tech_institute", hand=hand, money=4).me.places(hand[0]) == 3
    assert settling("old_earth", "colony_ship", hand=hand).me.places(hand[0]) == 0


@ruling(18)
def test_galactic_imperium_goes_by_the_keyword():
    table = settling("old_earth", "galactic_imperium", hand=["rebel_underground", "pirate_world"])
    assert table.me.options == {"place:rebel_underground", "pass"}


@ruling(19)
def test_contact_specialist_pays_the_defense_less_one_and_the_discounts():
    table = settling(
        "new_sparta",
        "contact_specialist",
        "replicant_robots",
        "galactic_imperium",
        hand=["rebel_base"],
        money=5,
    )
    assert table.me.places("rebel_base") == 3
    assert table.me.score.counted["galactic_imperium"]["rebel_base"] == 2


@ruling(19, 20)
def test_contact_specialist_cannot_buy_an_alien_world():
    table = settling("old_earth", "contact_specialist", "colony_ship", hand=["alien_robot_sentry"], money=2)
    assert "place:alien_robot_sentry" not in table.me.options


@ruling(19)
def test_a_player_may_pay_though_able_to_conquer():
    table = settling("new_sparta", "contact_specialist", "space_marines", hand=["pirate_world"], money=3)
    table.me.chooses("place:pirate_world")
    assert table.me.options == {"use:nothing", "use:contact_specialist"}
    table.me.chooses("use:contact_specialist")
    assert table.me.picks_any("pay") == 2


@ruling(20)
def test_colony_ship_needs_contact_specialist_for_a_military_world():
    hand = ["rebel_homeworld", "deserted_alien_library"]
    assert settling("old_earth", "colony_ship", hand=hand).me.options == {"pass"}
    table = settling("old_earth", "colony_ship", "contact_specialist", hand=hand)
    assert table.me.options == {"place:rebel_homeworld", "pass"}
    assert table.me.places("rebel_homeworld") == 0
    assert table.me.tableau == ("old_earth", "contact_specialist", "rebel_homeworld")


@ruling(22)
def test_a_pointless_discard_is_allowed_only_while_placing():
    tableau = ("old_earth", "colony_ship", "new_military_tactics")
    table = settling(*tableau, hand=["pilgrimage_world"])
    assert table.me.options == {"place:pilgrimage_world", "pass"}
    table.me.chooses("place:pilgrimage_world")
    assert len(table.me.options) == 4
    table.me.chooses("use:colony_ship+new_military_tactics")
    assert table.me.tableau == ("old_earth", "pilgrimage_world")


@ruling(23)
@pytest.mark.parametrize(("world", "goods"), [("runaway_robots", 1), ("asteroid_belt", 1), ("gem_world", 0)])
def test_only_a_windfall_world_arrives_with_a_good_and_it_draws_nothing(world, goods):
    table = race(seat("new_sparta", hand=[world], money=2, plays="consume_x2"), rival_plays="settle")
    table.me.places(world)
    assert (len(table.me.goods), table.told("drew")) == (goods, [])


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("place:new_earth", "New Earth costs 5 cards, and you can pay 2"),
        ("place:drop_ships", "Drop Ships is a development"),
        ("place:gem_world", "Gem World is not in your hand"),
        ("place:nonsense", "The options are: pass"),
    ],
)
def test_a_refusal_says_why(option, reason):
    table = settling("old_earth", hand=["new_earth", "drop_ships"], money=1)
    with pytest.raises(IllegalMove, match=reason):
        table.me.chooses(option)
