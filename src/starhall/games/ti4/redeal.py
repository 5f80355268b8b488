"""Dealing afresh all that a seat cannot know."""

from msgspec.structs import replace

from starhall.games.ti4.building import unlaid_tiles
from starhall.games.ti4.components.box import ACTION_DECK, SYSTEMS
from starhall.games.ti4.notes import in_hand, knows, notes_of, owner_of
from starhall.games.ti4.state import HeldNote, Imperium, NoteId, Secrets, minus, plus
from starhall.kernel.chance import Chance
from starhall.kernel.records import Seat


def redeal(game: Imperium, seat: Seat | None, chance: Chance) -> None:
    real = {other: it for other, it in enumerate(game.secrets) if other != seat}
    for other in real:
        game.secrets[other] = Secrets()
    _redeal_cards(game, seat, real, chance)
    _redeal_notes(game, seat, real, chance)
    _redeal_tiles(game, real, chance)
    _redeal_offers(game, seat, chance)
    unknown = [at for at, (_, seer) in enumerate(game.agenda_deck) if seer is None or seer != seat]
    _redeal_agendas(game, unknown, chance)


def _redeal_agendas(game: Imperium, unknown: list[int], chance: Chance) -> None:
    agendas = sorted([game.agenda_deck[at][0] for at in unknown])
    for at, agenda in zip(unknown, chance.deal(agendas, len(unknown)), strict=True):
        game.agenda_deck[at] = (agenda, game.agenda_deck[at][1])


def _redeal_cards(game: Imperium, seat: Seat | None, real: dict[Seat, Secrets], chance: Chance) -> None:
    cards, objectives = game.action_deck, game.secret_deck
    for other, secrets in real.items():
        dealt = game.secrets[other]
        if secrets.seen or secrets.shown:
            dealt.seen = tuple(it for it in secrets.seen if it[0] == seat)
            dealt.shown = tuple(it for it in secrets.shown if it[0] == seat)
            dealt.action_cards = tuple(card for _, card in dealt.seen)
            dealt.objectives = tuple(card for _, card in dealt.shown)
        cards += minus(secrets.action_cards, *dealt.action_cards)
        objectives += minus(secrets.objectives, *dealt.objectives)
    cards.sort()
    objectives.sort()
    for other, secrets in real.items():
        dealt = game.secrets[other]
        drawn = chance.deal(cards, len(secrets.action_cards) - len(dealt.seen))
        dealt.action_cards = plus(dealt.action_cards, *drawn)
        drawn = chance.deal(objectives, len(secrets.objectives) - len(dealt.shown))
        dealt.objectives = plus(dealt.objectives, *drawn)


def _redeal_notes(game: Imperium, seat: Seat | None, real: dict[Seat, Secrets], chance: Chance) -> None:
    """Notes go home as far as there is room, and are then swapped where the hands could hold them."""
    # A hand that everyone knows stays as it is.
    for other, secrets in real.items():
        game.secrets[other].notes = secrets.notes
    real = {
        other: it for other, it in real.items() if [held for held in it.notes if held.known_to is not None]
    }
    lost = sorted(held.note for it in real.values() for held in it.notes if not knows(held, seat))
    known = {other: [held for held in it.notes if knows(held, seat)] for other, it in real.items()}
    room = [other for other, it in real.items() for _ in it.notes[len(known[other]) :]]
    chance.shuffle(lost)
    holders: dict[NoteId, Seat] = {}
    for note in lost:
        if owner_of(note) in room:
            holders[note] = room.pop(room.index(owner_of(note)))
    holders |= zip([note for note in lost if note not in holders], room, strict=True)

    def is_possible(other: Seat) -> bool:
        notes = [*(held.note for held in known[other]), *(it for it in holders if holders[it] == other)]
        return sum(owner_of(note) != other for note in notes) <= game.players[other].foreign_notes

    for one, two in zip(lost[::2], lost[1::2], strict=False):
        holders[one], holders[two] = holders[two], holders[one]
        if not (is_possible(holders[one]) and is_possible(holders[two])):
            holders[one], holders[two] = holders[two], holders[one]
    for other in real:
        kept = [
            it if it.known_to is None or seat is None else HeldNote(it.note, (seat,)) for it in known[other]
        ]
        dealt = [HeldNote(note, ()) for note, holder in holders.items() if holder == other]
        game.secrets[other].notes = tuple(sorted(kept + dealt, key=lambda held: held.note))


def _redeal_tiles(game: Imperium, real: dict[Seat, Secrets], chance: Chance) -> None:
    """The backs of the tiles in a hand are in sight."""
    if any(secrets.tiles for secrets in real.values()):
        own = [tile for secrets in game.secrets for tile in secrets.tiles]
        piles = {back: [it for it in unlaid_tiles(game, back) if it not in own] for back in ("blue", "red")}
        for other, secrets in real.items():
            backs = sorted(SYSTEMS[tile].back for tile in secrets.tiles)
            game.secrets[other].tiles = tuple(sorted(chance.take(piles[back]) for back in backs))


def _redeal_offers(game: Imperium, seat: Seat | None, chance: Chance) -> None:
    """Of the cards and notes named between two others, only the number is known."""
    offers = []
    for offer in game.offers:
        gives, asks = offer.gives, offer.asks
        if seat not in (offer.seat, offer.partner):
            held = list(game.secrets[offer.seat].action_cards)
            gives = replace(
                gives,
                action_cards=tuple(sorted(chance.take(held) for _ in gives.action_cards)),
                note=gives.note and chance.choice(in_hand(game, offer.seat)),
            )
            asks = replace(
                asks,
                action_cards=tuple(sorted(chance.choice(ACTION_DECK) for _ in asks.action_cards)),
                note=asks.note and chance.choice(notes_of(game, offer.partner)),
            )
        offers.append(replace(offer, gives=gives, asks=asks))
    game.offers = tuple(offers)


def reshuffle(game: Imperium, chance: Chance) -> None:
    _redeal_agendas(game, [at for at, (_, seer) in enumerate(game.agenda_deck) if seer is None], chance)
