"""The card that answers other cards."""

from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.timing import cancel_card
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


@action_card(
    "sabotage",
    "when_action_card_played",
    who="other",
    when=lambda game, use: use.trigger.subject != "sabotage" and not game.playing[-1].cancelled,
)
def sabotage(game: Imperium, flow: Flow, use: Use) -> Steps:
    cancel_card(game, flow)
    return []
