"""Race's self-play for the trainer. Where Numba is installed it is compiled, and some 50 times as fast."""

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
    network = network._replace(w2=np.asfortranarray(network.w2))  # As `_think_of_changes` reads it.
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
    w1, b1, w2, b2, w3, b3 = network
    sums = memory[len(inputs) :]
    for at in range(len(inputs)):
        change = inputs[at] - memory[at]
        if change:
            memory[at] = inputs[at]
            for unit in range(len(sums)):
                sums[unit] += change * w1[at, unit]
    first = np.maximum(sums + b1, np.float32(0))
    for unit in range(len(outputs)):
        outputs[unit] = b3[unit]
    for at in range(len(b2)):
        level = b2[at]
        for unit in range(len(first)):
            level += first[unit] * w2[unit, at]
        for unit in range(len(outputs) if level > 0 else 0):
            outputs[unit] += level * w3[at, unit]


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


COURSE = Course(
    features.INPUTS,
    (192, 32),
    c.ACTION_CARDS,
    self_play,
    games_a_job=20,
    rounds_kept=2,
    rate=6e-4,
    decay=0.01,
)
