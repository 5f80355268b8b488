"""Builds what a caller is sent, by adding what that caller may know."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.inspect import BoolType, IntType, LiteralType
from msgspec.structs import asdict

from starhall.bots.registry import bots_of
from starhall.kernel.options import option_fields, read_options
from starhall.kernel.records import Seat
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Rules
from starhall.server import models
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
    machine, house = table.machine, table.house
    shown = models.Table(
        id=table.id,
        game=table.game,
        # A pack is too long to send with every move, and the catalogue has it.
        options=table.options | {"pack": True} if table.options.get("pack") else table.options,
        status=table.status,
        seat=seat,
        seats=_seats(table.sitters),
        view=table.view(seat),
        prompts=[],
        asides=None,
        result=result(table),
        waiting_for=machine.waiting_for() if machine and not house.closed else [],
        undo=None,
        cursor=table.cursor(seat),
        invite=table.invite if seat is not None and table.open_seats else None,
        rematch=table.ledger.rematch,
        host=table.host,
        colours=colours_of(table.sitters),
        stand_ins=[it.stand_in for it in table.sitters],
        resigned=[seat for seat, it in enumerate(table.sitters) if it.resigned],
        house_rules=house.rules,
        coach=table.coached,
        paused=house.paused,
        proposals=[_proposal(table, it, seat) for it in house.proposals],
        deadlines=[_deadline(table, it, seat) for it in range(len(table.sitters))],
        messages=chat.count(table, seat),
        night=None if seat is None else table.sitters[seat].night,
        orders=[] if seat is None else list(house.orders.get(seat, ())),
    )
    if machine is None or seat is None or not table.may_move(seat):
        return shown
    if (prompt := machine.prompt_of(seat)) and (prompt_id := table.prompt_id(seat)):
        shown.prompts = [models.Prompt(prompt_id, prompt.kind, list(prompt.options), prompt.context)]
    if asides_id := table.asides_id(seat):
        shown.asides = models.Asides(asides_id, list(machine.asides(seat)))
    if batch := undoable(table, seat):
        shown.undo = undo_id(batch)
    return shown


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


def _deadline(table: Table, seat: Seat, viewer: Seat | None) -> int | None:
    wait = table.house.waits.get(seat)
    return timing.deadline(table, seat) if wait and (wait.public or seat == viewer) else None


def events(hall: Hall, table: Table, seat: Seat | None, after: int) -> list[models.Event]:
    return [models.Event(event.key, event.args) for event in hall.events(table, seat, after)]
