"""Random play and clone time through the public interface, beside Catanatron in the same run.

Starhall counts only prompts with more than one option. Catanatron counts every action, forced ones too.
The engines take turns in short slices of processor time, so that all meet the same machine.
Exits with 1 if a game misses a target.
"""

import argparse
import itertools
import platform
import random
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from time import process_time
from typing import Any, NamedTuple, Protocol

import catanatron
from rich import box
from rich.console import Console
from rich.table import Table

import starhall


class Target(NamedTuple):
    """The last two are ratios to Catanatron."""

    players: int
    fewest_decisions: float
    longest_clone: float


TARGETS = {
    "rftg": Target(3, 2.0, 0.5),
    "new_frontiers": Target(3, 2.0, 0.5),
    "transgalactica": Target(3, 1.0, 0.75),
    "ti4": Target(6, 0.4, 2.0),
}
SLICE_SECONDS = 0.2
REPEATS = {"clone": 100, "determinize": 10, "turn": 10}

Jobs = dict[str, Callable[[], object]]


class Engine(Protocol):
    name: str

    def play(self, seed: int) -> int:
        """A whole random game. Returns the decisions made."""

    def jobs_at(self, seed: int, decisions: int) -> Jobs:
        """What a search does with the position that the game has after so many decisions."""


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

    def jobs_at(self, seed: int, decisions: int) -> Jobs:
        game = self._play(seed, decisions)[0]
        seat, seeds = game.prompts()[0].seat, itertools.count()
        return {
            "clone": game.clone,
            "determinize": lambda: game.determinize(seat, next(seeds)),
            "turn": lambda: starhall.Turn.of(game, seat).view,
        }


class Catanatron:
    name = f"Catanatron {version('catanatron')}, 4 players"

    def _start(self, seed: int) -> Any:
        return catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed=seed)

    def play(self, seed: int) -> int:
        game = self._start(seed)
        game.play()
        return len(game.state.actions)

    def jobs_at(self, seed: int, decisions: int) -> Jobs:
        game = self._start(seed)
        while len(game.state.actions) < decisions and game.winning_color() is None:
            game.play_tick()
        return {"clone": game.copy}


@dataclass
class Rate:
    count: int = 0
    seconds: float = 0

    def add(self, count: int, seconds: float) -> None:
        self.count += count
        self.seconds += seconds

    @property
    def per_second(self) -> float:
        return self.count / self.seconds


class Timings:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.rates: defaultdict[str, Rate] = defaultdict(Rate)
        self._seeds = itertools.count(2)
        engine.play(1)  # Reads the components.

    def take_slice(self) -> None:
        """Whole games, each with a new seed, then the jobs in the middle of the last one."""
        started, lengths = process_time(), []
        while (seconds := process_time() - started) < SLICE_SECONDS:
            seed = next(self._seeds)
            lengths.append(self.engine.play(seed))
        self.rates["decision"].add(sum(lengths), seconds)
        self.rates["game"].add(len(lengths), seconds)
        for name, job in self.engine.jobs_at(seed, lengths[-1] // 2).items():
            started = process_time()
            for _ in range(REPEATS[name]):
                job()
            self.rates[name].add(REPEATS[name], process_time() - started)

    def speed_over(self, peer: "Timings", what: str) -> float:
        return self.rates[what].per_second / peer.rates[what].per_second

    def shown(self, what: str) -> str:
        if what in REPEATS:
            return f"{1e6 / self.rates[what].per_second:,.1f}" if what in self.rates else ""
        return f"{self.rates[what].per_second:,.{int(what == 'game')}f}"


def report(peer: Timings, games: dict[str, Timings]) -> list[str]:
    """Prints the table, and returns the misses."""
    table, misses = Table("Engine", box=box.SIMPLE_HEAD), []
    headings = ("Decisions/s", "Ratio", "At least", "Games/s", "Clone, us", "Ratio", "At most")
    for heading in (*headings, "Determinize, us", "Turn and view, us"):
        table.add_column(heading, justify="right")
    table.add_row(peer.engine.name, peer.shown("decision"), "", "", peer.shown("game"), peer.shown("clone"))
    for game, it in games.items():
        _, fewest, longest = TARGETS[game]
        speed, clone = it.speed_over(peer, "decision"), 1 / it.speed_over(peer, "clone")
        playing = it.shown("decision"), f"{speed:.2f}x", f"{fewest}x", it.shown("game")
        cloning = it.shown("clone"), f"{clone:.2f}x", f"{longest}x"
        table.add_row(it.engine.name, *playing, *cloning, it.shown("determinize"), it.shown("turn"))
        if speed < fewest:
            misses.append(f"{game} decides at {speed:.3f}x, and should reach {fewest}x")
        if clone > longest:
            misses.append(f"{game} clones in {clone:.3f}x, and should stay within {longest}x")
    Console(width=150).print(table, f"Python {platform.python_version()} on {platform.machine()}, one core")
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(TARGETS)}; by default all")
    parser.add_argument("--seconds", type=float, default=8, help="of play for each engine (default 8)")
    args = parser.parse_args()
    if unknown := [it for it in args.games if it not in TARGETS]:
        parser.error(f"no game is called {unknown[0]}")
    peer = Timings(Catanatron())
    games = {it: Timings(Starhall(it, TARGETS[it].players)) for it in args.games or TARGETS}
    for _ in range(max(1, round(args.seconds / SLICE_SECONDS))):
        for timings in (peer, *games.values()):
            timings.take_slice()
    if misses := report(peer, games):
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    main()
