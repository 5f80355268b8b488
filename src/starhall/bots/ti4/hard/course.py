"""Self-play for the trainer. Games are dear, so all are kept, and get new targets each round."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from starhall.bots.bench import next_prompt
from starhall.bots.learning import Course, Lessons, trace_back
from starhall.bots.network import MARGIN, Array, Network, chance_of, layers
from starhall.bots.ti4.hard.features import INPUTS, rows_of
from starhall.bots.ti4.hard.instinct import Instinct
from starhall.bots.ti4.hard.judge import final_outputs
from starhall.bots.ti4.hard.player import Planner
from starhall.bots.ti4.hard.search import Effort
from starhall.bots.ti4.position import HARD, NORMAL
from starhall.games.ti4 import RULES
from starhall.kernel.machine import Machine
from starhall.kernel.records import Seat

TRACE = 0.75
"""λ. A round has about eight positions."""
PASSES = 8
PLAYERS = (3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 6)
SEARCHING = 0.03
"""The share of seats that search with the network. The others play by rule of thumb, four times as fast."""
NOISE = 2.0
"""So that the network also sees where the second-best plans lead."""


def review(network: Network, kept: Lessons) -> Lessons:
    """TD(λ) by the newest network. A blank row ends each seat's game, and has its result."""
    blank: Array = ~np.asarray(kept.inputs.any(1))
    outputs = layers(network, kept.inputs.astype(np.float32))[2]
    targets = np.stack([chance_of(outputs), outputs[:, MARGIN]], 1)[~blank]
    trace_back(targets, blank.cumsum()[~blank], kept.targets[blank], TRACE)
    return Lessons(np.tile(kept.inputs[~blank], (PASSES, 1)), np.tile(targets, (PASSES, 1)))


def _lessons_of(positions: list[Array], finals: Array) -> Lessons:
    inputs = np.stack([*positions, np.zeros_like(positions[0])], 1).reshape(-1, INPUTS)
    return Lessons(inputs.astype(np.float16), np.repeat(finals, len(positions) + 1, 0).astype(np.float32))


def _player(network: Network, random: Random) -> Instinct:
    if random.random() < SEARCHING:
        return Planner(network, HARD, random, Effort(plans=4, trials=8))
    return Instinct(replace(random.choice((HARD, HARD, NORMAL)), noise=NOISE * random.random()), random)


def _play(network: Network, random: Random) -> Lessons:
    count = random.choice(PLAYERS)
    options = {"points": 14 if random.random() < 0.05 else 10, "first_game": random.random() < 0.1}
    machine, _ = Machine.start(RULES, count, random.getrandbits(62), options)
    machine.telling = False
    players, positions = [_player(network, random) for _ in range(count)], list[Array]()
    while prompt := next_prompt(machine, range(count)):
        player, seat = players[prompt.seat], prompt.seat
        recorded = prompt.kind in ("action", "strategy_card", "vote") and random.random() * count < 1
        if recorded and machine.state.secrets[seat].draft is None:
            positions.append(rows_of(machine.state))
        # Rules of thumb read no secret of a rival's, so only a search needs a redeal.
        redeal = partial(_redeal, machine, seat, random) if isinstance(player, Planner) else lambda: machine
        machine.apply(seat, player.answer(prompt, redeal, partial(machine.asides, seat)))
    return _lessons_of(positions, final_outputs(machine.state))


def _redeal(machine: Machine, seat: Seat, random: Random) -> Machine:
    return machine.determinize(seat, random.getrandbits(62))


def self_play(network: Network, seed: int, games: int) -> Lessons:
    random = Random(seed)
    return Lessons(*map(np.concatenate, zip(*(_play(network, random) for _ in range(games)), strict=True)))


COURSE = Course(
    INPUTS, (24, 12), 0, self_play, games_a_job=5, rounds_kept=200, rate=3e-3, decay=0.5, review=review
)
