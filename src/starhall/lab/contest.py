"""A run of numbered games between bots, with the seats rotated."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from starhall.bots.own import OwnBot
from starhall.bots.registry import find_bot
from starhall.kernel.errors import quoted_path
from starhall.kernel.options import read_options
from starhall.kernel.records import message
from starhall.kernel.registry import find_rules
from starhall.lab.booths import ATTEMPTS, KILLED, PATIENCE, close_idle
from starhall.lab.crew import Crew
from starhall.lab.errors import LabError
from starhall.lab.journal import Journal
from starhall.lab.matches import Match, play_match
from starhall.lab.records import VERSION, Record, Run, lines_of, release


class Contest(Struct, frozen=True):
    game: str
    bots: list[str]
    games: int
    seed: int
    options: dict[str, Any]
    own: dict[str, OwnBot] = {}
    """Those of the bots that are the user's own, by name."""
    patience: float = PATIENCE
    timed: bool = True
    """Without times, a seed gives the same records to the byte."""

    @property
    def run(self) -> Run:
        return Run(self.seed, self.bots, {name: bot.digest for name, bot in self.own.items()})

    def seat_of(self, bot: int, number: int) -> int:
        return (bot + number) % len(self.bots)

    def play(self, number: int) -> Record:
        """Depends only on the seed and the game's number, wherever it runs."""
        names = [self.bots[(seat - number) % len(self.bots)] for seat in range(len(self.bots))]
        bots = [self.own.get(name) or find_bot(self.game, name) for name in names]
        seed = Random(f"{self.seed} {number}").getrandbits(64)
        for _ in range(ATTEMPTS):
            match = play_match(self.game, bots, seed, self.options, patience=self.patience, forfeiting=True)
            # A bot whose process was killed from outside lost a worker, and not the game.
            if not any(it.reason == "died" and it.detail in KILLED for it in match.forfeits):
                break
        return Record(
            "starhall-record",
            VERSION,
            release=release(),
            game=self.game,
            options=self.options,
            run=self.run,
            number=number,
            seed=seed,
            bots=names,
            starts=match.starts,
            rounds=match.rounds,
            result=match.result,
            winners=_winners(match),
            forfeits=match.forfeits,
            decisions=match.decisions,
            think_ms=[round(1000 * it, 3) for it in match.seconds] if self.timed else None,
            moves=match.moves,
        )


def _winners(match: Match) -> list[int]:
    """If only forfeited seats won, the best scores of the others do."""
    out = {it.seat for it in match.forfeits}
    scores = {seat: score for seat, score in enumerate(match.result.scores) if seat not in out}
    return [seat for seat in match.result.winners if seat in scores] or [
        seat for seat, score in scores.items() if score == max(scores.values())
    ]


def games_of(contest: Contest, crew: Crew, path: Path | None = None) -> Generator[Record, None, None]:
    """In order. With a path: those that the file has, and then the rest, which are added to it."""
    rules = find_rules(contest.game)
    # With the defaults filled in and a pack written out, so that a record needs nothing else.
    options = msgspec.json.encode(read_options(rules.name, rules.options_type, contest.options))
    contest = msgspec.structs.replace(contest, options=msgspec.json.decode(options))
    numbers = range(contest.games)
    try:
        if path is None:
            yield from crew.map(contest.play, numbers)
            return
        with closing(Journal(path, lines_of(path, Record))) as journal:
            for number, record in enumerate(crew.resume(contest.play, numbers, journal)):
                _check_belongs(record, number, contest, quoted_path(path))
                yield record
    finally:
        close_idle()


def _check_belongs(record: Record, number: int, contest: Contest, path: str) -> None:
    run = contest.run
    settings = {"game": (record.game, contest.game)}
    if record.game == contest.game:
        settings |= {
            "release": (record.release, release()),
            "--bots": (",".join(record.run.bots), ",".join(run.bots)),
            "--seed": (str(record.run.seed), str(run.seed)),
        }
        for name, value in contest.options.items():
            if record.options.get(name) != value:
                settings[f"--option {name}"] = (_shown(record.options.get(name)), _shown(value))
    causes = [
        message("lab-other-run", path=path, setting=setting, theirs=theirs, ours=ours)
        for setting, (theirs, ours) in settings.items()
        if theirs != ours or setting.startswith("--option")
    ]
    causes += [
        message("lab-other-code", path=path, bot=name)
        for name, digest in run.code.items()
        if record.run.code.get(name, digest) != digest
    ]
    if not causes and record.number != number:
        causes.append(message("lab-out-of-order", path=path, found=str(record.number), wanted=str(number)))
    if causes:
        raise LabError(*causes)


def _shown(value: object) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= 60 else text[:59] + "…"
