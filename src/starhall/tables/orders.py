"""Giving standing orders, and carrying them out when they are due."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from starhall.kernel.errors import IllegalMove, quoted
from starhall.kernel.orders import Order, OrderBook, OrderForm, Unfit
from starhall.kernel.records import Seat
from starhall.kernel.tools import find_tool
from starhall.tables import playing
from starhall.tables.change import Change
from starhall.tables.errors import BadOrder
from starhall.tables.table import Played, Table

log = logging.getLogger(__name__)


def forms(table: Table, seat: Seat) -> list[OrderForm]:
    book, plays = _book(table), table.status == "playing" and not table.sitters[seat].resigned
    return book.forms(table.machine.state, seat) if book and table.machine and plays else []


def give(change: Change, seat: Seat, tag: str, subject: str, choices: Sequence[str]) -> None:
    """It takes the place of the seat's order with the same tag and subject."""
    table = change.table
    table.check_plays(seat)
    form = next((it for it in forms(table, seat) if (it.tag, it.subject) == (tag, subject)), None)
    if form is None or table.machine is None:
        raise BadOrder(f"No order {quoted(tag)} about {quoted(subject)} can be given now.")
    for choice in choices:
        if not any(choice in field.options for field in form.fields):
            raise BadOrder(f"This order has no choice {quoted(choice)}.")
    for field in form.fields:
        made = [it for it in choices if it in field.options]
        if not field.least <= len(made) <= field.most or (len(set(made)) < len(made) and not field.repeats):
            raise BadOrder(f"The field {field.name} takes from {field.least} to {field.most} choices.")
    cancel(change, seat, tag, subject)
    order = Order(tag, subject, tuple(choices), table.machine.state.round)
    change.table = _with_orders(change.table, seat, [*change.table.house.orders.get(seat, ()), order])


def cancel(change: Change, seat: Seat, tag: str, subject: str) -> None:
    held = change.table.house.orders.get(seat, ())
    change.table = _with_orders(
        change.table, seat, [it for it in held if (it.tag, it.subject) != (tag, subject)]
    )


def carry_out_next(table: Table) -> tuple[Table, list[Played]]:
    """Drop the orders that have lapsed, and play the first that is due, if there is one."""
    if not table.house.orders or table.machine is None or (book := _book(table)) is None:
        return table, []
    state = table.machine.state
    for seat, held in table.house.orders.items():
        table = _with_orders(table, seat, [it for it in held if book.stands(state, seat, it)])
    for seat, held in table.house.orders.items():
        for order in (it for it in held if table.may_move(seat) and not it.failed):
            try:
                if played := _carry_out(table, book, seat, order):
                    return played.table, [played]
            except Exception as error:
                # Someone else's move may have made it due, and must not be refused for it.
                if not isinstance(error, Unfit | IllegalMove):
                    log.exception("An order %s failed at table %s", order.tag, table.id)
                marked = [replace(it, failed=True) if it is order else it for it in table.house.orders[seat]]
                table = _with_orders(table, seat, marked)
    return table, []


def _carry_out(table: Table, book: OrderBook, seat: Seat, order: Order) -> Played | None:
    machine = table.machine
    assert machine is not None
    if asides := book.asides(machine.state, seat, order):
        table = _with_orders(table, seat, [it for it in table.house.orders[seat] if it is not order])
        return playing.play(table, seat, table.asides_id(seat) or "", asides, by_order=True)
    if (prompt_id := table.prompt_id(seat)) is None:
        return None
    # The trial ends where a batch would, so whether the order fits never depends on a roll or a reveal.
    trial, options = machine.clone(), list[str]()
    while (prompt := trial.prompt_of(seat)) and not trial.must_pass(seat):
        if (option := book.answer(trial.state, prompt, order, bool(options))) is None:
            break
        options.append(option)
        outcome = trial.play(seat, option)
        if table.house.held_until and playing.is_seen(outcome, trial):
            return None
        if outcome.stops:
            break
    return playing.play(table, seat, prompt_id, options, by_order=True) if options else None


def _with_orders(table: Table, seat: Seat, orders: list[Order]) -> Table:
    every = table.house.orders | {seat: tuple(orders)}
    return table.with_house(orders={other: held for other, held in sorted(every.items()) if held})


def _book(table: Table) -> OrderBook | None:
    return find_tool(table.machine.rules, "orders") if table.machine else None
