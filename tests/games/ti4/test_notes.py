import pytest

import starhall
from starhall.kernel.records import events_for
from tests.games.ti4.cards import decide, draft, goods
from tests.games.ti4.stories import attack, hits, keep_pools
from tests.games.ti4.table import covers, imperium, ruling, seat


def holder(note, owner, **more):
    """Sol, with seat 1's note in hand. Hacan stands in if the note is Sol's."""
    return seat("hacan" if owner == "sol" else "sol", notes=[f"{note}:1"], **more), seat(owner)


def neighbours(**sol):
    return imperium(seat("sol", **sol), seat("letnev", planets=["bereg"]), seat("xxcha", planets=["xxehan"]))


def test_each_player_has_five_notes_except_in_the_first_game():
    factions = ["sol", "hacan", "xxcha"]
    notes = starhall.new_game("ti4", 3, factions=factions).view(0).you.notes
    assert notes == (
        "ceasefire:0",
        "military_support:0",
        "political_secret:0",
        "support_for_the_throne:0",
        "trade_agreement:0",
    )
    assert starhall.new_game("ti4", 3, factions=factions, first_game=True).view(0).you.notes == ()


@ruling("DEA-3", "PL-13", "CRD-7")
def test_one_note_goes_each_way_and_the_others_do_not_see_which():
    t = neighbours()
    t.sol.does("draft:1", "give:note:ceasefire:0", "ask:note:war_funding:1")
    assert not any(":note:" in it for it in t.sol.asides)
    t.sol.does("offer")
    assert (t.letnev.view.offers[0].gives.note, t.xxcha.view.offers[0].gives.note) == ("ceasefire:0", None)
    t.letnev.does("accept:0")
    assert ("war_funding:1" in t.sol.notes, "ceasefire:0" in t.letnev.notes) == (True, True)
    assert t.events("traded", seen_by=2)[0]["gives"]["notes"] == 1
    assert "ceasefire" not in str(events_for(2, t.reports))
    assert t.xxcha.view.players[0].known_notes == ("support_for_the_throne:0",)
    assert "ceasefire:0" in t.sol.view.players[1].known_notes


def test_a_redeal_moves_only_the_notes_that_a_seat_has_lost_track_of():
    t = neighbours()
    t.sol.does("draft:1", "give:note:ceasefire:0", "offer")
    t.letnev.does("accept:0")

    def given(seat):
        hands = [t.game.determinize(seat, seed).view(1).you.notes for seed in range(30)]
        return {note for hand in hands for note in hand if note.endswith(":0")}

    assert given(0) == {"ceasefire:0"}
    assert given(2) == {"ceasefire:0", "military_support:0", "political_secret:0", "trade_agreement:0"}


def test_whoever_took_an_unknown_note_is_asked_as_if_it_could_be_any():
    t = neighbours()
    t.sol.does("draft:1", "give:note:political_secret:0", "offer")
    t.letnev.does("accept:0")
    t.letnev.player.units["35"] = {"cruiser": 1}
    t.sol.does("activate:35")
    assert [(it.seat, it.context["window"]) for it in t.passed_for] == [(1, "after_activation")]


def test_a_note_can_be_passed_on_but_never_played_by_its_owner():
    t = imperium(seat("hacan"), seat("sol", notes=["ceasefire:2"]), seat("xxcha"))
    assert not any(it.startswith("note:") for it in t.hacan.options)
    t.sol.does("draft:0", "give:note:ceasefire:2", "offer")
    t.hacan.does("accept:1")
    assert "ceasefire:2" in t.hacan.notes


@covers("support_for_the_throne")
@ruling("DEA-7", "DEA-9")
def test_support_is_a_point_until_its_holder_activates_the_owners_system():
    t = imperium(seat("sol"), seat("letnev", units={"bereg": "space_dock"}))
    t.letnev.does("draft:0", "give:note:support_for_the_throne:1", "offer")
    t.sol.does("accept:1")
    assert (t.sol.points, t.hacan.view.players[0].notes_in_play) == (1, ("support_for_the_throne:1",))
    t.sol.does("draft:2")
    assert "give:note:support_for_the_throne:1" not in t.sol.asides
    t.sol.does("activate:35")
    assert (t.sol.points, "support_for_the_throne:1" in t.letnev.notes) == (0, True)


@ruling("DEA-8")
def test_in_a_swap_of_support_the_active_player_scores_first():
    t = imperium(seat("sol", points=9), seat("hacan", points=9), active=1)
    t.sol.does("draft:1", "give:note:support_for_the_throne:0", "ask:note:support_for_the_throne:1", "offer")
    t.hacan.does("accept:0")
    assert (t.game.result.winners, t.game.result.scores[:2]) == ([1], [9, 10])


@ruling("DEA-7")
def test_a_note_in_hand_ignores_its_return_condition():
    t = imperium(seat("sol", notes=["trade_convoys:1"]), seat("hacan", units={"bereg": "infantry"}))
    t.sol.does("activate:35")
    assert "trade_convoys:1" in t.sol.notes


@ruling("ELI-2", "ELI-5")
def test_what_leaves_with_an_eliminated_player_and_what_stays():
    sol = seat(
        "sol",
        points=1,
        notes=["ceasefire:1"],
        notes_in_play=["support_for_the_throne:1", "gift_of_prescience:1"],
    )
    naalu = seat("naalu", lost=["maaluuk", "druaa"], planets=["xxehan"], notes=["ceasefire:2"])
    t = attack(sol, "carrier, infantry", naalu)
    t.state.initiative_zero, t.state.wormhole_tokens = 0, (("alpha", "46"),)
    t.sol.does("land:infantry:xxehan", "done")
    assert (t.sol.points, t.sol.player.notes, len(t.sol.notes), len(t.hacan.notes)) == (0, (), 5, 5)
    assert (t.sol.view.initiative_zero, t.sol.view.wormholes["46"]) == (0, ("alpha",))


@covers("ceasefire")
@ruling("DEA-12")
def test_ceasefire_stops_ships_but_not_those_already_there():
    sol = seat("sol", units={"1": "cruiser", "32": "carrier", "dal_bootha": "infantry"})
    t = imperium(sol, seat("letnev", units={"xxehan": "space_dock"}, notes=["ceasefire:0"]))
    t.sol.does("activate:32")
    t.letnev.does("note:ceasefire:0")
    assert t.sol.options == ("stay:carrier", "done")
    t.sol.does("stay:carrier", "load:infantry:dal_bootha", "done", "land:infantry:xxehan", "done")
    assert "xxehan" in t.sol.player.planets
    assert "ceasefire:0" in t.sol.notes


@covers("political_secret")
@ruling("DEA-11")
def test_political_secret_silences_votes_cards_and_chosen_abilities():
    xxcha = seat("xxcha", hand=["veto"], technologies=["instinct_training"])
    sol = seat("sol", notes=["political_secret:1"], hand=["trade_rider"])
    t = imperium(sol, xxcha, phase="agenda", agendas=["mutiny", "arms_reduction"])
    t.sol.does("note:political_secret:1", "play:trade_rider", "outcome:for")
    assert t.xxcha.options == ("use:instinct_training", "pass")
    t.xxcha.does("pass")
    assert t.events("abstained") == [{"seat": 1, "able": False}]
    decide(t, "against")
    assert t.xxcha.options == ("play:veto", "use:quash", "pass")


@covers("trade_agreement")
@ruling("DEA-10")
def test_trade_agreement_takes_the_commodities_even_if_none_were_gained():
    t = imperium(
        seat("sol", notes=["trade_agreement:1"]), seat("letnev", strategy=["trade"], commodities=2), active=1
    )
    t.letnev.does("strategic:trade")
    t.sol.does("note:trade_agreement:1")
    assert (goods(t)[:2], t.letnev.player.commodities, t.state.transactions) == ([2, 3], 0, ())


@covers("stymie")
@pytest.mark.parametrize(("system", "allowed"), [("35", False), ("25", True)])
def test_stymie_stops_production_near_its_holder(system, allowed):
    arborec = seat("arborec", units={"bereg": "space_dock", "quann": "space_dock"})
    t = imperium(seat("sol", notes=["stymie:1"], units={"32": "cruiser"}), arborec)
    t.sol.does("note:stymie:1")
    t.arborec.does(f"activate:{system}")
    assert (t.prompt.kind == "produce") == allowed


@covers("creuss_iff")
@ruling("FAC-11")
def test_creuss_iff_places_a_wormhole():
    t = imperium(*holder("creuss_iff", "creuss", units={"1": "carrier"}))
    t.sol.does("note:creuss_iff:1", "wormhole:alpha", "system:1", "activate:26", "move:carrier:1", "done")
    assert t.sol.at("26") == {"carrier": 1}


@covers("trade_convoys")
def test_trade_convoys_reach_anyone():
    t = imperium(*holder("trade_convoys", "hacan", technologies=["fleet_logistics"]))
    assert t.sol.asides == ("draft:1",)
    t.sol.does("note:trade_convoys:1")
    assert t.sol.asides == ("draft:1", "draft:2")


@covers("research_agreement")
@ruling("FAC-23")
def test_research_agreement_is_offered_after_each_technology():
    jol_nar = seat("jol_nar", strategy=["technology"], trade_goods=6)
    t = imperium(seat("sol", notes=["research_agreement:1"]), jol_nar, active=1)
    t.jol_nar.does("strategic:technology", "research:gravity_drive")
    t.sol.does("pass")
    t.jol_nar.does("research:fleet_logistics", *["spend:trade_good"] * 6)
    t.sol.does("note:research_agreement:1")
    assert t.sol.player.technologies == ("fleet_logistics",)


@ruling("TIM-9")
def test_a_note_works_once_in_a_window_whoever_holds_it():
    sol = seat("sol", units={"jord": "infantry"}, technologies=["transit_diodes"])
    t = imperium(sol, seat("xxcha", notes=["military_support:0"]), seat("hacan"))
    t.sol.does("pass")
    t.xxcha.does("note:military_support:0", "planet:archon_ren")
    t.sol.does("draft:2", "give:note:military_support:0", "offer")
    t.hacan.does("accept:0")
    t.sol.does("pass")
    assert t.prompt.kind == "action"


@covers("cybernetic_enhancements")
def test_cybernetic_enhancements_moves_a_strategy_token():
    t = imperium(*holder("cybernetic_enhancements", "l1z1x"))
    t.sol.does("note:cybernetic_enhancements:1")
    assert [it.player.pools["strategy"] for it in t.seats] == [3, 1, 2]


@covers("war_funding")
def test_war_funding_rerolls_at_letnevs_expense():
    t = attack(
        seat("sol", notes=["war_funding:1"]),
        "cruiser",
        seat("letnev", units={"32": "carrier"}, trade_goods=1),
        1,
        10,
        1,
    )
    t.sol.does("note:war_funding:1", "stay", "die:0", "done")
    assert (t.letnev.at("32"), goods(t)[1]) == ({}, 0)


@covers("promise_of_protection")
def test_promise_of_protection_stops_pillage():
    sol = seat("sol", notes=["promise_of_protection:1"], strategy=["trade"], technologies=["fleet_logistics"])
    t = imperium(sol, seat("mentak", planets=["xxehan"]))
    t.sol.does("note:promise_of_protection:1", "strategic:trade")
    assert (t.prompt.kind, goods(t)[0]) == ("name_traders", 3)


@covers("fires_of_the_gashlai")
def test_fires_of_the_gashlai_gives_the_war_sun():
    t = imperium(*holder("fires_of_the_gashlai", "muaat"))
    t.sol.does("note:fires_of_the_gashlai:1")
    assert (t.sol.player.technologies, t.muaat.player.pools["fleet"]) == (("war_sun",), 2)


@covers("gift_of_prescience")
@pytest.mark.parametrize("speaker", [0, 1])
def test_gift_of_prescience_lends_the_zero_for_a_round(speaker):
    t = imperium(*holder("gift_of_prescience", "naalu"), phase="strategy", speaker=speaker)
    draft(t, "leadership", "imperial", "diplomacy", "politics", "technology", "trade")
    t.sol.does("note:gift_of_prescience:1")
    assert (t.sol.view.initiative_zero, t.sol.prompt.kind) == (0, "action")


def test_gift_of_prescience_goes_home_in_the_status_phase():
    t = imperium(seat("sol", notes_in_play=["gift_of_prescience:1"]), seat("naalu"), phase="status")
    t.state.initiative_zero = 0
    keep_pools(t)
    assert (t.sol.player.notes, t.sol.view.initiative_zero) == ((), None)
    assert "gift_of_prescience:1" in t.naalu.notes


@covers("antivirus")
@pytest.mark.parametrize("played", [True, False])
def test_antivirus_stops_the_singularity(played):
    sol = seat("sol", notes=["antivirus:1"], technologies=["plasma_scoring"])
    t = attack(sol, "carrier", seat("nekro", units={"32": "cruiser"}), 1, 10)
    t.sol.does("note:antivirus:1" if played else "pass", "stay")
    assert ("use:technological_singularity" in t.nekro.options) != played


@covers("raghs_call")
def test_raghs_call_clears_a_planet_of_saar():
    t = attack(
        seat("sol", notes=["raghs_call:1"]), "carrier, infantry", seat("saar", units={"xxehan": "3 infantry"})
    )
    t.sol.does("land:infantry:xxehan", "done", "note:raghs_call:1", "planet:xxehan", "planet:ragh")
    assert (t.saar.at("ragh"), "xxehan" in t.sol.player.planets) == ({"infantry": 3}, True)


@covers("tekklar_legion")
def test_tekklar_legion_turns_on_its_owner():
    sardakk = seat("sardakk", units={"xxehan": "infantry"})
    t = attack(seat("sol", notes=["tekklar_legion:1"]), "carrier, infantry", sardakk, 6, 7)
    t.sol.does("land:infantry:xxehan", "done", "note:tekklar_legion:1")
    assert hits(t) == [1, 0]


@covers("military_support")
@ruling("FAC-9")
@pytest.mark.parametrize("tokens", [0, 1])
def test_military_support_comes_before_orbital_drop(tokens):
    t = imperium(seat("hacan", notes=["military_support:1"]), seat("sol", pools=(3, 3, tokens)), active=1)
    t.hacan.does("note:military_support:1", "planet:arretze")
    assert t.hacan.at("arretze") == {"infantry": 2}
    assert "use:orbital_drop" not in t.sol.options


@covers("acquiescence")
def test_acquiescence_swaps_a_strategy_card():
    t = imperium(*holder("acquiescence", "winnu"), phase="strategy")
    draft(t, "leadership", "imperial", "diplomacy", "politics", "technology", "trade")
    t.sol.does("note:acquiescence:1", "strategy_card:imperial", "strategy_card:politics")
    assert (t.sol.player.strategy_cards, t.winnu.player.strategy_cards) == (
        ("leadership", "imperial"),
        ("politics", "technology"),
    )


@covers("political_favor")
@ruling("ERR-6")
@pytest.mark.parametrize(
    ("errata", "window"), [(True, "when_agenda_revealed"), (False, "after_agenda_revealed")]
)
def test_political_favor_replaces_an_agenda(errata, window):
    t = imperium(
        *holder("political_favor", "xxcha"),
        phase="agenda",
        agendas=["mutiny", "arms_reduction"],
        errata=errata,
    )
    if not errata:
        t.xxcha.does("pass")
    assert t.sol.prompt.context["window"] == window
    t.sol.does("note:political_favor:1")
    assert (t.sol.view.council.agenda, t.xxcha.player.pools["strategy"]) == ("arms_reduction", 1)


@covers("greyfire_mutagen")
def test_greyfire_mutagen_switches_off_yins_abilities_and_technologies():
    yin = seat("yin", units={"32": "destroyer, cruiser"}, technologies=["impulse_core"])
    t = imperium(seat("sol", notes=["greyfire_mutagen:1"], units={"32": "cruiser"}, planets=["bereg"]), yin)
    t.dice(*[1] * 5)
    t.sol.does("activate:32", "note:greyfire_mutagen:1", "stay")
    assert (t.prompt.kind, t.prompt.context["round"]) == ("announce_retreat", 2)


@covers("spy_net")
def test_spy_net_takes_a_card_from_yssaril():
    t = imperium(seat("sol", notes=["spy_net:1"]), seat("yssaril", hand=["veto", "bunker"]))
    t.sol.does("note:spy_net:1", "card:bunker")
    assert (t.sol.hand, t.yssaril.hand) == (("bunker",), ("veto",))
