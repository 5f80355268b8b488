"""What it takes to place a card (rulebook, "Rozwój" and "Kolonizacja")."""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.games.rftg.components.cards import Card, CardId
from starhall.games.rftg.empire import NO_AIDS, Aids, Empire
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


def _development_discount(race: Race, player: Player, empire: Empire) -> int:
    return empire.develop_discount + (race.stage == "develop" and race.has_bonus(player, "develop"))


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
    if empire.settle_discounts:
        price -= empire.discount_on(world)
    return price if price > 0 else 0


def _conquers(empire: Empire, world: Card, aids: Aids) -> bool:
    if world.defense is None or aids.buy is not None or aids.free is not None:
        return False
    return empire.military_against(world) + aids.military >= world.defense


def _way(aids: Aids, pay: int, conquers: bool) -> Way:
    return Way(aids.option, aids.cards, aids.given_up, pay, conquers)


def _ways_to_settle(empire: Empire, world: Card, spare: int) -> list[Way]:
    ways = []
    for aids in empire.aids:
        if _conquers(empire, world, aids):
            ways.append(_way(aids, 0, True))
        elif (pay := _world_price(empire, world, aids)) is not None and pay <= spare:
            ways.append(_way(aids, pay, False))
    return ways


def _ways_to_develop(player: Player, card: Card, discount: int, spare: int) -> list[Way]:
    price = card.number - discount
    if price > spare or card.id in player.tableau:
        return []
    return [_way(NO_AIDS, price if price > 0 else 0, False)]


def ways_to_place(race: Race, player: Player, card: Card, spare: int) -> list[Way]:
    """Every way that `spare` cards can afford, pointless discards included."""
    empire = race.empire(player)
    if card.type == "world":
        return _ways_to_settle(empire, card, spare)
    return _ways_to_develop(player, card, _development_discount(race, player, empire), spare)


def placeable(race: Race, player: Player) -> list[CardId]:
    """The cards of the hand that this Develop or Settle phase could place."""
    cards, empire, spare = race.cards, race.empire(player), len(player.hand) - 1
    developing, discount = race.stage == "develop", _development_discount(race, player, empire)
    kind, found = "development" if developing else "world", []
    for name in player.hand:
        card = cards[name]
        if card.type != kind or name in found:
            continue
        if (
            _ways_to_develop(player, card, discount, spare)
            if developing
            else _ways_to_settle(empire, card, spare)
        ):
            found.append(name)
    return found


def quotes(race: Race, player: Player) -> dict[CardId, Quote]:
    """For each card of the hand."""
    cards, empire, spare = race.cards, race.empire(player), len(player.hand) - 1
    discount = _development_discount(race, player, empire)
    found = {}
    for name in player.hand:
        if (card := cards[name]).type == "world":
            found[name] = _quote_world(empire, card, spare)
        else:
            found[name] = _quote_development(player, card, discount, spare)
    return found


def _quote_development(player: Player, card: Card, discount: int, spare: int) -> Quote:
    if ways := _ways_to_develop(player, card, discount, spare):
        return Quote(ways[0].pay, None, tuple(ways), None)
    return Quote(
        max(0, card.number - discount), None, (), "duplicate" if card.id in player.tableau else "cost"
    )


def _quote_world(empire: Empire, world: Card, spare: int) -> Quote:
    ways, price = tuple(_ways_to_settle(empire, world, spare)), None
    for aids in empire.aids:
        if price is None and not aids.given_up:
            price = _world_price(empire, world, aids)
    strength = None if world.defense is None else empire.military_against(world)
    obstacle: Obstacle = "military" if price is None else "cost"
    return Quote(price, strength, ways, None if ways else obstacle)
