"""The `hard` bot: its play, its advice and its training."""

import re
from importlib.resources import files
from random import Random

import numpy as np
import pytest

import starhall
from starhall.bots.advice import Adviser
from starhall.bots.bench import Bench, next_prompt
from starhall.bots.learning import Learner, Lessons
from starhall.bots.network import new_network
from starhall.bots.registry import find_bot
from starhall.bots.ti4.hard.course import COURSE, TRACE, review
from starhall.bots.ti4.hard.measures import measures
from starhall.kernel.turn import Turn
from tests.bots.ti4 import choice, offers, plays
from tests.games.ti4.table import imperium, seat

TACTICAL = ("move", "land", "custodians", "pay", "produce")


def bot(level="hard"):
    return find_bot("ti4", level)(Random(0))


def turn_of(sitter):
    return Turn.of(sitter.table.game, sitter.seat, seed=0)


@pytest.mark.parametrize(
    ("players", "options"),
    [(3, {"map": "build"}), (4, {"first_game": True}), (5, {"points": 14}), (6, {"errata": False})],
)
def test_it_plays_a_round_and_expands(players, options):
    machine = starhall.new_game("ti4", players=players, seed=1, max_rounds=1, **options)._machine
    bench = Bench({it: bot("easy" if it else "hard") for it in range(players)}, lambda seat: 0)
    while prompt := next_prompt(machine, range(players)):
        machine.apply(prompt.seat, bench.choose(machine, prompt))
    assert machine.result.endings == ["round_limit"]
    assert len(machine.state.players[0].planets) > 2


def test_neither_choice_nor_advice_depends_on_what_is_hidden():
    game, player, checked = starhall.new_game("ti4", players=3, seed=2, max_rounds=3), bot("normal"), set()
    wanted = {"strategy_card", "action", "move", "follow", "research", "vote", "offer", "score"}
    while checked != wanted and (prompt := next_prompt(game._machine, range(3))):
        me, late = prompt.seat, game._machine.state.round > 1
        if late and prompt.kind in wanted - checked and len(prompt.options) > 1:
            checked.add(prompt.kind)
            twin = game.determinize(me, 7)
            assert twin._machine.state.secrets != game._machine.state.secrets
            for asking in ("choose", "appraise", "chance"):
                real, redealt = (getattr(bot(), asking)(Turn.of(it, me, seed=3)) for it in (game, twin))
                assert real == redealt, (prompt.kind, asking)
        game._machine.apply(me, player.choose(Turn.of(game, me, seed=0)))
    assert checked == wanted


def test_made_anew_for_each_piece_it_lifts_the_custodians_token():
    t = imperium(seat("sol", units={"22": "carrier, 2 infantry"}, planets=("xxehan",), trade_goods=3))
    plays(t.sol, *TACTICAL, level="hard")
    assert t.sol.points == 1
    assert "mecatol_rex" in t.sol.player.planets


def test_it_plays_imperial_for_the_last_point():
    me = seat(
        "sol", units={"mecatol_rex": "infantry", "1": "carrier, 2 infantry"}, strategy=("imperial",), points=9
    )
    t = imperium(me, custodians=False)
    first = bot().appraise(turn_of(t.sol))[0]
    assert choice(t.sol, "hard") == first.options[0] == "strategic:imperial"
    assert first.chance == pytest.approx(1, abs=0.02)
    assert first.changes["points"] == 1


def test_it_takes_imperial_when_mecatol_rex_is_within_reach():
    me = seat("sol", units={"22": "dreadnought, carrier, 4 infantry"}, points=8, trade_goods=6)
    assert choice(imperium(me, phase="strategy").sol, "hard") == "pick:imperial"


def test_it_takes_the_home_of_a_rival_who_is_about_to_win():
    me = seat("sol", units={"50": "dreadnought, carrier, 4 infantry"}, points=7, pools=(1, 3, 0))
    leader = seat("letnev", units={"arc_prime": "infantry"}, points=9, trade_goods=5, passed=True)
    t = imperium(me, leader, objectives=["negotiate_trade_routes"])
    assert choice(t.sol, "hard") == "activate:10"


def test_it_makes_no_swap_that_lets_a_rival_win():
    rival = seat("hacan", points=8, trade_goods=8, commodities=4)
    t = imperium(rival, seat("sol", commodities=2, points=7), objectives=["centralize_galactic_trade"])
    offers(t.hacan, t.sol, *["give:commodity"] * 4, *["ask:commodity"] * 2)
    assert (choice(t.sol, "normal"), choice(t.sol, "hard")) == ("accept:0", "decline:0")


def test_it_accepts_a_fair_swap():
    t = imperium(seat("hacan", commodities=3), seat("sol", commodities=3))
    offers(t.hacan, t.sol, *["give:commodity", "ask:commodity"] * 3)
    assert choice(t.sol, "hard") == "accept:0"


def test_it_offers_its_support_to_the_weaker_rival():
    me = seat("sol", units={"22": "cruiser"}, points=3, pools=(0, 3, 0))
    t = imperium(
        me, seat("hacan", units={"23": "cruiser"}, points=5), seat("xxcha", units={"18": "cruiser"}, points=3)
    )
    t.state.round = 2
    for _ in ("draft", "give", "ask", "offer"):
        t.sol.does(choice(t.sol, "hard"))
    [offer] = t.state.offers
    assert (offer.gives.note, offer.asks.note) == ("support_for_the_throne:0", "support_for_the_throne:2")


def test_it_refuses_to_give_its_support_away_and_can_say_what_that_would_cost():
    t = imperium(seat("hacan", trade_goods=1, points=6), seat("sol", points=6))
    offers(t.hacan, t.sol, "give:trade_good", "ask:note:support_for_the_throne:1")
    refusal, gift = bot().appraise(turn_of(t.sol))
    assert choice(t.sol, "hard") == refusal.options[0] == "decline:0"
    assert gift.chance < refusal.chance


def test_its_advice_covers_every_action_and_says_what_changes():
    t = imperium(seat("sol", units={"1": "carrier", "jord": "2 infantry"}, strategy=("trade",)))
    adviser = bot()
    assert isinstance(adviser, Adviser)
    found = adviser.appraise(turn_of(t.sol))
    assert {it.options[0] for it in found} == set(t.sol.prompt.options)
    assert [it.chance for it in found] == sorted((it.chance for it in found), reverse=True)
    expansion = next(it for it in found if it.options[0] == "activate:32")
    assert (expansion.changes["planets"], expansion.changes["tokens"]) == (2, -1)
    t.sol.does(*expansion.options)
    assert {"xxehan", "dal_bootha"} <= set(t.sol.player.planets)


def test_the_leader_has_the_best_chance():
    def chance(points):
        return bot().chance(turn_of(imperium(seat("sol", points=points), seat("hacan", points=5)).sol))

    assert 0 <= chance(2) < chance(5) < chance(8) <= 1


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_measure_has_its_words(language):
    text = files("starhall.games.ti4").joinpath(f"locales/{language}/coach.ftl").read_text("utf-8")
    assert set(re.findall(r"^ti4-coach-(\S+) =", text, re.M)) == set(measures(imperium(seat("sol")).state, 0))


def test_the_network_learns_from_a_game():
    learner = Learner(new_network(COURSE.inputs, COURSE.hidden, COURSE.guesses, 0))
    kept, random = COURSE.self_play(learner.network, 2, 1), np.random.default_rng(0)
    errors = [learner.study(review(learner.network, kept), 0.01, COURSE.decay, random) for _ in range(15)]
    assert errors[-1] < errors[0] / 2


def test_targets_run_back_from_each_result_and_no_further():
    blank = new_network(1, (1, 1), 0, 0)._replace(w3=np.zeros((1, 2), np.float32))
    kept = Lessons(np.array([[1], [1], [0], [1], [0]]), np.array([[1, 2]] * 3 + [[0, -2]] * 2, np.float32))
    expected = [[0.5 + 0.5 * TRACE, 2 * TRACE], [1, 2], [0, -2]]
    assert review(blank, kept).targets[:3] == pytest.approx(np.array(expected))
