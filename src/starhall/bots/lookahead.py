"""The search that `hard` bots share. It counts work, never time, so a seed repeats a choice."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

Deal = TypeVar("Deal")
Move = TypeVar("Move")


def weigh(
    moves: Sequence[Move],
    redeal: Callable[[], Deal],
    try_out: Callable[[Deal, Move], float],
    trials: int,
) -> list[tuple[Move, float]]:
    """Each move with its mean worth over redeals, the best first, in about `trials` calls of `try_out`.

    All the moves still in the running are tried on the same redeals, so that luck cancels, and after each
    stage the worse half drops out (sequential halving). `try_out` must leave its deal as it was. A move that
    drops out keeps the distance that it then had from the eventual best, as it never met the later deals.
    """
    running, totals, deals = list(range(len(moves))), [0.0] * len(moves), 0
    stages: list[dict[int, float]] = []
    for left in range(max(1, math.ceil(math.log2(len(moves)))), 0, -1):
        for _ in range(max(int(not deals or trials >= len(running)), trials // (left * len(running)))):
            deal, deals, trials = redeal(), deals + 1, trials - len(running)
            for at in running:
                totals[at] += try_out(deal, moves[at])
        running.sort(key=lambda at: -totals[at])
        stages.append({at: totals[at] / deals for at in running})
        del running[(len(running) + 1) // 2 :]
    best, worths = running[0], dict[int, float]()
    for means in reversed(stages):
        for at, mean in means.items():
            worths.setdefault(at, min([stages[-1][best] + mean - means[best], *worths.values()]))
    return [(moves[at], worth) for at, worth in worths.items()]


def mix(worths: Sequence[float], heat: float, random: Random) -> int:
    """A place in `worths`, at odds that fall by a factor of e for each `heat` below the best."""
    best = max(worths)
    return random.choices(range(len(worths)), [math.exp((it - best) / heat) for it in worths])[0]
