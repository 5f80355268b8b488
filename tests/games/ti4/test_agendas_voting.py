"""The agenda phase itself: votes, ties, and agendas that are redrawn or voted on again."""

import pytest

from starhall.games.ti4.components.box import AGENDAS
from starhall.games.ti4.state import Law
from tests.games.ti4.cards import (
    HARMLESS,
    council,
    decide,
    goods,
    on_the_floor,
    outcomes,
    plays,
    resolved,
    scores,
    votes,
)
from tests.games.ti4.stories import keep_pools
from tests.games.ti4.table import covers, imperium, ruling, seat

ELECTED = {
    "for_against": ("for", Law()),
    "player": ("player:1", Law(seat=1)),
    "cultural_planet": ("planet:lodor", Law(planet="lodor")),
    "hazardous_planet": ("planet:bereg", Law(planet="bereg")),
    "industrial_planet": ("planet:saudor", Law(planet="saudor")),
    "scored_secret_objective": ("objective:unveil_flagship", Law(objective="unveil_flagship")),
}
LANDLORD = {"planets": ["lodor", "bereg", "saudor", "mecatol_rex"], "scored": ["unveil_flagship"]}


def candidates(t):
    return {it.removeprefix("vote:") for it in t.prompt.options} - {"abstain"}


@pytest.mark.parametrize("law", [it for it in AGENDAS.values() if it.kind == "law"], ids=lambda it: it.id)
def test_a_law_that_is_passed_stays_in_play(law):
    outcome, placed = ELECTED[law.vote]
    t = resolved(law.id, outcome, hacan=LANDLORD)
    assert (t.state.laws, t.state.agenda_discards) == ({law.id: placed}, ())


@pytest.mark.parametrize(("agenda", "outcome"), [("conventions_of_war", "against"), ("mutiny", "for")])
def test_a_rejected_law_and_a_directive_are_discarded(agenda, outcome):
    t = resolved(agenda, outcome)
    assert (t.state.laws, t.state.agenda_discards) == ({}, (agenda,))


@pytest.mark.parametrize(
    ("agenda", "planets"),
    [
        ("senate_sanctuary", "lodor"),
        ("core_mining", "bereg"),
        ("research_team_biotic", "saudor"),
        ("colonial_redistribution", "lodor bereg saudor"),
        (
            "compensated_disarmament",
            "lodor bereg saudor mecatol_rex jord arretze hercant kamdorn arc_prime wren_terra",
        ),
    ],
)
@ruling("AGE-6")
def test_only_held_planets_of_the_right_kind_can_be_elected(agenda, planets):
    assert candidates(council(agenda, hacan=LANDLORD)) == {f"planet:{it}" for it in planets.split()}


@ruling("AGE-6")
def test_agendas_with_nothing_to_decide_are_discarded_for_the_next():
    void = (
        "classified_document_leaks",
        "colonial_redistribution",
        "core_mining",
        "judicial_abolishment",
        "miscount_disclosed",
        "new_constitution",
    )
    t = council(*void, "mutiny", sol={"secrets": ["unveil_flagship"]})
    assert (on_the_floor(t), t.state.agenda_discards) == ("mutiny", void)
    decide(t, "for")
    assert on_the_floor(t) == HARMLESS


@ruling("CRD-8")
def test_an_empty_agenda_deck_is_rebuilt_from_its_discards():
    t = council("mutiny")
    t.state.agenda_discards = tuple(sorted(card for card, _ in t.state.agenda_deck))
    t.state.agenda_deck = []
    decide(t, "for")
    assert t.events("reshuffled") == [{"deck": "agendas"}]
    assert t.prompt.kind == "vote"
    assert t.sol.view.agenda_deck + len(t.sol.view.agenda_discards) == 49


@ruling("PL-18")
def test_the_council_meets_in_the_round_when_the_custodians_leave_whoever_holds_mecatol_rex():
    t = imperium(seat("sol"), phase="status")
    keep_pools(t)
    assert t.state.phase == "strategy"

    t = imperium(seat("sol"), phase="status", custodians=False)
    keep_pools(t)
    assert t.state.phase == "agenda", "nobody need hold the planet"

    envoy = seat("sol", units={"22": "carrier, infantry"}, trade_goods=6)
    t = imperium(
        envoy,
        seat("hacan"),
        seat("letnev"),
        agendas=["mutiny"],
        action_deck=["spy", "bunker", "parley"],
    )
    t.sol.does(
        "activate:18", "move:carrier:22", "load:infantry:22", "done", "lift", *["spend:trade_good"] * 6
    )
    t.sol.does("land:infantry:mecatol_rex", "done")
    assert t.events("revealed_agenda") == []
    while t.state.phase == "action":
        t.apply(t.prompt.seat, "pass")
    keep_pools(t)
    assert (on_the_floor(t), t.state.round) == ("mutiny", 1)


@ruling("AGE-2")
def test_a_planet_votes_whole_and_once_in_the_phase_and_trade_goods_do_not():
    t = council("mutiny", hacan={"planets": ["mecatol_rex"], "trade_goods": 5})
    assert t.hacan.prompt.context["votes"] == 8
    t.hacan.does("vote:for")
    assert set(t.hacan.options) == {"exhaust:hercant", "exhaust:kamdorn", "exhaust:mecatol_rex"}
    t.hacan.does("exhaust:mecatol_rex", "done")
    assert t.sol.view.council.tally == {"for": 6}
    t.letnev.does("abstain")
    t.sol.does("abstain")
    assert t.hacan.prompt.context["votes"] == 2
    decide(t, "against")
    assert t.hacan.player.exhausted == ()


@ruling("AGE-5", "AGE-3")
def test_the_speaker_settles_a_tie_among_the_tied_and_that_is_no_vote():
    t = council("archived_secret")
    votes(t.hacan, "player:1")
    votes(t.letnev, "player:2")
    t.sol.does("abstain")
    assert t.sol.options == ("vote:player:1", "vote:player:2")

    t = council("mutiny", letnev={"exhausted": ["wren_terra"]})
    t.hacan.does("abstain")
    t.sol.does("abstain")
    assert t.sol.options == ("vote:for", "vote:against")
    t.sol.does("vote:for")
    assert scores(t) == [0, 0, 0]


@ruling("AGE-1")
def test_an_agenda_runs_through_its_windows_in_order():
    t = council(
        "archived_secret",
        sol={"hand": ["veto", "bribery"], "trade_goods": 1},
        hacan={"hand": ["trade_rider", "confusing_legal_text"]},
        laws={"committee_formation": Law(seat=2)},
    )
    assert t.sol.options == ("play:veto", "pass")
    t.sol.does("pass")
    plays(t.hacan, "trade_rider", "outcome:player:2")
    assert t.letnev.options == ("use:committee_formation", "pass")
    t.letnev.does("pass")
    votes(t.letnev, "player:2")
    votes(t.sol, "player:1")
    plays(t.sol, "bribery", "amount:1")
    plays(t.hacan, "confusing_legal_text", "player:2")
    last = [it.key for it in t.reports if it.key in ("drew_secrets", "gained_trade_goods")]
    assert last == ["drew_secrets", "gained_trade_goods"]


@ruling("DEA-4")
def test_each_agenda_allows_one_transaction_between_any_two_and_a_replacement_is_a_new_agenda():
    def gift():
        t.sol.does("draft:2", "give:trade_good", "offer")
        t.letnev.does("accept:0")
        assert "draft:2" not in t.sol.asides
        assert "draft:0" not in t.letnev.asides

    t = council("mutiny", "seed_of_an_empire", sol={"hand": ["veto"], "trade_goods": 4})
    gift()
    assert t.sol.view.players[0].neighbours == ()
    plays(t.sol, "veto")
    gift()
    decide(t, "for")
    gift()
    assert goods(t) == [1, 0, 3]


@covers("judicial_abolishment")
@ruling("AGE-10")
def test_judicial_abolishment_discards_the_elected_law_but_not_its_point():
    t = council("shard_of_the_throne", "judicial_abolishment", laws={"conventions_of_war": Law()})
    decide(t, "player:1")
    assert candidates(t) == {"law:conventions_of_war", "law:shard_of_the_throne"}
    decide(t, "law:shard_of_the_throne")
    assert (list(t.state.laws), scores(t)) == (["conventions_of_war"], [0, 1, 0])


def miscount(law, placed, **table):
    return resolved("miscount_disclosed", f"law:{law}", laws={law: placed}, **table)


@covers("miscount_disclosed")
@pytest.mark.parametrize("outcome", ["for", "against"])
@ruling("AGE-11")
def test_a_miscounted_law_binds_its_own_revote_and_the_second_agenda_still_follows(outcome):
    t = miscount("representative_government", Law())
    assert (on_the_floor(t), t.hacan.prompt.context["votes"]) == ("representative_government", 1)
    decide(t, outcome)
    assert ("representative_government" in t.state.laws) == (outcome == "for")
    assert on_the_floor(t) == HARMLESS


@ruling("AGE-11")
def test_riders_on_a_miscount_pay_first_and_the_law_is_revealed_anew():
    t = council(
        "miscount_disclosed",
        hacan={"hand": ["trade_rider", "imperial_rider"]},
        laws={"conventions_of_war": Law()},
    )
    plays(t.hacan, "trade_rider", "outcome:law:conventions_of_war")
    t.hacan.does("pass")
    decide(t, "law:conventions_of_war")
    assert goods(t) == [0, 5, 0]
    plays(t.hacan, "imperial_rider", "outcome:for")
    decide(t, "for")
    assert scores(t) == [0, 1, 0]


@ruling("AGE-10")
def test_a_miscount_can_move_the_shard_and_the_first_holder_keeps_the_point():
    t = council("shard_of_the_throne", "miscount_disclosed")
    for outcome in ("player:1", "law:shard_of_the_throne", "player:2"):
        decide(t, outcome)
    assert (t.state.laws["shard_of_the_throne"].seat, scores(t)) == (2, [0, 1, 1])


def test_a_miscounted_law_that_is_vetoed_is_discarded():
    t = council("miscount_disclosed", "mutiny", sol={"hand": ["veto"]}, laws={"conventions_of_war": Law()})
    t.sol.does("pass")
    decide(t, "law:conventions_of_war")
    plays(t.sol, "veto")
    assert (t.state.laws, on_the_floor(t)) == ({}, "mutiny")
    decide(t, "for")
    assert on_the_floor(t) == HARMLESS


def test_a_miscounted_committee_can_be_spent_on_its_own_revote():
    t = miscount("committee_formation", Law(seat=1))
    t.hacan.does("use:committee_formation", "player:2")
    assert t.state.laws == {"committee_formation": Law(seat=2)}
    assert t.state.agenda_discards == ("miscount_disclosed",)


@ruling("AGE-18")
def test_a_miscounted_defense_act_that_falls_trims_the_pds_before_one_is_destroyed():
    t = miscount("homeland_defense_act", Law(), hacan={"units": {"arretze": "4 pds"}})
    decide(t, "against")
    assert t.hacan.at("arretze") == {"pds": 1}


@ruling("AGE-6", "AGE-11")
def test_a_miscounted_leak_with_no_other_secret_to_elect_is_discarded_for_a_new_agenda():
    t = council("classified_document_leaks", "miscount_disclosed", "mutiny", hacan=LANDLORD)
    decide(t, "objective:unveil_flagship")
    decide(t, "law:classified_document_leaks")
    assert (t.state.laws, on_the_floor(t)) == ({}, "mutiny")


@ruling("FAC-25")
def test_a_veto_can_hit_the_agenda_that_replaced_a_quashed_one():
    seats = seat("xxcha", pools=(3, 3, 1)), seat("sol", hand=["veto"]), seat("letnev")
    t = imperium(*seats, phase="agenda", agendas=["mutiny", "arms_reduction", "economic_equality", HARMLESS])
    t.xxcha.does("use:quash")
    plays(t.sol, "veto")
    decide(t, "for")
    assert (outcomes(t), goods(t), on_the_floor(t)) == (["for"], [5, 5, 5], HARMLESS)
