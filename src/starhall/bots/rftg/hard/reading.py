"""A seat's view as the model's rows, and the rows in a player's words."""

from collections.abc import Iterable

import numpy as np

from starhall.bots.network import Array
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard import model
from starhall.games.rftg.components.cards import CardId
from starhall.games.rftg.state import ACTIONS
from starhall.games.rftg.view import RaceView

_STAGES = {
    "setup": c.DEALT,
    "actions": c.CHOOSING,
    "explore": c.EXPLORING,
    "develop": c.DEVELOPING,
    "settle": c.SETTLING,
    "consume": c.CONSUMING,
    "produce": c.PRODUCING,
    "discard": c.DISCARDING,
}


def rows_of(view: RaceView) -> Array:
    cards, game = c.card_table(view.options.edition), np.zeros((len(view.players), c.ROW), np.int64)
    game[:, c.STAGE], game[:, c.ROUND] = _STAGES[view.stage] + view.repeat, view.round
    for row, player in zip(game, view.players, strict=True):
        stocked = {good.world for good in player.goods}
        for slot, card in enumerate(player.tableau):
            model.add_to_tableau(cards, row, c.NUMBER_OF[card])
            row[c.GOOD + slot] = card in stocked
        row[c.CHIPS], row[c.UNSEEN] = player.chips, player.hand_size
        for action in player.actions:
            row[c.CHOSE + ACTIONS.index(action)] += 1
        for key in player.used:
            row[c.USED] |= 1 << power_of(row, key)
    assert view.me is not None
    show_hand(game[view.me.seat], view.me.hand)
    return game


def show_hand(row: Array, hand: Iterable[CardId]) -> None:
    row[c.UNSEEN] = row[c.HELD] = 0
    for card in hand:
        model.hold(row, c.NUMBER_OF[card])


def slot_of(row: Array, card: CardId) -> int:
    return int(np.argmax(row[c.TABLEAU : c.GOOD] == c.NUMBER_OF[card]))


def power_of(row: Array, key: str) -> int:
    card, position = key.split(":")
    return 2 * slot_of(row, card) + int(position)


def measures(row: Array) -> dict[str, float]:
    """For the coach."""
    return {
        "points": model.score(row),
        "tableau": int(row[c.PLACED]),
        "cards": model.hand_size(row),
        "goods": int(model.goods(row)),
        "military": int(row[c.MILITARY]),
    }


def promise(cards: Array, row: Array, names: Iterable[CardId], sign: int) -> dict[str, float]:
    """What these cards of a hand would add to the tableau, once placed."""
    later = row.copy()
    for name in list(names)[: c.MOST_PLACED - row[c.PLACED]]:
        model.add_to_tableau(cards, later, c.NUMBER_OF[name])
    gains = {
        "later-points": model.score(later) - model.score(row),
        "later-military": later[c.MILITARY] - row[c.MILITARY],
        "later-producers": later[c.PRODUCERS] - row[c.PRODUCERS],
    }
    return {name: sign * int(it) for name, it in gains.items() if it}
