"""Taking back one's own last batch while nothing has been revealed, and more than that by consent."""

from starhall.kernel.chance import Chance
from starhall.kernel.errors import IllegalMove
from starhall.kernel.machine import Machine
from starhall.kernel.records import Report, Seat
from starhall.tables.errors import CannotUndo
from starhall.tables.house import Proposal
from starhall.tables.playing import running_rules
from starhall.tables.records import Batch, Move
from starhall.tables.table import Played, Table
from starhall.tables.tallying import Tallier


def undoable(table: Table, seat: Seat) -> Batch | None:
    """A batch that told the others something stands once they have moved.

    Only moves that the seat could see count, or losing its undo would betray a secret one. Once the seat
    has handed a window on, it could learn who reacts, so only its asides still come back.
    """
    if not table.may_move(seat):
        return None
    noticed_a_move = handed_on = False
    for batch in reversed(table.ledger.trail):
        if batch.seat != seat:
            noticed_a_move = noticed_a_move or seat in batch.noticed_by
        elif batch.stands:
            if batch.told:
                return None
            handed_on = True
        else:
            return None if (batch.told and noticed_a_move) or (handed_on and not batch.apart) else batch
    return None


def undo_id(batch: Batch) -> str:
    return f"u{batch.prompt}"


@running_rules()
def take_back(table: Table, batch: Batch, machine: Machine) -> Played:
    """`machine` is the position after the last final move. The other batches since are played on it."""
    trail = tuple(other for other in table.ledger.trail if other is not batch)
    try:
        went_further = any(machine.play(it.seat, option).final for it in trail for option in it.options)
    except IllegalMove:
        went_further = True
    if went_further:
        raise CannotUndo("This move cannot be taken back, as a later one depends on it.")
    about = {"seat": batch.seat}
    report = Report("undone", about) if batch.told else Report("undone", None, about, (batch.seat,))
    move = Move(
        number=table.ledger.last_move + 1,
        kind="undo",
        reports=[report],
        final=False,
        seat=batch.seat,
        undoes=batch.number,
    )
    tallier = Tallier(table)
    if not batch.apart:
        tallier.spend_prompt(batch.seat)
    tallier.spend_asides(batch.seat)
    return tallier.played(move, machine, trail)


@running_rules()
def rewind(table: Table, proposal: Proposal, machine: Machine, seed: int) -> Played:
    """`machine` is the position to return to. What was rolled or drawn since foretells nothing."""
    machine.chance = Chance.from_seed(seed, b"rewind")
    if machine.rules.reshuffle is not None:
        machine.rules.reshuffle(machine.state, machine.chance)
    report = Report("rewound", {"seat": proposal.by, "round": machine.state.round})
    move = Move(
        number=table.ledger.last_move + 1,
        kind="rewind",
        reports=[report, *machine.resume()],
        final=True,
        undoes=proposal.move,
    )
    tallier = Tallier(table)
    for seat in range(len(table.sitters)):
        tallier.spend_prompt(seat)
        tallier.spend_asides(seat)
    return tallier.played(move, machine, trail=())
