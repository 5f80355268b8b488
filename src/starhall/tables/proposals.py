"""What needs the table's agreement: going back past a reveal, a stand-in for another, abandoning the game."""

from typing import Any

from msgspec.structs import replace

from starhall.kernel.records import Seat
from starhall.tables import absence, pace, replay, timing, undo
from starhall.tables.change import Change
from starhall.tables.errors import BadSeat, NoSuchProposal, ProposalOpen
from starhall.tables.hall import Hall
from starhall.tables.house import Proposal, ProposalKind
from starhall.tables.table import Table

OBJECTION_SECONDS = 60
ABANDONING_SECONDS = 24 * 3600
"""Whatever a player's night, this holds ten waking hours."""
LIVE_LAPSE_SECONDS = 600
SLOW_LAPSE_SECONDS = 48 * 3600


def propose_undo(hall: Hall, change: Change, by: Seat, cursor: int | None) -> None:
    """Back to that place in the seat's log, or else to just before its last move."""
    change.table.check_plays(by)
    past = replay.Past(hall, change.table)
    move = past.before_last_move(by) if cursor is None else past.stop_at(by, cursor).move
    _propose(hall, change, by, "undo", move=move, cursors=past.cursors_after(move))


def propose_stand_in(hall: Hall, change: Change, by: Seat, seat: Seat) -> None:
    if change.table.checked_seat(seat) not in change.table.people:
        raise BadSeat(f"A bot plays seat {seat} already.")
    _propose(hall, change, by, "stand_in", seat=seat, ripe_at=change.now + OBJECTION_SECONDS * 1000)


def propose_abandoning(hall: Hall, change: Change, by: Seat) -> None:
    _propose(hall, change, by, "abandon", ripe_at=change.now + ABANDONING_SECONDS * 1000)


def vote(hall: Hall, change: Change, seat: Seat, proposal_id: int, agree: bool) -> None:
    """One objection ends a proposal, and so its maker can withdraw it."""
    change.table.check_plays(seat)
    proposals = change.table.house.proposals
    proposal = next((it for it in proposals if it.id == proposal_id), None)
    if proposal is None:
        raise NoSuchProposal("This proposal is no longer open.")
    if not agree:
        _drop(change, proposal)
        change.note(
            seat, f"{proposal.kind}_{'withdrawn' if seat == proposal.by else 'declined'}", proposal.seat
        )
    elif seat not in proposal.agreed:
        signed = replace(proposal, agreed=(*proposal.agreed, seat))
        change.set_house(proposals=tuple(signed if it is proposal else it for it in proposals))
        settle(hall, change)


def settle(hall: Hall, change: Change) -> None:
    """Carry out whatever has been agreed. Call it, too, when fewer people are left to ask."""
    while change.table.status == "playing":
        table = change.table
        proposal = next((it for it in table.house.proposals if _is_carried(table, it)), None)
        if proposal is None:
            return
        _drop(change, proposal)
        if proposal.kind == "abandon":
            change.set_house(closed="abandoned")
            change.note(proposal.by, "abandoned")
        elif proposal.kind == "undo":
            machine = replay.machine_after(hall, table, proposal.move)
            # The proposer's orders would make the very moves that are being taken back.
            kept = {seat: held for seat, held in table.house.orders.items() if seat != proposal.by}
            change.set_house(waits={}, orders=kept)
            change.play(undo.rewind(change.table, proposal, machine, hall.seeds()))
        elif proposal.seat is not None and proposal.seat in table.people:
            absence.hand_over(change, proposal.seat, absence.STAND_IN, proposal.by)


def lapse(change: Change) -> None:
    for proposal in change.table.house.proposals if change.table.status == "playing" else ():
        if proposal.lapses_at is not None and proposal.lapses_at <= change.now:
            _drop(change, proposal)
            change.note(
                None, f"{proposal.kind}_lapsed", proposal.by if proposal.seat is None else proposal.seat
            )


def _is_carried(table: Table, proposal: Proposal) -> bool:
    silent = table.awaited_by(proposal)
    if proposal.kind != "stand_in":
        return not silent
    if proposal.seat not in silent:
        return True
    # Half is enough, or two absent players would shield each other.
    return proposal.ripe_at is None and len(proposal.agreed) >= len(silent) - 1


def _propose(hall: Hall, change: Change, by: Seat, kind: ProposalKind, **terms: Any) -> None:
    change.table.check_plays(by)
    table, house, now = change.table, change.table.house, change.now
    if any((it.kind, it.seat) == (kind, terms.get("seat")) for it in house.proposals):
        raise ProposalOpen("This has been proposed already, and the table has yet to answer.")
    live = pace.is_live(hall, table, now)
    proposal = Proposal(
        id=house.proposed + 1, kind=kind, by=by, agreed=(by,), made_at=now, live=live, **terms
    )
    if proposal.seat is not None and proposal.ripe_at is not None and not live:
        # Fixed now, so that moving the night afterwards gains nothing.
        night = table.sitters[proposal.seat].night
        proposal = replace(proposal, ripe_at=timing.past_the_night(night, now, proposal.ripe_at))
    all_here = live and set(table.awaited_by(proposal)) <= set(table.people)
    proposal = replace(
        proposal, lapses_at=now + (LIVE_LAPSE_SECONDS if all_here else SLOW_LAPSE_SECONDS) * 1000
    )
    change.set_house(proposals=(*house.proposals, proposal), proposed=proposal.id)
    settle(hall, change)


def _drop(change: Change, proposal: Proposal) -> None:
    change.set_house(proposals=tuple(it for it in change.table.house.proposals if it is not proposal))
