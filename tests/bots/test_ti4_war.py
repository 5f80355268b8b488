"""Expanding, fighting, defending and producing."""

import pytest

from tests.bots.ti4 import choice, plays
from tests.games.ti4.stories import attack
from tests.games.ti4.table import imperium, seat

TACTICAL = ("move", "land", "custodians", "pay", "produce")


def test_it_splits_its_troops_between_two_carriers():
    t = imperium(seat("sol", units={"1": "2 carrier", "jord": "4 infantry"}))
    plays(t.sol, *TACTICAL)
    assert len(t.sol.player.planets) == 3
    assert (t.sol.at("1"), t.sol.at("jord")) == ({"carrier": 1}, {"infantry": 2})


def test_it_lifts_the_custodians_token():
    t = imperium(seat("sol", units={"22": "carrier, 2 infantry"}, planets=("xxehan",), trade_goods=3))
    plays(t.sol, *TACTICAL)
    assert t.sol.points == 1
    assert "mecatol_rex" in t.sol.player.planets


def test_it_takes_the_planet_that_completes_an_objective():
    def first_move(*objectives):
        me = seat("sol", units={"1": "carrier, 2 infantry"}, planets=("wellon", "thibah", "lazar"))
        return choice(imperium(me, objectives=objectives, tiles={"35": "23", "23": "35"}).sol)

    assert first_move("corner_the_market") == "activate:23"
    assert first_move() == "activate:32"


def test_it_sends_a_ship_where_an_objective_wants_one():
    me = seat("sol", units={"22": "carrier", "23": "destroyer"}, technologies=("antimass_deflectors",))
    t = imperium(me, objectives=["intimidate_council"])
    plays(t.sol, *TACTICAL)
    assert t.sol.view.players[0].progress["intimidate_council"] == (2, 2)


def test_it_attacks_only_a_fleet_that_it_can_beat():
    def first_move(guards):
        me = seat("sol", units={"1": "2 dreadnought, carrier, 4 infantry"}, tokens=("35", "43"))
        return choice(imperium(me, seat("hacan", units={"32": guards}, planets=("xxehan", "dal_bootha"))).sol)

    assert first_move("destroyer") == "activate:32"
    assert first_move("3 dreadnought, 3 fighter") != "activate:32"


def test_it_comes_back_to_a_home_that_is_threatened():
    me = seat("sol", units={"35": "2 dreadnought, cruiser", "jord": "infantry"})
    t = imperium(me, seat("hacan", units={"32": "carrier, cruiser, 4 infantry"}, tokens=("32",)))
    assert choice(t.sol) in ("activate:1", "activate:32")


def test_it_retakes_its_home_before_anything_else():
    me = seat("sol", units={"35": "carrier, cruiser, 4 infantry"}, lost=("jord",))
    assert choice(imperium(me, seat("hacan", units={"jord": "infantry"})).sol) == "activate:1"


def test_it_retreats_only_from_a_lost_cause():
    def answer(ships):
        t = attack(seat("sol"), ships, seat("hacan", units={"32": "2 cruiser"}, planets=("xxehan",)))
        return choice(t.sol)

    assert answer("carrier") == "retreat"
    assert answer("3 dreadnought") == "stay"


def test_it_loses_a_cruiser_before_the_carrier_of_its_troops():
    t = attack(seat("sol"), "carrier, cruiser, 3 infantry", seat("hacan", units={"32": "cruiser"}), 1, 1, 10)
    t.sol.does("stay")
    assert choice(t.sol) == "lose:cruiser"


def test_it_produces_transport_and_troops_within_its_fleet_pool():
    me = seat("sol", units={"1": "2 destroyer", "jord": "space_dock"}, trade_goods=6)
    t = imperium(me)
    t.sol.does("activate:1")
    plays(t.sol, *TACTICAL)
    assert t.sol.at("1")["carrier"] == 1
    assert t.sol.at("jord")["infantry"] >= 2
    assert not t.events("removed")


def test_it_plays_direct_hit_on_a_dreadnought():
    me = seat("sol", hand=("direct_hit",))
    t = attack(me, "2 cruiser", seat("hacan", units={"32": "dreadnought"}), 10, 1, 1)
    t.sol.does("stay")
    t.hacan.does("sustain:dreadnought")
    assert choice(t.sol) == "play:direct_hit"


def test_it_activates_a_system_that_only_flank_speed_reaches():
    me = seat(
        "sol", units={"23": "carrier, 3 infantry"}, hand=("flank_speed",), trade_goods=6, pools=(1, 3, 0)
    )
    t = imperium(me)
    assert plays(t.sol, "react", *TACTICAL)[:2] == ["activate:18", "play:flank_speed"]
    assert t.sol.points == 1


@pytest.mark.parametrize(("faction", "attacks"), [("hacan", True), ("mentak", False)])
def test_it_counts_an_ability_that_only_the_exact_odds_know(faction, attacks):
    me = seat("sol", units={"1": "2 cruiser, destroyer, carrier, 2 infantry"}, pools=(1, 4, 0))
    rival = seat(faction, units={"32": "3 cruiser"}, planets=("xxehan", "dal_bootha"))
    t = imperium(me, rival)
    t.sol.does("activate:32")
    assert (choice(t.sol) != "done") == attacks
