"""The ways in which a player can turn an explored world into a colony (rulebook, "Kolonizacja")."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from starhall.games.new_frontiers.components.box import Ability, PowerId
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.empire import Modifier, active, factor
from starhall.games.new_frontiers.powers import boosts
from starhall.games.new_frontiers.state import Frontiers, Player


class Way(Struct, frozen=True):
    option: str
    how: Literal["settle", "conquer", "replace", "upgrade"]
    world: TileId
    price: int = 0
    gives_up: TileId | None = None
    power: PowerId | None = None
    """That which allows a swap."""


def _once_each(ways: Iterable[Way]) -> list[Way]:
    """Of several powers that allow a swap, the last is spent."""
    return list({way.option: way for way in ways}.values())


def _breadth(ability: Ability) -> tuple[bool, int]:
    limits = ability.power.effect.upgrade
    return ability.power.target is None, 0 if limits is None else limits.most - limits.least


class Means:
    """What one player can bring to bear on a world now."""

    __slots__ = ("_discount", "_game", "_military", "_paying", "_player", "_replacing", "boosts")

    def __init__(self, game: Frontiers, player: Player) -> None:
        self._game, self._player = game, player
        self._discount = Modifier(game, player, "settle:discount")
        self._military = Modifier(game, player, "military")
        self._paying = active(game, player, "pay_military")
        self._replacing = active(game, player, "replace")
        self.boosts = boosts(game, player, "settle")

    def strength(self, tile: Tile) -> int:
        return self._military.against(tile)

    def price(self, tile: Tile) -> int | None:
        """None for a military world that cannot be paid for. Of several powers that allow it, the best."""
        cost = tile.cost
        if tile.military:
            if not self._paying:
                return None
            discounts = [it.power.effect.discount for it in self._paying if tile.fits(it.power.target)]
            if not discounts:
                return None
            cost -= max(discounts)
        cost -= self._discount.against(tile)
        return cost if cost > 0 else 0

    def settling(self, worlds: Sequence[Tile]) -> list[Way]:
        """Paying is not offered for a world that can be conquered, which is free."""
        player, ways = self._player, []
        for tile in worlds:
            if tile.colonists > player.colonists:
                continue
            if tile.military and self._military.against(tile) >= tile.cost:
                ways.append(Way(f"conquer:{tile.id}", "conquer", tile.id))
            elif (price := self.price(tile)) is not None and price <= player.credits:
                ways.append(Way(f"settle:{tile.id}", "settle", tile.id, price))
        if self._replacing:
            ways += _once_each(
                Way(f"replace:{ability.tile}:{tile.id}", "replace", tile.id, 0, ability.tile, ability.id)
                for ability in self._replacing
                for tile in worlds
                if tile.fits(ability.power.target) and self._can_man(tile, ability.tile)
            )
        return ways

    def upgrades(self) -> list[Way]:
        return _once_each(self._upgrades())

    def _upgrades(self) -> Iterator[Way]:
        game, player = self._game, self._player
        tiles = game.box.tiles
        for ability in sorted(active(game, player, "upgrade"), key=_breadth, reverse=True):
            limits = ability.power.effect.upgrade
            if limits is None or ability.id in player.used:
                continue
            for old in (tiles[it] for it in player.colonies if it not in player.fresh):
                for new in (tiles[it] for it in player.explored):
                    kinds = {player.kinds.get(old.id, old.kind), new.kind}
                    if (
                        not (old.military or new.military)
                        and (len(kinds) == 1 or ("any" in kinds and "gray" not in kinds))
                        and limits.least <= new.cost - old.cost <= limits.most
                        and new.fits(ability.power.target)
                        and self._can_man(new, old.id)
                    ):
                        yield Way(f"upgrade:{old.id}:{new.id}", "upgrade", new.id, 0, old.id, ability.id)

    def _can_man(self, tile: Tile, replaced: TileId) -> bool:
        return tile.colonists <= self._player.colonists + self._game.box.tiles[replaced].colonists

    def helping(self, tile: Tile) -> list[Ability]:
        """The temporary powers that count towards this world, if together they bring it within reach."""
        if not self.boosts:
            return []
        game, player = self._game, self._player
        found = [(it, left) for it, left in self.boosts if tile.fits(it.power.target)]
        short = tile.cost - self.strength(tile)
        if not found or tile.colonists > player.colonists or (tile.military and short <= 0):
            return []
        total = [(it.power.effect, left * factor(game, player, it.power)) for it, left in found]
        conquers = tile.military and sum(effect.military * times for effect, times in total) >= short
        saved = sum(effect.discount * times for effect, times in total)
        buys = 0 < (self.price(tile) or 0) <= player.credits + saved
        return [
            it
            for it, _ in found
            if (conquers and it.power.effect.military > 0) or (buys and it.power.effect.discount > 0)
        ]
