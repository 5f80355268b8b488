"""The HTTP routes. They run in threads, as tables block on the database and on rules."""

from importlib.metadata import version
from typing import Annotated, Any

from litestar import Router, get, post
from litestar.datastructures import CacheControlHeader, State
from litestar.params import FromPath, JSONBody, QueryParameter

from starhall.kernel.language import phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.packs.games import check_pack, export_pack
from starhall.kernel.registry import all_rules, find_rules
from starhall.kernel.tools import find_tool
from starhall.server import models, odds, reading, showing
from starhall.server.problems import Problem
from starhall.server.reading import Call
from starhall.tables.hall import Hall

_VERSION = version("starhall")


def _hall(state: State) -> Hall:
    hall: Hall = state["hall"]
    return hall


@get("/health", operation_id="health", sync_to_thread=False)
def health() -> models.Health:
    """Whether the server is up, and its release."""
    return models.Health("ok", _VERSION)


@get("/games", operation_id="games", sync_to_thread=True)
def games() -> list[models.GameInfo]:
    """The games, with their options and bots."""
    return [showing.game(rules) for rules in all_rules()]


@get("/games/{id:str}/catalogue", operation_id="game_catalogue", sync_to_thread=True)
def game_catalogue(id: FromPath[str]) -> Any:
    """The game's components, with its default options."""
    rules = find_rules(id)
    return None if rules.catalogue is None else rules.catalogue(rules.options_type())


@post("/games/{id:str}/preview", operation_id="preview", status_code=200, sync_to_thread=True)
def preview(id: FromPath[str], data: JSONBody[models.Settings]) -> Any:
    """What a table with these settings would look like, for a game that has a preview. Nothing is stored."""
    rules = find_rules(id)
    if (previewer := find_tool(rules, "preview")) is None:
        raise Problem(404, "not_found", f"{rules.name} has no preview.")
    machine, _ = Machine.start(rules, data.players, 0, data.options)
    return previewer(data.players, machine.state.options)


@get("/games/{id:str}/pack", operation_id="export_pack", media_type="text/plain", sync_to_thread=True)
def own_pack(id: FromPath[str]) -> str:
    """The game's own components, as commented YAML."""
    return export_pack(id)


@post(
    "/packs",
    operation_id="check_pack",
    status_code=200,
    request_max_body_size=reading.PACK_BODY_BYTES,
    sync_to_thread=True,
)
def checked_pack(data: JSONBody[models.PackToCheck]) -> models.PackChecked:
    """Check a pack. Nothing is stored."""
    checked, say = check_pack(data.pack), phrasebook("en")
    warnings = [say(it.key, **it.args) for it in checked.warnings]
    causes = [models.Event(it.key, it.args) for it in checked.warnings]
    return models.PackChecked(checked.pack.game, checked.pack.name, warnings, causes)


@post(
    "/tables", operation_id="create_table", request_max_body_size=reading.PACK_BODY_BYTES, sync_to_thread=True
)
def create_table(state: State, data: JSONBody[models.NewTable]) -> models.TableCreated:
    """Make a table. A seat is "me", "open" or the name of a bot."""
    table, tokens = _hall(state).create(data.game, data.seats, data.options, reading.name(data.name))
    return models.TableCreated(table.id, table.invite, tokens)


@post("/tables/{id:str}/join", operation_id="join", status_code=200, sync_to_thread=True)
def join(state: State, id: FromPath[str], data: JSONBody[models.Join]) -> models.Joined:
    """Take the first open seat. The game starts when none is left."""
    return models.Joined(*_hall(state).join(id, data.invite, reading.name(data.name)))


@get("/tables/{id:str}", operation_id="table", sync_to_thread=True)
def show_table(state: State, request: Call, id: FromPath[str]) -> models.Table:
    """The table as the caller sees it."""
    table = _hall(state).table(id)
    return showing.table(table, reading.caller(request, table))


@get("/tables/{id:str}/catalogue", operation_id="catalogue", sync_to_thread=True)
def catalogue(state: State, id: FromPath[str]) -> Any:
    """The components that this table plays with."""
    return showing.catalogue(_hall(state).table(id))


@get("/tables/{id:str}/log", operation_id="log", sync_to_thread=True)
def log(
    state: State, request: Call, id: FromPath[str], after: Annotated[int, QueryParameter(ge=0)] = 0
) -> models.Log:
    """The events that the caller has seen, but for the first `after`."""
    table = _hall(state).table(id)
    seat = reading.caller(request, table)
    return models.Log(showing.events(_hall(state), table, seat, after), table.cursor(seat))


@post("/tables/{id:str}/moves", operation_id="move", status_code=200, sync_to_thread=True)
def move(state: State, request: Call, id: FromPath[str], data: JSONBody[models.Moves]) -> models.Applied:
    """Answer a prompt and the seat's next ones, until an option rolls, draws, reveals or prompts another."""
    seat = reading.player(request, _hall(state).table(id))
    return models.Applied(_hall(state).move(id, seat, data.prompt, data.options))


@post("/tables/{id:str}/undo", operation_id="undo", status_code=200, sync_to_thread=True)
def undo(state: State, request: Call, id: FromPath[str], data: JSONBody[models.Undo]) -> models.Undone:
    """Take back the caller's last batch."""
    seat = reading.player(request, _hall(state).table(id))
    return models.Undone(_hall(state).undo(id, seat, data.undo))


@post("/tables/{id:str}/rematch", operation_id="rematch", status_code=200, sync_to_thread=True)
def rematch(state: State, request: Call, id: FromPath[str]) -> models.Rematch:
    """The table at which the same seats play again, with the same tokens. The first call opens it."""
    reading.player(request, _hall(state).table(id))
    return models.Rematch(_hall(state).rematch(id))


def api() -> Router:
    return Router(
        "/api",
        route_handlers=[
            health,
            games,
            game_catalogue,
            preview,
            own_pack,
            checked_pack,
            create_table,
            join,
            show_table,
            catalogue,
            log,
            move,
            undo,
            rematch,
            *odds.HANDLERS,
        ],
        cache_control=CacheControlHeader(no_store=True),
    )
