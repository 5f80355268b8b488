"""Games with random factions, maps and options through the shared suite, counting the abilities that fire.

By default `normal` bots play the odd seeds, and chance the even. It fails if a faction ability never fires.
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random

from starhall.games.ti4 import RULES
from starhall.games.ti4.components.box import FACTIONS, PRESETS, SYSTEMS, TECHNOLOGIES
from starhall.games.ti4.maps import HOLE, HOME
from tests.games.ti4.firing import FACTION_ABILITIES, fired_in
from tests.games.ti4.sampling import SAMPLING
from tests.suite.checks import check_game

MOVERS = {"both": (None, "normal"), "chance": (None, None), "normal": ("normal", "normal")}


def random_map(players, random):
    """Any tiles on the usual board, with no regard for the rules of placement."""
    tiles = [it.id for it in SYSTEMS.values() if it.back in ("blue", "red")]
    random.shuffle(tiles)
    return " ".join(it if it in (HOME, HOLE) else tiles.pop() for it in PRESETS[players].tiles.split())


def random_setting(seed, first_game=False):
    random = Random(f"setting {seed}")
    if first_game:
        return RULES.player_counts[seed // 2 % len(RULES.player_counts)], {
            "first_game": True,
            "errata": seed % 5 > 0,
        }
    players, first_game = random.choice(RULES.player_counts), random.random() < 0.1
    named = random.sample([it.id for it in FACTIONS.values() if it.first_game or not first_game], players)
    return players, {
        "first_game": first_game,
        "factions": [random.choice([it, "random", "choose"]) for it in named],
        "map": random.choice(["preset", "build", random_map(players, random)]),
        "points": random.choice([10, 10, 14]),
        "errata": random.random() < 0.7,
    }


def soak_game(seed, args):
    """Returns who played and how it ended, what fired, and counts of what was done."""
    (players, options), bots = random_setting(seed, args.first_game), MOVERS[args.movers][seed % 2]
    script, done = [], Counter()
    sampling = replace(SAMPLING, deep_checks=args.deep_checks)
    machine = check_game(
        RULES, players, options, seed, sampling=sampling, bots=bots, done=done, script=script
    )
    return f"{bots or 'random'}, {machine.result.endings[0]}", fired_in(players, seed, options, script), done


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--deep-checks", type=int, default=SAMPLING.deep_checks, help="in each game")
    parser.add_argument("--first-game", action="store_true", help="only the booklet's first game")
    parser.add_argument("--movers", choices=MOVERS, default="both")
    args = parser.parse_args()
    endings, fired, done, failures = Counter(), Counter(), Counter(), 0
    with ProcessPoolExecutor(args.workers) as pool:
        seeds = range(args.first_seed, args.first_seed + args.games)
        for seed, job in [(seed, pool.submit(soak_game, seed, args)) for seed in seeds]:
            if error := job.exception():
                failures += 1
                print(
                    f"seed {seed}, {random_setting(seed, args.first_game)}:",
                    *traceback.format_exception(error),
                    flush=True,
                )
                continue
            ending, sources, counts = job.result()
            endings[ending] += 1
            fired.update(sources)
            done.update(counts)
            print(f"seed {seed}: {ending}", flush=True)
    print("Endings:", dict(sorted(endings.items())))
    print("Done:", ", ".join(f"{number:,} {what}" for what, number in done.items()))
    technologies = [it.id for it in TECHNOLOGIES.values() if it.faction and it.color]
    for title, sources in (("faction ability", FACTION_ABILITIES), ("faction technology", technologies)):
        counts = sorted((fired[it], it) for it in sources)
        print(f"Games in which each {title} fired:", ", ".join(f"{it} {number}" for number, it in counts))
    idle = [it for it in FACTION_ABILITIES if not fired[it] and not args.first_game]
    print(f"{args.games} games, {failures} failures, {len(idle)} faction abilities that never fired")
    return bool(failures or idle)


if __name__ == "__main__":
    sys.exit(main())
