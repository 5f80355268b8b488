"""The end of the game and the count (rulebook, "Koniec gry")."""

from functools import cache

import msgspec
from msgspec import Struct

from starhall.games.rftg.components.cards import Card, CardId, Edition, catalogue
from starhall.games.rftg.components.clauses import PerCard, PerChips, PerGood, PerMilitary
from starhall.games.rftg.empire import empire
from starhall.games.rftg.state import FULL_TABLEAU, Player, Race
from starhall.kernel.records import Result, best_seats


class Score(Struct, frozen=True):
    cards: int
    """The points printed on the tableau."""
    chips: int
    bonuses: dict[CardId, int]
    """By 6-cost development."""
    counted: dict[CardId, dict[CardId, int]]
    """By 6-cost development, the points that each card earns for it."""
    total: int
    tiebreak: int
    """Cards in the hand plus goods."""


def score_tableau(
    edition: Edition, tableau: tuple[CardId, ...], chips: int, goods: int, hand: int = 0
) -> Score:
    powers = empire(edition, tableau)
    printed, bonuses, counted = powers.printed_points, {}, {}
    for card in powers.scorers:
        worth = _earners(edition, card.id)
        counted[card.id] = earners = {it: worth[it] for it in tableau if it in worth}
        bonuses[card.id] = sum(earners.values()) + _other_points(card, chips, goods, powers.military)
    return Score(printed, chips, bonuses, counted, printed + chips + sum(bonuses.values()), hand + goods)


@cache
def _earners(edition: Edition, development: CardId) -> dict[CardId, int]:
    cards = catalogue(edition).cards
    return {name: vp for name, card in cards.items() if (vp := points_for(cards[development], card))}


def points_for(development: Card, card: Card) -> int:
    """A card scores once for a development, by the first clause that it meets."""
    for clause in development.scoring:
        if isinstance(clause, PerCard) and card.matches(clause.match):
            return clause.vp
    return 0


def _other_points(development: Card, chips: int, goods: int, military: int) -> int:
    total = 0
    for clause in development.scoring:
        match clause:
            case PerCard():
                pass
            case PerChips():
                total += clause.vp * (chips // clause.every)
            case PerMilitary():
                total += clause.vp * military
            case PerGood():
                total += clause.vp * goods
    return total


def score(race: Race, player: Player) -> Score:
    return score_tableau(
        race.options.edition, player.tableau, player.chips, len(player.goods), len(player.hand)
    )


def points(race: Race, player: Player) -> int:
    """The score's total."""
    powers = race.empire(player)
    return score(race, player).total if powers.scorers else powers.printed_points + player.chips


def endings(race: Race) -> list[str]:
    """Why the game stops after this round, if it does."""
    reached = []
    if max([len(player.tableau) for player in race.players]) >= FULL_TABLEAU:
        reached.append("tableau")
    if race.pool <= 0:
        reached.append("pool")
    if not reached and race.round >= race.options.max_rounds:
        reached.append("round_limit")
    return reached


def result(race: Race) -> Result:
    scores = [score(race, player) for player in race.players]
    winners = best_seats([(it.total, it.tiebreak) for it in scores])
    return Result([it.total for it in scores], winners, endings(race), msgspec.to_builtins(scores))
