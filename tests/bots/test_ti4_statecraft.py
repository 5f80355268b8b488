"""Objectives, strategy cards, votes and transactions."""

import pytest

from tests.bots.ti4 import choice, offers, plays
from tests.games.ti4.table import imperium, seat

RICH = ("bereg", "lirta_iv", "abyz")


def test_it_keeps_the_resources_that_an_objective_asks_for():
    me = seat("sol", units={"jord": "space_dock"}, planets=RICH)
    t = imperium(me, objectives=["erect_a_monument"])
    plays(t.sol, "move", "produce", "pay")
    assert t.events("produced")
    assert t.sol.view.players[0].progress["erect_a_monument"][0] >= 8


def test_it_scores_the_objective_with_the_most_points():
    objectives = ["erect_a_monument", "found_a_golden_age"]
    t = imperium(seat("sol", planets=RICH, trade_goods=8), phase="status", objectives=objectives)
    plays(t.sol, "pay")
    assert (t.sol.points, t.sol.player.trade_goods) == (2, 4)


def test_it_researches_towards_an_objective():
    def researched(*objectives):
        known = ("antimass_deflectors", "gravity_drive", "plasma_scoring")
        t = imperium(seat("sol", technologies=known, strategy=("technology",)), objectives=objectives)
        t.sol.does("strategic:technology")
        return choice(t.sol)

    assert researched("diversify_research") == "research:magen_defense_grid" != researched()


def test_it_picks_imperial_when_it_holds_mecatol_rex():
    def pick(*planets):
        return choice(
            imperium(seat("sol", units={"jord": "space_dock"}, planets=planets), phase="strategy").sol
        )

    assert pick("mecatol_rex") == "pick:imperial" != pick()


def test_it_plays_imperial_at_once_for_the_win():
    me = seat(
        "sol", units={"1": "carrier, 2 infantry"}, planets=("mecatol_rex",), strategy=("imperial",), points=9
    )
    assert choice(imperium(me).sol) == "strategic:imperial"


def council(agenda, *seats):
    """The last seat is the speaker, so Sol votes first."""
    return imperium(*seats, phase="agenda", agendas=[agenda], speaker=2)


@pytest.mark.parametrize(("points", "vote"), [(5, "vote:for"), (0, "vote:against")])
def test_it_votes_for_the_point_that_it_would_get(points, vote):
    me = seat("sol", points=points, planets=("mecatol_rex",))
    assert (
        choice(council("seed_of_an_empire", me, seat("hacan", points=2), seat("letnev", points=3)).sol)
        == vote
    )


def test_it_elects_itself_to_an_office_and_the_leader_to_the_block():
    seats = (
        seat("sol", planets=("mecatol_rex",)),
        seat("hacan"),
        seat("letnev", points=7, hand=("spy", "plague")),
    )
    assert choice(council("minister_of_war", *seats).sol) == "vote:player:0"
    assert choice(council("public_execution", *seats).sol) == "vote:player:2"


def test_it_does_not_join_a_mutiny_that_is_bound_to_fail():
    t = council("mutiny", seat("hacan", planets=("mecatol_rex",)), seat("sol", points=2), seat("letnev"))
    t.hacan.does("vote:against", "exhaust:mecatol_rex", "done")
    assert choice(t.sol) != "vote:for"


@pytest.mark.parametrize(
    ("pieces", "answer"),
    [
        (["give:commodity", "give:commodity", "ask:commodity", "ask:commodity"], "accept:0"),
        (["give:trade_good"], "accept:0"),
        (["give:commodity", "ask:commodity", "ask:commodity", "ask:commodity"], "decline:0"),
        (["give:commodity", "ask:trade_good", "ask:trade_good"], "decline:0"),
        (["ask:commodity"], "decline:0"),
    ],
)
def test_it_accepts_only_a_fair_trade(pieces, answer):
    t = imperium(seat("hacan", commodities=6, trade_goods=2), seat("sol", commodities=4, trade_goods=2))
    offers(t.hacan, t.sol, *pieces)
    assert choice(t.sol) == answer


def test_it_offers_a_swap_and_takes_no_for_an_answer():
    t = imperium(seat("sol", commodities=2), seat("hacan", commodities=6))
    while not t.state.offers:
        plays(t.sol)
    [offer] = t.state.offers
    assert (offer.gives.commodities, offer.asks.commodities) == (2, 2)
    t.hacan.does("decline:0")
    assert choice(t.sol) == "pass"


@pytest.mark.parametrize(
    ("agenda", "answer"), [("shared_research", "accept:1"), ("seed_of_an_empire", "decline:1")]
)
def test_it_sells_a_vote_unless_that_would_cost_it_more(agenda, answer):
    me = seat("sol", points=5, planets=("mecatol_rex",))
    t = council(agenda, me, seat("hacan", trade_goods=2), seat("letnev", points=1))
    promise = "promise:vote:for" if agenda == "shared_research" else "promise:vote:against"
    offers(t.hacan, t.sol, "give:trade_good", "give:trade_good", promise)
    assert choice(t.sol) == answer


def test_it_pays_a_bystander_to_hold_fire():
    me = seat("sol", units={"1": "carrier, 2 fighter, 2 infantry"}, trade_goods=1)
    t = imperium(me, seat("hacan", units={"bereg": "pds"}, technologies=("pds_2",)))
    t.sol.does("activate:32")
    plays(t.sol, "move")
    assert plays(t.hacan) == ["accept:0"]
    assert t.events("held_fire")
    assert t.hacan.player.trade_goods == 1


def test_it_does_not_enrich_a_rival_who_is_about_to_win():
    t = imperium(seat("hacan", commodities=6, points=9), seat("sol", commodities=4))
    offers(t.hacan, t.sol, *["give:commodity", "ask:commodity"] * 4)
    assert choice(t.sol) == "decline:0"
