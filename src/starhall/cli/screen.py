"""How the commands print."""

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from starhall.cli.inputs import Lang


def plain_console() -> Console:
    """It reads no markup, as much of the text comes from players and packs."""
    return Console(highlight=False, markup=False, emoji=False)


def progress_bar(console: Console) -> Progress:
    """Only in a terminal, and gone when the work is done."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def command_group(help: str) -> typer.Typer:
    """Given none of its commands, it lists them."""
    group = typer.Typer(help=help)

    @group.callback(invoke_without_command=True)
    def _commands(context: typer.Context, lang: Lang = None) -> None:
        if context.invoked_subcommand is None:
            typer.echo(context.get_help())

    return group
