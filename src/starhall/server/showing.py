"""Builds what a caller is sent, by adding what that caller may know."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.inspect import BoolType, IntType, LiteralType
from msgspec.json import encode
from msgspec.structs import asdict, replace

from starhall.bots.registry import bots_of
from starhall.kernel.options import option_fields, read_options
from starhall.kernel.records import Event, Seat
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Rules
from starhall.server import models
from starhall.server.pieces import Cutter
from starhall.tables import chat, timing
from starhall.tables.hall import Hall
from starhall.tables.house import Proposal
from starhall.tables.players import Listed
from starhall.tables.seating import Sitter, colours_of, hashed
from starhall.tables.table import Table
from starhall.tables.undo import undo_id, undoable


def game(rules: Rules[Any]) -> models.GameInfo:
    counts, bots = rules.player_counts, list(bots_of(rules.id))
    return models.GameInfo(rules.id, rules.name, counts[0], counts[-1], list(_options(rules)), bots)


def _options(rules: Rules[Any]) -> Iterator[models.GameOption]:
    """Those that a form can ask for without knowing the game."""
    for field in option_fields(rules.options_type):
        match field.type:
            case BoolType():
                yield models.GameOption(field.name, "flag", field.default, [])
            case LiteralType(values=values):
                choices = [value for value in values if value is not None]
                yield models.GameOption(field.name, "choice", field.default, choices)
            case IntType():
                yield models.GameOption(field.name, "number", field.default, [])
            case _ if field.name == "pack":
                yield models.GameOption(field.name, "pack", None, [])


def catalogue(table: Table) -> Any:
    rules = find_rules(table.game)
    options = read_options(rules.name, rules.options_type, table.options)
    return None if rules.catalogue is None else rules.catalogue(options)


def table(table: Table, seat: Seat | None) -> models.Table:
    scene = Scene(table)
    return replace(scene.around_view(seat), view=scene.view(seat))


class Scene:
    """A table as its callers see it. What they have in common is worked out once, and never changed."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._public: models.Table | None = None
        self._public_view: Any = None
        self._state: bytes | None = None
        self.cutter = Cutter()

    @property
    def state(self) -> bytes:
        """All that the views are made from. It is only to be compared."""
        self._state = self._state or encode(self.table.machine and self.table.machine.state)
        return self._state

    def around_view(self, seat: Seat | None) -> models.Table:
        """All but the game's view."""
        table, machine = self.table, self.table.machine
        self._public = self._public or _public(table)
        shown = replace(self._public)
        if seat is None:
            return shown
        shown.seat, shown.cursor, shown.messages = seat, table.cursor(seat), chat.count(table, seat)
        shown.invite = table.invite if table.open_seats else None
        shown.proposals = [_proposal(table, it, seat) for it in table.house.proposals]
        shown.deadlines = [*shown.deadlines]
        shown.deadlines[seat] = timing.deadline(table, seat)
        shown.night, shown.orders = table.sitters[seat].night, list(table.house.orders.get(seat, ()))
        if machine is None or not table.may_move(seat):
            return shown
        if (prompt := machine.prompt_of(seat)) and (prompt_id := table.prompt_id(seat)):
            shown.prompts = [models.Prompt(prompt_id, prompt.kind, list(prompt.options), prompt.context)]
        if asides_id := table.asides_id(seat):
            shown.asides = models.Asides(asides_id, list(machine.asides(seat)))
        if batch := undoable(table, seat):
            shown.undo = undo_id(batch)
        return shown

    def view(self, seat: Seat | None) -> Any:
        if (machine := self.table.machine) is None:
            return None
        if (view_from := machine.rules.view_from) is None:
            return machine.view(seat)
        self._public_view = self._public_view or machine.view(None)
        return self._public_view if seat is None else view_from(machine.state, self._public_view, seat)


def _public(table: Table) -> models.Table:
    """As a spectator sees it, but for the view."""
    machine, house = table.machine, table.house
    return models.Table(
        id=table.id,
        game=table.game,
        # A pack is too long to send with every move, and the catalogue has it.
        options=table.options | {"pack": True} if table.options.get("pack") else table.options,
        status=table.status,
        seat=None,
        seats=_seats(table.sitters),
        view=None,
        prompts=[],
        asides=None,
        result=result(table),
        waiting_for=machine.waiting_for() if machine and not house.closed else [],
        undo=None,
        cursor=table.cursor(None),
        invite=None,
        rematch=table.ledger.rematch,
        host=table.host,
        colours=colours_of(table.sitters),
        stand_ins=[it.stand_in for it in table.sitters],
        resigned=[seat for seat, it in enumerate(table.sitters) if it.resigned],
        house_rules=house.rules,
        coach=table.coached,
        paused=house.paused,
        proposals=[_proposal(table, it, None) for it in house.proposals],
        deadlines=[_public_deadline(table, it) for it in range(len(table.sitters))],
        messages=chat.count(table, None),
        night=None,
        orders=[],
    )


def result(table: Table) -> models.Result | None:
    ended = table.result
    return None if ended is None else models.Result(**asdict(ended))


def created(table: Table, tokens: list[str | None]) -> models.TableCreated:
    return models.TableCreated(table.id, table.invite, tokens)


def my_table(listed: Listed, key: str) -> models.MyTable:
    glance, player = listed.glance, hashed(key)
    mine = [
        models.OwnSeatInfo(seat, it.token_from(key), seat in glance.asked)
        for seat, it in enumerate(listed.sitters)
        if it.player_hash == player
    ]
    facts = glance.round, glance.paused, list(glance.winners), listed.updated_at
    seats = _seats(listed.sitters), colours_of(listed.sitters)
    return models.MyTable(listed.id, listed.game, listed.status, *facts, *seats, mine)


def _seats(sitters: Sequence[Sitter]) -> list[models.SeatInfo]:
    return [models.SeatInfo(it.kind, it.name, it.bot) for it in sitters]


def _proposal(table: Table, it: Proposal, viewer: Seat | None) -> models.Proposal:
    cursor = it.cursors[-1 if viewer is None else viewer] if it.cursors else None
    votes = list(it.agreed), table.awaited_by(it)
    return models.Proposal(it.id, it.kind, it.by, it.seat, cursor, *votes, it.ripe_at, it.lapses_at)


def _public_deadline(table: Table, seat: Seat) -> int | None:
    wait = table.house.waits.get(seat)
    return timing.deadline(table, seat) if wait and wait.public else None


def events(hall: Hall, table: Table, seat: Seat | None, after: int) -> list[models.Event]:
    return told(hall.events(table, seat, after))


def told(events: Sequence[Event]) -> list[models.Event]:
    return [models.Event(event.key, event.args) for event in events]
