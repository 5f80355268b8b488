"""The soak: `python -m tests.suite --games 2000` puts many random games through the shared suite."""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from rich.progress import track

from starhall.kernel.registry import game_ids
from tests.suite.soak import soak_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=game_ids(), help="by default, every game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    failures = 0
    for game in [args.game] if args.game else game_ids():
        seeds = range(args.first_seed, args.first_seed + args.games)
        endings = Counter()
        with ProcessPoolExecutor(args.workers) as pool:
            for seed, job in track([(seed, pool.submit(soak_game, game, seed)) for seed in seeds], game):
                if error := job.exception():
                    failures += 1
                    print(f"{game}, seed {seed}:", *traceback.format_exception(error), flush=True)
                else:
                    endings.update(job.result())
        print(f"{game}: {args.games} games, endings {dict(endings)}")
    print(f"{failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
