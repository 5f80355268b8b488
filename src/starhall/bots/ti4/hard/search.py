"""Weighing plans: by where the network thinks that they lead, and partly by rule of thumb."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from starhall.bots.lookahead import weigh
from starhall.bots.network import Network
from starhall.bots.ti4.hard.actions import Plan
from starhall.bots.ti4.hard.judge import verdict
from starhall.bots.ti4.hard.playouts import Cast, play_out
from starhall.bots.ti4.position import Position
from starhall.games.ti4.state import Imperium
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Prompt

LEAST_GAIN = 0.05
THROWS = 3
"""The play-outs of a plan on one redeal, each with other dice."""


class Effort(NamedTuple):
    plans: int = 6
    trials: int = 18
    """Only a plan that rolls or draws uses more than one."""
    trust: float = 0.4
    """The weight of a plan's worth by rule of thumb, which has the exact odds, against the network's 1."""


class Trial(NamedTuple):
    gain: float
    chance: float
    """Its change."""
    after: Imperium
    options: list[str]
    certain: bool


class Weighed(NamedTuple):
    plan: Plan
    trials: list[Trial]


def search(
    at: Position,
    prompt: Prompt,
    plans: list[Plan],
    redeal: Callable[[], Machine],
    network: Network,
    effort: Effort,
) -> list[Weighed]:
    """The best first."""
    weighed, cast = [Weighed(it, []) for it in plans], Cast(at.level, at.random)
    deals: list[tuple[Machine, float, float]] = []

    def deal(number: int) -> tuple[Machine, float, float]:
        """Made only when a plan needs it. Gains are measured within a deal, as its secrets are made up."""
        if number == len(deals):
            machine = redeal()
            deals.append((machine, *verdict(network, machine.state, at.seat)))
        return deals[number]

    def try_out(_: None, move: Weighed) -> float:
        plan, trials = move
        if not (trials and trials[0].certain):
            machine, chance, worth = deal(len(trials) // THROWS)
            machine = machine.clone()
            machine.chance.counter += len(trials) << 16
            after, options = play_out(machine, prompt, plan, cast)
            found = verdict(network, after.state, at.seat)
            certain = _is_certain(prompt, plan, machine, after)
            trials.append(Trial(found.worth - worth, found.chance - chance, after.state, options, certain))
        return trials[-1].gain + effort.trust * plan.worth / at.point

    ranked = [move for move, _ in weigh(weighed, lambda: None, try_out, effort.trials)]
    if any(it.option.startswith("strategic:") for it in plans):
        ranked.sort(key=_only_stalls)
    return ranked


def _only_stalls(move: Weighed) -> bool:
    """A strategy card has to be played, so a poor plan gains nothing by putting off what the card costs."""
    return move.plan.worth <= 0 and fmean(it.gain for it in move.trials) < LEAST_GAIN


def _is_certain(prompt: Prompt, plan: Plan, before: Machine, after: Machine) -> bool:
    """One play-out is enough. What is drawn in a strategic action or after a vote matters too little."""
    if prompt.kind == "follow":
        return prompt.context["card"] != "imperial" or plan.option == PASS
    if prompt.kind == "vote" or plan.option.startswith("strategic:"):
        return True
    hands = zip(before.state.secrets, after.state.secrets, strict=True)
    reacted = any(
        old.action_cards != new.action_cards for at, (old, new) in enumerate(hands) if at != prompt.seat
    )
    return after.chance.counter == before.chance.counter and not reacted
