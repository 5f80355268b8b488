"""The public Python interface."""

import copy
import pickle
import subprocess
import sys
from random import Random

import pytest

import starhall
from starhall import IllegalMove, SetupError
from starhall.kernel.machine import Machine


def finish(game, seed=0):
    random = Random(seed)
    while not game.over:
        prompt = game.prompts()[0]
        game.apply(prompt.seat, random.choice(prompt.options))
    return game


def test_importing_loads_neither_the_server_nor_numpy():
    code = "import sys, starhall; starhall.new_game('rftg', 2); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "litestar", "sqlalchemy", "starhall.server", "rich", "fluent"} & set(loaded.split())


def test_a_seed_repeats_a_game_in_another_process():
    code = "from tests.test_interface import *; print(finish(starhall.new_game('rftg', 3, 7)).save().hex())"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == finish(starhall.new_game("rftg", 3, 7)).save().hex()
    assert starhall.new_game("rftg", 3).save() != starhall.new_game("rftg", 3).save()


@pytest.mark.parametrize(
    ("game", "players", "settings", "cause"),
    [
        ("chess", 2, {}, "no game 'chess'. The games are: .*rftg"),
        (None, 2, {}, "no game None"),
        ("rftg", 5, {}, "for 2 to 4 players, not 5"),
        ("rftg", "3", {}, "not '3'"),
        ("rftg", 3.0, {}, "not 3.0"),
        ("rftg", 3, {"seed": "x"}, "seed must be a whole number"),
        ("rftg", 3, {"advanced": True}, "advanced game is for 2 players"),
        ("rftg", 2, {"advanced": 1}, "true or false"),
        ("rftg", 2, {"edition": 3}, "one of 1, 2, not 3"),
        ("rftg", 2, {"edition": True}, "one of 1, 2, not True"),
        ("rftg", 2, {"max_rounds": 0}, "whole number from 1"),
        ("rftg", 9, {"colour": 1, "edition": 0}, "(?s)not 9.*no option 'colour'.*not 0"),
    ],
)
def test_bad_settings_are_refused_with_every_cause(game, players, settings, cause):
    with pytest.raises(SetupError, match=cause):
        starhall.new_game(game, players, **settings)


@pytest.mark.parametrize(
    ("seat", "option", "cause"),
    [
        (2, "pass", "no seat 2"),
        (-1, "pass", "no seat -1"),
        (None, "pass", "no seat None"),
        (True, "pass", "no seat True"),
        (0, "pass", "'pass' does not answer"),
        (0, None, "None does not answer"),
        (0, ["pass"], "does not answer"),
    ],
)
def test_an_illegal_move_gives_the_reason_and_changes_nothing(seat, option, cause):
    game = starhall.new_game("rftg", 2, seed=1)
    before = game.save()
    with pytest.raises(IllegalMove, match=cause) as refusal:
        game.apply(seat, option)
    assert game.save() == before
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_finished_game_has_a_result_and_takes_no_move():
    game = starhall.new_game("rftg", 2, seed=1)
    assert (game.result, game.round, game.asides(0)) == (None, 1, ())
    finish(game)
    assert game.prompts() == []
    assert game.result.scores == [it["total"] for it in game.result.breakdown]
    assert game.determinize(0, 1).result == starhall.load(game.save()).result == game.result
    with pytest.raises(IllegalMove, match="game is over"):
        game.apply(0, "pass")


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_seat_that_is_not_there_has_no_view(seat):
    game = starhall.new_game("rftg", 2)
    for look in (game.view, game.asides, lambda it: game.determinize(it, 0)):
        with pytest.raises(starhall.StarhallError, match="no seat"):
            look(seat)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_the_standard_ways_of_copying_give_independent_games(duplicate):
    game = starhall.new_game("rftg", 2, seed=1)
    before = game.save()
    twin = finish(duplicate(game))
    assert game.save() == before
    assert finish(game).save() == twin.save()


def test_changing_a_prompt_changes_no_game():
    game = starhall.new_game("rftg", 2, seed=1)
    game.clone().prompts()[0].context["left"] = starhall.Turn.of(game, 0).prompt.context["left"] = 99
    assert game.prompts()[0].context["left"] == 2


def test_a_program_can_raise_the_errors_with_its_own_words():
    assert str(IllegalMove("Not { now }.")) == "Not { now }."


def test_a_turn_gives_samples_and_holds_no_game():
    game = starhall.new_game("rftg", 2, seed=1, first_game=True)
    game.apply(1, "action:settle")
    with pytest.raises(IllegalMove, match="Seat 1 has no decision"):
        starhall.Turn.of(game, 1)
    turn = starhall.Turn.of(game, 0, seed=1)
    first, second = turn.sample(), turn.sample()
    assert first.view(0) == second.view(0) == turn.view
    assert first.save() != second.save()
    assert finish(first).over
    unread = starhall.Turn.of(game, 0)
    finish(game)
    assert unread.view == turn.view
    assert not any(isinstance(value, Machine | starhall.Game) for value in vars(turn).values())
