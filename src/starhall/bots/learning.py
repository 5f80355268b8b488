"""Teaching a network from self-play: TD(λ) targets, and Adam."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from starhall.bots.network import GUESSES, MARGIN, WIN, Array, Network, chance_of, layers

TRACE = 0.75
"""λ: how much of a position's target comes from beyond the next position."""
BATCH = 512
MARGIN_WEIGHT, GUESS_WEIGHT = 0.5, 0.3


class Lessons(NamedTuple):
    """A row for each position that a seat chose or met, in the order of play."""

    inputs: Array
    targets: Array
    """As the outputs, but with chances for log-odds. Guesses that are all 0 teach nothing."""


class Course(NamedTuple):
    """What a game gives the trainer, as `COURSE` in its bots' module `hard.course`."""

    inputs: int
    hidden: tuple[int, int]
    guesses: int
    self_play: Callable[[Network, int, int], Lessons]
    """From a seed and a number of games. It must be a module's own function, as workers import it."""
    games_a_job: int
    jobs_a_round: int = 2
    """A round is played with one network, which then studies it."""
    rounds_kept: int = 1
    """Where games are dear, each round studies the earlier ones' lessons again."""
    rate: float = 1e-3
    """At the start. It falls to a twentieth of this."""
    decay: float = 0.0
    """Draws each weight toward 0, by this times the rate at each step."""
    review: Callable[[Network, Lessons], Lessons] | None = None
    """Makes what is studied from all that is kept, so that old games get targets from the newest network."""


def trace_back(targets: Array, owners: Array, finals: Array, trace: float = TRACE) -> None:
    """Turn estimates into TD(λ) targets, in place. The rows are in the order of play.

    `owners` has each row's seat, or other run of positions, and `finals` what each run came to, such as its
    win and lead. Any further columns of `targets` stay as they are.
    """
    later = finals.copy()
    for row in range(len(owners) - 1, -1, -1):
        for column in range(finals.shape[1]):
            estimate, target = targets[row, column], later[owners[row], column]
            targets[row, column] = target
            later[owners[row], column] = (1 - trace) * estimate + trace * target


class Learner:
    def __init__(self, network: Network, moments: list[Array] | None = None, steps: int = 0) -> None:
        self.network = network
        self.moments = moments or [np.zeros((2, *it.shape), np.float32) for it in network]
        self.steps = steps

    def study(self, lessons: Lessons, rate: float, decay: float, random: np.random.Generator) -> float:
        """One pass in a random order. Returns the mean squared error of the chance of winning."""
        order, errors = random.permutation(len(lessons.inputs)), []
        for rows in np.array_split(order, max(1, len(order) // BATCH)):
            gradients, error = self._gradients(lessons.inputs[rows].astype(np.float32), lessons.targets[rows])
            self._step(gradients, rate, decay)
            errors.append(error)
        return float(np.mean(errors))

    def _gradients(self, inputs: Array, targets: Array) -> tuple[list[Array], float]:
        first, second, outputs = layers(self.network, inputs)
        error = np.empty_like(outputs)
        error[:, WIN] = chance_of(outputs) - targets[:, WIN]
        error[:, MARGIN] = MARGIN_WEIGHT * np.clip(outputs[:, MARGIN] - targets[:, MARGIN], -1, 1)
        odds = np.exp(np.clip(outputs[:, GUESSES:], -30, 30))
        known = targets[:, GUESSES:].sum(1, keepdims=True)
        error[:, GUESSES:] = GUESS_WEIGHT * (known * odds / odds.sum(1, keepdims=True) - targets[:, GUESSES:])
        missed = float(np.mean(error[:, WIN] ** 2))
        error /= len(inputs)
        at_second = (error @ self.network.w3.T) * (second > 0)
        at_first = (at_second @ self.network.w2.T) * (first > 0)
        pairs = (inputs, at_first), (first, at_second), (second, error)
        return [it for below, above in pairs for it in (below.T @ above, above.sum(0))], missed

    def _step(self, gradients: list[Array], rate: float, decay: float) -> None:
        self.steps += 1
        size = np.float32(rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps))
        for at, gradient in enumerate(gradients):
            weights, (mean, square) = self.network[at], self.moments[at]
            if decay and weights.ndim > 1:
                weights *= 1 - rate * decay
            mean += 0.1 * (gradient - mean)
            # The floor keeps unused weights' moments out of the denormal range, where arithmetic is slow.
            square += 0.001 * (gradient * gradient + 1e-16 - square)
            mean[np.abs(mean) < 1e-20] = 0
            weights -= size * mean / (np.sqrt(square) + 1e-7)
