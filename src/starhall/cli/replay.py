"""`starhall replay`."""

from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.inputs import Inputs, Lang
from starhall.kernel.language import Phrasebook
from starhall.lab.reports import Retrial, check_replay, find_report, retry

FAILS_AGAIN = 1


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help-replay-file")],
    number: Annotated[str | None, typer.Option(metavar="N", help="help-number")] = None,
    patience: Annotated[str | None, typer.Option(metavar="SECONDS", help="help-patience")] = None,
    debug: Annotated[bool, typer.Option("--debug", help="help-debug")] = False,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    wanted = None if number is None else inputs.number("--number", number, 0)
    seconds = None if patience is None else inputs.seconds("--patience", patience)
    inputs.refuse_mistakes()

    report = find_report(file, wanted)
    check_replay(report)
    print(say("replay-game", number=str(report.number), game=report.game, moves=len(report.moves)))
    out = {it.seat for it in report.forfeits}
    for seat, (bot, score) in enumerate(zip(report.bots, report.result.scores, strict=True)):
        fate = "won" if seat in report.winners else "forfeited" if seat in out else "lost"
        print("  " + say("replay-seat", seat=seat, bot=bot, score=score, fate=fate))
    fails = False
    for forfeit in report.forfeits:
        bot = report.bots[forfeit.seat]
        fault = say("bot-fault", bot=bot, reason=forfeit.reason, detail=forfeit.detail)
        print("\n" + say("replay-then", seat=forfeit.seat, move=str(forfeit.move), fault=fault), flush=True)
        retrial = retry(report, forfeit, seconds or report.patience, here=debug)
        _show(retrial, bot, say)
        fails |= retrial.fault is not None
    if fails:
        raise typer.Exit(FAILS_AGAIN)


def _show(retrial: Retrial, bot: str, say: Phrasebook) -> None:
    if retrial.strayed:
        print(say("replay-strayed"))
    print(say("replay-prompt", kind=retrial.prompt.kind, options=", ".join(retrial.prompt.options)))
    if (fault := retrial.fault) is None:
        print(say("replay-mended", option=retrial.option))
        return
    print(say("replay-again", fault=say("bot-fault", bot=bot, reason=fault.reason, detail=fault.detail)))
    print(fault.trace.rstrip())
