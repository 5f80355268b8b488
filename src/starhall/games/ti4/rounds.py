"""The game round, and its strategy phase."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.action_phase import action_phase
from starhall.games.ti4.agenda_phase import agenda_phase
from starhall.games.ti4.components.box import STRATEGY_CARDS
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.seats import speaker_order
from starhall.games.ti4.sheet import expire
from starhall.games.ti4.state import Imperium, step
from starhall.games.ti4.status_phase import status_phase
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.victory import end_game, tell_standings
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

MOST_PLAYERS_WITH_TWO_CARDS = 4


@step
def begin_round(game: Imperium, flow: Flow) -> Steps:
    game.round += 1
    game.phase = "strategy"
    flow.tell("round", round=game.round)
    flow.tell("phase", phase="strategy")
    return [
        window("start_strategy_phase"),
        draft_strategy_cards(),
        window("end_strategy_phase"),
        action_phase(),
        status_phase(),
        agenda_phase(),
        end_round(),
    ]


@step
def end_round(game: Imperium, flow: Flow) -> Steps:
    if game.round >= game.options.max_rounds:
        return [end_game("round_limit")]
    tell_standings(game, flow)
    return [begin_round()]


def free_strategy_cards(game: Imperium) -> list[str]:
    held = {card for player in game.players for card in player.strategy_cards}
    return [card for card in STRATEGY_CARDS if card not in held]


def hold_strategy_cards(game: Imperium, seat: Seat, cards: list[str]) -> None:
    """They are kept by initiative, so the first gives the seat's own."""
    game.players[seat].strategy_cards = tuple(sorted(cards, key=lambda card: STRATEGY_CARDS[card].initiative))


def swap_strategy_cards(game: Imperium, flow: Flow, seat: Seat, given: str, taken: str) -> None:
    """Trade goods stay with whoever picked the card (STR-9)."""
    other = next(it for it, player in enumerate(game.players) if taken in player.strategy_cards)
    for who, out, back in ((seat, given, taken), (other, taken, given)):
        hold_strategy_cards(game, who, [back if it == out else it for it in game.players[who].strategy_cards])
    flow.tell("swapped_strategy_cards", seat=seat, other=other, given=given, taken=taken)


@step
def draft_strategy_cards(game: Imperium, flow: Flow) -> Steps:
    """STR-2, ELI-4."""
    pickers = [seat for seat in speaker_order(game) if not modifiers.keeps_strategy_cards(game, seat)]
    if len(game.players) <= MOST_PLAYERS_WITH_TWO_CARDS:
        pickers *= 2
    return [*(pick_strategy_card(seat, None) for seat in pickers), sweeten_strategy_cards()]


@step
def pick_strategy_card(game: Imperium, flow: Flow, seat: Seat, refused: str | None) -> Steps:
    options = [f"pick:{card}" for card in free_strategy_cards(game) if card != refused]
    card = flow.ask_openly(seat, "strategy_card", options).removeprefix("pick:")
    hold_strategy_cards(game, seat, [*game.players[seat].strategy_cards, card])
    flow.tell("picked", seat=seat, card=card)
    return [window("when_strategy_card_chosen", seat=seat, subject=card), collect_trade_goods(seat, card)]


@step
def collect_trade_goods(game: Imperium, flow: Flow, seat: Seat, card: str) -> Steps:
    """Unless the pick was refused."""
    if card in game.players[seat].strategy_cards:
        gain_trade_goods(game, flow, seat, game.strategy_goods.pop(card, 0))
    return [tidy()]


@step
def sweeten_strategy_cards(game: Imperium, flow: Flow) -> Steps:
    left = free_strategy_cards(game)
    for card in left:
        game.strategy_goods[card] = game.strategy_goods.get(card, 0) + 1
    if left:
        flow.tell("sweetened", cards=left)
    expire(game, "strategy_phase")
    return []
