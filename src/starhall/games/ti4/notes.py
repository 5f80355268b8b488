"""Promissory notes: where they are, who knows it, and how they go out and come home."""

from collections.abc import Container, Sequence
from functools import cache

from starhall.games.ti4.components.box import NOTES
from starhall.games.ti4.seats import clockwise
from starhall.games.ti4.state import HeldNote, Imperium, NoteId, minus, plus
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step


def kind_of(note: NoteId) -> str:
    return note.partition(":")[0]


def owner_of(note: NoteId) -> Seat:
    return int(note.partition(":")[2])


def notes_of(game: Imperium, seat: Seat) -> list[NoteId]:
    """The five that a player owns, wherever they are."""
    player = game.players[seat]
    if game.options.first_game or player.eliminated or not player.faction:
        return []
    return list(_notes_of(player.faction, seat))


@cache
def _notes_of(faction: str, seat: Seat) -> tuple[NoteId, ...]:
    return tuple(sorted(f"{note.id}:{seat}" for note in NOTES.values() if note.faction in (None, faction)))


def in_hand(game: Imperium, seat: Seat) -> list[NoteId]:
    return [held.note for held in game.secrets[seat].notes]


def knows(held: HeldNote, seat: Seat | None) -> bool:
    return held.known_to is None or seat in held.known_to


def known_in_hand(game: Imperium, seat: Seat, knower: Seat | None) -> list[NoteId]:
    return [
        held.note
        for held in game.secrets[seat].notes
        if held.known_to is None or knower == seat or knower in held.known_to
    ]


def might_be_in_hand(game: Imperium, seat: Seat, knower: Seat | None) -> list[NoteId]:
    """Every note that `knower` cannot rule out."""
    known = known_in_hand(game, seat, knower)
    if len(known) == len(game.secrets[seat].notes):
        return known
    everyone = clockwise(game)
    elsewhere = {
        it for other in everyone for it in (*game.players[other].notes, *known_in_hand(game, other, knower))
    }
    owners = everyone if game.players[seat].foreign_notes else [seat]
    return sorted([*known, *(it for owner in owners for it in notes_of(game, owner) if it not in elsewhere)])


def owners_in_hand(game: Imperium, seat: Seat, kind: str) -> list[Seat]:
    """Whose note of this kind the seat can play. Nobody plays their own."""
    if not game.players[seat].foreign_notes:
        return []
    return [owner_of(it) for it in in_hand(game, seat) if kind_of(it) == kind and owner_of(it) != seat]


def possible_owners(game: Imperium, seat: Seat, kind: str) -> list[Seat]:
    """`owners_in_hand`, as far as everyone can tell."""
    if not game.players[seat].foreign_notes:
        return []
    return [
        owner_of(it)
        for it in might_be_in_hand(game, seat, None)
        if kind_of(it) == kind and owner_of(it) != seat
    ]


def _hold(game: Imperium, seat: Seat, notes: Sequence[HeldNote]) -> None:
    player = game.players[seat]
    game.secrets[seat].notes = tuple(sorted(notes, key=lambda held: held.note))
    player.foreign_notes = min(player.foreign_notes, len(notes))


def _put(game: Imperium, seat: Seat, note: NoteId, known_to: tuple[Seat, ...] | None = None) -> None:
    _hold(game, seat, [*game.secrets[seat].notes, HeldNote(note, known_to)])


def _take(game: Imperium, seat: Seat, note: NoteId) -> None:
    secrets = game.secrets[seat]
    _hold(game, seat, [held for held in secrets.notes if held.note != note])
    # Whether such an offer could still be met would tell what is left in the hand.
    game.offers = tuple(it for it in game.offers if not (it.seat == seat and it.gives.note))
    if secrets.draft and secrets.draft.gives.note:
        secrets.draft = None


def deal_notes(game: Imperium, seat: Seat) -> None:
    _hold(game, seat, [HeldNote(note) for note in notes_of(game, seat)])


def show_note(game: Imperium, seat: Seat, knower: Seat, note: NoteId) -> None:
    def shown(held: HeldNote) -> HeldNote:
        if held.note != note or held.known_to is None:
            return held
        return HeldNote(note, tuple(sorted({*held.known_to, knower})))

    _hold(game, seat, [shown(held) for held in game.secrets[seat].notes])


def hand_note_over(game: Imperium, flow: Flow, giver: Seat, taker: Seat, note: NoteId) -> list[Step]:
    """The others see that a note has gone, but not which (CRD-7), unless it goes face up (DEA-8)."""
    _take(game, giver, note)
    if points := NOTES[kind_of(note)].points:
        game.players[taker].notes = plus(game.players[taker].notes, note)
        flow.reveal("played_note", seat=taker, note=kind_of(note), other=giver, targets=[])
        return [gain_points(taker, kind_of(note), points)]

    def blurred(held: HeldNote) -> HeldNote:
        if NOTES[kind_of(held.note)].points:
            return held
        return HeldNote(held.note, (taker,) if knows(held, taker) else ())

    _hold(game, giver, [blurred(held) for held in game.secrets[giver].notes])
    game.players[taker].foreign_notes += 1
    _put(game, taker, note, (giver,))
    return []


def play_note(game: Imperium, flow: Flow, seat: Seat, note: NoteId, targets: Sequence[str]) -> None:
    player = game.players[seat]
    player.foreign_notes -= 1
    _take(game, seat, note)
    flow.reveal("played_note", seat=seat, note=kind_of(note), other=owner_of(note), targets=list(targets))
    if NOTES[kind_of(note)].returns == "after_use":
        _put(game, owner_of(note), note)
    else:
        player.notes = plus(player.notes, note)


def _send_home(game: Imperium, flow: Flow, seat: Seat, note: NoteId) -> list[Step]:
    """One that lies face up. The points that it gave go with it."""
    game.players[seat].notes = minus(game.players[seat].notes, note)
    _put(game, owner_of(note), note)
    flow.tell("note_returned", seat=seat, note=kind_of(note), other=owner_of(note))
    points = NOTES[kind_of(note)].points
    return [gain_points(seat, kind_of(note), -points)] if points else []


def return_notes(
    game: Imperium, flow: Flow, moment: str, holder: Seat | None = None, owners: Container[Seat] | None = None
) -> list[Step]:
    """The face-up notes that return at this moment, or only those of a `holder` and `owners` (DEA-9)."""
    return [
        loss
        for seat, player in enumerate(game.players)
        for note in player.notes
        if holder in (None, seat) and NOTES[kind_of(note)].returns == moment
        if owners is None or owner_of(note) in owners
        for loss in _send_home(game, flow, seat, note)
    ]


def retire_notes(game: Imperium, flow: Flow, leaver: Seat) -> list[Step]:
    """An eliminated player's notes leave the game, and those that they held go home (ELI-2)."""
    losses = [
        loss
        for seat, player in enumerate(game.players)
        for note in player.notes
        if leaver in (seat, owner_of(note))
        for loss in _send_home(game, flow, seat, note)
    ]
    for seat in clockwise(game):
        for note in in_hand(game, seat):
            if leaver in (seat, owner_of(note)):
                _take(game, seat, note)
                if seat == leaver != owner_of(note):
                    _put(game, owner_of(note), note, ())
    return losses
