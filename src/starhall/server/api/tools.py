"""Tools for the owner of a box: score pads, and what a pack editor needs. Nothing is stored."""

from typing import Annotated, Any, Literal

from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from starhall.kernel import pads
from starhall.kernel.errors import SetupError
from starhall.kernel.language import phrasebook
from starhall.kernel.options import read_options
from starhall.kernel.packs.drafts import PackForm, form_of, read_draft, write_pack
from starhall.kernel.packs.games import pack_format
from starhall.kernel.records import message
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import find_tool
from starhall.server import reading
from starhall.server.problems import Problem


class PadToCount(Struct, forbid_unknown_fields=True):
    players: Annotated[list[pads.PadEntries], Meta(max_length=20)]
    table: pads.PadEntries | None = None
    options: dict[str, Any] = {}
    language: Literal["en", "pl"] = "en"


class PadColumn(Struct):
    fields: list[pads.PadField]
    notes: list[str]


class PadCounted(Struct):
    table: PadColumn
    players: list[PadColumn]
    scores: list[pads.PadScore]
    winners: list[int]


class PackDraft(Struct, forbid_unknown_fields=True):
    pack: str | dict[str, Any] | None = None


class PackNote(Struct):
    path: list[str | int]
    key: str
    args: dict[str, Any]
    warning: bool


class DraftChecked(Struct):
    pack: dict[str, Any] | None
    notes: list[PackNote]
    file: str | None
    catalogue: Any


@post(
    "/games/{id:str}/score",
    operation_id="score_pad",
    status_code=200,
    request_max_body_size=reading.PACK_BODY_BYTES,
    sync_to_thread=True,
)
def score_pad(id: FromPath[str], data: JSONBody[PadToCount]) -> PadCounted:
    """Score a game that was played with the box. The answer lists the fields that can be filled in."""
    rules = find_rules(id)
    pad: pads.Pad | None = find_tool(rules, "pad")
    if pad is None:
        raise Problem(404, "not_found", f"{rules.name} has no score pad.")
    counts = rules.player_counts
    if not 1 <= len(data.players) <= max(counts):
        raise SetupError(message("pad-players", most=max(counts), count=len(data.players)))
    say = phrasebook(data.language)
    table, *players = (pads.Column(say, it) for it in (data.table or pads.PadEntries(), *data.players))
    scores = pad(say, read_options(rules.name, rules.options_type, data.options), table, players)
    columns = [PadColumn(it.fields, it.notes) for it in (table, *players)]
    return PadCounted(columns[0], columns[1:], scores, pads.winners(scores))


@get("/games/{id:str}/pack/form", operation_id="pack_form", sync_to_thread=True)
def pack_form(id: FromPath[str]) -> PackForm:
    """The records of the game's packs, with their fields and bounds."""
    return form_of(pack_format(id))


@post(
    "/games/{id:str}/pack/draft",
    operation_id="pack_draft",
    status_code=200,
    request_max_body_size=reading.PACK_BODY_BYTES,
    sync_to_thread=True,
)
def pack_draft(id: FromPath[str], data: JSONBody[PackDraft]) -> DraftChecked:
    """Check a pack being edited, or with none the game's own. A sound one gets a file and a catalogue."""
    rules, form = find_rules(id), pack_format(id)
    draft = read_draft(form, form.export() if data.pack is None else data.pack)
    notes = [PackNote([*it.path], it.message.key, it.message.args, it.warning) for it in draft.notes]
    if draft.pack is None or draft.text is None:
        return DraftChecked(draft.pack, notes, None, None)
    options = read_options(rules.name, rules.options_type, {"pack": draft.text})
    catalogue = rules.catalogue and rules.catalogue(options)
    return DraftChecked(draft.pack, notes, write_pack(form, draft.pack), catalogue)


HANDLERS = (score_pad, pack_form, pack_draft)
