"""The answers that a table gives by force or by standing order, with the move that led to them."""

from starhall.tables import orders, playing, timing
from starhall.tables.table import Played, Table


def follow_up(old: Table | None, table: Table, now: int) -> tuple[Table, list[Played]]:
    """The table once it has made them, and their moves."""
    played: list[Played] = []
    while True:
        table = table.with_house(held_until=timing.hold_after(old, table, now))
        more = _forced_passes(table)
        if not more:
            table, more = orders.carry_out_next(table)
        if not more:
            return table, played
        played += more
        old, table = table, more[-1].table


def _forced_passes(table: Table) -> list[Played]:
    if not table.running:
        return []
    if table.patient:
        return playing.forced_passes(table, range(len(table.sitters)))
    # Never for bots: where their passes stopped would show that one of them has a card to play.
    return playing.forced_passes(table, table.people)
