"""`starhall play`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from starhall.bots.own import is_own, locate, try_out
from starhall.cli.inputs import PERSON, GameId, GameOptions, InputError, Inputs, Lang, Seed, with_lists
from starhall.cli.terminal import TerminalTable
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import Report, message
from starhall.lab.journal import using_file


def play(
    context: typer.Context,
    game: GameId,
    seats: Annotated[str | None, typer.Option(metavar="SEAT,SEAT", help="help-seats")] = None,
    seed: Seed = None,
    option: GameOptions = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="help-save")] = None,
    lang: Lang = None,
) -> None:
    inputs = Inputs()
    chosen_seed = secrets.randbits(128) if seed is None else inputs.number("--seed", seed)
    options = inputs.options(option)
    rules = inputs.rules(game)
    options = with_lists(rules, options)
    if seats is None:
        seats = PERSON + ",normal" * (rules.player_counts[0] - 1)
    seated = inputs.seats(rules, seats, options, people=True)
    own = {}
    for seat, name in enumerate(seated):
        if is_own(name):
            with inputs.gathering():
                own[seat] = try_out(locate(name))
    inputs.refuse_mistakes()

    reports: list[Report] = []
    if save is not None and save.exists():
        with using_file(save):
            machine = saving.decode(save.read_bytes())
        players = len(machine.state.players)
        if machine.rules is not rules or players != len(seated):
            raise InputError(message("play-other-game", game=machine.rules.id, players=players))
    else:
        machine, reports = Machine.start(rules, len(seated), chosen_seed, options)

    def keep() -> None:
        if save is not None:
            _write(save, saving.encode(machine))

    keep()
    TerminalTable(machine, seated, context.obj, chosen_seed, on_move=keep, own=own).play(reports)


def _write(path: Path, data: bytes) -> None:
    """Through a second file, so that a crash never leaves half a save."""
    draft = path.with_name(f"{path.name}.new")
    with using_file(path):
        draft.write_bytes(data)
        draft.replace(path)
