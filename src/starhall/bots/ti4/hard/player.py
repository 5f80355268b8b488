"""The bot itself, and its advice."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from starhall.bots.advice import Appraisal, changes
from starhall.bots.network import Network, shipped_network
from starhall.bots.ti4.hard.actions import Plan, other_activations
from starhall.bots.ti4.hard.instinct import Instinct
from starhall.bots.ti4.hard.judge import verdict
from starhall.bots.ti4.hard.measures import measures
from starhall.bots.ti4.hard.plans import plans
from starhall.bots.ti4.hard.playouts import MOST_MOVES, Cast
from starhall.bots.ti4.hard.search import Effort, Weighed, search
from starhall.bots.ti4.position import HARD, Level, Position
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt
from starhall.kernel.turn import Turn

OUT_OF_REACH = 0.6
"""A plan that starts this far behind the first, in the network's worth, is not played out."""
FEWER = {"announce_retreat": 1, "vote": 3, "construct": 4, "buy_tokens": 3, "diplomacy": 3}
"""The most plans played out, where fewer will do. For a retreat, the exact odds beat a few fights."""
MOST_APPRAISED = 48
PLAY, ADVICE = Effort(), Effort(trials=60)


def _can_judge(at: Position, prompt: Prompt) -> bool:
    """Abilities ask some of these prompts in other phases, where a play-out has no clear end."""
    return at.game.phase == "action" or prompt.kind in ("strategy_card", "vote", "offer")


class Planner(Instinct):
    def __init__(self, network: Network, level: Level, random: Random, effort: Effort = PLAY) -> None:
        super().__init__(level, random)
        self.network, self.effort = network, effort

    def decide(self, at: Position, prompt: Prompt, redeal: Callable[[], Machine]) -> Plan | None:
        drafted = plans(at, prompt, wide=True)
        reach = OUT_OF_REACH * at.point / self.effort.trust
        most = FEWER.get(prompt.kind, self.effort.plans)
        drafted = [
            it
            for rank, it in enumerate(drafted)
            if it.pressing or (rank < most and drafted[0].worth - it.worth < reach)
        ]
        if len(drafted) > 1 and _can_judge(at, prompt):
            return search(at, prompt, drafted, redeal, self.network, self.effort)[0].plan
        return next(iter(drafted), None)


class HardBot:
    def __init__(self, random: Random) -> None:
        self._network, self._random = shipped_network(__package__), random
        self._planner = Planner(self._network, HARD, random)

    def choose(self, turn: Turn) -> str:
        return self._planner.answer(turn.prompt, lambda: turn.sample()._machine, lambda: turn.asides)

    def appraise(self, turn: Turn) -> list[Appraisal]:
        prompt, game = turn.prompt, turn.sample()._machine.state
        at = Position(game, prompt.seat, HARD, self._random)
        if not _can_judge(at, prompt) or len(prompt.options) < 2:
            return []
        drafted = plans(at, prompt, wide=True)
        drafted = [*drafted, *other_activations(at, prompt, drafted)][:MOST_APPRAISED]
        if not drafted:
            return []
        effort = ADVICE._replace(trials=ADVICE.trials + 2 * len(drafted))
        found = search(at, prompt, drafted, lambda: turn.sample()._machine, self._network, effort)
        now, before = self.chance(turn), measures(game, prompt.seat)

        def appraisal(weighed: Weighed, most: float) -> Appraisal:
            trials = weighed.trials
            outcomes = [measures(it.after, prompt.seat) for it in trials]
            after = {name: fmean(it[name] for it in outcomes) for name in before}
            chance = min(most, max(0.0, now + fmean(it.chance for it in trials)))
            return Appraisal(tuple(trials[0].options), chance, changes(before, after))

        # The first is ranked by more than the network, so no other is shown as better.
        best = appraisal(found[0], 1.0)
        return [best, *sorted((appraisal(it, best.chance) for it in found[1:]), key=lambda it: -it.chance)]

    def chance(self, turn: Turn) -> float:
        machine, cast = turn.sample()._machine, Cast(HARD, self._random)
        if machine.state.phase == "setup":
            return 1 / len(machine.state.players)
        # Halfway through the scoring, the network would count an objective twice.
        for _ in range(MOST_MOVES):
            if machine.over or machine.state.phase != "status":
                break
            cast.move(machine, machine.prompts()[0])
        return verdict(self._network, machine.state, turn.prompt.seat).chance
