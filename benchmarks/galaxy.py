"""Transgalactica between `normal` bots: what gets played, and how each seat and ability fares.

A share is wins over those that it would have if all were equal. A shared win is split. A seat is a place in
the order of play that the set-up draws.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import yaml

import starhall
from starhall.bots.registry import find_bot
from starhall.kernel.packs.games import check_pack, export_pack


class Tally:
    def __init__(self, pack: str | None) -> None:
        self._pack, printed = pack, yaml.safe_load(check_pack(pack or export_pack("transgalactica")).text)
        self._tops = {it["id"]: len(it["spaces"]) for it in printed["tracks"]}
        self._levels = {it["id"]: it["level"] for it in printed["missions"] + printed["technologies"]}
        self.shares: dict[str, list[float]] = defaultdict(list)
        self.counts = Counter[str]()
        self.means: dict[str, list[float]] = defaultdict(list)

    def play(self, players: int, seed: int) -> None:
        game = starhall.new_game("transgalactica", players, seed, pack=self._pack)
        bot, start = find_bot("transgalactica", "normal")(Random(seed)), game.view(None)
        while (result := game.result) is None:
            seat = game.prompts()[0].seat
            for event in game.apply(seat, bot.choose(starhall.Turn.of(game, seat, seed))):
                if event.key in ("placed", "followed"):
                    self.counts[f"{event.key} {event.args['action']}"] += 1
                elif event.key in ("sent", "senate", "fought"):
                    self.counts[event.key] += 1
                elif sort := {"marked": "technology", "mission_completed": "mission"}.get(event.key):
                    self.counts[f"{sort} level {self._levels[event.args[sort]]}"] += 1
        for seat, player in enumerate(game.view(None).players):
            share = players * (seat in result.winners) / len(result.winners)
            self.shares[f"seat {start.order.index(seat) + 1}"].append(share)
            self.shares[f"ability {player.ability}"].append(share)
            self.means["score"].append(result.scores[seat])
            self.means["outposts"].append(len(player.outposts))
            self.means["crew"].append(player.workers.crew)
            self.means["score from the goal"].append(player.score.goal_vp)
            self.means["score from end-game technologies"].append(sum(player.score.cards.values()))
            for part in (
                "income",
                "mining",
                "missions",
                "senate",
                "pirates",
                "planets",
                "technologies",
                "bonuses",
            ):
                self.means[f"score from {part}"].append(player.score.earned.get(part, 0))
            for track, level in player.levels.items():
                self.means[f"level of {track}"].append(level)
                self.counts[f"top of {track}"] += level >= self._tops[track]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--pack", type=Path, help="to try other figures for the stand-ins")
    args = parser.parse_args()
    tally = Tally(args.pack and args.pack.read_text(encoding="utf-8"))
    for seed in range(args.first_seed, args.first_seed + args.games):
        tally.play(args.players, seed)
    print(f"{args.games} games of {args.players}. In all:")
    for name, count in sorted(tally.counts.items()):
        print(f"  {name:32} {count}")
    print("For a player, on average:")
    for name, values in sorted(tally.means.items()):
        print(f"  {name:32} {fmean(values):.1f}")
    print("Share of the wins, with its standard error:")
    for name, shares in sorted(tally.shares.items(), key=lambda it: (it[0][0], -fmean(it[1]))):
        error = stdev(shares) / len(shares) ** 0.5 if len(shares) > 1 else float("nan")
        print(f"  {name:32} {fmean(shares):.2f} ± {error:.2f} in {len(shares)} games")


if __name__ == "__main__":
    main()
