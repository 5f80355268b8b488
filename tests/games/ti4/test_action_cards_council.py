"""The action cards for the agenda phase, and for the strategy cards."""

import pytest

from tests.games.ti4.cards import (
    HARMLESS,
    council,
    decide,
    draft,
    goods,
    holding,
    on_the_floor,
    outcomes,
    plays,
    scores,
    votes,
)
from tests.games.ti4.stories import keep_pools
from tests.games.ti4.table import covers, imperium, ruling, seat

RIDERS = [
    f"{it}_rider"
    for it in (
        "construction",
        "diplomacy",
        "imperial",
        "leadership",
        "politics",
        "technology",
        "trade",
        "warfare",
    )
]


def with_cards(*hand, **more):
    return {"hand": hand, **more}


@covers("summit")
def test_summit_gives_two_tokens_before_the_first_pick():
    t = imperium(seat("sol"), holding("summit", faction="hacan"), phase="strategy")
    plays(t.hacan, "summit")
    t.hacan.does("pool:tactic", "pool:fleet")
    assert t.hacan.player.pools == {"tactic": 4, "fleet": 4, "strategy": 2}
    assert t.sol.prompt.kind == "strategy_card"


@covers("public_disgrace")
@ruling("CAR-7")
def test_public_disgrace_forces_another_pick_and_leaves_the_trade_goods_on_the_card():
    t = imperium(
        seat("sol"),
        holding("public_disgrace", faction="hacan"),
        phase="strategy",
        strategy_goods={"imperial": 2, "trade": 1},
    )
    t.sol.does("pick:imperial")
    plays(t.hacan, "public_disgrace")
    assert "pick:imperial" not in t.sol.options
    draft(t, "trade", "imperial")
    assert [it.player.strategy_cards for it in t.seats] == [("trade",), ("imperial",), ()]
    assert goods(t) == [1, 2, 0]


@ruling("CAR-7")
def test_public_disgrace_answers_neither_the_last_card_nor_a_swap():
    banker = seat("hacan", technologies=["quantum_datahub_node"], trade_goods=3)
    t = imperium(holding("public_disgrace"), banker, seat("letnev"), seat("sardakk"), phase="strategy")
    for card in ("leadership", "diplomacy", "politics", "construction", "trade", "warfare", "technology"):
        draft(t, card)
        if t.prompt.kind == "react" and t.prompt.seat == 0:
            t.sol.does("pass")
    assert t.sardakk.player.strategy_cards == ("construction", "imperial")
    t.hacan.does("use:quantum_datahub_node", "strategy_card:imperial", "strategy_card:warfare")
    assert t.prompt.kind == "action"


@covers("political_stability")
@ruling("TIM-11")
def test_political_stability_keeps_both_cards_ready_for_one_more_round():
    kept = ("trade", "imperial")
    t = imperium(
        holding("political_stability", strategy=kept, exhausted=kept),
        phase="status",
        action_deck=["bunker", "parley", "disable"],
    )
    keep_pools(t)
    plays(t.sol, "political_stability")
    assert t.prompt.seat == 1
    assert not {"pick:trade", "pick:imperial"} & set(t.prompt.options)
    draft(t, "warfare", "technology", "leadership", "diplomacy")
    assert (t.sol.player.strategy_cards, t.sol.player.exhausted) == (kept, ())
    assert t.state.strategy_goods == {"politics": 1, "construction": 1}
    assert (t.state.phase, t.state.effects) == ("action", ())


@covers("ancient_burial_sites")
def test_ancient_burial_sites_takes_a_players_cultural_votes_for_both_agendas():
    t = council(
        "mutiny", sol=with_cards("ancient_burial_sites"), hacan={"planets": ["rarron", "lodor", "lor"]}
    )
    plays(t.sol, "ancient_burial_sites", "player:1")
    assert t.hacan.player.exhausted == ("lodor", "rarron")
    decide(t, "for")
    assert t.hacan.prompt.context["votes"] == 2 + 2


@covers("veto")
@pytest.mark.parametrize("errata", [True, False])
def test_veto_replaces_an_agenda_and_two_are_still_voted_on(errata):
    t = council("economic_equality", "mutiny", letnev=with_cards("veto"), errata=errata)
    plays(t.letnev, "veto")
    assert t.state.agenda_discards == ("economic_equality",)
    decide(t, "for")
    decide(t, "against")
    assert [it["agenda"] for it in t.events("outcome")] == ["mutiny", HARMLESS]
    assert t.state.phase == "strategy"


@ruling("ERR-6", "AGE-1")
def test_with_the_errata_veto_comes_before_the_riders():
    t = council("mutiny", sol=with_cards("trade_rider"), letnev=with_cards("veto"))
    assert t.prompt.seat == 2
    t.letnev.does("pass")
    plays(t.sol, "trade_rider", "outcome:for")
    assert t.prompt.kind == "vote"


@ruling("ERR-6")
def test_as_first_printed_veto_can_waste_a_rider_whose_player_then_votes():
    t = council("mutiny", sol=with_cards("trade_rider"), letnev=with_cards("veto"), errata=False)
    plays(t.sol, "trade_rider", "outcome:for")
    plays(t.letnev, "veto")
    t.hacan.does("abstain")
    t.letnev.does("abstain")
    votes(t.sol, "for")
    assert (outcomes(t), goods(t)) == (["for"], [0, 0, 0])


@covers("assassinate_representative")
def test_assassinate_representative_silences_a_player_for_one_agenda():
    t = council("mutiny", sol=with_cards("assassinate_representative"))
    plays(t.sol, "assassinate_representative", "player:1")
    assert t.prompt.seat == 2
    decide(t, "for")
    assert t.hacan.prompt.kind == "vote"


@ruling("AGE-5")
def test_an_assassinated_speaker_still_breaks_the_tie():
    t = council("mutiny", hacan=with_cards("assassinate_representative"))
    plays(t.hacan, "assassinate_representative", "player:0")
    votes(t.hacan, "for")
    votes(t.letnev, "against")
    assert t.sol.prompt.kind == "break_tie"


@covers("distinguished_councilor")
@ruling("AGE-4")
def test_distinguished_councilor_adds_five_votes_to_the_own_outcome():
    t = council("mutiny", letnev=with_cards("distinguished_councilor"))
    votes(t.hacan, "against", "hercant", "kamdorn")
    votes(t.letnev, "for")
    plays(t.letnev, "distinguished_councilor")
    assert t.sol.view.council.tally == {"against": 2, "for": 6}
    votes(t.sol, "against")
    assert outcomes(t) == ["for"]


@ruling("AGE-3", "AGE-4", "AGE-9")
@pytest.mark.parametrize("barred", [True, False])
def test_no_extra_votes_for_a_player_who_cast_none(barred):
    briber = with_cards("distinguished_councilor", "bribery", trade_goods=3)
    t = council("mutiny", hacan=briber, sol=with_cards(*["assassinate_representative"] * barred))
    if barred:
        plays(t.sol, "assassinate_representative", "player:1")
    decide(t, "for")
    assert len(t.hacan.hand) == 2


@covers("bribery")
@ruling("ERR-4", "AGE-9")
def test_bribery_buys_votes_for_the_own_outcome_even_after_a_speaker_who_abstains():
    t = council("mutiny", letnev=with_cards("bribery", "distinguished_councilor", trade_goods=3))
    votes(t.hacan, "against", "hercant", "kamdorn")
    votes(t.letnev, "for")
    t.letnev.does("pass")
    t.sol.does("abstain")
    plays(t.letnev, "bribery", "amount:2")
    assert (outcomes(t), goods(t)) == (["for"], [0, 0, 1])
    assert t.letnev.hand == ("distinguished_councilor",)


@ruling("ERR-4")
def test_as_first_printed_bribery_buys_votes_for_any_outcome():
    t = council("archived_secret", hacan=with_cards("bribery", trade_goods=3), errata=False)
    votes(t.hacan, "player:1")
    t.letnev.does("abstain")
    votes(t.sol, "player:0")
    plays(t.hacan, "bribery", "amount:3", "outcome:player:2")
    assert outcomes(t) == ["player:2"]


@covers("confusing_legal_text")
@ruling("AGE-8")
def test_confusing_legal_text_passes_the_election_on_and_riders_follow_it():
    t = council(
        "minister_of_policy",
        sol=with_cards("imperial_rider", "trade_rider"),
        hacan=with_cards("confusing_legal_text"),
    )
    plays(t.sol, "imperial_rider", "outcome:player:1")
    plays(t.sol, "trade_rider", "outcome:player:2")
    decide(t, "player:1")
    plays(t.hacan, "confusing_legal_text", "player:2")
    assert t.state.laws["minister_of_policy"].seat == 2
    assert (scores(t), goods(t)) == ([0, 0, 0], [5, 0, 0])


def test_confusing_legal_text_is_only_for_the_elected_player():
    t = council("minister_of_policy", hacan=with_cards("confusing_legal_text"))
    decide(t, "player:2")
    assert t.state.laws["minister_of_policy"].seat == 2


def ride(card, outcome="for", **hacan):
    """Hacan predicts `for`."""
    t = council("mutiny", hacan=with_cards(card, **hacan), action_deck=["bunker", "disable", "parley"])
    plays(t.hacan, card, "outcome:for")
    assert t.prompt.seat == 2, "a rider costs the vote"
    decide(t, outcome)
    return t


@pytest.mark.parametrize("card", RIDERS)
def test_a_wrong_prediction_pays_nothing_and_the_next_vote_is_back(card):
    t = ride(card, "against", units={"16": "cruiser"})
    assert (on_the_floor(t), t.prompt.seat, t.prompt.kind) == (HARMLESS, 1, "vote")
    assert (t.events("used"), t.hacan.hand, t.hacan.points, goods(t)) == ([], (), 0, [0, 0, 0])


@covers("construction_rider")
def test_construction_rider_places_a_dock_on_a_planet_without_one():
    t = ride("construction_rider", units={"arretze": "space_dock"})
    assert t.hacan.options == ("planet:hercant", "planet:kamdorn")
    t.hacan.does("planet:kamdorn")
    assert t.hacan.at("kamdorn") == {"space_dock": 1}


@covers("diplomacy_rider")
def test_diplomacy_rider_may_lock_mecatol_rex_for_the_next_round():
    t = ride("diplomacy_rider", planets=["mecatol_rex"])
    t.hacan.does("system:18")
    decide(t, "against")
    assert t.state.phase == "strategy"
    assert [it.player.tokens for it in t.seats] == [("18",), (), ("18",)]


@covers("imperial_rider")
def test_imperial_rider_gives_a_point_that_can_win():
    assert scores(ride("imperial_rider")) == [0, 1, 0]
    assert ride("imperial_rider", points=9).machine.result.winners == [1]


@covers("leadership_rider")
def test_leadership_rider_gives_three_tokens():
    t = ride("leadership_rider")
    t.hacan.does("pool:tactic", "pool:tactic", "pool:strategy")
    assert t.hacan.player.pools == {"tactic": 5, "fleet": 3, "strategy": 3}


@covers("politics_rider")
def test_politics_rider_gives_three_cards_and_the_speaker_token_for_the_next_agenda():
    t = ride("politics_rider")
    assert (t.hacan.hand, t.state.speaker) == (("bunker", "disable", "parley"), 1)
    assert t.letnev.prompt.kind == "vote"


@covers("technology_rider")
def test_technology_rider_gives_a_free_research():
    t = ride("technology_rider")
    assert "research:gravity_drive" not in t.hacan.options
    t.hacan.does("research:sarween_tools")
    assert (t.hacan.player.technologies, t.hacan.player.exhausted) == (("sarween_tools",), ())


@covers("trade_rider")
@ruling("AGE-1")
def test_trade_rider_pays_after_the_agendas_own_effect():
    t = council("economic_equality", hacan=with_cards("trade_rider", trade_goods=2))
    plays(t.hacan, "trade_rider", "outcome:against")
    decide(t, "against")
    assert goods(t) == [0, 5, 0]


@covers("warfare_rider")
def test_warfare_rider_adds_a_dreadnought_to_an_own_fleet_if_there_is_one():
    t = ride("warfare_rider", units={"16": "cruiser", "50": "destroyer"})
    t.hacan.does("system:50")
    assert t.hacan.at("50") == {"dreadnought": 1, "destroyer": 1}
    assert ride("warfare_rider").hacan.player.units == {}


@ruling("AGE-7")
def test_a_player_with_no_vote_may_ride_on_both_outcomes():
    t = council(
        "mutiny",
        sol=with_cards("assassinate_representative"),
        hacan=with_cards("imperial_rider", "trade_rider"),
    )
    plays(t.sol, "assassinate_representative", "player:1")
    plays(t.hacan, "imperial_rider", "outcome:for")
    t.hacan.does("play:trade_rider")
    assert t.hacan.options == ("outcome:for", "outcome:against")
    t.hacan.does("outcome:against")
    decide(t, "against")
    assert (scores(t), goods(t)) == ([0, 0, 0], [0, 5, 0])


@ruling("AGE-8")
def test_riders_pay_clockwise_from_the_speaker():
    t = council("mutiny", sol=with_cards("trade_rider"), letnev=with_cards("imperial_rider"), speaker=1)
    plays(t.letnev, "imperial_rider", "outcome:for")
    plays(t.sol, "trade_rider", "outcome:for")
    decide(t, "for")
    assert [it["seat"] for it in t.events("used")] == [2, 0]
