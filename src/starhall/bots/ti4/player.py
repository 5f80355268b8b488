"""The bot itself, which hands each prompt to the module for its subject."""

from random import Random

from starhall.bots.ti4 import (  # noqa: F401  Importing them declares their answers.
    abilities,
    combat,
    council,
    manoeuvres,
    scoring,
    turns,
)
from starhall.bots.ti4.answering import ANSWERS, shrug
from starhall.bots.ti4.position import Level, Position
from starhall.bots.ti4.proposals import next_aside
from starhall.kernel.turn import Turn


class ImperiumBot:
    def __init__(self, level: Level, random: Random) -> None:
        self._level, self._random = level, random

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        if len(prompt.options) == 1 and prompt.kind != "action":
            return prompt.options[0]
        # A sample, unlike a view, can be put to the rules' own functions. Its rivals' secrets are made up.
        at = Position(turn.sample()._machine.state, prompt.seat, self._level, self._random)
        answer = ANSWERS.get(prompt.kind, shrug)
        if aside := next_aside(at, prompt, turn.asides):
            return aside
        return answer(at, prompt)
