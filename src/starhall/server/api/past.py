"""A table's history: stepping through it, forking it, and as a file."""

from typing import Annotated

from litestar import Response, get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody, QueryParameter, RawBody

from starhall.server import models, reading, requests, showing
from starhall.server.access import check_passphrase, hall_of, looking_as, watching
from starhall.server.reading import Call
from starhall.tables import exports, replay
from starhall.tables.lobby import Newcomer


@get("/tables/{id:str}/history", operation_id="history", sync_to_thread=True)
def history(
    state: State,
    request: Call,
    id: FromPath[str],
    seat: Annotated[int | None, QueryParameter(ge=0)] = None,
) -> models.History:
    """The cursors of the caller's log at which a position can be shown, and what its undos took back."""
    table, caller = watching(state, request, id)
    seat = looking_as(request, table, caller, seat)
    past = replay.Past(hall_of(state), table)
    return models.History(
        [it.cursor for it in past.stops(seat)], [models.Return(*it) for it in past.returns(seat)]
    )


@get("/tables/{id:str}/position", operation_id="position", sync_to_thread=True)
def position(
    state: State,
    request: Call,
    id: FromPath[str],
    cursor: Annotated[int, QueryParameter(ge=0)],
    seat: Annotated[int | None, QueryParameter(ge=0)] = None,
) -> models.Position:
    """The game at the last stop that is not past `cursor`. Afterwards, a player can look as any `seat`."""
    table, caller = watching(state, request, id)
    seat = looking_as(request, table, caller, seat)
    past = replay.Past(hall_of(state), table)
    stop = past.stop_at(caller, cursor)
    machine = replay.machine_after(hall_of(state), table, stop.move)
    result = showing.result(table) if stop.cursor == table.cursor(caller) else None
    seat_cursor = stop.cursor if seat == caller else list(past.cursors(seat))[stop.move]
    return models.Position(stop.cursor, machine.view(seat), machine.waiting_for(), result, seat_cursor)


@post("/tables/{id:str}/fork", operation_id="fork", sync_to_thread=True)
def fork(
    state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Fork]
) -> models.TableCreated:
    """A new table at a position of this one, with bots in the other seats."""
    check_passphrase(state, request)
    table, caller = watching(state, request, id)
    seat = (caller or 0) if data.seat is None else data.seat
    host = Newcomer(reading.name(data.name), data.player)
    return showing.created(*replay.fork(hall_of(state), table, caller, data.cursor, seat, data.bot, host))


@get("/tables/{id:str}/export", operation_id="export_game", sync_to_thread=True)
def export_game(state: State, request: Call, id: FromPath[str]) -> Response[dict[str, object]]:
    """A finished game as a file, for one of its players."""
    table = hall_of(state).table(id)
    data = exports.export_game(hall_of(state), table, reading.player(request, table))
    headers = {"Content-Disposition": f'attachment; filename="{table.game}-{table.id}.starhall.json"'}
    return Response(data, media_type="application/json", headers=headers)  # type: ignore[arg-type]


@post("/imports", operation_id="import_game", request_max_body_size=reading.EXPORT_BYTES, sync_to_thread=True)
def import_game(state: State, request: Call, body: RawBody) -> models.TableCreated:
    """A new table that holds an exported game. The body is the file."""
    check_passphrase(state, request)
    return showing.created(*exports.import_game(hall_of(state), body))


HANDLERS = (history, position, fork, export_game, import_game)
