"""Making a table, looking at it, and playing."""

from functools import partial
from typing import Annotated, Any

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody, QueryParameter

from starhall.server import models, reading, requests, showing
from starhall.server.access import as_seat, check_passphrase, hall_of, host, looking_as, watching
from starhall.server.reading import Call
from starhall.tables.lobby import Newcomer


@post(
    "/tables", operation_id="create_table", request_max_body_size=reading.PACK_BODY_BYTES, sync_to_thread=True
)
def create_table(state: State, request: Call, data: JSONBody[requests.NewTable]) -> models.TableCreated:
    """Make a table. A seat is "me", "open" or the name of a bot."""
    check_passphrase(state, request)
    maker = Newcomer(reading.name(data.name), data.player, data.colour)
    return showing.created(
        *hall_of(state).create(data.game, data.seats, data.options, maker, data.house_rules)
    )


@get("/tables/{id:str}", operation_id="table", sync_to_thread=True)
def show_table(state: State, request: Call, id: FromPath[str]) -> models.Table:
    """The table as the caller sees it."""
    return showing.table(*watching(state, request, id))


@post("/tables/{id:str}/delete", operation_id="delete_table", status_code=204, sync_to_thread=True)
def delete_table(state: State, request: Call, id: FromPath[str]) -> None:
    """For the host: delete the table for good, unless others are still playing at it."""
    host(request, hall_of(state).table(id))
    hall_of(state).delete(id)


@get("/tables/{id:str}/catalogue", operation_id="catalogue", sync_to_thread=True)
def catalogue(state: State, id: FromPath[str]) -> Any:
    """The components that this table plays with."""
    return showing.catalogue(hall_of(state).table(id))


@get("/tables/{id:str}/log", operation_id="log", sync_to_thread=True)
def log(
    state: State,
    request: Call,
    id: FromPath[str],
    after: Annotated[int, QueryParameter(ge=0)] = 0,
    seat: Annotated[int | None, QueryParameter(ge=0)] = None,
) -> models.Log:
    """The caller's events but for the first `after`. Afterwards, a player can read any `seat`'s."""
    table, caller = watching(state, request, id)
    seat = looking_as(request, table, caller, seat)
    return models.Log(showing.events(hall_of(state), table, seat, after), table.cursor(seat))


@post("/tables/{id:str}/moves", operation_id="move", status_code=200, sync_to_thread=True)
def move(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Moves]) -> models.Applied:
    """Answer a prompt and the seat's next ones, until an option rolls, draws, reveals or prompts another."""
    answer = partial(hall_of(state).answer, prompt=data.prompt, options=data.options)
    return models.Applied(as_seat(state, request, id, answer))


@post("/tables/{id:str}/undo", operation_id="undo", status_code=200, sync_to_thread=True)
def undo(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Undo]) -> models.Undone:
    """Take back the caller's last batch."""
    seat = reading.player(request, hall_of(state).table(id))
    return models.Undone(hall_of(state).undo(id, seat, data.undo))


@post("/tables/{id:str}/rematch", operation_id="rematch", status_code=200, sync_to_thread=True)
def rematch(state: State, request: Call, id: FromPath[str]) -> models.Rematch:
    """The table at which the same seats play again, with the same tokens. The first call opens it."""
    reading.player(request, hall_of(state).table(id))
    return models.Rematch(hall_of(state).rematch(id))


HANDLERS = (create_table, show_table, delete_table, catalogue, log, move, undo, rematch)
