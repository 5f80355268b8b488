"""`starhall serve`."""

import threading
import webbrowser
from typing import Annotated

import typer

from starhall.cli.guests import Guests, offer_guests
from starhall.cli.inputs import Inputs, Lang
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import message


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="help-host")] = "127.0.0.1",
    port: Annotated[str, typer.Option(metavar="N", help="help-port")] = "8000",
    database: Annotated[str | None, typer.Option(metavar="URL", help="help-database")] = None,
    workers: Annotated[str, typer.Option(metavar="N", help="help-serve-workers")] = "1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="help-no-browser")] = False,
    bot: Guests = None,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    port_number = inputs.number("--port", port, 0, 65535)
    if inputs.number("--workers", workers, 1) > 1:
        inputs.mistakes.append(message("cli-one-worker"))
    offer_guests(inputs, bot)
    inputs.refuse_mistakes()

    def on_ready(url: str) -> None:
        print(say("serve-ready", url=url), flush=True)
        if not no_browser:
            # Some browsers keep the caller waiting until they close.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    # Imported late: the other commands start faster without the server.
    from starhall.server import launch

    launch.serve(host, port_number, database, on_ready)
