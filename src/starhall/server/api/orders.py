"""A seat's standing orders."""

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody

from starhall.kernel.orders import OrderForm
from starhall.server import reading, requests
from starhall.server.access import as_seat, hall_of
from starhall.server.reading import Call
from starhall.tables import orders


@get("/tables/{id:str}/order_forms", operation_id="order_forms", sync_to_thread=True)
def order_forms(state: State, request: Call, id: FromPath[str]) -> list[OrderForm]:
    """The standing orders that the caller can give now."""
    table = hall_of(state).table(id)
    return orders.forms(table, reading.player(request, table))


@post("/tables/{id:str}/orders", operation_id="set_order", status_code=204, sync_to_thread=True)
def set_order(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.SetOrder]) -> None:
    """Give a standing order, or with null `choices` cancel it."""
    if (choices := data.choices) is None:
        as_seat(state, request, id, lambda change, seat: orders.cancel(change, seat, data.tag, data.subject))
    else:
        as_seat(
            state,
            request,
            id,
            lambda change, seat: orders.give(change, seat, data.tag, data.subject, choices),
        )


HANDLERS = (order_forms, set_order)
