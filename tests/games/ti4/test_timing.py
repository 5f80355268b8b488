"""Windows, priority, Sabotage, and the rules of the hand."""

import pytest

from starhall import IllegalMove
from tests.games.ti4.cards import council, decide, goods, holding, outcomes, plays, scores, votes
from tests.games.ti4.stories import attack, hits
from tests.games.ti4.table import covers, imperium, ruling, seat

SABOTEUR = holding("sabotage", faction="hacan")


def asked(t, window):
    return [it.seat for it in t.passed_for if it.context.get("window") == window]


@covers("sabotage")
@ruling("CRD-2", "CRD-3")
def test_sabotage_comes_after_the_target_and_before_the_dice_and_the_action_is_not_used_up():
    t = imperium(holding("plague"), holding("sabotage", faction="hacan", units={"arretze": "2 infantry"}))
    plays(t.sol, "plague", "planet:arretze")
    assert [(it.card, it.targets) for it in t.hacan.view.playing] == [("plague", ("planet:arretze",))]
    plays(t.hacan, "sabotage")
    assert (t.hacan.at("arretze"), t.state.action_discards) == ({"infantry": 2}, ("plague", "sabotage"))
    assert {"activate:32", "pass"} <= set(t.sol.options)
    assert len(t.events("turn")) == 1


@ruling("CRD-2", "TIM-3")
def test_a_sabotaged_card_costs_nothing_and_names_no_technology():
    t = imperium(holding("focused_research", trade_goods=4), SABOTEUR)
    plays(t.sol, "focused_research")
    plays(t.hacan, "sabotage")
    assert (t.sol.player.trade_goods, t.sol.prompt.kind) == (4, "action")


@ruling("TIM-3")
def test_a_card_whose_price_was_traded_away_meanwhile_does_nothing():
    t = imperium(holding("focused_research", trade_goods=4), SABOTEUR)
    plays(t.sol, "focused_research")
    t.sol.does("draft:1", "give:trade_good", "offer")
    t.hacan.does("accept:0", "pass")
    assert (goods(t), t.sol.player.technologies, t.sol.prompt.kind) == ([3, 1, 0], (), "action")


@ruling("CRD-2")
def test_a_bribe_is_announced_but_not_paid_if_it_is_sabotaged():
    t = council("mutiny", hacan={"hand": ["bribery"], "trade_goods": 3}, sol={"hand": ["sabotage"]})
    votes(t.hacan, "for")
    t.letnev.does("abstain")
    votes(t.sol, "against")
    plays(t.hacan, "bribery", "amount:3")
    assert t.sol.view.playing[0].targets == ("amount:3",)
    plays(t.sol, "sabotage")
    assert (outcomes(t), goods(t)) == (["against"], [0, 3, 0])


@ruling("CRD-2")
def test_a_rider_can_be_sabotaged_only_as_it_is_played_and_then_costs_no_vote():
    t = council("mutiny", hacan={"hand": ["imperial_rider"]}, sol={"hand": ["sabotage"]})
    plays(t.hacan, "imperial_rider", "outcome:for")
    plays(t.sol, "sabotage")
    decide(t, "for")
    assert (t.events("abstained")[0], scores(t)) == ({"seat": 1, "able": True}, [0, 0, 0])

    t = council("mutiny", hacan={"hand": ["imperial_rider"]}, sol={"hand": ["sabotage"]})
    plays(t.hacan, "imperial_rider", "outcome:for")
    t.sol.does("pass")
    decide(t, "for")
    assert scores(t) == [0, 1, 0]


def test_sabotage_answers_neither_an_own_card_nor_a_sabotage_nor_a_card_already_cancelled():
    t = imperium(holding("rise_of_a_messiah", "sabotage"), SABOTEUR, holding("sabotage", faction="letnev"))
    plays(t.sol, "rise_of_a_messiah")
    plays(t.hacan, "sabotage")
    assert (t.sol.prompt.kind, t.sol.player.units) == ("action", {})


@ruling("FAC-25")
def test_a_card_works_if_its_sabotage_is_cancelled():
    t = imperium(holding("rise_of_a_messiah", faction="xxcha", technologies=["instinct_training"]), SABOTEUR)
    plays(t.xxcha, "rise_of_a_messiah")
    plays(t.hacan, "sabotage")
    t.xxcha.does("use:instinct_training")
    assert t.xxcha.at("archon_ren") == {"infantry": 1}


@ruling("CRD-1")
def test_a_second_copy_may_follow_a_cancelled_one():
    defender = holding("sabotage", faction="hacan", units={"32": "carrier"})
    t = attack(holding("morale_boost", "morale_boost"), "cruiser", defender, 6, 1)
    plays(t.sol, "morale_boost")
    plays(t.hacan, "sabotage")
    plays(t.sol, "morale_boost")
    t.sol.does("stay")
    assert hits(t) == [1, 0]


@ruling("TIM-5")
def test_in_the_action_phase_priority_goes_by_initiative_from_the_active_player():
    t = imperium(
        holding("rise_of_a_messiah", strategy=["trade"]),
        holding("bunker", faction="hacan", strategy=["leadership"]),
        holding("parley", faction="letnev", strategy=["imperial"]),
        holding("disable", faction="sardakk", strategy=["warfare"]),
    )
    plays(t.sol, "rise_of_a_messiah")
    assert asked(t, "when_action_card_played") == [3, 2, 1]


@ruling("TIM-5")
def test_each_player_resolves_one_ability_and_priority_goes_round_again():
    defender = holding("morale_boost", faction="hacan", units={"32": "cruiser"})
    t = attack(holding("morale_boost", "fighter_prototype"), "carrier, fighter", defender)
    plays(t.sol, "morale_boost")
    assert t.sol.options == ()
    plays(t.hacan, "morale_boost")
    plays(t.sol, "fighter_prototype")
    assert t.sol.prompt.kind == "announce_retreat"


@pytest.mark.parametrize(
    ("phase", "window"), [("strategy", "start_strategy_phase"), ("agenda", "when_agenda_revealed")]
)
@ruling("TIM-6")
def test_in_the_strategy_and_agenda_phases_priority_goes_clockwise_from_the_speaker(phase, window):
    seats = holding("bunker"), holding("parley", faction="hacan"), holding("disable", faction="letnev")
    t = imperium(*seats, phase=phase, speaker=1, agendas=["mutiny"])
    assert asked(t, window) == [1, 2, 0]


@pytest.mark.parametrize("answered", [True, False])
@ruling("TIM-8", "TIM-4")
def test_a_player_who_declined_is_asked_again_only_if_another_has_acted(answered):
    t = attack(
        holding("morale_boost"), "cruiser", holding("morale_boost", faction="hacan", units={"32": "cruiser"})
    )
    t.sol.does("pass")
    t.hacan.does("play:morale_boost" if answered else "pass")
    assert ("play:morale_boost" in t.sol.options) == answered


@ruling("TIM-4")
def test_when_comes_before_the_event_and_after_follows_it():
    loser = holding("reparations", faction="hacan", units={"xxehan": "space_dock"})
    t = attack(holding("infiltrate"), "carrier, infantry", loser)
    t.sol.does("land:infantry:xxehan", "done")
    assert ("xxehan" in t.hacan.player.planets, t.sol.options) == (True, ("play:infiltrate", "pass"))
    t.sol.does("pass")
    assert ("xxehan" in t.sol.player.planets, t.hacan.options) == (True, ("play:reparations", "pass"))
    with pytest.raises(IllegalMove):
        t.sol.does("play:infiltrate")


@ruling("TIM-2", "TIM-13")
def test_the_start_of_a_combat_and_of_its_first_round_are_one_window_ahead_of_the_barrage():
    def battle():
        cannons = seat("hacan", units={"32": "3 destroyer"}, technologies=["assault_cannon"])
        return attack(holding("skilled_retreat"), "cruiser", cannons)

    t = battle()
    plays(t.sol, "skilled_retreat", "system:1")
    assert (t.sol.at("1"), t.events("rolled")) == ({"cruiser": 1}, [])

    t = battle()
    t.sol.does("pass")
    assert (t.sol.player.units, t.events("rolled")) == ({}, []), "Assault Cannon fires unasked"


@ruling("TIM-17")
def test_only_the_two_sides_of_a_combat_are_opponents():
    bystander = holding(
        "intercept", "morale_boost", "salvage", faction="letnev", units={"xxehan": "infantry"}
    )
    t = imperium(
        seat("sol", units={"1": "cruiser"}, commodities=1), seat("hacan", units={"32": "cruiser"}), bystander
    )
    t.dice(1, 1)
    t.sol.does("activate:32", "move:cruiser:1", "done", "retreat")
    assert t.events("combat") == [{"seat": 0, "other": 1, "area": "32"}]
    assert (t.sol.at("1"), t.prompt.kind, t.passed_for) == ({"cruiser": 1}, "action", [])


@ruling("TIM-10")
def test_a_card_received_in_a_window_can_be_played_in_it():
    t = attack(
        holding("morale_boost"),
        "cruiser",
        holding("skilled_retreat", faction="hacan", units={"32": "cruiser"}),
    )
    t.hacan.does("draft:0", "give:card:skilled_retreat", "offer")
    t.sol.does("accept:1")
    plays(t.sol, "skilled_retreat", "system:1")
    assert t.sol.at("1") == {"cruiser": 1}


@ruling("TIM-10")
def test_a_card_received_after_declining_can_still_be_played_in_that_window():
    t = attack(seat("sol"), "cruiser", holding("skilled_retreat", faction="hacan", units={"32": "cruiser"}))
    t.sol.does("draft:1", "ask:card:skilled_retreat", "offer")
    t.hacan.does("accept:0")
    assert "play:skilled_retreat" in t.sol.options

    giver = holding("skilled_retreat", "morale_boost", faction="hacan", units={"32": "cruiser"})
    t = attack(holding("bunker"), "cruiser", giver)
    assert asked(t, "start_space_combat") == [0]
    t.hacan.does("draft:0", "give:card:skilled_retreat", "offer")
    t.sol.does("accept:1")
    assert "play:skilled_retreat" in t.sol.options


@ruling("TIM-14")
def test_the_turn_of_a_pass_has_its_start_and_its_transactions():
    t = imperium(
        seat(
            "sol",
            technologies=["transit_diodes"],
            units={"jord": "infantry"},
            planets=["lodor"],
            trade_goods=1,
        )
    )
    t.sol.does("use:transit_diodes", "unit:infantry:jord:0", "planet:lodor", "done")
    t.sol.does("draft:1", "give:trade_good", "offer")
    t.hacan.does("accept:0")
    t.sol.does("pass")
    assert (t.sol.at("lodor"), goods(t), t.sol.player.passed) == ({"infantry": 1}, [0, 1, 0], True)


@ruling("TIM-14")
def test_a_player_who_has_passed_still_reacts_and_follows():
    t = imperium(
        holding("rise_of_a_messiah", strategy=["imperial"]), holding("sabotage", faction="hacan", passed=True)
    )
    plays(t.sol, "rise_of_a_messiah")
    plays(t.hacan, "sabotage")
    t.sol.does("strategic:imperial")
    t.hacan.does("follow")
    assert len(t.hacan.secrets) == 1


SEVEN = ("bunker", "disable", "parley", "plague", "salvage", "spy", "upgrade")


@ruling("CRD-6")
def test_an_eighth_card_must_be_discarded_before_it_can_be_played_or_traded():
    t = imperium(holding(*SEVEN, faction="hacan", strategy=["politics"]), action_deck=["summit", "veto"])
    t.hacan.does("strategic:politics", "player:1")
    assert {it.partition(":")[0] for it in t.hacan.options} == {"discard"}
    t.hacan.does("draft:1", "give:card:veto")
    assert "offer" not in t.hacan.asides
    t.hacan.does("discard:veto", "discard:spy")
    assert len(t.hacan.hand) == 7
    assert t.hacan.prompt.kind == "return_agenda"


@ruling("CRD-8")
def test_an_empty_action_deck_is_rebuilt_from_its_discards():
    t = imperium(seat("sol", strategy=["politics"]), action_deck=["veto"])
    t.sol.does("strategic:politics", "player:1")
    assert (len(t.sol.hand), "veto" in t.sol.hand) == (2, True)
    assert (t.sol.view.action_deck, t.sol.view.action_discards) == (78, ())
