"""`starhall serve`."""

import threading
import webbrowser
from dataclasses import replace
from typing import Annotated

import typer

from starhall.cli.guests import Guests, offer_guests
from starhall.cli.inputs import Database, Inputs, Lang
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import message

# These can hold a secret, and a command line is open to the machine's other users.
Passphrase = Annotated[
    str | None,
    typer.Option(metavar="TEXT", envvar="STARHALL_PASSPHRASE", show_envvar=False, help="help-passphrase"),
]
Notify = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=ADDRESS", envvar="STARHALL_NOTIFY", show_envvar=False, help="help-notify"),
]


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="help-host")] = "127.0.0.1",
    port: Annotated[str, typer.Option(metavar="N", help="help-port")] = "8000",
    database: Database = None,
    workers: Annotated[str, typer.Option(metavar="N", help="help-serve-workers")] = "1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="help-no-browser")] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="help-public-url")] = None,
    passphrase: Passphrase = None,
    max_tables: Annotated[str | None, typer.Option(metavar="N", help="help-max-tables")] = None,
    notify: Notify = None,
    push_origin: Annotated[list[str] | None, typer.Option(metavar="URL", help="help-push-origin")] = None,
    bot: Guests = None,
    lang: Lang = None,
) -> None:
    # Imported late: the other commands start faster without the server.
    from starhall.server import launch
    from starhall.server.site import Site, read_public_url, read_push_origins, read_services

    say: Phrasebook = context.obj
    inputs, site = Inputs(), Site(passphrase=passphrase)
    port_number = inputs.number("--port", port, 0, 65535)
    processes = inputs.number("--workers", workers, 1, 64)
    with inputs.gathering():
        launch.check_workers(processes, database)
    if passphrase is not None and not passphrase.strip():
        inputs.mistakes.append(message("serve-passphrase-empty"))
    if max_tables is not None:
        site = replace(site, most_tables=inputs.number("--max-tables", max_tables, 1))
    with inputs.gathering():
        site = replace(site, public_url=read_public_url(public_url))
    with inputs.gathering():
        site = replace(site, services=read_services(notify or ()))
    with inputs.gathering():
        site = replace(site, push_origins=read_push_origins(push_origin or ()))
    offer_guests(inputs, bot)
    inputs.refuse_mistakes()

    def on_ready(url: str) -> None:
        print(say("serve-ready", url=url), flush=True)
        if site.public_url:
            print(say("serve-public", url=site.public_url), flush=True)
        if not no_browser:
            # Some browsers keep the caller waiting until they close.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    def on_network(urls: list[str]) -> None:
        print(say("serve-network", url=urls[0]) if urls else say("serve-no-network"), flush=True)
        if urls[1:]:
            print(say("serve-other-networks", urls=", ".join(urls[1:])), flush=True)

    launch.serve(host, port_number, database, on_ready, site=site, workers=processes, on_network=on_network)
