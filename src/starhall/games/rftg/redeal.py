"""Dealing afresh all that one seat cannot know."""

from starhall.games.rftg.components.cards import CardId
from starhall.games.rftg.prices import placeable
from starhall.games.rftg.rounds import action_cards, in_phase_order
from starhall.games.rftg.state import Player, Race
from starhall.kernel.chance import Chance
from starhall.kernel.records import Seat


def redeal(race: Race, seat: Seat | None, chance: Chance) -> None:
    """The seat keeps its own cards and discards, and every card that was shown and can still be located."""
    rivals = [player for other, player in enumerate(race.players) if other != seat]
    piles = [race.spent_goods]
    for rival in rivals:
        for card in rival.shown:
            rival.hand.remove(card)
        piles += [rival.hand, rival.explored, rival.discards]

    unseen: list[CardId] = race.deck
    for pile in piles:
        unseen += pile
    for player in race.players:
        unseen += player.goods.values()
    unseen.sort()

    for pile in piles:
        if pile:
            pile[:] = sorted(chance.deal(unseen, len(pile)))
    for player in race.players:
        player.goods = {world: chance.take(unseen) for world in sorted(player.goods)}
    for rival in rivals:
        rival.hand = sorted((*rival.hand, *rival.shown))
        if rival.choice is not None:
            rival.choice = _any_choice(race, rival, chance)


def _any_choice(race: Race, player: Player, chance: Chance) -> tuple[str, ...]:
    if race.stage == "actions":
        cards, count = action_cards(race)
        return in_phase_order(chance.deal(list(cards), count))
    choices: list[tuple[str, ...]] = [(), *((card,) for card in placeable(race, player))]
    return chance.choice(choices)


def reshuffle(race: Race, chance: Chance) -> None:
    """Goods lie face down, so whatever was drawn since may as well be one."""
    goods = [card for player in race.players for card in player.goods.values()]
    race.deck = sorted((*race.deck, *race.spent_goods, *goods))
    race.spent_goods = sorted(chance.take(race.deck) for _ in race.spent_goods)
    for player in race.players:
        player.goods = {world: chance.take(race.deck) for world in sorted(player.goods)}
