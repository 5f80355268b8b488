"""Twilight Imperium between six bots: how the games end, and how long a bot takes.

A turn is all that the active bot decides from its start to its end. The time is the processor's, and
includes the bot's samples but not the moves themselves.
"""

import argparse
import resource
import sys
from collections import Counter
from random import Random
from statistics import fmean, quantiles
from time import process_time

from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import find_bot
from starhall.games.ti4 import RULES
from starhall.kernel.machine import Machine

PLAYERS = 6


def play(seed: int, first_game: bool, name: str, decisions: list[float]) -> tuple[Machine, list[float]]:
    random = Random(seed)
    machine, _ = Machine.start(RULES, PLAYERS, seed, {"first_game": first_game})
    bots = {seat: find_bot("ti4", name)(random) for seat in range(PLAYERS)}
    bench, turns = Bench(bots, lambda _: random.getrandbits(64)), list[float]()
    while prompt := next_prompt(machine, bots):
        started = process_time()
        option = bench.choose(machine, prompt)
        taken = process_time() - started
        if len(prompt.options) > 1:
            decisions.append(1000 * taken)
        if prompt.seat == machine.state.active:
            turns[-1] += taken
        turns += [0.0 for it in machine.apply(prompt.seat, option).reports if it.key == "turn"]
    return machine, turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--first-game", action="store_true")
    parser.add_argument("--bot", default="normal")
    args = parser.parse_args()
    games, decisions = [], list[float]()
    for seed in range(args.games):
        games.append(play(seed, args.first_game, args.bot, decisions))
        end = games[-1][0].state
        print(f"Game {seed}: {end.ending} in round {end.round}", file=sys.stderr)
    states = [machine.state for machine, _ in games]
    turns = [1000 * seconds for _, taken in games for seconds in taken]
    cuts = quantiles(turns, n=100)
    print("Endings:", dict(Counter(it.ending for it in states)))
    print("Winners:", dict(Counter(it.players[it.winner].faction for it in states).most_common()))
    print(f"Rounds a game: {fmean(it.round for it in states):.1f}")
    print(f"{len(turns):,} turns, in ms: median {cuts[49]:.0f}, 99% {cuts[98]:.0f}, longest {max(turns):.0f}")
    print(f"{len(decisions):,} decisions, in ms: mean {fmean(decisions):.1f}, longest {max(decisions):.0f}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
