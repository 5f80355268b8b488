"""Dealing afresh all that a seat cannot know."""

from msgspec.structs import replace

from starhall.games.ti4.components.box import ACTION_DECK
from starhall.games.ti4.state import Imperium, Secrets, minus, plus
from starhall.kernel.chance import Chance
from starhall.kernel.records import Seat


def redeal(game: Imperium, seat: Seat | None, chance: Chance) -> None:
    others = [other for other in range(len(game.players)) if other != seat]
    seen = {
        other: tuple(card for knower, card in game.secrets[other].seen if knower == seat) for other in others
    }
    cards, secrets = game.action_deck, game.secret_deck
    for other in others:
        cards += minus(game.secrets[other].action_cards, *seen[other])
        secrets += game.secrets[other].objectives
    cards.sort()
    secrets.sort()
    for other in others:
        real, known = game.secrets[other], seen[other]
        game.secrets[other] = Secrets(
            action_cards=plus(known, *(chance.take(cards) for _ in real.action_cards[len(known) :])),
            objectives=tuple(sorted(chance.take(secrets) for _ in real.objectives)),
            seen=() if seat is None else tuple((seat, card) for card in known),
        )
    _redeal_offers(game, seat, chance)

    unknown = [at for at, (_, seer) in enumerate(game.agenda_deck) if seer is None or seer != seat]
    agendas = sorted(game.agenda_deck[at][0] for at in unknown)
    for at in unknown:
        game.agenda_deck[at] = (chance.take(agendas), game.agenda_deck[at][1])


def _redeal_offers(game: Imperium, seat: Seat | None, chance: Chance) -> None:
    """Of the cards named between two others, only the number is known."""
    offers = []
    for offer in game.offers:
        if seat not in (offer.seat, offer.partner):
            held = list(game.secrets[offer.seat].action_cards)
            gives = tuple(sorted(chance.take(held) for _ in offer.gives.action_cards))
            asks = tuple(sorted(chance.choice(ACTION_DECK) for _ in offer.asks.action_cards))
            offers.append(
                replace(
                    offer,
                    gives=replace(offer.gives, action_cards=gives),
                    asks=replace(offer.asks, action_cards=asks),
                )
            )
        else:
            offers.append(offer)
    game.offers = tuple(offers)
