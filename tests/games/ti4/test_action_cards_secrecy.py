"""What cards and agendas show, and to whom. `cards.plays` checks that being asked tells nothing."""

import pytest

from tests.games.ti4.cards import council, decide, holding, plays
from tests.games.ti4.stories import attack, keep_pools
from tests.games.ti4.table import imperium, ruling, seat


def deals(t, seen_by):
    return [t.machine.determinize(seen_by, seed).state for seed in range(6)]


def always_in_hand(t, seen_by, holder):
    return set.intersection(*(set(it.secrets[holder].action_cards) for it in deals(t, seen_by)))


@ruling("CRD-7")
def test_the_size_of_a_hand_is_public_and_its_cards_are_not():
    t = imperium(holding("spy", "veto", secrets=["unveil_flagship"]))
    seen = t.hacan.view.players[0]
    assert (seen.action_cards, seen.secret_objectives, seen.known_cards) == (2, 1, ())
    assert (always_in_hand(t, 0, 0), always_in_hand(t, 1, 0)) == ({"spy", "veto"}, set())


def test_the_victim_of_spy_knows_where_the_card_is_until_it_is_played():
    t = imperium(
        holding("spy", "bunker", technologies=["fleet_logistics"]),
        holding("rise_of_a_messiah", faction="hacan"),
    )
    plays(t.sol, "spy", "player:1")
    assert [always_in_hand(t, seen_by, 0) for seen_by in (1, 2, None)] == [
        {"rise_of_a_messiah"},
        set(),
        set(),
    ]
    plays(t.sol, "rise_of_a_messiah")
    assert t.hacan.view.players[0].known_cards == ()


def test_a_card_known_to_be_in_a_hand_is_lost_track_of_when_a_third_player_spies_on_it():
    t = imperium(holding("spy"), holding("bunker", "parley", faction="hacan"), seat("letnev"), active=1)
    t.hacan.does("draft:2", "give:card:bunker", "offer")
    assert always_in_hand(t, 2, 1) == {"bunker"}
    t.hacan.does("pass")
    t.letnev.does("pass")
    plays(t.sol, "spy", "player:1")
    assert [it.known_cards for it in t.letnev.view.players] == [(), (), ()]


def test_a_redeal_keeps_a_card_that_is_being_played_and_a_prediction():
    t = council("mutiny", hacan={"hand": ["trade_rider"]}, sol={"hand": ["sabotage"]})
    plays(t.hacan, "trade_rider", "outcome:against")
    assert {it.playing for it in deals(t, 2)} == {t.state.playing}
    t.sol.does("pass")
    assert {(it.source, it.target) for state in deals(t, 2) for it in state.effects} == {
        ("trade_rider", "against")
    }


def test_a_redeal_forgets_a_card_whose_targets_are_still_being_named():
    t = council("mutiny", hacan={"hand": ["trade_rider"]})
    before = deals(t, 0)
    t.hacan.does("play:trade_rider")
    assert deals(t, 0) == before
    assert t.machine.determinize(0, 0).prompt_of(1).kind == "react"


@ruling("CRD-7")
def test_agendas_seen_with_politics_stay_in_place_for_that_seat_alone():
    seats = seat("sol", strategy=["politics"]), *(seat(it, pools=(3, 3, 0)) for it in ("hacan", "letnev"))
    cards = ["spy", "plague", "bunker", "parley", "disable"]
    t = imperium(
        *seats, agendas=["mutiny", "arms_reduction", "economic_equality"], custodians=False, action_deck=cards
    )
    t.sol.does("strategic:politics", "player:1", "top:mutiny", "top:arms_reduction")
    while t.state.phase == "action":
        t.apply(t.prompt.seat, "pass")
    keep_pools(t)
    assert (t.sol.view.you.agendas, t.hacan.view.you.agendas) == (((0, "mutiny"),), ())
    tops = [[{it.agenda_deck[at][0] for it in deals(t, seen_by)} for at in (0, 1)] for seen_by in (0, 1)]
    assert [[len(it) == 1 for it in known] for known in tops] == [[True, False], [False, False]]
    assert not any("mutiny" in it for it in t.sol.asides)
    decide(t, "against")
    assert t.state.council.agenda == "mutiny"


@pytest.mark.parametrize(
    ("hand", "deck", "asked"), [(["bunker"], None, True), ([], None, False), (["bunker"], [], False)]
)
def test_a_seat_is_skipped_only_if_everyone_knows_that_it_has_nothing_to_play(hand, deck, asked):
    """With an empty deck, every card that nobody holds lies face up."""
    t = attack(holding(*hand), "cruiser", seat("hacan", units={"32": "cruiser"}), action_deck=deck)
    assert bool(t.passed_for) == asked
