"""Taking, choosing, arranging and reissuing seats."""

import hmac
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from starhall.bots.registry import check_line_up
from starhall.kernel.records import Seat
from starhall.tables.absence import STAND_IN
from starhall.tables.change import Change
from starhall.tables.errors import BadInvite, BadSeat, ColourTaken, NotInLobby, SeatTaken, TableFull
from starhall.tables.house import HouseRules
from starhall.tables.records import Ledger, Tally
from starhall.tables.seating import Sitter, colours_of, hashed, with_new_token

ME, OPEN = "me", "open"


class Newcomer(Struct, frozen=True):
    name: str | None = None
    key: str | None = None
    colour: int | None = None
    seat: Seat | None = None


ANYONE = Newcomer()


def line_up(
    game: str, seats: Sequence[str], options: Mapping[str, Any]
) -> tuple[dict[str, Any], list[Sitter]]:
    """The checked options, and the seats with no person in them yet."""
    checked = check_line_up(game, len(seats), (it for it in seats if it not in (ME, OPEN)), options)
    # With the defaults filled in, so that a later release cannot change them under a waiting table.
    chosen = msgspec.json.decode(msgspec.json.encode(checked))
    return chosen, [Sitter("open") if it in (ME, OPEN) else Sitter("bot", bot=it) for it in seats]


def seat_own(change: Change, seats: Sequence[str], host: Newcomer) -> list[str | None]:
    """The first "me" gets the name and the colour, and all of them belong to the player's key."""
    tokens: list[str | None] = []
    for seat, wanted in enumerate(seats):
        sitting = Newcomer(key=host.key) if any(tokens) else host
        tokens.append(sit(change, seat, sitting) if wanted == ME else None)
    return tokens


def sit(change: Change, seat: Seat, newcomer: Newcomer) -> str:
    """The first person at a table is its host."""
    sitters = list(change.table.sitters)
    first = not any(it.host for it in sitters)
    person = Sitter("person", newcomer.name, colour=colours_of(sitters)[seat], host=first)
    sitters[seat], token = with_new_token(person, newcomer.key)
    change.set(sitters=tuple(sitters))
    if newcomer.colour is not None:
        choose_colour(change, seat, newcomer.colour)
    return token


def join(change: Change, invite: str, newcomer: Newcomer) -> tuple[Seat, str]:
    """A player who sits here already gets that seat again, so a join with no reply is safe to repeat."""
    table, key = change.table, newcomer.key
    if not hmac.compare_digest(hashed(invite), hashed(table.invite)):
        raise BadInvite("This is not the invite to this table.")
    for seat, sitter in enumerate(table.sitters):
        if key is not None and sitter.player_hash == hashed(key) and newcomer.seat in (None, seat):
            return seat, sitter.token_from(key)
    if not table.open_seats:
        raise TableFull("Every seat at this table is taken.")
    seat = table.open_seats[0] if newcomer.seat is None else _open_seat(change, newcomer.seat)
    return seat, sit(change, seat, newcomer)


def leave(change: Change, seat: Seat) -> None:
    _check_waiting(change)
    sitters = list(change.table.sitters)
    if sitters[seat].host:
        raise BadSeat("The host cannot leave a table, but can delete it.")
    sitters[seat] = Sitter("open")
    change.set(sitters=tuple(sitters))


def change_seat(change: Change, seat: Seat, to: Seat) -> None:
    if to != seat:
        _check_waiting(change)
        sitters = list(change.table.sitters)
        sitters[_open_seat(change, to)], sitters[seat] = sitters[seat], Sitter("open")
        change.set(sitters=tuple(sitters))


def choose_colour(change: Change, seat: Seat, colour: int) -> None:
    sitters = change.table.sitters
    for other, held in enumerate(colours_of(sitters)):
        if held == colour and other != seat and sitters[other].kind == "person":
            raise ColourTaken("Another player has this colour.")
    change.set_sitter(seat, colour=colour)


def arrange(change: Change, seats: Sequence[Seat | str] | None, options: Mapping[str, Any] | None) -> None:
    """A number in `seats` stands for whoever has that seat now. A person who is left out loses theirs."""
    _check_waiting(change)
    table = change.table
    seats = range(len(table.sitters)) if seats is None else seats
    kept = [table.checked_seat(it) for it in seats if isinstance(it, int)]
    if len(set(kept)) < len(kept) or table.host not in kept or ME in seats:
        raise BadSeat('Each seat is "open", a bot, or the number of a present seat. The host must stay.')
    options = table.options if options is None else options
    if options.get("pack") is True:
        options = {**options, "pack": table.options.get("pack")}
    named = [it if isinstance(it, str) else table.sitters[it].bot or OPEN for it in seats]
    chosen, fresh = line_up(table.game, named, options)
    sitters = [
        table.sitters[it] if isinstance(it, int) else new for it, new in zip(seats, fresh, strict=True)
    ]
    change.set(options=chosen, sitters=tuple(sitters), ledger=Ledger(tallies=(Tally(),) * len(sitters)))


def set_rules(change: Change, rules: HouseRules) -> None:
    if rules != change.table.house.rules:
        # A new clock starts from now, and not from when a wait began.
        change.set_house(rules=rules, waits={}, held_until=None)
        change.proclaim(change.table.host, "rules_changed")


def reissue(change: Change, seat: Seat, by: Seat | None) -> str:
    """A new token, in view of everyone. `by` is None for whoever runs the server."""
    sitters = list(change.table.sitters)
    if sitters[change.table.checked_seat(seat)].kind != "person":
        raise BadSeat(f"No person sits in seat {seat}.")
    talkers, tag = dict(change.table.house.talkers), sitters[seat].tag
    sitters[seat], token = with_new_token(sitters[seat])
    if tag in talkers:
        talkers[sitters[seat].tag] = talkers.pop(tag)
    change.set(sitters=tuple(sitters))
    change.set_house(talkers=talkers)
    change.proclaim(by, "reissued", seat)
    return token


def rested(sitters: Sequence[Sitter]) -> list[Sitter]:
    """For a rematch. A bot takes the seat of a person who has no token, as in an imported game."""
    return [
        replace(it, stand_in=None, resigned=False) if it.token_hash or it.bot else Sitter("bot", bot=STAND_IN)
        for it in sitters
    ]


def _open_seat(change: Change, seat: Seat) -> Seat:
    if change.table.checked_seat(seat) not in change.table.open_seats:
        raise SeatTaken(f"Seat {seat} is not open.")
    return seat


def _check_waiting(change: Change) -> None:
    if change.table.status != "waiting":
        raise NotInLobby("The game has started, so its seats and options stand.")
