"""`starhall arena`."""

import secrets
from typing import Annotated

import msgspec
import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from starhall.cli.inputs import GameId, GameOptions, Inputs, Json, Lang, Seed, with_lists
from starhall.kernel.language import Phrasebook
from starhall.lab.arena import Contest, Summary, run_arena


def arena(
    context: typer.Context,
    game: GameId,
    bots: Annotated[str, typer.Option(metavar="BOT,BOT", help="help-bots")],
    games: Annotated[str, typer.Option(metavar="N", help="help-games")] = "100",
    seed: Seed = None,
    option: GameOptions = None,
    workers: Annotated[str | None, typer.Option(metavar="N", help="help-arena-workers")] = None,
    json: Json = False,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    count = inputs.number("--games", games, 1)
    chosen_seed = secrets.randbits(32) if seed is None else inputs.number("--seed", seed)
    processes = None if workers is None else inputs.number("--workers", workers, 1)
    options = inputs.options(option)
    rules = inputs.rules(game)
    options = with_lists(rules, options)
    contest = Contest(rules.id, inputs.seats(rules, bots, options, people=False), count, chosen_seed, options)
    inputs.refuse_mistakes()

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(rules.name, total=count)
        summary = run_arena(contest, processes, lambda: progress.advance(task))
    if json:
        print(msgspec.json.encode(summary).decode())
    else:
        _show(summary, say)


def _show(summary: Summary, say: Phrasebook) -> None:
    table = Table(say("arena-bot"), box=box.SIMPLE_HEAD)
    for column in ("wins", "score", "pace", "think"):
        table.add_column(say(f"arena-{column}"), justify="right")
    for bot in summary.bots:
        low, high = bot.win_rate_interval
        interval = bot.mean_score_interval
        margin = None if interval is None else interval[1] - bot.mean_score
        table.add_row(
            bot.name,
            say("arena-rate", rate=100 * bot.win_rate, low=100 * low, high=100 * high),
            say("arena-mean", mean=bot.mean_score, margin=margin),
            say("arena-figure", value=bot.points_per_round),
            say("arena-figure", value=bot.mean_think_ms),
        )
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(
        say("arena-summary", games=summary.games, rounds=summary.mean_rounds, seed=str(summary.seed))
    )
    console.print(table)
    for ending, count in summary.endings.items():
        reason = say(f"{summary.game}-ending-{ending}")
        console.print(say("arena-ending", ending=reason[:1].upper() + reason[1:], count=count))
    console.print(say("arena-intervals"), style="dim")
