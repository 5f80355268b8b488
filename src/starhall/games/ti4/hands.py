"""The hidden cards: action cards and secret objectives."""

from bisect import insort
from collections.abc import Sequence

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import OBJECTIVES
from starhall.games.ti4.state import Imperium, minus, plus, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

HAND_LIMIT = 7
SECRET_LIMIT = 3


def hand(game: Imperium, seat: Seat) -> tuple[str, ...]:
    return game.secrets[seat].action_cards


def excess_cards(game: Imperium, seat: Seat) -> int:
    excess = len(hand(game, seat)) - modifiers.hand_limit(game, seat, HAND_LIMIT)
    return excess if excess > 0 and not modifiers.no_hand_limit(game, seat) else 0


def take_from_hand(game: Imperium, seat: Seat, card: str, witness: Seat | None = None) -> None:
    """If only a `witness` sees which card leaves, the others lose track of the hand."""
    secrets = game.secrets[seat]
    secrets.action_cards = minus(secrets.action_cards, card)
    seen = [it for it in secrets.seen if witness in (None, it[0])]
    for knower in {knower for knower, known in seen if known == card}:
        seen.remove((knower, card))
    secrets.seen = tuple(seen)
    # Whether such an offer could still be met would tell what is left in the hand.
    game.offers = tuple(it for it in game.offers if not (it.seat == seat and it.gives.action_cards))
    if secrets.draft and secrets.draft.gives.action_cards:
        secrets.draft = None


def show_cards(game: Imperium, seat: Seat, knower: Seat, cards: Sequence[str]) -> None:
    """`knower` learns that the hand holds at least these."""
    secrets = game.secrets[seat]
    new = minus(tuple(cards), *(card for who, card in secrets.seen if who == knower))
    secrets.seen = tuple(sorted((*secrets.seen, *((knower, card) for card in new))))


def hand_over(game: Imperium, giver: Seat, taker: Seat, card: str) -> None:
    """Only the two know which card it is."""
    take_from_hand(game, giver, card, witness=taker)
    secrets = game.secrets[taker]
    secrets.action_cards = plus(secrets.action_cards, card)
    secrets.seen = tuple(sorted((*secrets.seen, (giver, card))))


def discard(game: Imperium, flow: Flow, seat: Seat, cards: Sequence[str]) -> None:
    """The discard pile is face up."""
    for card in cards:
        take_from_hand(game, seat, card)
    game.action_discards = plus(game.action_discards, *cards)
    if cards:
        flow.reveal("discarded", seat=seat, cards=sorted(cards))


@step
def draw_action_cards(game: Imperium, flow: Flow, seat: Seat, number: int) -> Steps:
    drawn: list[str] = []
    sifted = modifiers.sifted_cards(game, seat, 0)
    for _ in range(0 if game.players[seat].eliminated else number + sifted):
        if not game.action_deck and game.action_discards:
            game.action_deck, game.action_discards = list(game.action_discards), ()
            flow.tell("reshuffled", deck="action_cards")
        if game.action_deck:
            drawn.append(flow.chance.take(game.action_deck))
    game.secrets[seat].action_cards = plus(hand(game, seat), *drawn)
    if drawn:
        flow.confide("drew_action_cards", seat, {"cards": sorted(drawn)}, seat=seat, count=len(drawn))
    if sifted and drawn:
        return [discard_cards(seat, sifted, "draw"), discard_down(seat)]
    return [discard_down(seat)] if excess_cards(game, seat) else []


@step
def discard_cards(game: Imperium, flow: Flow, seat: Seat, number: int, reason: str) -> Steps:
    discard(game, flow, seat, flow.pick(seat, "discard", "discard", hand(game, seat), number, reason=reason))
    return []


@step
def discard_down(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """CRD-6."""
    excess = excess_cards(game, seat)
    discard(
        game, flow, seat, flow.pick(seat, "discard", "discard", hand(game, seat), excess, reason="hand_limit")
    )
    return []


@step
def pick_from_hand(game: Imperium, flow: Flow, seat: Seat, victim: Seat, source: str) -> Steps:
    """The seat sees the victim's action cards, and then takes one."""
    show_cards(game, victim, seat, hand(game, victim))
    flow.tell("looked_at_hand", seat=seat, other=victim)
    flow.whisper("saw_hand", (seat, victim), seat=seat, other=victim, cards=list(hand(game, victim)))
    return [take_card(seat, victim, source)]


@step
def take_card(game: Imperium, flow: Flow, seat: Seat, victim: Seat, source: str) -> Steps:
    if options := [f"card:{card}" for card in dict.fromkeys(hand(game, victim))]:
        card = flow.ask(seat, "target", options, source=source, number=1, picked=(f"player:{victim}",))
        steal(game, flow, seat, victim, card.removeprefix("card:"))
    return []


def steal(game: Imperium, flow: Flow, seat: Seat, victim: Seat, card: str) -> None:
    hand_over(game, victim, seat, card)
    flow.tell("stole_card", seat=seat, other=victim)
    flow.whisper("stolen_card", (seat, victim), seat=seat, other=victim, card=card)


def scored_secrets(game: Imperium, seat: Seat) -> list[str]:
    """Less any that has been made public (AGE-12)."""
    scored = game.players[seat].scored
    return [it for it in scored if OBJECTIVES[it].deck == "secret" and it not in game.objectives]


@step
def draw_secrets(game: Imperium, flow: Flow, seat: Seat, number: int, limit: int) -> Steps:
    """Then put back any beyond `limit`, counting those scored (OBJ-6)."""
    if game.players[seat].eliminated:
        return []
    drawn = sorted(flow.chance.take(game.secret_deck) for _ in range(min(number, len(game.secret_deck))))
    secrets = game.secrets[seat]
    secrets.objectives = plus(secrets.objectives, *drawn)
    if drawn:
        flow.confide("drew_secrets", seat, {"objectives": drawn}, seat=seat, count=len(drawn))
    return [return_secret(seat)] if len(secrets.objectives) + len(scored_secrets(game, seat)) > limit else []


@step
def return_secret(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    secrets = game.secrets[seat]
    [objective] = flow.pick(seat, "return_secret", "objective", secrets.objectives, 1)
    secrets.objectives, secrets.shown = minus(secrets.objectives, objective), ()
    insort(game.secret_deck, objective)
    flow.confide("returned_secret", seat, {"objective": objective}, seat=seat)
    return []
