"""The PettingZoo environment."""

import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import starhall
from starhall import IllegalMove, SetupError, StarhallError
from starhall.bots.bench import MOST_ASIDES
from starhall.kernel.registry import game_ids
from starhall.lab import pettingzoo_env
from starhall.lab.episode import Episode
from tests.games.ti4.table import imperium, seat

SHORT = {"rftg": 3, "new_frontiers": 3, "transgalactica": 1, "ti4": 1}
"""Rounds."""

short_and_whole = pytest.mark.parametrize(
    ("game", "options"),
    [
        *(pytest.param(it, {"max_rounds": SHORT[it]}, id=it) for it in game_ids()),
        *(pytest.param(it, {}, id=f"{it}-whole", marks=pytest.mark.long) for it in game_ids()),
    ],
)


def take(env, *options):
    for option in options:
        env.step(env.encoding.actions.index(option))


def at(table):
    """An environment in a prepared position."""
    env = pettingzoo_env("ti4", 3)
    env._episode = Episode(table.machine)
    env._hand_on()
    return env


@short_and_whole
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")  # Once the game is over.
def test_pettingzoos_own_tests_pass(game, options):
    env = pettingzoo_env(game, 3, **options)
    for number, agent in enumerate(env.agents):
        env.action_space(agent).seed(number)
    api_test(env)
    seed_test(lambda: pettingzoo_env(game, 3, **options))


@short_and_whole
def test_random_agents_finish_and_are_asked_only_when_they_have_a_choice(game, options):
    env, random = pettingzoo_env(game, 4, **options), Random(1)
    env.reset(seed=1)
    while legal := env.legal():
        assert len(legal) > 1
        assert not any(env.rewards.values())
        env.step(random.choice(list(legal)))
    result = env.game.result
    ends = [(env.last(observe=False)[1:], env.step(None))[0] for _ in env.agent_iter()]
    won = 4 / len(result.winners) - 1
    assert ends == [
        (pytest.approx((won if number in result.winners else -1) / 3), True, False, {"score": score})
        for number, score in enumerate(result.scores)
    ]
    with pytest.raises(IllegalMove, match="game is over"):
        env.step(0)


def test_an_agent_observes_its_view_and_prompt_and_only_the_one_asked_has_a_mask():
    env = pettingzoo_env("rftg", 2)
    env.reset(seed=5)
    game = starhall.new_game("rftg", 2, seed=5)
    assert env.game.save() == game.save()
    for number, prompt in enumerate(game.prompts()):
        seen = env.observe(f"player_{number}")
        assert env.encoding.decode(seen["observation"]) == (game.view(number), prompt.kind, prompt.context)
        masked = {env.encoding.actions[it] for it in np.flatnonzero(seen["action_mask"])}
        assert masked == (set(prompt.options) if number == 0 else set())


def test_a_seed_fixes_the_later_games_too():
    def saves(env, seed):
        env.reset(seed=seed)
        return [(env.game.save(), env.reset())[0] for _ in range(3)]

    first = saves(pettingzoo_env("rftg", 2), 3)
    assert first == saves(pettingzoo_env("rftg", 2), np.int64(3))
    assert len(set(first)) == 3


def test_a_rivals_forced_pass_is_not_made_early():
    """Seat 0 would see that seat 1 was ready, and so that it had nothing to place."""
    env, random, forced = pettingzoo_env("rftg", 2), Random(1), 0
    env.reset(seed=1)
    while legal := env.legal():
        game = env.game
        if env.agent_selection == "player_0" and game.prompts()[0].kind in ("develop", "settle"):
            rival = game.view(0).players[1]
            assert not (rival.ready and rival.hand_size)
            forced += game.prompts()[-1].options == ("pass",)
        env.step(random.choice(list(legal)))
    assert forced


def test_two_agents_trade():
    env = at(imperium(seat("hacan", commodities=2), seat("sol", trade_goods=1)))
    take(env, "draft:1", "give:commodity", "give:commodity", "ask:trade_good", "offer")
    assert env.agent_selection == "player_1"
    assert env.encoding.decode(env.last()[0]["observation"])[1] == "offer"
    assert {"accept:0", "decline:0", "draft:0"} <= set(env.legal().values())
    take(env, "accept:0")
    assert env.agent_selection == "player_0"
    assert [it.trade_goods for it in env.game.view(None).players] == [1, 2, 0]


def test_an_agent_that_only_makes_asides_has_to_answer_in_the_end():
    env = at(imperium(seat("hacan"), seat("sol")))
    take(env, *["draft:1"] * MOST_ASIDES)
    assert set(env.legal().values()) == set(env.game.prompts()[0].options)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (0, r"Seat 0 cannot take action 0 \(action:consume_trade\). It can: \d+ \(discard:"),
        *((it, "An action is a whole number from 0 to") for it in (-1, 10**6, None, "pass", 1.0, True, [1])),
    ],
)
def test_an_illegal_action_gives_the_reason_and_changes_nothing(action, cause):
    env = pettingzoo_env("rftg", 2)
    before = env.game.save()
    with pytest.raises(IllegalMove, match=cause):
        env.step(action)
    assert env.game.save() == before


def test_bad_settings_name_their_cause():
    with pytest.raises(SetupError, match=r"(?s)not 9.*no option 'colour'"):
        pettingzoo_env("rftg", 9, colour=1)
    with pytest.raises(SetupError, match="render_mode must be"):
        pettingzoo_env("rftg", 2, render_mode="rgb_array")
    with pytest.raises(SetupError, match="seed must be a whole number"):
        pettingzoo_env("rftg", 2).reset(seed="x")
    with pytest.raises(StarhallError, match="no agent 'player_2'"):
        pettingzoo_env("rftg", 2).observe("player_2")


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_is_independent(duplicate):
    env = pettingzoo_env("rftg", 2, first_game=True)
    before, twin = env.game.save(), duplicate(env)
    take(twin, "action:settle")
    assert (env.game.save(), env.agent_selection, twin.agent_selection) == (before, "player_0", "player_1")


@pytest.mark.parametrize("game", game_ids())
def test_it_renders_the_table(game):
    assert "player_2" in pettingzoo_env(game, 3, render_mode="ansi").render()


def test_without_the_extra_the_package_imports_and_an_adapter_names_it():
    code = """
import sys
sys.modules.update(dict.fromkeys("pettingzoo gymnasium pyspiel open_spiel dask distributed".split()))
import starhall.lab as lab
assert lab.encoding_of("rftg").actions
for adapter in lab.pettingzoo_env, lab.openspiel_game:
    try:
        adapter("rftg", 2)
    except ImportError as error:
        print(error)
"""
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.count("its `lab` extra") == 2


@pytest.mark.parametrize(
    ("games", "trials", "floor"), [(20, 2, 0), pytest.param(400, 100, 50, marks=pytest.mark.long)]
)
def test_the_example_trains_an_agent(games, trials, floor):
    script = Path(__file__).parents[2] / "examples" / "train_race.py"
    command = [sys.executable, script, f"--games={games}", f"--trials={trials}"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert float(re.search(rf"\(([\d.]+)% to .* of {trials} games against random", printed)[1]) >= floor
