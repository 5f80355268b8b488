"""`starhall pack`."""

from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.inputs import GameId, Inputs, Lang
from starhall.cli.screen import command_group
from starhall.kernel.language import Phrasebook
from starhall.kernel.packs.games import check_pack, export_pack

pack = command_group("help-pack")


@pack.command(help="help-pack-export")
def export(game: GameId, lang: Lang = None) -> None:
    print(export_pack(game.lower()), end="")


@pack.command(help="help-pack-check")
def check(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help-pack-file")],
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    data = inputs.pack_file(file)
    inputs.refuse_mistakes()
    checked = check_pack(data)
    for warning in checked.warnings:
        print(say("pack-warning", text=say(warning.key, **warning.args)))
    print(say("pack-good", game=checked.pack.game, warnings=len(checked.warnings)))
