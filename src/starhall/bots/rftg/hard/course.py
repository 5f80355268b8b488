"""Race's self-play for the trainer: compiled where Numba is installed, which makes it 100 times as fast."""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from inspect import isfunction
from typing import Any

import numpy as np

from starhall.bots import learning
from starhall.bots.learning import Course, Lessons
from starhall.bots.network import GUESSES, Array, Network
from starhall.bots.rftg.hard import choices, features, model, selfplay
from starhall.bots.rftg.hard import columns as c

SETTINGS = ((2, 1),) * 15 + ((3, 1),) * 3 + ((4, 1), (2, 2))
"""Players, and action cards a round. Games go round these."""


def self_play(network: Network, seed: int, games: int) -> Lessons:
    random, parts = np.random.default_rng(seed), []
    play = _compiled() if games > 1 and find_spec("numba") else selfplay.play
    diary = selfplay.Diary(
        np.zeros((selfplay.MOST_POSITIONS, features.INPUTS), np.float32),
        np.zeros((selfplay.MOST_POSITIONS, GUESSES + c.ACTION_CARDS), np.float32),
        np.zeros(selfplay.MOST_POSITIONS + 1, np.int64),
    )
    for number in range(games):
        seats, picks = SETTINGS[(seed + number) % len(SETTINGS)]
        judge = choices.new_judge(c.card_table(1), network, picks)
        count = play(judge, choices.action_hands(picks), seats, diary, random)
        parts.append((diary.inputs[:count].copy(), diary.targets[:count].copy()))
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def _think_of_changes(network: Network, inputs: Array, outputs: Array, memory: Array) -> None:
    """`choices.think`, by adding only the inputs that differ from the seat's last position."""
    last, sums, second = memory[: len(inputs)], memory[len(inputs) :], network.b2.copy()
    for at in range(len(inputs)):
        if inputs[at] != last[at]:
            change, weights = inputs[at] - last[at], network.w1[at]
            last[at] = inputs[at]
            for unit in range(len(sums)):
                sums[unit] += change * weights[unit]
    for at in range(len(sums)):
        level = sums[at] + network.b1[at]
        if level > 0:
            weights = network.w2[at]
            for unit in range(len(second)):
                second[unit] += level * weights[unit]
    for unit in range(len(outputs)):
        outputs[unit] = network.b3[unit]
        for at in range(len(second)):
            outputs[unit] += max(second[at], 0) * network.w3[at, unit]


@cache
def _compiled() -> Callable[..., int]:
    import numba
    from numba.extending import overload, register_jitable

    jitable: Any = register_jitable(fastmath=True)
    for module in (model, features, choices, selfplay):
        for function in vars(module).values():
            if (
                isfunction(function)
                and function.__module__ == module.__name__
                and function is not choices.think
            ):
                jitable(function)
    jitable(learning.trace_back)
    replace: Any = overload(choices.think, jit_options={"fastmath": True}, strict=False)
    replace(lambda network, inputs, outputs, memory: _think_of_changes)
    njit: Any = numba.njit
    compiled: Callable[..., int] = njit(selfplay.play)
    return compiled


COURSE = Course(features.INPUTS, (160, 32), c.ACTION_CARDS, self_play, games_a_job=20)
