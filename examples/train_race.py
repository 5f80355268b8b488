"""Teach an agent two-player Race through PettingZoo, in plain NumPy, then test it against random play.

    python examples/train_race.py [--games 2000] [--trials 1000] [--seed 0]

The policy is a softmax over the legal actions, linear in a few fields of the observation. It learns by
REINFORCE from its margin of points against a player who picks at random.
"""

import argparse
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from starhall.lab import pettingzoo_env

Array = NDArray[Any]

BATCH, RATE = 20, 0.03
SHARED = {"stage": 1, "phases.length": 3, "round": 15, "me.hand": 2}
OWN = {"tableau": 2, "tableau.order.length": 8, "goods.length": 2, "hand_size": 6, "military": 4}
"""The fields that the policy reads, each with what it is divided by. Those of `players` have a row a seat."""


class Agent:
    def __init__(self, env: Any, random: np.random.Generator) -> None:
        self.random = random
        fields, everything = env.encoding.fields, np.arange(env.encoding.size)

        def cells(name: str) -> Array:
            return np.reshape(everything[fields[name].slice], fields[name].shape)

        self.cells = {}
        for seat, agent in enumerate(env.possible_agents):
            parts = [*map(cells, SHARED), *(cells(f"players.{name}")[seat] for name in OWN)]
            self.cells[agent] = np.concatenate([part.ravel() for part in parts])
        self.scale = np.repeat([*SHARED.values(), *OWN.values()], [part.size for part in parts])
        self.weights = np.zeros((len(env.encoding.actions), len(self.scale) + 1))

    def act(self, agent: str, observation: dict[str, Array], gradient: Array | None) -> int:
        """Samples an action. In training, it adds to the gradient of its choices' log-probability."""
        features = np.append(observation["observation"][self.cells[agent]] / self.scale, 1)
        legal = np.flatnonzero(observation["action_mask"])
        logits = self.weights[legal] @ features
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        choice = self.random.choice(len(legal), p=chances)
        if gradient is not None:
            chances[choice] -= 1
            gradient[legal] -= np.outer(chances, features)
        return int(legal[choice])


def play(env: Any, learner: Agent, seat: int, gradient: Array | None = None) -> tuple[float, int]:
    """The learner's share of the win, and its margin."""
    env.reset()
    me, margin, share = env.possible_agents[seat], 0, 0.0
    for agent in env.agent_iter():
        observation, reward, over, _, info = env.last(observe=agent == me)
        if over:
            margin += info["score"] if agent == me else -info["score"]
            share += (reward + 1) / 2 if agent == me else 0
            env.step(None)
        elif agent == me:
            env.step(learner.act(agent, observation, gradient))
        else:
            legal = list(env.legal())
            env.step(legal[learner.random.integers(len(legal))])
    return share, margin


def train(env: Any, learner: Agent, games: int) -> None:
    """Adam, with the batch's mean margin as the baseline."""
    mean, square = np.zeros_like(learner.weights), np.zeros_like(learner.weights)
    for step in range(1, games // BATCH + 1):
        gradients = np.zeros((BATCH, *learner.weights.shape))
        shares, margins = np.array([play(env, learner, at % 2, gradients[at]) for at in range(BATCH)]).T
        gradient = np.einsum("g,gaf->af", (margins - margins.mean()) / (margins.std() + 1e-9), gradients)
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        learner.weights += RATE * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1)
        if step % 10 == 0:
            print(
                f"{step * BATCH} games: won {shares.mean():.0%} of the last {BATCH}, by {margins.mean():+.1f}"
            )


def wilson(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval."""
    z = NormalDist().inv_cdf(0.975)
    centre, spread = rate + z * z / games / 2, z * ((rate * (1 - rate) + z * z / games / 4) / games) ** 0.5
    return (centre - spread) / (1 + z * z / games), (centre + spread) / (1 + z * z / games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000, help="to train on")
    parser.add_argument("--trials", type=int, default=1000, help="new games to test on")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.trials < 1 or asked.games < 0 or asked.seed < 0:
        parser.error("--trials must be at least 1, and --games and --seed at least 0")

    env = pettingzoo_env("rftg", 2)
    env.reset(seed=asked.seed)
    learner = Agent(env, np.random.default_rng(asked.seed))
    train(env, learner, asked.games)
    rate, margin = np.mean([play(env, learner, at % 2) for at in range(asked.trials)], axis=0)
    low, high = wilson(rate, asked.trials)
    print(
        f"Won {rate:.1%} ({low:.1%} to {high:.1%}) of {asked.trials} games against random, by {margin:+.1f}"
    )


if __name__ == "__main__":
    main()
