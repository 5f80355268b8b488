"""Keeps count of what each seat is shown during a move, and makes the table that the move leaves."""

from collections.abc import Iterable
from dataclasses import replace

from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat, events_for
from starhall.tables.records import Batch, Ledger, Move, Tally
from starhall.tables.table import Played, Table, decision_of


class Tallier:
    """People are counted after every option, or their ids would tell which passes were made for others."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._prompt_counts = [tally.prompts for tally in table.ledger.tallies]
        self._aside_counts = [tally.asides for tally in table.ledger.tallies]
        before, seats = table.machine, range(len(table.sitters))
        self._prompts: list[Prompt | None] = [decision_of(before, it) if before else None for it in seats]
        self._asides = [before.asides(it) if before else () for it in seats]

    def spend_prompt(self, seat: Seat) -> None:
        """Its id ends, even if the same is asked again."""
        self._prompts[seat] = None

    def spend_asides(self, seat: Seat) -> None:
        self._asides[seat] = ()

    def count(self, machine: Machine, seats: Iterable[Seat]) -> None:
        machine.remember_asides()
        for seat in seats:
            prompt, asides = decision_of(machine, seat), machine.asides(seat)
            self._prompt_counts[seat] += prompt is not None and prompt != self._prompts[seat]
            self._aside_counts[seat] += bool(asides) and asides != self._asides[seat]
            self._prompts[seat], self._asides[seat] = prompt, asides

    def played(self, move: Move, machine: Machine, trail: tuple[Batch, ...]) -> Played:
        old = self._table.ledger
        self.count(machine, range(len(old.tallies)))
        tallies = (
            Tally(
                prompts=self._prompt_counts[seat],
                asides=self._aside_counts[seat],
                events=tally.events + len(events_for(seat, move.reports)),
            )
            for seat, tally in enumerate(old.tallies)
        )
        ledger = Ledger(
            tallies=tuple(tallies),
            public_events=old.public_events + len(events_for(None, move.reports)),
            last_move=move.number,
            last_final=move.number if move.final else old.last_final,
            trail=() if move.final else trail,
        )
        save = saving.encode(machine)
        return Played(move, replace(self._table, ledger=ledger, machine=machine, save=save, news=()))
