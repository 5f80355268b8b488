"""The bot, and its advice."""

from random import Random

import numpy as np

from starhall.bots.advice import Appraisal, changes
from starhall.bots.network import Array, shipped_network
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.figures import figures_of
from starhall.bots.new_frontiers.hard.judge import Judge
from starhall.bots.new_frontiers.hard.model import read_exactly
from starhall.bots.new_frontiers.hard.moves import UNWEIGHED
from starhall.bots.new_frontiers.hard.search import Search
from starhall.bots.new_frontiers.player import by_rule_of_thumb
from starhall.kernel.machine import Machine
from starhall.kernel.turn import Turn

MEASURES: dict[str, int | slice] = {
    "points": c.POINTS,
    "credits": c.CREDITS,
    "colonists": c.COLONISTS,
    "goods": slice(c.MADE.start, c.FOUND.stop),
    "colonies": c.COLONIES,
    "explored": c.WAITING,
    "military": c.MILITARY,
}
RIVALS_MEASURES = ("points", "credits")
"""Means over the rivals, for a selection, which they all perform."""


class HardBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        if len(prompt.options) == 1:
            return prompt.options[0]
        sample = turn.sample()._machine
        if prompt.kind in UNWEIGHED:
            return next(iter(by_rule_of_thumb(sample.state, prompt)))
        return self._search(turn, sample).best()

    def appraise(self, turn: Turn) -> list[Appraisal]:
        prompt = turn.prompt
        if len(prompt.options) == 1 or prompt.kind in UNWEIGHED:
            return []
        sample, appraisals, ceiling = turn.sample()._machine, [], 1.0
        before = _measures(read_exactly([sample.state]).empires[0], turn)
        for options, chance, empires in self._search(turn, sample).every_option():
            ceiling = min(ceiling, chance)  # The order also counts the lead, so it can differ a little.
            appraisals.append(Appraisal(options, ceiling, changes(before, _measures(empires, turn))))
        return appraisals

    def chance(self, turn: Turn) -> float:
        sample = turn.sample()._machine
        return float(_judge(sample).verdict(read_exactly([sample.state])).chances[0, turn.prompt.seat])

    def _search(self, turn: Turn, sample: Machine) -> Search:
        return Search(_judge(sample), turn, sample, np.random.default_rng(self._random.getrandbits(64)))


def _judge(sample: Machine) -> Judge:
    return Judge(figures_of(sample.state.box), shipped_network(__package__))


def _measures(empires: Array, turn: Turn) -> dict[str, float]:
    own, rivals = empires[turn.prompt.seat], np.delete(empires, turn.prompt.seat, 0).mean(0)
    measures = {name: float(own[columns].sum()) for name, columns in MEASURES.items()}
    if turn.prompt.kind == "action":
        measures |= {f"rivals-{name}": float(rivals[MEASURES[name]].sum()) for name in RIVALS_MEASURES}
    return measures
