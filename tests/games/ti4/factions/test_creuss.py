import pytest

import starhall
from starhall.games.ti4.state import Law
from tests.games.ti4.table import covers, imperium, ruling, seat


def creuss(**more):
    return seat("creuss", **more)


@covers("creuss_gate")
@ruling("SET-10")
def test_the_home_system_lies_behind_a_gate_that_is_no_home():
    game = starhall.new_game("ti4", 3, seed=1, factions=["creuss", "sol", "hacan"])
    galaxy = game.view(None).galaxy
    assert (galaxy[22], galaxy[37]) == ("17", "51")

    t = imperium(seat("sol", hand=["ghost_ship"]), creuss(units={"51": "carrier"}))
    t.sol.does("play:ghost_ship")
    assert "system:17" in t.sol.options
    assert "system:51" not in t.sol.options


@covers("slipstream")
def test_slipstream_speeds_ships_from_home_and_from_wormholes():
    def reach(origin):
        return set(imperium(creuss(units={origin: "carrier"})).creuss.view.you.reach)

    assert reach("51") == {"17", "32", "35"}
    assert reach("17") == {"51", "32", "35"}
    assert "18" in reach("40")


@covers("quantum_entanglement")
@ruling("FAC-10", "AGE-13")
def test_wormholes_are_joined_for_creuss_alone_even_under_the_travel_ban():
    seats = creuss(units={"40": "carrier"}), seat("sol", units={"39": "carrier"})
    t = imperium(*seats, laws={"enforced_travel_ban": Law()})
    assert [it.path for it in t.creuss.view.you.reach["26"]] == [("40", "26")]
    t = imperium(*seats, active=1)
    assert "40" not in t.sol.view.you.reach


@ruling("FAC-10")
def test_entanglement_makes_neighbours_both_ways():
    t = imperium(creuss(units={"40": "carrier"}), seat("sol", units={"39": "carrier"}))
    players = t.sol.view.players
    assert 1 in players[0].neighbours
    assert 0 in players[1].neighbours


@ruling("FAC-10")
def test_entanglement_extends_only_the_pds_of_creuss():
    t = imperium(seat("sol", units={"39": "carrier"}), creuss(units={"quann": "pds"}, technologies=["pds_2"]))
    t.sol.does("activate:39")
    assert t.creuss.options == ("fire:0", "hold")
    t = imperium(creuss(units={"40": "carrier"}), seat("sol", units={"lodor": "pds"}, technologies=["pds_2"]))
    t.creuss.does("activate:40")
    assert t.prompt.kind == "action"


@covers("hil_colish")
def test_the_fleet_jumps_to_the_hil_colish_which_moves_last():
    t = imperium(creuss(units={"51": "carrier", "20": "flagship"}))
    t.creuss.does("activate:34", "move:carrier:51", "move:flagship:20", "done")
    assert t.creuss.at("34") == {"carrier": 1, "flagship": 1}


@ruling("FAC-11")
def test_the_hil_colish_moves_first_and_the_fleet_follows_through_its_wormhole():
    t = imperium(creuss(units={"17": "carrier", "20": "flagship"}))
    t.creuss.does("activate:34")
    assert "move:carrier:17" not in t.creuss.options
    t.creuss.does("move:flagship:20", "done", "move:carrier:17", "done")
    assert t.creuss.at("34") == {"carrier": 1, "flagship": 1}


@ruling("FAC-11")
def test_the_wormhole_is_lost_with_the_hil_colish():
    t = imperium(creuss(units={"17": "carrier", "41": "flagship", "46": "destroyer"}), tiles={"20": "41"})
    t.dice(1)
    t.creuss.does("activate:34", "move:flagship:41", "done", "move:carrier:17", "move:destroyer:46", "done")
    assert t.creuss.player.units == {"17": {"carrier": 1}, "34": {"destroyer": 1}}


@ruling("FAC-11")
def test_a_rival_can_use_the_wormhole_of_the_hil_colish():
    sol = seat("sol", units={"20": "cruiser"}, technologies=["light_wave_deflector"])
    t = imperium(sol, creuss(units={"34": "flagship"}))
    assert [it.path for it in t.sol.view.you.reach["51"]] == [("20", "34", "51")]


@covers("dimensional_splicer")
@ruling("FAC-12", "ERR-3")
@pytest.mark.parametrize("errata", [True, False])
def test_dimensional_splicer_hits_the_ship_it_picks(errata):
    ghosts = creuss(
        units={"40": "cruiser"}, planets=["quann"], technologies=["dimensional_splicer"], hand=["direct_hit"]
    )
    t = imperium(ghosts, seat("sol", units={"40": "flagship, dreadnought, fighter"}), errata=errata)
    t.dice(*[1] * 9)
    t.creuss.does("activate:40", "use:dimensional_splicer", "unit:dreadnought:40:1")
    assert t.sol.options == ("sustain:dreadnought", "done")
    t.sol.does("sustain:dreadnought")
    assert ("play:direct_hit" in t.creuss.options) == errata


@covers("wormhole_generator")
def test_wormhole_generator_must_place_a_token():
    sol = seat("sol", units={"46": "cruiser"})
    t = imperium(creuss(technologies=["wormhole_generator"]), sol, phase="status")
    t.creuss.does("wormhole:beta")
    assert {"system:51", "system:18"} <= set(t.creuss.options)
    assert {"system:46", "system:1", "pass"}.isdisjoint(t.creuss.options)
    t.creuss.does("system:39")
    assert t.sol.view.wormholes["39"] == ("alpha", "beta")
