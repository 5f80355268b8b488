"""The lobby, and what a player or the host can do with a seat."""

from litestar import post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody
from msgspec import UNSET

from starhall.kernel.errors import quoted
from starhall.kernel.records import Seat
from starhall.server import models, reading, requests
from starhall.server.access import as_host, as_seat, hall_of
from starhall.server.problems import Problem
from starhall.server.reading import Call
from starhall.tables import lobby, nights
from starhall.tables.change import Change
from starhall.tables.house import HouseRules
from starhall.tables.lobby import Newcomer
from starhall.tables.seating import hashed


@post("/tables/{id:str}/join", operation_id="join", status_code=200, sync_to_thread=True)
def join(state: State, id: FromPath[str], data: JSONBody[requests.Join]) -> models.Joined:
    """Take a seat, by default the first that is open. The game starts when none is left."""
    newcomer = Newcomer(reading.name(data.name), data.player, data.colour, data.seat)
    return models.Joined(*hall_of(state).join(id, data.invite, newcomer))


@post("/tables/{id:str}/leave", operation_id="leave", status_code=204, sync_to_thread=True)
def leave(state: State, request: Call, id: FromPath[str]) -> None:
    """Give up a seat before the game starts."""
    as_seat(state, request, id, lobby.leave)


@post("/tables/{id:str}/seat", operation_id="set_seat", status_code=204, sync_to_thread=True)
def set_seat(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.OwnSeat]) -> None:
    """Change what is given of the caller's own seat."""
    if data.night and data.night.zone not in nights.zones():
        raise Problem(422, "bad_request", f"There is no time zone {quoted(data.night.zone)}.")

    def make(change: Change, seat: Seat) -> None:
        if data.name is not UNSET:
            change.set_sitter(seat, name=reading.name(data.name))
        if data.night is not UNSET:
            change.set_sitter(seat, night=data.night)
        if data.player is not UNSET:
            change.set_sitter(seat, player_hash=hashed(data.player))
        if data.colour is not UNSET:
            lobby.choose_colour(change, seat, data.colour)
        if data.seat is not UNSET:
            lobby.change_seat(change, seat, data.seat)

    as_seat(state, request, id, make)


@post(
    "/tables/{id:str}/lobby",
    operation_id="arrange",
    status_code=204,
    request_max_body_size=reading.PACK_BODY_BYTES,
    sync_to_thread=True,
)
def arrange(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Arrangement]) -> None:
    """For the host: change the seats or the options before the game starts."""
    as_host(state, request, id, lambda change, _: lobby.arrange(change, data.seats, data.options))


@post("/tables/{id:str}/house_rules", operation_id="set_house_rules", status_code=204, sync_to_thread=True)
def set_house_rules(state: State, request: Call, id: FromPath[str], data: JSONBody[HouseRules]) -> None:
    """For the host: replace the house rules, in view of everyone."""
    as_host(state, request, id, lambda change, _: lobby.set_rules(change, data))


@post("/tables/{id:str}/reissue", operation_id="reissue", status_code=200, sync_to_thread=True)
def reissue(
    state: State, request: Call, id: FromPath[str], data: JSONBody[requests.Reissue]
) -> models.Joined:
    """For the host: a new token for a seat, in view of everyone. Its old ones end."""
    token = as_host(state, request, id, lambda change, host: lobby.reissue(change, data.seat, host))
    return models.Joined(data.seat, token)


HANDLERS = (join, leave, set_seat, arrange, set_house_rules, reissue)
