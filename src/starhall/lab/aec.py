"""The PettingZoo environment."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from rich.console import Console

from starhall.kernel.errors import SetupError, StarhallError, quoted
from starhall.kernel.game import Game
from starhall.kernel.language import phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import find_tool
from starhall.lab.encoding import Encoding
from starhall.lab.episode import Episode

RENDER_MODES = ("ansi", "human")
LARGEST = 2**24
"""Up to here a float32 holds every whole number."""


class StarhallEnv(AECEnv[str, dict[str, Any], int | None]):  # type: ignore[misc]
    def __init__(self, game: str, players: int, render_mode: str | None, options: Mapping[str, Any]) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError(f"render_mode must be None, 'ansi' or 'human', not {quoted(render_mode)}.")
        self.render_mode = render_mode
        self._id, self._players, self._options = game, players, dict(options)
        self._seeds = Random()
        self.reset()
        self.metadata = {
            "name": f"starhall_{game}_v{self.encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        # A space holds its own random stream, so each agent has its own.
        self.observation_spaces = {agent: _observations(self.encoding) for agent in self.possible_agents}
        self.action_spaces = {it: spaces.Discrete(len(self.encoding.actions)) for it in self.possible_agents}

    @property
    def encoding(self) -> Encoding:
        return self._episode.encoding

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, secrets included."""
        machine = self._episode.machine.clone()
        machine.telling = True
        return Game(machine)

    def legal(self) -> dict[int, str]:
        """What the agent being asked can do: each action, with its option."""
        return dict(sorted(self._episode.legal.items()))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as `new_game` does, and fixes the later games too. `options` are ignored."""
        dealt = self._seeds.getrandbits(128) if seed is None else seed
        machine, _ = Machine.start(find_rules(self._id), self._players, dealt, self._options)
        if seed is not None:
            self._seeds = Random(hex(seed))
        machine.telling = False
        self._episode = Episode(machine)
        self._episode.make_forced_moves()
        self.possible_agents = [f"player_{seat}" for seat in self._episode.seats]
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise StarhallError(
                f"There is no agent {quoted(agent)}: they are {', '.join(self.possible_agents)}."
            )
        mask = np.zeros(len(self.encoding.actions), np.int8)
        if agent == self.agent_selection:
            mask[list(self._episode.legal)] = 1
        return {"observation": self._episode.observe(self.possible_agents.index(agent)), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises `IllegalMove` for an action outside the mask, and then nothing has changed."""
        if self.terminations.get(self.agent_selection):
            self._was_dead_step(action)
            return
        self._episode.play(self._episode.option(action))
        self._hand_on()
        if self.render_mode == "human":
            self.render()

    def _hand_on(self) -> None:
        if (prompt := self._episode.prompt) is not None:
            self.agent_selection = self.agents[prompt.seat]
            return
        result = self._episode.machine.result
        assert result is not None
        self.rewards = dict(zip(self.agents, self._episode.returns(), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {
            agent: {"score": score} for agent, score in zip(self.agents, result.scores, strict=True)
        }
        self.agent_selection = self.agents[0]

    def render(self) -> str | None:
        """The table as a spectator sees it in a terminal."""
        if self.render_mode is None:
            raise StarhallError("To render, make the environment with render_mode='ansi' or 'human'.")
        machine, console = self._episode.machine, Console()
        narrator = find_tool(machine.rules, "narrator")
        assert narrator is not None
        table = narrator(phrasebook("en"), machine.state.options, self.possible_agents, None).table
        if self.render_mode == "human":
            console.print(table(machine.view(None)))
            return None
        with console.capture() as captured:
            console.print(table(machine.view(None)))
        return captured.get()

    def close(self) -> None:
        """It holds nothing that needs closing."""


def _observations(encoding: Encoding) -> spaces.Dict:
    low, high = np.zeros(encoding.size, np.float32), np.ones(encoding.size, np.float32)
    for field in encoding.fields.values():
        if field.kind == "code":
            high[field.slice] = len(field.codes) - 1
        elif field.kind in ("number", "count"):
            low[field.slice], high[field.slice] = -LARGEST if field.kind == "number" else 0, LARGEST
    mask = spaces.Box(0, 1, (len(encoding.actions),), np.int8)
    return spaces.Dict({"observation": spaces.Box(low, high, dtype=np.float32), "action_mask": mask})
