"""New Frontiers between `normal` bots: a game's length, its endings, and how each home colony fares.

A home's share is its wins over those that it would have if all were equal. A shared win is split.
"""

import argparse
from collections import Counter, defaultdict
from random import Random
from statistics import fmean

import starhall
from starhall.bots.registry import find_bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    rounds, endings, wins = [], Counter[str](), defaultdict(list)
    for seed in range(args.first_seed, args.first_seed + args.games):
        game = starhall.new_game("new_frontiers", args.players, seed)
        bot = find_bot("new_frontiers", "normal")(Random(seed))
        while (result := game.result) is None:
            seat = game.prompts()[0].seat
            game.apply(seat, bot.choose(starhall.Turn.of(game, seat, seed)))
        rounds.append(game.round)
        endings.update(result.endings)
        for seat, player in enumerate(game.view(None).players):
            wins[player.home].append(args.players * (seat in result.winners) / len(result.winners))
    print(f"{args.games} games of {args.players}: {fmean(rounds):.1f} rounds, endings {dict(endings)}")
    for home, shares in sorted(wins.items(), key=lambda it: -fmean(it[1])):
        print(f"{home:26} {fmean(shares):.2f} of its share in {len(shares)} games")


if __name__ == "__main__":
    main()
