"""What `arena` and `selfplay` share: reading a run's settings, and playing it."""

import secrets
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace
from rich.console import Console

from starhall.bots.own import is_own
from starhall.cli.inputs import Inputs, with_lists
from starhall.cli.screen import progress_bar
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import message
from starhall.lab.arena import Forfeited, forfeits_in
from starhall.lab.booths import PATIENCE, check_bot, close_idle
from starhall.lab.cluster import cluster_crew
from starhall.lab.contest import Contest, games_of
from starhall.lab.crew import Crew
from starhall.lab.errors import LabError
from starhall.lab.local import local_crew
from starhall.lab.records import Record, read_records
from starhall.lab.reports import write_report

Games = Annotated[str, typer.Option(metavar="N", help="help-games")]
Workers = Annotated[str | None, typer.Option(metavar="N", help="help-arena-workers")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="help-scheduler")]
Patience = Annotated[str, typer.Option(metavar="SECONDS", help="help-patience")]
Reports = Annotated[Path, typer.Option(metavar="FOLDER", help="help-reports")]

USUAL_PATIENCE = f"{PATIENCE:g}"
USUAL_REPORTS = Path("forfeits")
_MOST_TOLD = 3
"""Forfeits of each bot that are told as they happen."""


def read_contest(
    inputs: Inputs,
    game: str,
    bots: str,
    *,
    games: str,
    seed: str | None,
    option: list[str] | None,
    patience: str,
    records: Path | None,
) -> Contest:
    count = inputs.number("--games", games, 1)
    chosen_seed = _usual_seed(records) if seed is None else inputs.number("--seed", seed)
    seconds = inputs.seconds("--patience", patience)
    options = inputs.options(option)
    rules = inputs.rules(game)
    options = with_lists(rules, options)
    seats = inputs.seats(rules, bots, options, people=False)
    own = {}
    for name in dict.fromkeys(filter(is_own, seats)):
        with inputs.gathering():
            own[name] = check_bot(name, seconds)
    return Contest(rules.id, seats, count, chosen_seed, options, own, seconds)


def _usual_seed(records: Path | None) -> int:
    """That of the run being resumed, so that the same command goes on with it."""
    with suppress(LabError):
        for record in read_records(records) if records is not None else ():
            return record.run.seed
    return secrets.randbits(32)


def read_crew(
    inputs: Inputs, say: Phrasebook, workers: str | None, scheduler: str | None, games: int
) -> Crew:
    """No process is started until there is a game to play."""
    count = None if workers is None else inputs.number("--workers", workers, 1)
    if scheduler is not None:
        if count is not None:
            inputs.mistakes.append(message("cli-workers-or-scheduler"))
        with inputs.gathering():
            return cluster_crew(scheduler, lambda: _note(say("arena-no-workers")), close_idle)
    return local_crew(1 if games == 1 else count)


class Playing:
    """Shows how far a run has got, and writes a report of each forfeit."""

    def __init__(self, contest: Contest, say: Phrasebook, reports: Path) -> None:
        self._contest, self._say, self._reports = contest, say, reports
        self.forfeits: list[Forfeited] = []
        self._counts = Counter[str]()

    def games(self, crew: Crew, path: Path | None) -> Iterator[Record]:
        progress = progress_bar(Console(stderr=True))
        with progress, crew, closing(games_of(self._contest, crew, path)) as records:
            task = progress.add_task(self._contest.game, total=self._contest.games)
            for record in records:
                if record.forfeits:
                    self._report(record)
                progress.advance(task)
                yield record
        for bot, count in self._counts.items():
            if count > _MOST_TOLD:
                folder = str(Path(self.forfeits[-1].report or "").parent)
                _note(self._say("arena-more-forfeits", bot=bot, count=count, folder=folder))

    def _report(self, record: Record) -> None:
        path, command = write_report(record, self._reports, self._contest.patience)
        for it in forfeits_in(record):
            self.forfeits.append(replace(it, report=str(path), command=command))
            self._counts[it.bot] += 1
            if self._counts[it.bot] <= _MOST_TOLD:
                fault = self._say("bot-fault", bot=it.bot, reason=it.reason, detail=it.detail)
                _note(f"{self._say('arena-forfeit', number=str(it.number), fault=fault)}\n  {command}")


def _note(text: str) -> None:
    print(text, file=sys.stderr)
