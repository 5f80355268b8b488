import pytest

from starhall.games.ti4.state import Law
from starhall.kernel.records import events_for
from tests.games.ti4.table import covers, imperium, ruling, seat


def yssaril(*hand, **more):
    return seat("yssaril", hand=hand, **more)


@covers("stall_tactics")
def test_stall_tactics_spends_a_card_for_a_turn():
    t = imperium(yssaril("veto", "bunker"))
    t.yssaril.does("use:stall_tactics", "discard:veto")
    assert (t.yssaril.hand, t.yssaril.player.passed, t.prompt.seat) == (("bunker",), False, 1)
    assert "use:stall_tactics" not in imperium(yssaril()).yssaril.options


@covers("scheming")
@ruling("FAC-27")
def test_scheming_adds_one_card_to_a_draw_and_discards_any():
    t = imperium(yssaril("veto", strategy=["politics"]), action_deck=["bunker", "parley", "plague"])
    t.yssaril.does("strategic:politics", "player:1", "discard:veto")
    assert t.yssaril.hand == ("bunker", "parley", "plague")


@covers("crafty")
@ruling("FAC-27")
def test_crafty_overrides_executive_sanctions():
    cards = ["bunker", "parley", "plague", "spy", "summit", "upgrade", "uprising", "salvage"]
    t = imperium(yssaril(*cards), laws={"executive_sanctions": Law()})
    t.yssaril.does("activate:46")
    assert (len(t.yssaril.hand), t.prompt.seat) == (8, 1)


@covers("ysia_yssrila")
def test_only_the_flagship_slips_past_rival_ships():
    t = imperium(yssaril(units={"15": "flagship, cruiser"}), seat("sol", units={"35": "cruiser"}))
    assert [it.piece for it in t.yssaril.view.you.reach["22"]] == ["flagship"]


@covers("transparasteel_plating")
@pytest.mark.parametrize("passed", [True, False])
def test_those_who_have_passed_play_no_cards_on_yssarils_turn(passed):
    t = imperium(
        yssaril("war_effort", technologies=["transparasteel_plating"], units={"15": "carrier"}),
        seat("sol", hand=["sabotage"], passed=passed),
    )
    t.yssaril.does("play:war_effort", "system:15")
    assert ("play:sabotage" in t.sol.options) != passed


@covers("mageon_implants")
@ruling("FAC-27")
def test_mageon_implants_sees_a_hand_and_takes_a_card_without_a_draw():
    t = imperium(yssaril(technologies=["mageon_implants"]), seat("sol", hand=["veto", "bunker"]))
    t.yssaril.does("use:mageon_implants", "player:1", "card:veto")
    assert (t.yssaril.hand, t.yssaril.view.players[1].known_cards) == (("veto",), ("bunker",))
    assert t.game.determinize(0, 1).view(1).you.action_cards == ("bunker",)
    assert "veto" not in str(events_for(2, t.reports))
