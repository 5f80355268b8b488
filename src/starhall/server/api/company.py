"""What passes between the people at a table: chat, proposals, pauses, stand-ins and resigning."""

from collections.abc import Callable
from typing import Annotated

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody, QueryParameter

from starhall.kernel.records import Seat
from starhall.server import models, reading, requests
from starhall.server.access import as_seat, hall_of, watching
from starhall.server.problems import Problem
from starhall.server.reading import Call
from starhall.tables import absence, chat, proposals
from starhall.tables.change import Change


@get("/tables/{id:str}/chat", operation_id="chat", sync_to_thread=True)
def read_chat(
    state: State, request: Call, id: FromPath[str], after: Annotated[int, QueryParameter(ge=0)] = 0
) -> models.Chat:
    """The messages that the caller can read, but for the first `after`."""
    table, seat = watching(state, request, id)
    with hall_of(state).store.transaction() as connection:
        return models.Chat(chat.read(connection, table, seat, after), chat.count(table, seat))


@post("/tables/{id:str}/chat", operation_id="say", status_code=204, sync_to_thread=True)
def say(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Say]) -> None:
    """Say a line to the table, or with `to` to one seat."""
    if (text := reading.line(data.text, "A message")) is None:
        raise Problem(422, "bad_request", "The message is empty.")
    as_seat(state, request, id, lambda change, seat: chat.say(change, seat, text, data.to, data.nonce))


@post("/tables/{id:str}/proposals", operation_id="propose", status_code=204, sync_to_thread=True)
def propose(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Propose]) -> None:
    """Ask the table to agree. With nobody else to ask, it is done at once."""
    hall = hall_of(state)

    def make(change: Change, by: Seat) -> None:
        if data.kind == "undo":
            proposals.propose_undo(hall, change, by, data.cursor)
        elif data.kind == "abandon":
            proposals.propose_abandoning(hall, change, by)
        elif data.seat is None:
            raise Problem(422, "bad_request", "A stand-in needs the `seat` that it is for.")
        else:
            proposals.propose_stand_in(hall, change, by, data.seat)

    as_seat(state, request, id, make)


@post("/tables/{id:str}/votes", operation_id="vote", status_code=204, sync_to_thread=True)
def vote(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Vote]) -> None:
    """Agree to a proposal, or end it by objecting."""
    hall = hall_of(state)
    as_seat(
        state, request, id, lambda change, seat: proposals.vote(hall, change, seat, data.proposal, data.agree)
    )


@post("/tables/{id:str}/pause", operation_id="pause", status_code=204, sync_to_thread=True)
def pause(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Pause]) -> None:
    """Pause the table, or resume it."""
    as_seat(state, request, id, lambda change, seat: absence.pause(change, seat, data.paused))


@post("/tables/{id:str}/stand_in", operation_id="stand_in", status_code=204, sync_to_thread=True)
def stand_in(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.StandIn]) -> None:
    """Hand the caller's seat to a bot, or with null take it back."""
    if (bot := data.bot) is None:
        as_seat(state, request, id, absence.take_back)
    else:
        _step_away(state, request, id, lambda change, seat: absence.hand_over(change, seat, bot, seat))


@post("/tables/{id:str}/resign", operation_id="resign", status_code=204, sync_to_thread=True)
def resign(state: State, request: Call, id: FromPath[str]) -> None:
    """Give up for good."""
    _step_away(state, request, id, absence.resign)


def _step_away(state: State, request: Call, table_id: str, step: Callable[[Change, Seat], None]) -> None:
    def make(change: Change, seat: Seat) -> None:
        step(change, seat)
        proposals.settle(hall_of(state), change)

    as_seat(state, request, table_id, make)


HANDLERS = (read_chat, say, propose, vote, pause, stand_in, resign)
