"""The bot itself, which hands each prompt to the module for its subject."""

from random import Random

from starhall.bots.ti4 import (  # noqa: F401  Importing them declares their answers.
    abilities,
    combat,
    council,
    manoeuvres,
    scoring,
    setup,
    turns,
)
from starhall.bots.ti4.answering import ANSWERS, next_of, shrug
from starhall.bots.ti4.position import Level, Position
from starhall.bots.ti4.proposals import next_aside
from starhall.kernel.turn import Turn


class ImperiumBot:
    """It holds on to a plan only to save time: a new bot would work out the same one at any piece of it."""

    def __init__(self, level: Level, random: Random) -> None:
        self._level, self._random = level, random
        self._plan: list[str] = []
        self._expected: object = None

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        if len(prompt.options) == 1 and prompt.kind != "action":
            return prompt.options[0]
        picked = prompt.context.get("picked", ())
        if (prompt.seat, prompt.kind, picked) != self._expected:
            self._expected = None
            # Unlike a view, a sample can be put to the functions of the rules. Its secrets are made up.
            at = Position(turn.sample()._machine.state, prompt.seat, self._level, self._random)
            answer = next_aside(at, prompt, turn.asides) or ANSWERS.get(prompt.kind, shrug)(at, prompt)
            if isinstance(answer, str):
                return answer
            self._plan = answer
        option = next_of(self._plan, prompt)
        self._expected = prompt.seat, prompt.kind, (*picked, option)
        return option
