"""The status phase, in the booklet's eight steps."""

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.command import redistribute
from starhall.games.ti4.hands import draw_action_cards
from starhall.games.ti4.notes import return_notes
from starhall.games.ti4.objectives import DEALT_PER_STAGE, offer_scoring, reveal_dealt_objective
from starhall.games.ti4.seats import initiative_order
from starhall.games.ti4.sheet import expire
from starhall.games.ti4.state import Imperium, step
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import repair_all
from starhall.games.ti4.victory import end_game
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


@step
def status_phase(game: Imperium, flow: Flow) -> Steps:
    game.phase = "status"
    for player in game.players:
        player.passed = player.eliminated
    flow.tell("phase", phase="status")
    scoring = [offer_scoring(seat, True, True) for seat in initiative_order(game)]
    return [window("start_status_phase"), *scoring, reveal_next_objective()]


@step
def reveal_next_objective(game: Imperium, flow: Flow) -> Steps:
    """OBJ-9."""
    if game.objectives_dealt == 2 * DEALT_PER_STAGE:
        return [end_game("objectives")]
    reveal_dealt_objective(game, flow)
    draws = [draw_action_cards(it, modifiers.status_draw(game, it, 1)) for it in initiative_order(game)]
    return [*draws, remove_command_tokens()]


@step
def remove_command_tokens(game: Imperium, flow: Flow) -> Steps:
    for player in game.players:
        player.tokens = ()
    flow.tell("tokens_removed")
    gains = [redistribute(it, modifiers.status_tokens(game, it, 2)) for it in initiative_order(game)]
    return [*gains, tidy(), ready_and_repair()]


@step
def ready_and_repair(game: Imperium, flow: Flow) -> Steps:
    game.laws = {name: replace(law, exhausted=False) for name, law in game.laws.items()}
    flow.tell("all_readied")
    for seat, player in enumerate(game.players):
        player.exhausted = ()
        for area in sorted(player.units):
            repair_all(game, flow, seat, area)
    return [window("when_strategy_cards_returned"), return_strategy_cards()]


@step
def return_strategy_cards(game: Imperium, flow: Flow) -> Steps:
    for seat, player in enumerate(game.players):
        if not modifiers.keeps_strategy_cards(game, seat):
            player.strategy_cards = ()
    expire(game, "status_phase")
    game.initiative_zero = None
    flow.tell("strategy_cards_returned")
    return [*return_notes(game, flow, "end_status_phase"), window("end_status_phase")]
