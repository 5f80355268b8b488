"""The OpenSpiel game."""

import json
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import starhall
from starhall import IllegalMove, SetupError, StarhallError
from starhall.kernel.registry import find_rules, game_ids
from starhall.lab import openspiel_game
from tests.lab.test_pettingzoo import SHORT, short_and_whole


def step(state, random):
    state.apply_action(random.choice(state.legal_actions()))


def dealt(game, random):
    state = game.new_initial_state()
    while state.is_chance_node():
        step(state, random)
    return state


@short_and_whole
def test_openspiels_own_test_passes(game, options):
    pyspiel.random_sim_test(openspiel_game(game, 3, **options), num_sims=1, serialize=True, verbose=False)


def ismcts_against_random(games, simulations, **options):
    game, returns = openspiel_game("rftg", 2, **options), []
    for number in range(games):
        random, numbers = Random(number), np.random.RandomState(number)
        bot = ismcts.ISMCTSBot(
            game, mcts.RandomRolloutEvaluator(1, numbers), 1, simulations, random_state=numbers
        )
        bot.set_resampler(
            lambda state, player, random=random: state.resample_from_infostate(player, random.random)
        )
        state = dealt(game, random)
        while not state.is_terminal():
            if state.current_player() == number % 2:
                state.apply_action(bot.step(state))
            else:
                step(state, random)
        returns.append(state.returns()[number % 2])
    return returns


def test_ismcts_plays_race_with_its_own_resampler():
    game = openspiel_game("rftg", 3, max_rounds=2)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1, 12)
    state = dealt(game, Random(1))
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert [it >= 0 for it in state.returns()] == [it in state.game.result.winners for it in range(3)]


@pytest.mark.long
def test_ismcts_beats_a_random_player():
    returns = ismcts_against_random(10, 30, max_rounds=8)
    assert sum(returns) >= 4


@pytest.mark.parametrize("game", game_ids())
def test_a_resampled_state_is_the_same_to_its_seat_and_holds_no_other_secret(game):
    options = {"goals": True, "max_rounds": 8} if game == "new_frontiers" else {"max_rounds": SHORT[game]}
    random, changed = Random(2), 0
    state = dealt(openspiel_game(game, 3, **options), random)
    while not state.is_terminal():
        if random.random() < 0.15:
            player, draw = random.randrange(3), random.random()
            sample = state.resample_from_infostate(player, lambda draw=draw: draw)
            assert sample.information_state_string(player) == state.information_state_string(player)
            if player == state.current_player():
                assert sample.legal_actions(player) == state.legal_actions()
            other = state.resample_from_infostate(player, random.random)
            again = other.resample_from_infostate(player, lambda draw=draw: draw)
            assert again.serialize() == sample.serialize()
            rival = (player + 1) % 3
            changed += sample.observation_string(rival) != state.observation_string(rival)
        step(state, random)
    assert changed


def test_the_information_state_remembers_ones_own_moves_and_not_a_rivals_secret_ones():
    game = openspiel_game("rftg", 2)
    start = dealt(game, Random(1))
    first, second, third = start.legal_actions()[:3]
    one, turned = start.child(first).child(second), start.child(second).child(first)
    assert one.observation_string(0) == turned.observation_string(0)
    assert one.information_state_string(0) != turned.information_state_string(0)
    assert one.information_state_string(1) == start.child(first).child(third).information_state_string(1)


def test_the_observation_is_the_encodings():
    game = openspiel_game("rftg", 2)
    state, observer = dealt(game, Random(1)), make_observation(game)
    array = game.encoding.observe(state.game.view(1), state.game.prompts()[1])
    observer.set_from(state, 1)
    assert state.observation_tensor(1) == array.tolist() == observer.tensor.tolist()
    assert observer.dict["me.hand"].sum() == len(
        json.loads(state.observation_string(1))["view"]["me"]["hand"]
    )
    assert {state.action_to_string(it) for it in state.legal_actions()} == set(
        state.game.prompts()[0].options
    )
    with pytest.raises(StarhallError, match="one seat's whole view"):
        make_observation(game, pyspiel.IIGObservationType(public_info=False, perfect_recall=False))


def test_a_history_replays():
    game, random = openspiel_game("rftg", 2, max_rounds=3), Random(1)
    state, replay = game.new_initial_state(), game.new_initial_state()
    while not state.is_terminal():
        step(state, random)
    for action in state.history():
        replay.apply_action(action)
    assert str(replay) == str(state)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("rftg", {"edition": 2, "first_game": True}),
        ("transgalactica", {"captains": 3}),
        ("ti4", {"factions": ["sol", "random", "nekro"], "map": "build", "points": 14, "errata": False}),
        ("new_frontiers", {"pack": find_rules("new_frontiers").options_type.pack_format().export()}),
    ],
)
def test_the_games_name_holds_its_options(game, options):
    loaded = pyspiel.load_game(str(openspiel_game(game, 3, **options)))
    saved = json.loads(str(dealt(loaded, Random(1))))["state"]
    assert saved["options"] == json.loads(starhall.new_game(game, 3, **options).save())["state"]["options"]
    assert len(saved["players"]) == 3


def test_a_game_and_its_state_reach_another_process():
    game = openspiel_game("rftg", 3, edition=2)
    state = dealt(game, Random(1))
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer)[1].information_state_string(1))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps((game, state)), capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == state.information_state_string(1)


def test_bad_input_names_its_cause():
    with pytest.raises(SetupError, match="advanced game is for 2"):
        openspiel_game("rftg", 3, advanced=True)
    state = openspiel_game("rftg", 2).new_initial_state()
    with pytest.raises(IllegalMove, match="from 0 to 255"):
        state.apply_action(256)
    state = dealt(state.get_game(), Random(1))
    before = state.serialize()
    with pytest.raises(IllegalMove, match="Seat 0 cannot take action 0"):
        state.apply_action(0)
    assert state.serialize() == before
