"""Checks that a position is possible: for opening saves, and for the tests."""

from collections import Counter
from collections.abc import Iterator

from starhall.games.rftg.components.cards import CardId, whole_deck
from starhall.games.rftg.prices import placeable
from starhall.games.rftg.rounds import action_cards
from starhall.games.rftg.state import CHIPS_PER_PLAYER, Player, Race


def audit(race: Race) -> list[str]:
    faults = list(_conservation(race))
    if not faults:
        for seat, player in enumerate(race.players):
            faults += [f"seat {seat} {fault}" for fault in _faults_of(race, player)]
    return faults


def _conservation(race: Race) -> Iterator[str]:
    cards: list[CardId] = [*race.deck, *(card for pile in race.discard_piles for card in pile)]
    for player in race.players:
        cards += [*player.tableau, *player.hand, *player.explored, *player.goods.values()]
        if player.placing is not None:
            cards.append(player.placing)
    box = whole_deck(race.options.edition)
    if tuple(sorted(cards)) != box:
        found, expected = Counter(cards), Counter(box)
        yield from (f"the card {card} is missing" for card in expected - found)
        yield from (f"there is a card {card!r} too many" for card in found - expected)
    chips = race.pool + sum(player.chips for player in race.players)
    if chips != CHIPS_PER_PLAYER * len(race.players):
        yield f"the chips add up to {chips}"


def _faults_of(race: Race, player: Player) -> Iterator[str]:
    cards = race.cards
    if not player.tableau or cards[player.tableau[0]].start_world is None:
        yield "has no start world"
    if len(set(player.tableau)) < len(player.tableau):
        yield "has two copies of a development"
    for world in (*player.goods, *player.produced):
        if world not in player.tableau or cards[world].good is None:
            yield f"cannot have a good on {world!r}"
    if player.shown and not Counter(player.shown) <= Counter(player.hand):
        yield "has shown a card that is not in the hand"
    if player.choice is not None and not _could_choose(race, player, player.choice):
        yield "has made a choice that is not open to it"


def _could_choose(race: Race, player: Player, choice: tuple[str, ...]) -> bool:
    if race.stage == "actions":
        cards, count = action_cards(race)
        return len(choice) == count and Counter(choice) <= Counter(cards)
    return not choice or (len(choice) == 1 and choice[0] in placeable(race, player))
