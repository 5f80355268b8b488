"""Why a move is refused, in the terms of the game."""

from starhall.games.rftg.prices import quotes
from starhall.games.rftg.state import Race
from starhall.kernel.records import Message, Prompt, message


def explain(race: Race, prompt: Prompt, option: str) -> Message | None:
    verb, _, card_id = option.partition(":")
    card = race.cards.get(card_id)
    if verb != "place" or card is None or prompt.kind not in ("develop", "settle"):
        return None
    player = race.players[prompt.seat]
    if card.id not in player.hand:
        return message("rftg-refusal-not-in-hand", card=card.name)
    if (card.type == "development") != (prompt.kind == "develop"):
        return message("rftg-refusal-wrong-phase", card=card.name, type=card.type)
    quoted = quotes(race, player)[card.id]
    return message(
        f"rftg-refusal-{quoted.obstacle}",
        card=card.name,
        price=quoted.price,
        spare=len(player.hand) - 1,
        defense=card.defense,
        strength=quoted.strength,
    )
