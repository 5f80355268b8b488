"""Random play and clone time through the public interface, beside Catanatron in the same run.

Starhall counts only prompts with more than one option. Catanatron counts every action, forced ones too.
The engines take turns in short slices of processor time, so that both meet the same machine.
"""

import argparse
import itertools
import platform
import random
from collections.abc import Callable, Iterator
from importlib.metadata import version
from statistics import median
from time import process_time
from typing import Any, NamedTuple, Protocol

import catanatron
from rich import box
from rich.console import Console
from rich.table import Table

import starhall

GAMES = {"rftg": 3, "new_frontiers": 4, "ti4": 6, "transgalactica": 4}
POSITIONS = 20


class Engine(Protocol):
    name: str

    def play(self, seed: int) -> int:
        """A whole random game. Returns the decisions made."""

    def halfway(self, seed: int) -> Callable[[], object]:
        """The function that copies a position from the middle of that game."""


class Starhall:
    def __init__(self, game: str, players: int) -> None:
        self.name = f"{game}, {players} players"
        self._game, self._players = game, players

    def _play(self, seed: int, stop: int | None) -> tuple[starhall.Game, int]:
        game = starhall.new_game(self._game, self._players, seed)
        choose = random.Random(seed).choice
        decisions = 0
        while not game.over and decisions != stop:
            prompt = game.prompts()[0]
            decisions += len(prompt.options) > 1
            game.apply(prompt.seat, choose(prompt.options))
        return game, decisions

    def play(self, seed: int) -> int:
        return self._play(seed, None)[1]

    def halfway(self, seed: int) -> Callable[[], object]:
        return self._play(seed, self.play(seed) // 2)[0].clone


class Catanatron:
    name = f"Catanatron {version('catanatron')}, 4 players"

    def _start(self, seed: int) -> Any:
        return catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed=seed)

    def play(self, seed: int) -> int:
        game = self._start(seed)
        game.play()
        return len(game.state.actions)

    def halfway(self, seed: int) -> Callable[[], object]:
        half = self.play(seed) // 2
        game = self._start(seed)
        while len(game.state.actions) < half and game.winning_color() is None:
            game.play_tick()
        copy: Callable[[], object] = game.copy
        return copy


class Sample(NamedTuple):
    decisions: float
    games: float
    clone_microseconds: float


def samples(engine: Engine, seconds: float) -> Iterator[Sample]:
    seeds = itertools.count(1)
    copies = [engine.halfway(next(seeds)) for _ in range(POSITIONS)]
    while True:
        started, decisions, games = process_time(), 0, 0
        while (playing := process_time() - started) < seconds:
            decisions += engine.play(next(seeds))
            games += 1
        started, clones = process_time(), 0
        while (cloning := process_time() - started) < seconds / 4:
            for copy in copies:
                copy()
            clones += len(copies)
        yield Sample(decisions / playing, games / playing, 1e6 * cloning / clones)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=7, help="the median of this many is shown")
    parser.add_argument("--seconds", type=float, default=1.0, help="of play in each slice")
    args = parser.parse_args()
    engines: list[Engine] = [Catanatron(), *itertools.starmap(Starhall, GAMES.items())]
    slices = itertools.islice(zip(*(samples(it, args.seconds) for it in engines), strict=True), args.slices)
    medians = [Sample(*map(median, zip(*taken, strict=True))) for taken in zip(*slices, strict=True)]

    table = Table("Engine", box=box.SIMPLE_HEAD)
    for heading in ("Decisions/s", "Ratio", "Games/s", "Clone, us", "Ratio"):
        table.add_column(heading, justify="right")
    peer = medians[0]
    for engine, it in zip(engines, medians, strict=True):
        table.add_row(
            engine.name,
            f"{it.decisions:,.0f}",
            f"{it.decisions / peer.decisions:.2f}x",
            f"{it.games:.1f}",
            f"{it.clone_microseconds:.1f}",
            f"{it.clone_microseconds / peer.clone_microseconds:.2f}x",
        )
    Console(width=100).print(table, f"Python {platform.python_version()} on {platform.machine()}, one core")


if __name__ == "__main__":
    main()
