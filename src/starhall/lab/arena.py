"""Many games between bots, with the seats rotated, on every core."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct

from starhall.bots.registry import find_bot
from starhall.lab.intervals import mean_interval, rate_interval
from starhall.lab.matches import Match, play_match

_MOST_WORKERS = 61  # Windows cannot wait on more.


class Contest(Struct, frozen=True):
    game: str
    bots: list[str]
    games: int
    seed: int
    options: dict[str, Any]

    def seat_of(self, bot: int, number: int) -> int:
        return (bot + number) % len(self.bots)

    def play(self, number: int) -> Match:
        """Depends only on the seed and the game's number, wherever it runs."""
        seated = sorted(range(len(self.bots)), key=lambda bot: self.seat_of(bot, number))
        makers = [find_bot(self.game, self.bots[bot]) for bot in seated]
        return play_match(self.game, makers, Random(f"{self.seed} {number}").getrandbits(64), self.options)


class Standing(Struct, frozen=True):
    name: str
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float
    mean_score_interval: tuple[float, float] | None
    points_per_round: float
    mean_think_ms: float


class Summary(Struct, frozen=True):
    game: str
    seed: int
    games: int
    mean_rounds: float
    endings: dict[str, int]
    bots: list[Standing]


def run_arena(
    contest: Contest, workers: int | None = None, on_game: Callable[[], None] | None = None
) -> Summary:
    matches = []
    for match in _matches(contest, min(workers or os.cpu_count() or 1, contest.games, _MOST_WORKERS)):
        matches.append(match)
        if on_game is not None:
            on_game()
    endings = Counter(ending for match in matches for ending in match.result.endings)
    return Summary(
        game=contest.game,
        seed=contest.seed,
        games=len(matches),
        mean_rounds=fmean(match.rounds for match in matches),
        endings=dict(endings.most_common()),
        bots=[_standing(contest, bot, matches) for bot in range(len(contest.bots))],
    )


def _matches(contest: Contest, workers: int) -> Iterator[Match]:
    numbers = range(contest.games)
    if workers == 1:
        yield from map(contest.play, numbers)
        return
    # `spawn` everywhere, as on Windows and macOS. Only the parent answers Ctrl+C.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(contest.play, numbers, chunksize=max(1, min(8, contest.games // (8 * workers))))
    finally:
        pool.shutdown(cancel_futures=True)


def _standing(contest: Contest, bot: int, matches: list[Match]) -> Standing:
    played = [(match, contest.seat_of(bot, number)) for number, match in enumerate(matches)]
    win_rate = fmean((seat in match.result.winners) / len(match.result.winners) for match, seat in played)
    scores = [match.result.scores[seat] for match, seat in played]
    decisions = sum(match.decisions[seat] for match, seat in played)
    return Standing(
        name=contest.bots[bot],
        win_rate=win_rate,
        win_rate_interval=rate_interval(win_rate, len(matches)),
        mean_score=fmean(scores),
        mean_score_interval=mean_interval(scores),
        points_per_round=sum(scores) / sum(match.rounds for match in matches),
        mean_think_ms=1000 * sum(match.seconds[seat] for match, seat in played) / max(1, decisions),
    )
