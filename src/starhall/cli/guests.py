"""`serve --bot`: the host's own bots."""

from pathlib import Path
from typing import Annotated

import typer

from starhall.bots import served
from starhall.bots.served import ServedBot
from starhall.cli.inputs import Inputs
from starhall.kernel.errors import quoted
from starhall.kernel.records import message
from starhall.kernel.registry import find_rules
from starhall.lab.booths import check_bot

Guests = Annotated[list[str] | None, typer.Option("--bot", metavar="NAME=FILE:CLASS", help="help-serve-bot")]


def offer_guests(inputs: Inputs, given: list[str] | None) -> None:
    """Each is tried in a process of its own, so the server's never runs a bot's code."""
    guests: list[ServedBot] = []
    for text in given or ():
        label, equals, bot = (part.strip() for part in text.partition("="))
        if not (label and equals and bot):
            inputs.mistakes.append(message("cli-bot-form", value=quoted(text, 200)))
            continue
        game, _, name = (part.strip() for part in label.rpartition(":"))
        with inputs.gathering():
            guest = ServedBot(name, find_rules(game.lower()).id if game else None, bot, str(Path.cwd()))
            served.check_name(guest, guests)
            check_bot(bot)
            guests.append(guest)
    if not inputs.mistakes:
        served.offer(guests)
