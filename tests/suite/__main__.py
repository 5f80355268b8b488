"""The soak: `python -m tests.suite --games 2000` puts many games through the shared suite."""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from rich.progress import track

from starhall import SetupError
from starhall.bots.registry import find_bot
from starhall.kernel.registry import game_ids
from tests.suite.soak import soak_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=game_ids(), help="by default, every game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--bots", metavar="NAME", help="the bot that makes the moves; by default, chance")
    args = parser.parse_args()
    games = [args.game] if args.game else game_ids()
    try:
        for game in games if args.bots else ():
            find_bot(game, args.bots)
    except SetupError as error:
        parser.error(str(error))
    failures = 0
    for game in games:
        seeds = range(args.first_seed, args.first_seed + args.games)
        endings, done = Counter(), Counter()
        with ProcessPoolExecutor(args.workers) as pool:
            jobs = [(seed, pool.submit(soak_game, game, seed, args.bots)) for seed in seeds]
            for seed, job in track(jobs, game):
                if error := job.exception():
                    failures += 1
                    print(f"{game}, seed {seed}:", *traceback.format_exception(error), flush=True)
                else:
                    endings.update(job.result()[0])
                    done.update(job.result()[1])
        print(f"{game}: {args.games} games, endings {dict(endings)}")
        print(f"{game}, in the games that passed:", ", ".join(f"{n:,.0f} {it}" for it, n in done.items()))
    print(f"{failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
