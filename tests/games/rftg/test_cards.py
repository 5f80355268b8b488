"""The components match the rulebook's count, and every power of every card acts."""

from collections import Counter
from pathlib import Path

import msgspec
import pytest
import yaml

from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, catalogue, whole_deck
from starhall.games.rftg.words.card_text import effects, kind
from starhall.kernel.language import LANGUAGES, phrasebook
from tests.games.rftg.table import CARDS, race, seat

FACT_SHEET = Path(__file__).parents[4] / "shared" / "reference" / "rftg" / "cards.yaml"
BOX = [CARDS[card] for card in whole_deck(1)]
OVERLAPPING = {
    "alien_tech_institute",
    "galactic_federation",
    "galactic_imperium",
    "galactic_survey_seti",
    "pan_galactic_league",
}
"""The 6-cost developments with two clauses that one card can fit."""


def test_the_box_matches_the_rulebooks_summary():
    assert Counter(card.type for card in BOX) == {"world": 5 + 59, "development": 50}
    assert Counter(card.defense for card in BOX if card.defense) == {1: 6, 2: 7, 3: 3, 4: 2, 5: 2, 6: 2, 7: 1}
    costs = Counter(card.cost for card in BOX if card.cost is not None)
    assert costs == {0: 2, 1: 18, 2: 23, 3: 14, 4: 13, 5: 7, 6: 14}
    for supply, counts in (("windfall", [5, 7, 7, 6]), ("production", [9, 6, 4, 2])):
        goods = Counter(card.good for card in BOX if card.supply == supply)
        assert [goods[good] for good in ("novelty", "rare", "genes", "alien")] == counts


def test_the_cards_match_the_fact_sheet():
    if not FACT_SHEET.exists():
        pytest.skip(f"{FACT_SHEET} is absent")
    facts = yaml.safe_load(FACT_SHEET.read_text(encoding="utf-8"))
    assert msgspec.convert(facts["cards"], list[Card]) == list(CARDS.values())


@pytest.mark.parametrize(
    ("world", "first", "second"),
    [
        ("bio_hazard_mining_world", (3, 2, 0), (2, 0, 0)),
        ("black_market_trading_world", (3, 2, 0), (2, 1, 0)),
        ("imperium_armaments_world", (4, 2, 1), (3, 2, 1)),
        ("outlaw_world", (0, 1, 0), (0, 1, 1)),
    ],
)
def test_the_second_edition_changes_cost_points_and_military(world, first, second):
    for edition, expected in ((1, first), (2, second)):
        table = race(seat("epsilon_eridani", hand=[world], money=5, plays="settle"), edition=edition)
        assert (table.me.places(world), table.me.score.cards - 1, table.me.military - 1) == expected


def test_the_second_edition_changes_five_cards():
    assert sum(card != CARDS[card.id] for card in catalogue(2).cards.values()) == 5


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("edition", [1, 2])
def test_every_card_has_help(language, edition):
    say, cards = phrasebook(language), catalogue(edition).cards
    for card in cards.values():
        lines = [kind(say, card), *effects(say, cards, card)]
        powers, overlaps = sum(map(len, msgspec.structs.astuple(card.powers))), card.id in OVERLAPPING
        assert len(set(lines)) == 1 + powers + len(card.scoring) + overlaps
        assert (lines[-1] == say("rftg-help-first-clause")) == overlaps
        assert not any("_" in line or "none" in line.split() for line in lines)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_every_card_can_be_placed_for_its_price_and_scores_its_points(card):
    home = "earths_lost_colony" if card.id == "old_earth" else "old_earth"
    army = ("drop_ships", "space_marines", "new_galactic_order") if card.defense else ()
    phase = "settle" if card.type == "world" else "develop"
    table = race(seat(home, *army, hand=[card.id], money=7, plays="consume_x2"), rival_plays=phase)
    before = table.me.score.cards
    assert table.me.places(card.id) == (card.cost or 0)
    assert table.me.score.cards - before == card.vp


def each_power(phase, *types):
    found = [
        (card, it) for card in CARDS.values() for it in getattr(card.powers, phase) if isinstance(it, types)
    ]
    TESTED.update((card.id, phase, power) for card, power in found)
    return pytest.mark.parametrize(("card", "power"), found, ids=[card.id for card, _ in found])


TESTED = set()
WINDFALLS = {
    "novelty": ["refugee_world", "former_penal_colony", "pirate_world"],
    "rare": ["asteroid_belt", "destroyed_world", "radioactive_world"],
    "genes": ["pre_sentient_race", "avian_uplift_race"],
    "alien": ["deserted_alien_outpost", "alien_robot_sentry"],
}


def owning(card, *more, home="new_sparta", phase, **rest):
    """The card in a tableau, in a phase that the rival chose. The seat's own action does nothing."""
    tableau = dict.fromkeys((card.id, *more) if card.start_world is not None else (home, card.id, *more))
    idle = "produce" if phase in ("develop", "settle", "explore_5") else "settle"
    if phase == "consume_trade":
        idle = phase
    table = race(seat(*tableau, plays=idle, **rest), rival_plays=phase)
    if table.me.asked == "settle" and phase != "settle":
        table.me.chooses("pass")
    return table


def drawn_with(table, card):
    return sum(args["count"] for args in table.told("drew") if args["card"] == card.id)


@each_power("explore", p.SeeMore, p.KeepMore)
def test_explore_powers(card, power):
    table = owning(card, phase="explore_5")
    table.me.picks_any("explore")
    key, usual = ("explored", 2) if isinstance(power, p.SeeMore) else ("kept", 1)
    assert [args["count"] for args in table.told(key) if args["seat"] == 0] == [usual + power.n]


@each_power("develop", p.DrawAtStart, p.DrawAfterPlacing, p.Discount)
def test_develop_powers(card, power):
    table = owning(card, phase="develop", hand=["drop_ships"], money=5)
    assert drawn_with(table, card) == power.n * isinstance(power, p.DrawAtStart)
    paid = table.me.places("drop_ships")
    assert (4 - paid if isinstance(power, p.Discount) else drawn_with(table, card)) == power.n


@each_power("settle", p.Discount, p.DrawAfterPlacing)
def test_settle_powers_that_save_cards(card, power):
    world = "deserted_alien_colony" if getattr(power, "good", None) == "alien" else "new_earth"
    table = owning(card, phase="settle", hand=[world], money=6)
    paid = table.me.places(world)
    assert (5 - paid if isinstance(power, p.Discount) else drawn_with(table, card)) == power.n


@each_power("settle", p.Military, p.DiscardForMilitary)
def test_military_powers(card, power):
    """The strongest world within reach is conquered, and any stronger one is not."""
    good, keyword = getattr(power, "good", None), getattr(power, "keyword", None)
    base = 0 if card.start_world is not None else 2
    worlds = [
        world
        for world in CARDS.values()
        if world.defense and world is not card and world.start_world is None
        if good in (None, world.good) and keyword in (None, *world.keywords)
    ]
    quotes = owning(card, phase="settle", hand=[world.id for world in worlds]).me.own.quotes
    conquerable = {world.id for world in worlds if any(way.conquers for way in quotes[world.id].ways)}
    assert conquerable == {world.id for world in worlds if world.defense <= base + power.n}
    strongest = max(sorted(conquerable), key=lambda world: CARDS[world].defense)
    table = owning(card, phase="settle", hand=[strongest])
    table.me.chooses(f"place:{strongest}")
    if table.me.asked == "way":
        table.me.chooses("use:nothing")
    assert table.told("conquered") == [{"seat": 0, "card": strongest}]


@each_power("settle", p.DiscardForFreeWorld, p.PayForMilitary)
def test_other_ways_to_place(card, power):
    world, price = ("rebel_base", 5) if isinstance(power, p.PayForMilitary) else ("new_earth", 0)
    assert owning(card, phase="settle", hand=[world], money=price).me.places(world) == price


@each_power("trade", p.ExtraCards)
def test_trade_powers(card, power):
    world = card.id if power.this_world else WINDFALLS[power.good or "genes"][0]
    table = owning(card, world, phase="consume_trade", goods=[world])
    assert table.me.hand_size == catalogue(1).trade_prices[CARDS[world].good] + power.n


@each_power("consume", p.Goods, p.GoodsSet, p.AllGoods, p.Sell)
def test_consume_powers_that_take_goods(card, power):
    match power:
        case p.Goods():
            goods = WINDFALLS[power.good or "rare"][: power.up_to]
            reward = power.vp * len(goods), power.cards * len(goods)
        case p.GoodsSet():
            kinds = [worlds[0] for worlds in WINDFALLS.values()]
            goods, reward = (
                (kinds if power.all_different else WINDFALLS["rare"])[: power.count],
                (power.vp, 0),
            )
        case p.AllGoods():
            goods, reward = WINDFALLS["rare"], (2, 0)
        case p.Sell():
            goods, reward = WINDFALLS["rare"][:1], (0, 3 + power.with_trade_powers)
    table = owning(card, *goods, phase="consume_x2", goods=goods)
    if table.me.asked == "consume":
        table.me.chooses(f"power:{card.id}:{card.powers.consume.index(power)}")
    assert (table.me.chips, table.me.hand_size, table.me.goods) == (*reward, ())


@each_power("consume", p.HandCards, p.Draw, p.Gamble)
def test_consume_powers_that_need_no_goods(card, power):
    table = owning(card, phase="consume_x2", money=3)
    if isinstance(power, p.HandCards):
        table.me.chooses(f"power:{card.id}:0")
        assert (table.me.picks_any("hand_cards"), table.me.chips) == (2, 2)
    elif isinstance(power, p.Gamble):
        table.me.chooses("guess:2")
        assert len(table.told("gambled")) == 1
    else:
        assert table.me.hand_size == 3 + power.n


@each_power("produce", p.Produce, p.RefillWindfall)
def test_powers_that_produce(card, power):
    if isinstance(power, p.Produce):
        assert owning(card, phase="produce").me.stocked == {card.id}
        return
    worlds = [worlds[0] for worlds in WINDFALLS.values()]
    table = owning(card, *worlds, phase="produce")
    table.me.picks_any("windfall")
    [good] = table.me.goods
    assert power.good in (None, good.kind)


@each_power(
    "produce",
    p.Draw,
    p.DrawIfProducedHere,
    p.DrawPerGoodProduced,
    p.DrawPerKindProduced,
    p.DrawIfMostProduced,
    p.DrawPerWorld,
)
def test_powers_that_draw_in_produce(card, power):
    # Two Novelty, one Rare, one Genes and one Alien good, and any windfall world is refilled.
    worlds = ["artist_colony", "spice_world", "rebel_miners", "plague_world", "alien_robotic_factory"]
    times = 4 if isinstance(power, p.DrawPerKindProduced) else 1 + (getattr(power, "good", None) == "novelty")
    assert drawn_with(owning(card, *worlds, "galactic_engineers", phase="produce"), card) == power.n * times


def test_no_power_is_left_untested():
    powers = {
        (card.id, phase, power)
        for card in CARDS.values()
        for phase, listed in msgspec.structs.asdict(card.powers).items()
        for power in listed
    }
    assert powers == TESTED
    assert len(powers) == 126
