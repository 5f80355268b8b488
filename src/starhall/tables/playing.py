"""Starting a table's game, and playing on it: a seat's batch of options, or the passes that are forced."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from starhall.kernel.errors import IllegalMove, SetupError, quoted
from starhall.kernel.machine import Machine, Outcome
from starhall.kernel.records import PASS, Report, Seat, events_for, message
from starhall.kernel.registry import find_rules
from starhall.tables.errors import Refusal, RuleFailed
from starhall.tables.records import Batch, Move
from starhall.tables.table import Played, Table
from starhall.tables.tallying import Tallier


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
    return start_from(table, machine, reports)


@running_rules()
def start_from(table: Table, machine: Machine, reports: list[Report]) -> Played:
    move = Move(number=0, kind="start", reports=reports, final=True)
    return Tallier(table).played(move, machine, trail=())


@running_rules()
def play(table: Table, seat: Seat, prompt: str, options: Sequence[str], *, by_order: bool = False) -> Played:
    """Answer the seat's open id `prompt`, and go on until an option stops the batch.

    The seat's forced passes on the way belong to the batch, so that an undo takes them back with it. At a
    patient table they stop it, as they have to wait.
    """
    assert table.machine is not None
    machine, tallier, people = table.machine.clone(), Tallier(table), table.people
    _check_first(table.machine, seat, options[0], as_aside=prompt == table.asides_id(seat))
    made: list[str] = []
    outcomes: list[Outcome] = []
    applied = 0
    while not (outcomes and outcomes[-1].stops):
        if outcomes and not outcomes[-1].apart and machine.must_pass(seat):
            if table.patient:
                break
            option = PASS
        elif applied < len(options):
            option, applied = options[applied], applied + 1
            (tallier.spend_asides if machine.is_aside(seat, option) else tallier.spend_prompt)(seat)
        else:
            break
        made.append(option)
        outcomes.append(machine.play(seat, option))
        tallier.count(machine, people)
    reports = [report for outcome in outcomes for report in outcome.reports]
    move = Move(
        number=table.ledger.last_move + 1,
        kind="batch",
        reports=reports,
        final=outcomes[-1].final,
        seat=seat,
        prompt=prompt,
        options=tuple(options),
        applied=applied,
    )
    if move.final:
        return tallier.played(move, machine, trail=())
    trail = table.ledger.trail
    batch = Batch(
        move.number,
        seat,
        prompt,
        tuple(made),
        told=_tells(seat, reports),
        noticed_by=_noticing(trail, seat, table.machine, machine, reports),
        passes=len(made) - applied,
        # An order would only be carried out again.
        stands=outcomes[-1].handed_on or by_order,
        apart=all(outcome.apart for outcome in outcomes),
    )
    return tallier.played(move, machine, (*trail, batch))


@running_rules()
def forced_passes(table: Table, seats: Collection[Seat]) -> list[Played]:
    """Pass for these seats while one of them must. That is one move, or none.

    A patient table stops where the others would see a change: before it if the window is held, else after.
    """
    before = table.machine
    if before is None or not any(map(before.must_pass, seats)):
        return []
    machine, tallier, people = before.clone(), Tallier(table), table.people
    number, trail = table.ledger.last_move + 1, table.ledger.trail
    reports: list[Report] = []
    passed = seen = False
    for seat in machine.forced_passers(seats):
        if (table.patient and seen) or (table.house.held_until and _shows(machine.clone(), seat)):
            break
        outcome = machine.play(seat, PASS)
        passed, seen = True, is_seen(outcome, machine)
        tallier.count(machine, people)
        reports += outcome.reports
        # With no batch left to take back, nothing will be played again, and the passes need no trail.
        if outcome.final or not trail:
            trail = ()
            continue
        told, noticed = (
            _tells(seat, outcome.reports),
            _noticing(trail, seat, before, machine, outcome.reports),
        )
        trail = (*trail, Batch(number, seat, "", (PASS,), told, noticed, passes=1, stands=True))
        before = machine.clone()
    move = Move(number=number, kind="passes", reports=reports, final=not trail)
    return [tallier.played(move, machine, trail)] if passed else []


def is_seen(outcome: Outcome, after: Machine) -> bool:
    """For an answer in a reaction window: whether it did more than hand the window on."""
    return outcome.final or bool(outcome.reports) or not after.in_window


def _shows(trial: Machine, passer: Seat) -> bool:
    return is_seen(trial.play(passer, PASS), trial)


def _check_first(machine: Machine, seat: Seat, option: str, *, as_aside: bool) -> None:
    """The kernel takes an answer or an aside alike, but an id stands for only one of them."""
    asides, prompt = machine.asides(seat), machine.prompt_of(seat)
    if as_aside and not machine.is_aside(seat, option):
        kind, options = "asides", asides
    elif not as_aside and machine.is_aside(seat, option) and prompt is not None:
        kind, options = prompt.kind, prompt.options
    else:
        return
    raise IllegalMove(
        message("move-not-an-option", option=quoted(option), kind=kind, options=", ".join(options))
    )


def _tells(seat: Seat, reports: list[Report]) -> bool:
    return any(report.public is not None or set(report.insiders) - {seat} for report in reports)


def _noticing(
    trail: tuple[Batch, ...], mover: Seat, before: Machine, after: Machine, reports: list[Report]
) -> tuple[Seat, ...]:
    def sight(machine: Machine, seat: Seat) -> object:
        # A window that merely reaches a seat is no move of another's that it could see.
        prompt = None if machine.in_window else machine.prompt_of(seat)
        return machine.waiting_for(), prompt, machine.asides(seat), machine.view(seat)

    watching = sorted({batch.seat for batch in trail if batch.told} - {mover})
    return tuple(it for it in watching if events_for(it, reports) or sight(before, it) != sight(after, it))
