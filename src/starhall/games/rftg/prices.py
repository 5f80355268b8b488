"""What it takes to place a card (rulebook, "Rozwój" and "Kolonizacja")."""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.games.rftg.components.cards import Card, CardId
from starhall.games.rftg.empire import Aids, Empire
from starhall.games.rftg.state import Player, Race

Obstacle: TypeAlias = Literal["duplicate", "cost", "military"]


class Way(Struct, frozen=True):
    """One way of placing a card: the optional powers used, those that leave the tableau, and the price."""

    option: str
    uses: tuple[CardId, ...]
    gives_up: tuple[CardId, ...]
    pay: int
    conquers: bool


class Quote(Struct, frozen=True):
    """How a card in the hand could be placed now, or what stands in the way."""

    price: int | None
    """In cards, giving nothing up. None for a military world that cannot be bought."""
    strength: int | None
    """Military against this world, if it is a military one."""
    ways: tuple[Way, ...]
    obstacle: Obstacle | None


def development_price(race: Race, player: Player, empire: Empire, card: Card) -> int:
    bonus = race.stage == "develop" and race.has_bonus(player, "develop")
    return max(0, card.number - empire.develop_discount - bonus)


def _world_price(empire: Empire, world: Card, aids: Aids) -> int | None:
    """None if the world cannot be paid for with exactly these aids. Military plays no part."""
    buy, free = aids.buy, aids.free
    if buy is None:
        price = world.cost
    elif world.defense is None or world.good == buy.except_good:
        return None
    else:
        price = world.defense - buy.discount
    if price is None:
        return None
    if free is not None:
        return None if world.good == free.except_good else 0
    return max(0, price - empire.discount_on(world))


def _conquers(empire: Empire, world: Card, aids: Aids) -> bool:
    if world.defense is None or aids.buy is not None or aids.free is not None:
        return False
    return empire.military_against(world) + aids.military >= world.defense


def _way(aids: Aids, pay: int, conquers: bool) -> Way:
    return Way(f"use:{'+'.join(aids.cards) or 'nothing'}", aids.cards, aids.given_up, pay, conquers)


def ways_to_place(race: Race, player: Player, card: Card, spare: int) -> list[Way]:
    """Every way that `spare` cards can afford, pointless discards included."""
    empire = race.empire(player)
    if card.type == "development":
        price = development_price(race, player, empire, card)
        return [_way(Aids(), price, False)] if price <= spare and card.id not in player.tableau else []
    ways = []
    for aids in empire.aids:
        if _conquers(empire, card, aids):
            ways.append(_way(aids, 0, True))
        elif (pay := _world_price(empire, card, aids)) is not None and pay <= spare:
            ways.append(_way(aids, pay, False))
    return ways


def placeable(race: Race, player: Player) -> list[CardId]:
    """The cards of the hand that this Develop or Settle phase could place."""
    kind = "development" if race.stage == "develop" else "world"
    cards, spare = race.cards, len(player.hand) - 1
    return [
        card
        for card in dict.fromkeys(player.hand)
        if cards[card].type == kind and ways_to_place(race, player, cards[card], spare)
    ]


def quote(race: Race, player: Player, card: Card) -> Quote:
    empire = race.empire(player)
    ways = tuple(ways_to_place(race, player, card, len(player.hand) - 1))
    obstacle: Obstacle
    if card.type == "development":
        obstacle = "duplicate" if card.id in player.tableau else "cost"
        return Quote(development_price(race, player, empire, card), None, ways, None if ways else obstacle)
    prices = (_world_price(empire, card, aids) for aids in empire.aids if not aids.given_up)
    price = next((price for price in prices if price is not None), None)
    strength = None if card.defense is None else empire.military_against(card)
    obstacle = "military" if price is None else "cost"
    return Quote(price, strength, ways, None if ways else obstacle)
