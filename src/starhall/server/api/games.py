"""The server, and its games apart from any table."""

from importlib.metadata import version
from typing import Any

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody

from starhall.kernel.language import phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.packs.games import check_pack, export_pack
from starhall.kernel.registry import all_rules, find_rules
from starhall.kernel.tools import Previewer, find_tool
from starhall.server import models, reading, requests, showing
from starhall.server.problems import Problem
from starhall.server.site import Site

_VERSION = version("starhall")


@get("/health", operation_id="health", sync_to_thread=False)
def health() -> models.Health:
    """Whether the server is up, and its release."""
    return models.Health("ok", _VERSION)


@get("/site", operation_id="site", sync_to_thread=False)
def show_site(state: State) -> models.Site:
    """What whoever runs the server has chosen."""
    site: Site = state["site"]
    return models.Site(
        site.public_url, site.lan_url, bool(site.passphrase), bool(site.push_origins), [*site.services]
    )


@get("/site/push_key", operation_id="push_key", sync_to_thread=True)
def push_key(state: State) -> models.PushKey:
    """The `applicationServerKey` for a browser's push subscription."""
    return models.PushKey(state["sender"].push_key)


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
def preview(id: FromPath[str], data: JSONBody[requests.Settings]) -> Any:
    """What a table with these settings would look like, for a game that has a preview. Nothing is stored."""
    rules = find_rules(id)
    previewer: Previewer | None = find_tool(rules, "preview")
    if previewer is None:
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
def checked_pack(data: JSONBody[requests.PackToCheck]) -> models.PackChecked:
    """Check a pack. Nothing is stored."""
    checked, say = check_pack(data.pack), phrasebook("en")
    warnings = [say(it.key, **it.args) for it in checked.warnings]
    causes = [models.Event(it.key, it.args) for it in checked.warnings]
    return models.PackChecked(checked.pack.game, checked.pack.name, warnings, causes)


HANDLERS = (health, show_site, push_key, games, game_catalogue, preview, own_pack, checked_pack)
