"""The cost of a move and the memory in use, early against late in a game that its players drag out.

Exits with 1 if either has grown.
"""

import argparse
import gc
import sys
from random import Random
from time import process_time
from typing import NamedTuple

import psutil
from rich import box
from rich.console import Console
from rich.table import Table

import starhall


class Stall(NamedTuple):
    players: int
    avoided: tuple[str, ...]
    """How the options start that bring an ending nearer, or use something up."""
    aside: str | None = None
    """In a game with a set number of rounds, only asides can go on for ever. Play waits for this one."""
    options: tuple[tuple[str, object], ...] = ()


_TRADER_AND_OTHERS = ("hacan", "sol", "xxcha", "letnev", "sardakk", "jol_nar")
STALLS = {
    "rftg": Stall(3, ("place:", "action:consume")),
    "new_frontiers": Stall(3, ("develop:", "power:", "action:settle", "action:trade", "action:envoys")),
    "transgalactica": Stall(3, (), "skip_follows"),
    "ti4": Stall(6, ("show:", "offer"), "draft:", (("factions", _TRADER_AND_OTHERS),)),
}
FIRST_STALLED_ROUND = 3
SAMPLE_MOVES, SAMPLES = 200, 10
MOST_GROWTH = {"Move, us": 1.25, "Save, bytes": 1.1, "Objects": 1.02, "Process, MB": 1.02}


class Stallers:
    """They play a few rounds at random, so that they have something to play with."""

    def __init__(self, game: str, seed: int) -> None:
        self._stall, self._random = STALLS[game], Random(seed)
        options = dict(self._stall.options, max_rounds=1_000_000)
        self.game = starhall.new_game(game, self._stall.players, seed, **options)
        while not self._can_stall():
            prompt = self.game.prompts()[0]
            self.game.apply(prompt.seat, self._random.choice(prompt.options))

    def _can_stall(self) -> bool:
        game, aside = self.game, self._stall.aside
        if game.round < FIRST_STALLED_ROUND:
            return False
        return aside is None or any(it.startswith(aside) for it in game.asides(game.prompts()[0].seat))

    def move(self, game: starhall.Game) -> None:
        if game.over:
            raise RuntimeError("the players could not drag the game out")
        prompt = game.prompts()[0]
        options = game.asides(prompt.seat) if self._stall.aside else prompt.options
        idle = [it for it in options if not it.startswith(self._stall.avoided)]
        game.apply(prompt.seat, self._random.choice(idle or options))

    def play(self, moves: int) -> None:
        for _ in range(moves):
            self.move(self.game)

    def largest_save(self) -> int:
        """Of the next moves, since a save swells and shrinks within a round."""
        sizes = []
        for _ in range(SAMPLE_MOVES):
            self.move(self.game)
            sizes.append(len(self.game.save()))
        return max(sizes)

    def seconds_for_sample(self, game: starhall.Game) -> float:
        started = process_time()
        for _ in range(SAMPLE_MOVES):
            self.move(game)
        return process_time() - started


def sizes(stallers: Stallers) -> list[float]:
    save = stallers.largest_save()
    gc.collect()
    return [save, sys.getallocatedblocks(), psutil.Process().memory_info().rss / 1e6]


def measure(game: str, moves: int) -> tuple[int, dict[str, tuple[float, float]]]:
    """The round reached, and each figure after a tenth of the moves and after them all."""
    stallers = Stallers(game, seed=1)
    stallers.play(moves // 10)
    early_game, early = stallers.game.clone(), sizes(stallers)
    stallers.play(moves - moves // 10)
    late = sizes(stallers)
    # The two positions take turns, so that both meet the same machine.
    seconds = [
        [stallers.seconds_for_sample(it) for it in (early_game, stallers.game)] for _ in range(SAMPLES)
    ]
    first, last = (1e6 * sum(it) / (SAMPLES * SAMPLE_MOVES) for it in zip(*seconds, strict=True))
    figures = zip([first, *early], [last, *late], strict=True)
    return stallers.game.round, dict(zip(MOST_GROWTH, figures, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(STALLS)}; by default all")
    parser.add_argument("--moves", type=int, default=50_000, help="in each game (default 50,000)")
    args = parser.parse_args()
    if unknown := [it for it in args.games if it not in STALLS]:
        parser.error(f"no game is called {unknown[0]}")
    table, grown = Table("Game", "Rounds", *MOST_GROWTH, box=box.SIMPLE_HEAD), []
    for game in args.games or STALLS:
        rounds, figures = measure(game, args.moves)
        table.add_row(
            game, f"{rounds:,}", *(f"{early:,.0f} to {late:,.0f}" for early, late in figures.values())
        )
        grown += [
            f"{game}: '{what}' grew {late / early:.2f} times"
            for what, (early, late) in figures.items()
            if late > early * MOST_GROWTH[what]
        ]
    Console(width=120).print(table)
    if grown:
        sys.exit("\n".join(grown))


if __name__ == "__main__":
    main()
