"""`starhall train`."""

import time
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from starhall.cli import contests
from starhall.cli.contests import Scheduler, Workers
from starhall.cli.inputs import GameId, Inputs, Lang, Seed
from starhall.cli.screen import progress_bar
from starhall.kernel.language import Phrasebook

STORE_SECONDS = 30


def train(
    context: typer.Context,
    game: GameId,
    folder: Annotated[Path, typer.Option(metavar="FOLDER", help="help-train-folder")],
    games: Annotated[str, typer.Option(metavar="N", help="help-train-games")] = "10000",
    start: Annotated[Path | None, typer.Option(metavar="FILE", help="help-train-start")] = None,
    jobs: Annotated[str, typer.Option(metavar="N", help="help-train-jobs")] = "1",
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    lang: Lang = None,
) -> None:
    from starhall.lab import training  # It loads NumPy, which the other commands can do without.

    say: Phrasebook = context.obj
    inputs = Inputs()
    count = inputs.number("--games", games, 1)
    at_once = inputs.number("--jobs", jobs, 1)
    chosen_seed = None if seed is None else inputs.number("--seed", seed, 0)
    rules = inputs.rules(game)
    crew = contests.read_crew(inputs, say, workers, scheduler, count)
    inputs.refuse_mistakes()

    run = training.begin(rules.id, folder, chosen_seed, start)
    training.store(run, folder)  # A folder that cannot be written is found before any work is done.
    console, stored = Console(stderr=True, soft_wrap=True), time.monotonic()
    with crew, progress_bar(console) as progress:
        task = progress.add_task(rules.id, total=count, completed=run.games)
        for _ in training.train(run, count, crew, at_once):
            progress.update(task, completed=run.games)
            if time.monotonic() - stored > STORE_SECONDS:
                training.store(run, folder)
                stored = time.monotonic()
                console.print(
                    say("train-progress", games=run.games, of=count, error=round(100 * run.error, 1))
                )
    training.store(run, folder)
    print(say("train-done", games=run.games, path=str(folder / training.WEIGHTS)))
