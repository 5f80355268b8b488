"""Starting a table's game, and playing a batch of options on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from starhall.kernel.errors import IllegalMove, SetupError, quoted
from starhall.kernel.machine import Machine
from starhall.kernel.records import Report, Seat, events_for, message
from starhall.kernel.registry import find_rules
from starhall.tables.errors import Refusal, RuleFailed
from starhall.tables.records import Batch, Move
from starhall.tables.table import Channel, Played, Table


@contextmanager
def running_rules() -> Iterator[None]:
    try:
        yield
    except (IllegalMove, SetupError, Refusal):
        raise
    except Exception as error:
        raise RuleFailed("The game's rules failed on this move, so it was not made.") from error


@running_rules()
def start(table: Table, seed: int) -> Played:
    machine, reports = Machine.start(find_rules(table.game), len(table.sitters), seed, table.options)
    move = Move(number=0, kind="start", reports=reports, final=True)
    return Played(move, table.after(move, machine, trail=()))


@running_rules()
def play(table: Table, seat: Seat, prompt: str, options: Sequence[str]) -> Played:
    """Answer the seat's open id `prompt`, and go on until an option is final."""
    assert table.machine is not None
    machine = table.machine.clone()
    _check_first(machine, seat, options[0], as_aside=prompt == table.asides_id(seat))
    reports: list[Report] = []
    spent: set[Channel] = set()
    applied, final = 0, False
    while applied < len(options) and not final:
        option = options[applied]
        spent.add("asides" if option in machine.asides(seat) else "prompt")
        outcome = machine.play(seat, option)
        reports += outcome.reports
        applied, final = applied + 1, outcome.final
    move = Move(
        number=table.ledger.last_move + 1,
        kind="batch",
        reports=reports,
        final=final,
        seat=seat,
        prompt=prompt,
        options=tuple(options),
        applied=applied,
    )
    trail: tuple[Batch, ...] = ()
    if not final:
        told = any(report.public is not None or set(report.insiders) - {seat} for report in reports)
        watching = sorted({batch.seat for batch in table.ledger.trail if batch.told} - {seat})
        noticed = tuple(it for it in watching if _notices(it, table.machine, machine, reports))
        trail = (*table.ledger.trail, Batch(move.number, seat, prompt, move.options, told, noticed))
    return Played(move, table.after(move, machine, trail, spent))


def _check_first(machine: Machine, seat: Seat, option: str, *, as_aside: bool) -> None:
    """The kernel takes an answer or an aside alike, but an id stands for only one of them."""
    asides, prompt = machine.asides(seat), machine.prompt_of(seat)
    if as_aside and option not in asides:
        kind, options = "asides", asides
    elif not as_aside and option in asides and prompt is not None:
        kind, options = prompt.kind, prompt.options
    else:
        return
    raise IllegalMove(
        message("move-not-an-option", option=quoted(option), kind=kind, options=", ".join(options))
    )


def _notices(seat: Seat, before: Machine, after: Machine, reports: list[Report]) -> bool:
    def sight(machine: Machine) -> object:
        return machine.waiting_for(), machine.prompt_of(seat), machine.asides(seat), machine.view(seat)

    return bool(events_for(seat, reports)) or sight(before) != sight(after)
