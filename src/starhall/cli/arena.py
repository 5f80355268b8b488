"""`starhall arena`."""

from pathlib import Path
from textwrap import fill
from typing import Annotated

import msgspec
import typer
from rich import box
from rich.cells import cell_len
from rich.table import Column, Table

from starhall.cli import contests
from starhall.cli.contests import Games, Patience, Playing, Reports, Scheduler, Workers
from starhall.cli.inputs import GameId, GameOptions, Inputs, Json, Lang, Seed
from starhall.cli.screen import plain_console
from starhall.kernel.errors import quoted_path
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import message
from starhall.kernel.text import capital
from starhall.lab.arena import Standing, Summary, summarise
from starhall.lab.charts import Charts
from starhall.lab.journal import using_file

_DRAWINGS = {".html": Charts.html, ".htm": Charts.html, ".svg": Charts.svg}
_GAP = 2


def arena(
    context: typer.Context,
    game: GameId,
    bots: Annotated[str, typer.Option(metavar="BOT,BOT", help="help-bots")],
    games: Games = "100",
    seed: Seed = None,
    option: GameOptions = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    patience: Patience = contests.USUAL_PATIENCE,
    records: Annotated[Path | None, typer.Option(metavar="FILE", help="help-records")] = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE", help="help-chart")] = None,
    reports: Reports = contests.USUAL_REPORTS,
    json: Json = False,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    if chart is not None:
        _check_chart(inputs, chart, records)
    contest = contests.read_contest(
        inputs, game, bots, games=games, seed=seed, option=option, patience=patience, records=records
    )
    crew = contests.read_crew(inputs, say, workers, scheduler, contest.games)
    inputs.refuse_mistakes()

    playing = Playing(contest, say, reports)
    summary = summarise(contest, playing.games(crew, records))
    summary = msgspec.structs.replace(summary, forfeits=playing.forfeits)
    if json:
        print(msgspec.json.encode(summary).decode())
    else:
        _show(summary, say)
    if chart is not None:
        drawing = _DRAWINGS[chart.suffix.lower()](Charts(summary, contest.options, say))
        with using_file(chart):
            chart.write_text(drawing, encoding="utf-8")


def _check_chart(inputs: Inputs, chart: Path, records: Path | None) -> None:
    """Now, and not after a long run."""
    path = quoted_path(chart)
    if chart.suffix.lower() not in _DRAWINGS or chart.is_dir():
        inputs.mistakes.append(message("cli-chart-kind", path=path))
    elif records is not None and chart.resolve() == records.resolve():
        inputs.mistakes.append(message("cli-chart-is-records"))
    elif not chart.parent.is_dir():
        inputs.mistakes.append(message("cli-no-folder", path=path))


def _table(summary: Summary, say: Phrasebook, room: int) -> Table:
    """Where the lines would be too long, each interval goes under its figure. Only then is a name broken."""
    rows = [[fill(say(f"arena-{it}"), 8) for it in ("bot", "wins", "rating", "score", "pace", "think")]]
    rows += [[bot.name, *_figures(bot, say)] for bot in summary.bots]
    columns = zip(*rows, strict=True)
    widths = [max(cell_len(line) for cell in cells for line in cell.split("\n")) for cells in columns]
    if sum(widths) + _GAP * (len(widths) - 1) > room:
        rows[1:] = [[name, *(it.replace(" ", "\n", 1) for it in figures)] for name, *figures in rows[1:]]
    first, *others = rows[0]
    table = Table(
        Column(first, overflow="fold"),
        *(Column(it, justify="right", no_wrap=True) for it in others),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 0, 0, _GAP - 1),
        pad_edge=False,
    )
    for row in rows[1:]:
        table.add_row(*row)
    return table


def _figures(bot: Standing, say: Phrasebook) -> list[str]:
    low, high = bot.win_rate_interval
    interval = bot.mean_score_interval
    margin = None if interval is None else interval[1] - bot.mean_score
    return [
        say("arena-rate", rate=100 * bot.win_rate, low=100 * low, high=100 * high),
        say("arena-mean", mean=bot.rating, margin=bot.rating_interval[1] - bot.rating),
        say("arena-mean", mean=bot.mean_score, margin=margin),
        say("arena-figure", value=bot.points_per_round),
        say("arena-figure", value=bot.mean_think_ms),
    ]


def _show(summary: Summary, say: Phrasebook) -> None:
    console = plain_console()
    console.print(
        say("arena-summary", games=summary.games, rounds=summary.mean_rounds, seed=str(summary.seed))
    )
    console.print("", _table(summary, say, console.width), "")
    for bot in summary.bots:
        if bot.forfeits:
            console.print(say("arena-forfeits", bot=bot.name, count=bot.forfeits), style="yellow")
    for ending, count in summary.endings.items():
        reason = say(f"{summary.game}-ending-{ending}")
        console.print(say("arena-ending", ending=capital(reason), count=count))
    console.print(say("arena-intervals"), style="dim")
