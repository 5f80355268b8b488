"""The later factions, promissory notes and the full set-up."""

from random import Random

import pytest

import starhall
from starhall.bots.registry import find_bot
from starhall.bots.ti4.setup import tile_worth
from starhall.games.ti4.components.box import CATALOGUE
from starhall.games.ti4.notes import deal_notes
from tests.bots.ti4 import choice, offers, plays
from tests.games.ti4.stories import attack
from tests.games.ti4.table import imperium, seat

TACTICAL = ("move", "land", "custodians", "pay", "produce", "react", "target")


def test_saar_takes_its_dock_along_and_produces_at_the_front():
    me = seat("saar", units={"11": "carrier, cruiser, space_dock", "ragh": "2 infantry"}, trade_goods=4)
    t = imperium(me)
    plays(t.saar, *TACTICAL)
    [system] = t.saar.player.tokens
    assert system != "11"
    assert "space_dock" in t.saar.at(system)
    assert t.events("produced")


def test_arborec_grows_infantry_where_it_lands():
    t = imperium(seat("arborec", units={"5": "carrier", "nestphar": "4 infantry"}))
    plays(t.arborec, *TACTICAL)
    assert len(t.arborec.player.planets) > 1
    assert t.events("produced")


def test_winnu_takes_mecatol_rex_with_no_influence_and_builds_there():
    t = imperium(seat("winnu", units={"22": "carrier, 2 infantry"}, exhausted=("winnu",)))
    plays(t.winnu, *TACTICAL)
    assert t.winnu.at("mecatol_rex") == {"infantry": 2, "pds": 1, "space_dock": 1}


def test_nekro_copies_the_best_technology_of_its_enemy():
    victim = seat("sol", units={"32": "destroyer"}, technologies=("dacxive_animators", "gravity_drive"))
    t = attack(seat("nekro"), "dreadnought", victim, 1, 1, 10, 1)
    t.nekro.does("stay")
    plays(t.nekro, "target")
    assert t.nekro.player.technologies == ("gravity_drive",)


@pytest.mark.parametrize(("ships", "answer"), [("3 dreadnought", "use:foresight"), ("destroyer", "pass")])
def test_naalu_slips_away_only_from_a_stronger_fleet(ships, answer):
    t = attack(seat("sol"), ships, seat("naalu", units={"32": "carrier, cruiser, 2 fighter"}))
    assert choice(t.naalu) == answer


def test_yin_trades_a_destroyer_for_a_loaded_carrier():
    t = attack(seat("yin"), "cruiser, destroyer", seat("sol", units={"32": "carrier, cruiser"}), *[1] * 6)
    t.yin.does("stay")
    assert plays(t.yin, "target") == ["use:devotion", "unit:destroyer:32:0", "unit:carrier:32:1"]


def test_yssaril_stalls_with_its_worst_card():
    me = seat("yssaril", hand=("sabotage", "direct_hit", "salvage", "parley", "flank_speed"))
    assert plays(imperium(me).yssaril, "discard") == ["use:stall_tactics", "discard:salvage"]


def with_notes(*seats, **table):
    t = imperium(*seats, **table)
    for number in range(len(t.seats)):
        deal_notes(t.state, number)
    return t


@pytest.mark.parametrize(("points", "answer"), [(3, "accept:0"), (9, "decline:0")])
def test_it_swaps_support_unless_that_would_crown_a_rival(points, answer):
    t = with_notes(seat("hacan", points=points), seat("sol", points=3))
    offers(t.hacan, t.sol, "give:note:support_for_the_throne:0", "ask:note:support_for_the_throne:1")
    assert choice(t.sol) == answer


def test_it_does_not_sell_its_support_for_eight_trade_goods():
    t = with_notes(seat("hacan", trade_goods=8), seat("sol"))
    offers(t.hacan, t.sol, *["give:trade_good"] * 8, "ask:note:support_for_the_throne:1")
    assert choice(t.sol) == "decline:0"


def test_it_sells_its_faction_note_to_a_bot_that_then_plays_it():
    t = with_notes(seat("jol_nar"), seat("hacan", trade_goods=4, strategy=("trade",)))
    while not t.state.offers:
        plays(t.jol_nar)
    assert plays(t.hacan) == ["accept:0"]
    assert t.jol_nar.player.trade_goods == 3

    t = with_notes(seat("jol_nar", strategy=("technology",)), seat("hacan"))
    offers(t.jol_nar, t.hacan, "give:note:research_agreement:0")
    plays(t.hacan)
    t.jol_nar.does("strategic:technology", "research:sarween_tools")
    assert choice(t.hacan) == "note:research_agreement:0"


def test_it_spares_a_rival_whose_support_it_holds():
    def first_move(*pieces):
        me = seat("sol", units={"1": "2 dreadnought, carrier, 4 infantry"}, tokens=("35", "43"))
        t = with_notes(me, seat("hacan", units={"32": "destroyer"}, planets=("xxehan",), trade_goods=1))
        offers(t.hacan, t.sol, *pieces)
        plays(t.sol)
        return choice(t.sol)

    assert first_move("give:trade_good") == "activate:32" != first_move("give:note:support_for_the_throne:1")


def test_it_chooses_a_faction_and_lays_its_better_tiles_near_home():
    game = starhall.new_game("ti4", 6, 1, map="build", factions=["choose"] * 6)
    bot, laid = find_bot("ti4", "normal")(Random(0)), {True: [], False: []}
    while (prompt := game.prompts()[0]).kind in ("faction", "lay_tile"):
        option = bot.choose(starhall.Turn.of(game, prompt.seat))
        if prompt.kind == "lay_tile":
            _, tile, position = option.split(":")
            home = game.view(None).homes[prompt.seat]
            (q, r), (s, t) = CATALOGUE.positions[int(position)], CATALOGUE.positions[home]
            laid[max(abs(q - s), abs(r - t), abs(q + r - s - t)) == 1].append(tile_worth(tile))
        game.apply(prompt.seat, option)
    near, far = (sum(laid[it]) / len(laid[it]) for it in (True, False))
    assert near > far + 2


def test_hacan_sells_a_card_from_a_full_hand():
    me = seat("hacan", hand=("bunker", "disable", "fire_team", "sabotage"))
    t = imperium(me, seat("sol", commodities=4, strategy=("trade",)))
    while not t.state.offers:
        plays(t.hacan)
    assert plays(t.sol) == ["accept:0"]
    assert (t.sol.hand, t.hacan.player.trade_goods) == (("bunker",), 2)
