"""A player's own tables and addresses for notices. The caller's token is the player's key."""

from typing import Annotated

from litestar import delete, get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec.json import encode

from starhall.server import courier, models, reading, requests, showing
from starhall.server.access import hall_of
from starhall.server.problems import Problem
from starhall.server.reading import Call
from starhall.server.sending import BadAddress, NotSent, Sender, Subscription
from starhall.server.site import PUSH
from starhall.tables import notices, players
from starhall.tables.notices import Address

PAGE = 100


@get("/players/me/tables", operation_id="my_tables", sync_to_thread=True)
def my_tables(
    state: State, request: Call, skip: Annotated[int, QueryParameter(ge=0, le=10**9)] = 0
) -> list[models.MyTable]:
    """A hundred of the player's tables: unfinished ones first, then the latest."""
    key = reading.player_key(request)
    with hall_of(state).store.transaction() as connection:
        return [showing.my_table(it, key) for it in players.list_tables(connection, key, skip, PAGE)]


@get("/players/me/addresses", operation_id="addresses", sync_to_thread=True)
def list_addresses(state: State, request: Call) -> list[models.Address]:
    """Where the player's notices go."""
    return [_shown(it) for it in _addresses(state, request)]


@post("/players/me/addresses", operation_id="add_address", sync_to_thread=True)
def add_address(state: State, request: Call, data: JSONBody[requests.NewAddress]) -> models.Address:
    """Send the player's notices to a browser, or through one of the site's services."""
    key, target = reading.player_key(request), data.target
    if data.service == PUSH:
        target = encode(Subscription(data.target, data.p256dh, data.auth)).decode()
    try:
        _sender(state).check(data.service, target)
    except BadAddress as error:
        raise Problem(422, "bad_address", str(error)) from None
    with hall_of(state).store.writing() as connection:
        return _shown(notices.add_address(connection, key, data.service, target, data.language))


@delete("/players/me/addresses/{id:str}", operation_id="remove_address", sync_to_thread=True)
def remove_address(state: State, request: Call, id: FromPath[str]) -> None:
    """Send no more notices there."""
    address = _address(state, request, id)
    with hall_of(state).store.writing() as connection:
        notices.remove_address(connection, address)


@post(
    "/players/me/addresses/{id:str}/test", operation_id="test_address", status_code=204, sync_to_thread=True
)
def test_address(state: State, request: Call, id: FromPath[str]) -> None:
    """Send a notice there now."""
    address = _address(state, request, id)
    try:
        _sender(state).send(address, courier.write(address.language, "test", "Starhall", None))
    except BadAddress as error:
        raise Problem(422, "bad_address", str(error)) from None
    except NotSent as error:
        raise Problem(424, "not_sent", f"The notice was not sent: {error}.") from None


def _sender(state: State) -> Sender:
    sender: Sender = state["sender"]
    return sender


def _addresses(state: State, request: Call) -> list[Address]:
    with hall_of(state).store.transaction() as connection:
        return notices.addresses_of(connection, reading.player_key(request))


def _address(state: State, request: Call, address_id: str) -> Address:
    address = next((it for it in _addresses(state, request) if it.id == address_id), None)
    if address is None:
        raise Problem(404, "not_found", "The player has no such address.")
    return address


def _shown(address: Address) -> models.Address:
    return models.Address(address.id, address.service, None if address.service == PUSH else address.target)


HANDLERS = (my_tables, list_addresses, add_address, remove_address, test_address)
