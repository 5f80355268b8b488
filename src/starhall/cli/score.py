"""`starhall score`."""

from typing import Annotated

import msgspec
import typer
from rich import box
from rich.table import Table

from starhall.cli.inputs import GameId, InputError, Inputs, Json, Lang
from starhall.cli.screen import plain_console
from starhall.kernel.language import Phrasebook
from starhall.kernel.options import read_options
from starhall.kernel.records import message
from starhall.kernel.tools import Scorer, find_tool


def score(
    context: typer.Context,
    game: GameId,
    cards: Annotated[list[str], typer.Argument(metavar="CARD", help="help-cards")],
    chips: Annotated[str, typer.Option(metavar="N", help="help-chips")] = "0",
    goods: Annotated[str, typer.Option(metavar="N", help="help-goods")] = "0",
    edition: Annotated[str | None, typer.Option(metavar="1|2", help="help-edition")] = None,
    json: Json = False,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    counts = {"chips": inputs.number("--chips", chips, 0), "goods": inputs.number("--goods", goods, 0)}
    rules = inputs.rules(game)
    scorer: Scorer | None = find_tool(rules, "score")
    if scorer is None:
        raise InputError(message("cli-no-score-pad", game=rules.name))
    options = rules.options_type()
    if edition is not None:
        with inputs.gathering():
            options = read_options(rules.name, rules.options_type, inputs.options([f"edition={edition}"]))
    with inputs.gathering():
        sheet = scorer(say, options, cards, **counts)
    inputs.refuse_mistakes()

    if json:
        print(msgspec.json.encode(sheet.breakdown).decode())
        return
    table = Table(box=box.SIMPLE, show_header=False, show_footer=True)
    table.add_column(footer=say("score-total"))
    table.add_column(footer=str(sheet.breakdown["total"]), justify="right")
    for label, points in sheet.lines:
        table.add_row(label, str(points))
    plain_console().print(table)
