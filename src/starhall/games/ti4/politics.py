"""The speaker token, and the agenda deck."""

from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

AGENDAS_SEEN = 2


def make_speaker(game: Imperium, flow: Flow, seat: Seat) -> None:
    if seat != game.speaker:
        game.speaker = seat
        flow.tell("speaker", seat=seat)


def pass_speaker_left(game: Imperium, flow: Flow) -> None:
    make_speaker(game, flow, next(iter(rivals(game, game.speaker)), game.speaker))


@step
def choose_speaker(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """The token must move (STR-3)."""
    if options := [f"player:{other}" for other in rivals(game, game.speaker)]:
        make_speaker(game, flow, int(flow.ask(seat, "speaker", options).removeprefix("player:")))
    return []


def refill_agenda_deck(game: Imperium, flow: Flow, needed: int) -> None:
    """CRD-8."""
    if len(game.agenda_deck) < needed and game.agenda_discards:
        cards, game.agenda_discards = list(game.agenda_discards), ()
        flow.chance.shuffle(cards)
        game.agenda_deck += [(card, None) for card in cards]
        flow.tell("reshuffled", deck="agendas")


@step
def look_at_agendas(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    refill_agenda_deck(game, flow, AGENDAS_SEEN)
    cards = [card for card, _ in game.agenda_deck[:AGENDAS_SEEN]]
    game.agenda_deck[:AGENDAS_SEEN] = [(card, seat) for card in cards]
    flow.tell("looking_at_agendas", seat=seat)
    flow.whisper("saw_agendas", [seat], seat=seat, agendas=cards)
    return [return_agendas(seat)]


@step
def return_agendas(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """Each card goes on the very top or the very bottom, so of two put on top the second comes up first."""
    left = [card for card, _ in game.agenda_deck[:AGENDAS_SEEN]]
    deck, on_top = game.agenda_deck[AGENDAS_SEEN:], 0
    answers: list[str] = []
    while left:
        options = [f"{end}:{card}" for card in left for end in ("top", "bottom")]
        answers.append(flow.ask(seat, "return_agenda", options, picked=tuple(answers)))
        end, card = answers[-1].split(":")
        deck.insert(0 if end == "top" else len(deck), (card, seat))
        on_top += end == "top"
        left.remove(card)
    game.agenda_deck = deck
    flow.confide(
        "returned_agendas", seat, {"placed": answers}, seat=seat, top=on_top, bottom=len(answers) - on_top
    )
    return []
