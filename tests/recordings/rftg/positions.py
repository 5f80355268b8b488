"""Compares the engine's position and result with the recorded ones."""

from starhall.games.rftg import RULES
from tests.recordings.rftg.disagreement import same, same_items


def compare_position(what, race, recorded):
    same(f"{what}, faults in the position", RULES.audit(race), [])
    same(f"{what}, pool", race.pool, recorded["pool"])
    same(f"{what}, players", len(race.players), len(recorded["players"]))
    for seat, (player, theirs) in enumerate(zip(race.players, recorded["players"], strict=True)):
        same(f"{what}, tableau of seat {seat}", list(player.tableau), theirs["tableau"])
        same_items(f"{what}, hand of seat {seat}", player.hand, theirs["hand"])
        same(f"{what}, goods of seat {seat}", player.goods, theirs["goods"])
        same(f"{what}, chips of seat {seat}", player.chips, theirs["chips"])
    piles = len(race.deck), sum(map(len, race.discard_piles))
    same(f"{what}, deck and discard pile", piles, (recorded["deck"], recorded["discard"]))


def adopt_split(race, deck_size):
    """Moves cards between the deck and the discard pile, to the record's sizes."""
    cards = list(race.deck)
    for pile in race.discard_piles:
        cards += pile
        pile.clear()
    deck_size = max(0, deck_size)
    race.deck, race.spent_goods = cards[:deck_size], cards[deck_size:]


def compare_result(machine, recorded):
    result = machine.result
    same("rounds", machine.state.round, recorded["rounds"])
    ended_by = recorded["ended_by"]
    same_items("ending", result.endings, [ended_by] if isinstance(ended_by, str) else ended_by)
    same("number of scores", len(result.scores), len(recorded["scores"]))
    for seat, theirs in enumerate(recorded["scores"]):
        for part in ("cards", "chips", "bonuses", "total", "tiebreak"):
            same(f"score of seat {seat}, {part}", result.breakdown[seat][part], theirs[part])
        same(f"score of seat {seat}", result.scores[seat], theirs["total"])
    same_items("winners", result.winners, recorded["winners"])
