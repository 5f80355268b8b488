import pytest

from tests.games.rftg.table import CARDS, race, ruling, seat

# Each development with a card for each of its clauses, and the points that the card earns.
EARNERS = {
    "alien_tech_institute": {
        "alien_tech_institute": 2,
        "alien_robotic_factory": 3,
        "alien_robot_sentry": 2,
        "alien_rosetta_stone_world": 2,
    },
    "free_trade_association": {
        "gem_world": 2,
        "pirate_world": 1,
        "consumer_markets": 2,
        "expanding_colony": 2,
    },
    "galactic_federation": {"galactic_federation": 2, "merchant_guild": 2, "drop_ships": 1},
    "galactic_imperium": {"rebel_base": 2, "pirate_world": 1},
    "galactic_renaissance": {"research_labs": 3, "galactic_trendsetters": 3, "artist_colony": 3},
    "galactic_survey_seti": {
        "galactic_survey_seti": 1,
        "expedition_force": 1,
        "star_nomad_lair": 2,
        "old_earth": 1,
    },
    "merchant_guild": {"gem_world": 2, "rebel_miners": 2},
    "mining_league": {"comet_zone": 2, "asteroid_belt": 1, "mining_robots": 2, "mining_conglomerate": 2},
    "new_economy": {"new_economy": 2, "public_works": 2, "old_earth": 1},
    "new_galactic_order": {},
    "pan_galactic_league": {
        "plague_world": 2,
        "avian_uplift_race": 2,
        "pirate_world": 1,
        "contact_specialist": 3,
    },
    "trade_league": {"trade_league": 2, "export_duties": 2, "old_earth": 1},
}


def final(*tableau, chips=0, goods=(), edition=1):
    cards = dict.fromkeys(("old_earth", *tableau))
    table = race(seat(*cards, chips=chips, goods=goods, plays="settle"), max_rounds=1, edition=edition)
    return table.game.result.breakdown[0]


def test_every_six_cost_development_is_listed():
    assert set(EARNERS) == {card.id for card in CARDS.values() if card.scoring}


@ruling(38)
@pytest.mark.parametrize("development", EARNERS)
def test_a_card_scores_once_by_the_first_clause_that_it_meets(development):
    earners = EARNERS[development]
    score = final(development, *earners)
    assert score["counted"][development] == earners
    assert score["bonuses"][development] == sum(earners.values()) + 2 * (development == "new_galactic_order")


@ruling(38)
def test_a_card_scores_again_for_another_development():
    score = final("merchant_guild", "mining_league", "comet_zone", chips=4)
    assert score["bonuses"] == {"merchant_guild": 2, "mining_league": 2}
    assert (score["cards"], score["chips"], score["total"]) == (4, 4, 12)


@ruling(39)
@pytest.mark.parametrize(("chips", "bonus"), [(2, 0), (3, 1), (8, 2)])
def test_galactic_renaissance_counts_chips_only(chips, bonus):
    assert (
        final("galactic_renaissance", "rebel_homeworld", chips=chips)["bonuses"]["galactic_renaissance"]
        == bonus
    )


@ruling(39)
@pytest.mark.parametrize(
    ("cards", "bonus"),
    [
        (["drop_ships", "galactic_imperium", "alien_rosetta_stone_world", "new_military_tactics"], 5),
        (["empath_world", "refugee_world", "contact_specialist"], -1),
    ],
)
def test_new_galactic_order_counts_plain_military_and_has_no_floor(cards, bonus):
    assert final("new_galactic_order", *cards)["bonuses"]["new_galactic_order"] == bonus


@ruling(40)
def test_trade_powers_are_not_consume_powers():
    counted = final("new_economy", "trade_league", "black_market_trading_world", "export_duties")["counted"]
    assert counted["new_economy"] == {
        "old_earth": 1,
        "new_economy": 2,
        "trade_league": 2,
        "black_market_trading_world": 1,
    }
    assert counted["trade_league"] == {"old_earth": 1, "trade_league": 2, "export_duties": 2}


@pytest.mark.parametrize(("edition", "bonus"), [(1, 2), (2, 4)])
def test_merchant_guild_scores_goods_in_the_second_edition(edition, bonus):
    worlds = ["gem_world", "asteroid_belt"]
    assert final("merchant_guild", *worlds, goods=worlds, edition=edition)["bonuses"] == {
        "merchant_guild": bonus
    }
