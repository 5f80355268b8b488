"""The directives. Those that elect a law are in test_agendas_voting."""

import pytest

from starhall.games.ti4.components.box import OBJECTIVES
from starhall.games.ti4.state import Law
from tests.games.ti4.cards import (
    council,
    decide,
    divided,
    draft,
    goods,
    plays,
    resolved,
    scores,
    spent,
    votes,
)
from tests.games.ti4.stories import keep_pools
from tests.games.ti4.table import covers, ruling


@covers("arms_reduction")
def test_arms_reduction_leaves_two_dreadnoughts_and_four_cruisers_of_the_owners_choice():
    navy = {"1": "2 dreadnought, cruiser", "32": "dreadnought, fighter", "35": "2 cruiser", "23": "2 cruiser"}
    t = resolved(
        "arms_reduction", "for", sol={"units": navy}, hacan={"units": {"16": "2 dreadnought, cruiser"}}
    )
    t.sol.does("lose:dreadnought:32", "lose:cruiser:1")
    assert t.sol.player.units == {"1": {"dreadnought": 2}, "35": {"cruiser": 2}, "23": {"cruiser": 2}}
    assert t.hacan.at("16") == {"dreadnought": 2, "cruiser": 1}


@ruling("TIM-11")
def test_arms_reduction_rejected_exhausts_the_specialties_in_the_next_round_only():
    t = resolved(
        "arms_reduction", "against", sol={"planets": ["wellon", "lodor"]}, hacan={"planets": ["meer"]}
    )
    assert spent(t) == [(), (), ()]
    decide(t, "against")
    assert spent(t) == [("wellon",), ("meer",), ()]
    draft(t, "leadership", "diplomacy", "politics", "construction", "trade", "warfare")
    assert t.state.effects == ()


@covers("economic_equality")
@pytest.mark.parametrize(("outcome", "left"), [("for", 5), ("against", 0)])
def test_economic_equality_levels_trade_goods_and_spares_commodities(outcome, left):
    t = resolved(
        "economic_equality", outcome, sol={"trade_goods": 9}, hacan={"trade_goods": 1, "commodities": 6}
    )
    assert (goods(t), t.hacan.player.commodities) == ([left] * 3, 6)


@covers("incentive_program")
@pytest.mark.parametrize(("outcome", "deck"), [("for", "stage_1"), ("against", "stage_2")])
def test_incentive_program_adds_an_objective_without_shortening_the_game(outcome, deck):
    t = resolved("incentive_program", outcome, objectives=["corner_the_market", "expand_borders"])
    *_, extra = objectives = t.sol.view.objectives
    assert (len(set(objectives)), OBJECTIVES[extra].deck, t.sol.view.objectives_left) == (3, deck, 8)


def artifact(die, **table):
    t = council("ixthian_artifact", **table)
    t.dice(die)
    decide(t, "for")
    return t


@covers("ixthian_artifact")
@ruling("AGE-15", "AGE-8")
def test_ixthian_artifact_on_a_six_lets_each_research_twice_the_first_unlocking_the_second():
    t = artifact(6, speaker=1)
    assert "research:gravity_drive" not in t.hacan.options
    t.hacan.does("research:antimass_deflectors", "research:gravity_drive")
    t.letnev.does("research:sarween_tools", "pass")
    assert t.sol.prompt.kind == "research"
    assert (t.hacan.player.technologies, spent(t)) == (("antimass_deflectors", "gravity_drive"), [(), (), ()])


@ruling("AGE-15")
def test_ixthian_artifact_on_a_five_clears_the_centre_and_takes_three_units_in_each_system_around():
    t = artifact(
        5,
        sol={
            "units": {
                "18": "flagship",
                "mecatol_rex": "5 infantry, pds",
                "22": "carrier, 3 fighter",
                "23": "cruiser",
            }
        },
        hacan={"units": {"tarmann": "2 infantry", "19": "cruiser", "wellon": "3 infantry, space_dock"}},
    )
    t.sol.does("lose:carrier:22", "lose:fighter:22", "lose:fighter:22")
    assert t.sol.at("22") == {"fighter": 1}, "capacity waits until all have taken their losses"
    t.hacan.does(*["lose:infantry:wellon"] * 3)
    assert t.sol.player.units == {"23": {"cruiser": 1}}
    assert t.hacan.player.units == {"19": {"cruiser": 1}, "wellon": {"space_dock": 1}}
    assert "mecatol_rex" in t.sol.player.planets


def test_ixthian_artifact_rejected_rolls_no_die():
    t = resolved("ixthian_artifact", "against", sol={"units": {"18": "flagship"}})
    assert (t.sol.at("18"), t.prompt.kind) == ({"flagship": 1}, "vote")


@covers("mutiny")
@pytest.mark.parametrize(("outcome", "points"), [("for", [2, 3, 2]), ("against", [2, 1, 2])])
@ruling("AGE-3")
def test_mutiny_rewards_or_punishes_only_those_who_voted_for(outcome, points):
    two = {"points": 2}
    assert scores(divided("mutiny", outcome, sol=two, hacan=two, letnev=two)) == points


def test_a_failed_mutiny_takes_no_point_from_a_player_who_has_none():
    assert scores(divided("mutiny", "against")) == [0, 0, 0]


@pytest.mark.parametrize("speaker", [0, 2])
@ruling("OBJ-8", "AGE-8")
def test_of_two_mutineers_on_nine_points_the_one_nearer_the_speaker_wins(speaker):
    t = council("mutiny", hacan={"points": 9}, letnev={"points": 9}, speaker=speaker)
    while not t.machine.over:
        votes(t.seats[t.prompt.seat], "for")
    assert t.machine.result.winners == [2 if speaker == 2 else 1]
    assert sorted(scores(t)) == [speaker == 0, 9, 10]


@covers("new_constitution")
@ruling("AGE-10")
def test_new_constitution_discards_every_law_and_exhausts_the_homes_next_round():
    t = council(
        "the_crown_of_emphidia",
        "new_constitution",
        sol={"planets": ["lodor", "kamdorn"]},
        hacan={"lost": ["kamdorn"]},
        laws={"senate_sanctuary": Law(planet="lodor"), "fleet_regulations": Law()},
    )
    decide(t, "player:1")
    decide(t, "for")
    assert (t.state.laws, scores(t)) == ({}, [0, 1, 0])
    assert spent(t) == [("jord",), ("arretze", "hercant"), ("arc_prime", "wren_terra")]


def test_new_constitution_rejected_changes_nothing():
    t = resolved("new_constitution", "against", laws={"fleet_regulations": Law()})
    decide(t, "against")
    assert (list(t.state.laws), spent(t)) == (["fleet_regulations"], [(), (), ()])


@covers("seed_of_an_empire")
@pytest.mark.parametrize(
    ("outcome", "before", "after"),
    [("for", (3, 3, 1), [4, 4, 1]), ("against", (3, 1, 1), [3, 2, 2]), ("for", (0, 0, 0), [1, 1, 1])],
)
@ruling("OBJ-7")
def test_seed_of_an_empire_gives_a_point_to_all_who_tie(outcome, before, after):
    sol, hacan, letnev = ({"points": it} for it in before)
    assert scores(resolved("seed_of_an_empire", outcome, sol=sol, hacan=hacan, letnev=letnev)) == after


@ruling("AGE-8")
def test_seed_of_an_empire_goes_from_the_speaker_even_if_a_rival_kept_a_strategy_card():
    t = council(
        "seed_of_an_empire",
        sol={"points": 9},
        hacan={"points": 9, "hand": ["political_stability"]},
        phase="status",
        custodians=False,
        action_deck=["bunker", "parley", "disable"],
    )
    keep_pools(t)
    plays(t.hacan, "political_stability")
    decide(t, "for")
    assert t.machine.result.winners == [0]


ARMY = {
    "units": {"jord": "3 infantry", "lodor": "infantry", "quann": "4 infantry", "1": "carrier, 2 infantry"}
}


@covers("swords_to_plowshares")
def test_swords_to_plowshares_pays_for_the_larger_half_of_each_garrison():
    t = resolved("swords_to_plowshares", "for", sol=ARMY)
    assert [t.sol.at(it).get("infantry", 0) for it in ("jord", "lodor", "quann", "1")] == [1, 0, 2, 2]
    assert goods(t) == [5, 0, 0]


def test_swords_to_plowshares_rejected_adds_an_infantry_to_every_held_planet():
    t = resolved("swords_to_plowshares", "against", sol=ARMY)
    assert [t.sol.at(it)["infantry"] for it in ("jord", "lodor", "quann", "1")] == [4, 2, 5, 2]
    assert t.letnev.player.units == {"arc_prime": {"infantry": 1}, "wren_terra": {"infantry": 1}}


@covers("unconventional_measures")
@pytest.mark.parametrize(("outcome", "hands"), [("for", [1, 3, 1]), ("against", [1, 0, 1])])
def test_unconventional_measures_fill_or_empty_the_hands_of_those_who_voted_for(outcome, hands):
    hand = {"hand": ["morale_boost"]}
    t = divided("unconventional_measures", outcome, sol=hand, hacan=hand, letnev=hand)
    assert [len(it.hand) for it in t.seats] == hands


@covers("wormhole_research")
def test_wormhole_research_gives_a_technology_to_those_at_a_wormhole_and_then_takes_their_ships():
    t = resolved(
        "wormhole_research",
        "for",
        sol={"units": {"26": "carrier, infantry", "lodor": "infantry", "40": "dreadnought", "1": "cruiser"}},
        hacan={"units": {"quann": "infantry"}},
        letnev={"units": {"39": "destroyer"}},
    )
    t.sol.does("research:sarween_tools")
    assert t.sol.prompt is None
    t.letnev.does("pass")
    assert t.sol.player.units == {"lodor": {"infantry": 1}, "1": {"cruiser": 1}}
    assert (t.letnev.player.units, t.prompt.kind) == ({}, "vote")
    assert [it.player.technologies for it in t.seats] == [("sarween_tools",), (), ()]


def test_wormhole_research_rejected_costs_those_against_a_token_of_their_choice():
    t = divided("wormhole_research", "against", letnev={"pools": (3, 1, 2), "units": {"10": "3 cruiser"}})
    t.letnev.does("pool:fleet")
    assert [sum(it.player.pools.values()) for it in t.seats] == [8, 8, 5]
    assert t.letnev.at("10") == {"cruiser": 2}


@covers("archived_secret")
@ruling("OBJ-6")
def test_archived_secret_gives_a_secret_objective_within_the_limit_of_three():
    assert [len(it.secrets) for it in resolved("archived_secret", "player:2").seats] == [0, 0, 1]

    full = {"secrets": ["unveil_flagship"], "scored": ["spark_a_rebellion", "mine_rare_metals"]}
    t = resolved("archived_secret", "player:1", hacan=full)
    t.hacan.does("objective:unveil_flagship")
    [drawn] = t.hacan.secrets
    assert t.events("drew_secrets", seen_by=1)[0]["objectives"] == [drawn]
    assert t.events("drew_secrets", seen_by=0) == [{"seat": 1, "count": 1}]


@covers("public_execution")
def test_public_execution_takes_the_hand_the_speaker_token_and_the_vote_for_the_phase():
    t = resolved("public_execution", "player:0", sol={"hand": ["bunker", "parley"]})
    assert (t.sol.hand, t.state.speaker) == ((), 1)
    t.letnev.does("abstain")
    t.hacan.does("abstain", "vote:against")
    assert t.state.phase == "strategy"
    assert t.sol.view.players[0].votes == 2


def test_public_execution_of_another_player_leaves_the_speaker_and_a_rider_alone():
    t = council(
        "public_execution",
        letnev={"hand": ["politics_rider", "bunker"]},
        action_deck=["spy", "plague", "parley"],
    )
    plays(t.letnev, "politics_rider", "outcome:player:2")
    decide(t, "player:2")
    assert t.letnev.hand == ("parley", "plague", "spy")
    assert t.events("speaker") == [{"seat": 2}]


def redistributed(points=(1, 0, 0), **table):
    sol, hacan, letnev = ({"points": it} for it in points)
    sol["units"] = {"lodor": "2 infantry, pds, space_dock", "26": "cruiser"}
    return resolved("colonial_redistribution", "planet:lodor", sol=sol, hacan=hacan, letnev=letnev, **table)


@covers("colonial_redistribution")
@pytest.mark.parametrize("accepts", [True, False])
@ruling("OBJ-7")
def test_colonial_redistribution_clears_a_planet_and_offers_it_to_one_of_the_last(accepts):
    t = redistributed()
    assert (t.sol.player.units, t.sol.options) == ({"26": {"cruiser": 1}}, ("player:1", "player:2"))
    t.sol.does("player:2")
    t.letnev.does("planet:lodor" if accepts else "pass")
    assert ("lodor" in t.letnev.player.planets, "lodor" in t.sol.player.planets) == (accepts, not accepts)
    assert t.letnev.at("lodor") == ({"infantry": 1} if accepts else {})
    assert ("lodor" in t.letnev.player.exhausted) == accepts


def test_a_holder_who_is_last_may_colonise_their_own_planet():
    t = redistributed(points=(0, 0, 1))
    t.sol.does("player:0", "planet:lodor")
    assert (t.sol.at("lodor"), t.sol.player.exhausted) == ({"infantry": 1}, ())


@ruling("AGE-16")
def test_nobody_colonises_the_demilitarized_zone():
    t = council(
        "demilitarized_zone",
        "colonial_redistribution",
        sol={"planets": ["lodor"], "points": 1},
        hacan={"points": 1},
    )
    decide(t, "planet:lodor")
    decide(t, "planet:lodor")
    assert ("lodor" in t.sol.player.planets, t.letnev.player.units, t.state.phase) == (True, {}, "strategy")


@ruling("ELI-1")
def test_colonial_redistribution_can_take_a_players_last_planet():
    exile = {"planets": ["lodor"], "lost": ["jord"], "points": 1}
    t = resolved("colonial_redistribution", "planet:lodor", sol=exile, hacan={"points": 1})
    t.letnev.does("planet:lodor")
    assert (t.sol.player.eliminated, t.state.speaker) == (True, 1)
    decide(t, "against")
    assert t.hacan.prompt.kind == "strategy_card"


@covers("compensated_disarmament")
def test_compensated_disarmament_pays_the_holder_for_each_ground_force():
    t = resolved("compensated_disarmament", "planet:arretze", hacan={"units": {"arretze": "3 infantry, pds"}})
    assert (t.hacan.at("arretze"), goods(t)) == ({"pds": 1}, [0, 3, 0])
