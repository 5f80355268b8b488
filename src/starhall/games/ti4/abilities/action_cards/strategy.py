"""Cards for the strategy phase, and for the return of the strategy cards."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.command import gain_tokens, spare_tokens
from starhall.games.ti4.rounds import free_strategy_cards, pick_strategy_card
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium, minus
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


@action_card("summit", "start_strategy_phase", when=lambda game, use: spare_tokens(game.players[use.seat]))
def summit(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [gain_tokens(use.seat, 2)]


@action_card(
    "public_disgrace",
    "when_strategy_card_chosen",
    who="other",
    when=lambda game, use: (free := free_strategy_cards(game)) and use.trigger.subject not in free,
)
def public_disgrace(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim, card = use.trigger.seat, use.trigger.subject
    assert victim is not None
    game.players[victim].strategy_cards = minus(game.players[victim].strategy_cards, card)
    return [pick_strategy_card(victim, card)]


@action_card(
    "political_stability",
    "when_strategy_cards_returned",
    when=lambda game, use: game.players[use.seat].strategy_cards,
)
def political_stability(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "political_stability", use.seat, "strategy_phase")
    return []


modifiers.keeps_strategy_cards.by("political_stability")
