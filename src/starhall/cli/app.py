"""Puts the commands together, chooses the language, and turns bad input into a line for each mistake."""

import io
import locale
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated, Any

import typer

from starhall.cli.arena import arena
from starhall.cli.backup import backup, restore
from starhall.cli.inputs import InputError, Lang
from starhall.cli.odds import odds
from starhall.cli.pack import pack
from starhall.cli.play import play
from starhall.cli.replay import replay
from starhall.cli.score import score
from starhall.cli.selfplay import selfplay
from starhall.cli.serve import serve
from starhall.cli.tables import tables
from starhall.cli.train import train
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.language import LANGUAGES, Phrasebook, phrasebook

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, play, arena, selfplay, train, replay, score, odds, backup, restore):
    app.command(help=f"help-{command.__name__}")(command)
app.add_typer(pack, name="pack")
app.add_typer(tables, name="tables")


@app.callback(help="help-starhall", invoke_without_command=True)
def starhall(
    context: typer.Context,
    lang: Lang = None,
    show_version: Annotated[bool, typer.Option("--version", help="help-version")] = False,
) -> None:
    if show_version:
        print(f"starhall {version('starhall')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def run(args: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise get a code page that lacks Polish letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    asked = _asked_language(args)
    say = phrasebook(asked if asked in LANGUAGES else _locale_language(), *InputError.packages)
    if asked not in (None, *LANGUAGES):
        return _refuse([say("cli-language", value=quoted(asked))])
    commands = typer.main.get_command(app)
    _translate_help(commands, say)
    try:
        status = commands.main(list(args), prog_name="starhall", standalone_mode=False, obj=say)
    except StarhallError as error:
        say = phrasebook(say.language, __package__, *error.packages)
        return _refuse([say(cause.key, **cause.args) for cause in error.causes])
    except typer.Abort:
        return INTERRUPTED
    except typer.TyperException as error:
        return _refuse([_usage_mistake(error, say)])
    return status or 0


def _refuse(lines: list[str]) -> int:
    for line in lines:
        print(f"starhall: {line}", file=sys.stderr)
    return BAD_INPUT


def _usage_mistake(error: Any, say: Phrasebook) -> str:
    """Typer keeps the classes of its usage errors private, and words them in English only."""
    match type(error).__name__:
        case "MissingParameter":
            parameter = error.param
            name = parameter.opts[0]
            return say("cli-missing", name=name if name.startswith("-") else parameter.metavar)
        case "NoSuchOption":
            likely = ", ".join(error.possibilities or ()) or None
            return say("cli-no-such-flag", name=quoted(error.option_name), likely=likely)
        case "BadOptionUsage":
            return say("cli-flag-value", name=error.option_name)
        case "UsageError" if hasattr(error.ctx.command, "commands"):
            return say(
                "cli-no-such-command", known=", ".join(error.ctx.command.commands), detail=_quoted_in(error)
            )
        case _:
            return say("cli-usage", detail=error.format_message().rstrip("."))


def _quoted_in(error: Any) -> str:
    return "".join(re.findall(r"'.*?'", error.message)[:1])


def _asked_language(args: Sequence[str]) -> str | None:
    """Read ahead of the parser, so that help and usage errors are in the language too."""
    asked = None
    for arg, following in zip(args, [*args[1:], None], strict=False):
        if arg == "--lang":
            asked = following
        elif arg.startswith("--lang="):
            asked = arg.removeprefix("--lang=")
    return None if asked is None else asked.lower()


def _locale_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    return "pl" if name.lower().startswith(("pl", "polish")) else "en"


def _translate_help(command: Any, say: Phrasebook) -> None:
    """Each `help` is written as a message key."""
    for part in (command, *command.params):
        part.help = say(part.help)
        if getattr(part, "is_flag", False):
            part.metavar = " "
    for child in getattr(command, "commands", {}).values():
        _translate_help(child, say)
