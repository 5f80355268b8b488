"""A pack opened for play: its tiles by id, and each tile's powers filed by where the rules look for them."""

from functools import cache, lru_cache
from typing import TypeAlias

from msgspec import Struct

from starhall.games.new_frontiers.components.pack import FORMAT, Tiles
from starhall.games.new_frontiers.components.powers import Power
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.kernel.packs.reading import Checked, read_pack

PowerId: TypeAlias = str
"""`tile:position`, counting from 0."""


class Ability(Struct, frozen=True):
    """A power of one tile."""

    id: PowerId
    tile: TileId
    power: Power


Slot: TypeAlias = dict[TileId, list[Ability]]
"""The abilities that the rules look for in one place. `slots` names the places."""


def slots(power: Power) -> list[str]:
    action, effect = power.action, power.effect
    if effect.gains:
        free_windfall = effect.parts == ["windfall"] and power.cost is None and not power.optional
        found = ["windfall" if free_windfall else f"{action}:{power.when}"]
    elif power.cost is not None:
        found = [f"{action}:boost"]
    elif effect.pay_military:
        found = ["pay_military"]
    else:
        found = [f"{action}:discount" if part == "discount" else part for part in effect.parts]
    played_in = "trade_consume" if action in ("trade", "consume") else action
    if effect.vp or effect.colonists or effect.worlds:
        found.append(f"{played_in}:takes")
    aimed = power.when == "settled" and power.target is not None and power.target.by_kind
    if aimed or any(count and count.by_kind for count in (power.per, power.condition)):
        found.append(f"{played_in}:by_kind")
    if action == "trade" and any(count and count.of == "goods" for count in (power.per, power.condition)):
        found.append("trade:by_goods")
    return found


class Box:
    def __init__(self, checked: Checked[Tiles]) -> None:
        pack = checked.pack
        self.name, self.warnings = pack.name, checked.warnings
        self.tiles = {it.id: Tile.of(it) for it in (*pack.home_colonies, *pack.worlds, *pack.developments)}
        played = [tile for tile in self.tiles.values() if not tile.out_of_play]
        self.worlds = tuple(sorted(tile.id for tile in played if tile.type == "world"))
        self.developments = sorted((it for it in played if it.type == "development"), key=lambda it: it.cost)
        self.wild = frozenset(tile.id for tile in played if tile.kind == "any")
        self.mats: dict[int, list[TileId]] = {}
        self.stacks: dict[str, list[TileId]] = {}
        for tile in sorted(played, key=lambda it: it.side == "back"):
            if tile.mat is not None:
                self.mats.setdefault(tile.mat, []).append(tile.id)
            elif tile.stack is not None:
                self.stacks.setdefault(tile.stack, []).append(tile.id)

        self.abilities: dict[PowerId, Ability] = {}
        self.slots: dict[str, Slot] = {}
        for tile in played:
            for at, power in enumerate(tile.powers):
                ability = self.abilities[f"{tile.id}:{at}"] = Ability(f"{tile.id}:{at}", tile.id, power)
                for slot in slots(power):
                    self.slots.setdefault(slot, {}).setdefault(tile.id, []).append(ability)


@lru_cache(maxsize=64)
def open_box(pack: str | None) -> Box:
    return _own_box() if pack is None else Box(read_pack(FORMAT, pack))


@cache
def _own_box() -> Box:
    return Box(read_pack(FORMAT, FORMAT.export()))
