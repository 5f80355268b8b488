"""What `hard` costs among `normal` bots: processor time for a choice and for a hint, and memory on Linux."""

import argparse
import json
import resource
from random import Random
from statistics import fmean
from time import process_time

from starhall import Turn, new_game
from starhall.bots.advice import Adviser
from starhall.bots.registry import find_bot


def play(name: str, players: int, seed: int, options: str, times: dict[str, list[float]]) -> None:
    game, random = new_game(name, players, seed, **json.loads(options)), Random(seed)
    hard, normal = (find_bot(name, it)(random) for it in ("hard", "normal"))
    assert isinstance(hard, Adviser)
    while not game.over:
        seat = game.prompts()[0].seat
        turn, started = Turn.of(game, seat, random.getrandbits(64)), process_time()
        option = (normal if seat else hard).choose(turn)
        if seat == 0:
            times["choice"].append(process_time() - started)
            started = process_time()
            if hard.appraise(turn):
                times["hint"].append(process_time() - started)
        game.apply(seat, option)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--options", default="{}", help="as JSON")
    chosen, times = parser.parse_args(), {"choice": list[float](), "hint": list[float]()}
    for seed in range(chosen.games):
        play(chosen.game, chosen.players, seed, chosen.options, times)
    for what, seconds in times.items():
        print(f"{len(seconds)} {what}s: {1000 * fmean(seconds):.0f} ms, at most {1000 * max(seconds):.0f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
