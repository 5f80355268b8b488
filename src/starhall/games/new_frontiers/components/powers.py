"""A power is a trigger, a condition, a cost and an effect. docs/packs.md explains each field."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from starhall.kernel.packs.records import Record, Reference, Remark, mistake

Good: TypeAlias = Literal["novelty", "rare", "genes", "alien"]
AnyGood: TypeAlias = Literal["novelty", "rare", "genes", "alien", "any"]
Colour: TypeAlias = Literal["novelty", "rare", "genes", "alien", "gray"]
Kind: TypeAlias = Literal["novelty", "rare", "genes", "alien", "gray", "any"]
Supply: TypeAlias = Literal["production", "windfall", "none"]
Keyword: TypeAlias = Literal["alien", "imperium", "rebel", "terraforming", "uplift"]
Size: TypeAlias = Literal["small", "large"]
Sort: TypeAlias = Literal["explore", "develop", "settle", "produce", "trade", "consume"]
When: TypeAlias = Literal["action", "developed", "settled", "produced_here", "end"]
Counted: TypeAlias = Literal[
    "tiles",
    "explored",
    "goods",
    "produced",
    "produced_kinds",
    "consumed",
    "military",
    "vp_chips",
    "colonists",
]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Signed: TypeAlias = Annotated[int, Meta(ge=-20, le=20)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=20)]

GOODS: tuple[Good, ...] = get_args(Good)

_TRIGGERS: dict[Sort, tuple[When, ...]] = {
    "explore": ("action", "end"),
    "develop": ("action", "developed", "end"),
    "settle": ("action", "settled", "end"),
    "produce": ("action", "produced_here", "end"),
    "trade": ("action",),
    "consume": ("action", "end"),
}
_GAINS = ("credits", "vp", "colonists", "worlds", "windfall", "sale")
_gains_of = attrgetter(*_GAINS)
_MODIFIERS = ("discount", "military")
_PERMISSIONS = ("pay_military", "second_settle", "upgrade", "replace")
_ONLY_IN: dict[str, tuple[Sort, ...]] = {
    "windfall": ("produce",),
    "sale": ("consume",),
    "discount": ("develop", "settle"),
    **dict.fromkeys(("military", *_PERMISSIONS), ("settle",)),
}
_COUNTED_IN: dict[Counted, Sort] = {"produced": "produce", "produced_kinds": "produce", "consumed": "consume"}


class Match(Record, frozen=True, kw_only=True):
    """A filter on tiles: all that is given must hold."""

    tile: Literal["world", "development"] | None = None
    kind: Colour | None = None
    not_kind: Colour | None = None
    goods: Supply | None = None
    military: bool | None = None
    size: Size | None = None
    keyword: Keyword | None = None
    has_power: Sort | None = None
    min_cost: Amount | None = None
    max_cost: Amount | None = None
    id: Annotated[tuple[Reference, ...], Meta(max_length=12)] = ()

    @property
    def only_worlds(self) -> bool:
        return bool(self.tile == "world" or self.by_kind or self.goods or self.military is not None)

    @property
    def only_developments(self) -> bool:
        return self.tile == "development" or self.size is not None

    @property
    def by_kind(self) -> bool:
        return bool(self.kind or self.not_kind)

    def remarks(self) -> Iterator[Remark]:
        if self.only_worlds and self.only_developments:
            yield mistake("tile", "new_frontiers-pack-no-such-tile")
        if self.max_cost is not None and self.max_cost < (self.min_cost or 0):
            yield mistake("max_cost", "new_frontiers-pack-range", least=self.min_cost)


class Count(Record, frozen=True, kw_only=True):
    """A number read off a player's empire: (what is counted + the tiles that fit `plus`) // `every`."""

    of: Counted = "tiles"
    match: Match | None = None
    kind: Good | None = None
    plus: Match | None = None
    every: Positive = 1

    @property
    def by_kind(self) -> bool:
        """Whether it depends on the kind of a colony."""
        return any(it and it.by_kind for it in (self.match, self.plus))

    def remarks(self) -> Iterator[Remark]:
        if self.match is not None and self.of not in ("tiles", "explored"):
            yield mistake("match", "new_frontiers-pack-only-with", other="of: tiles, explored")
        if self.kind is not None and self.of not in ("goods", "produced", "consumed"):
            yield mistake("kind", "new_frontiers-pack-only-with", other="of: goods, produced, consumed")


class Condition(Count, frozen=True, kw_only=True):
    at_least: Amount | None = None
    at_most: Amount | None = None
    most: bool = False
    """Strictly more than each rival."""

    def remarks(self) -> Iterator[Remark]:
        yield from Count.remarks(self)
        if self.at_least is None and self.at_most is None and not self.most:
            yield mistake("at_least", "new_frontiers-pack-one-of", keys="at_least, at_most, most")
        if self.at_most is not None and self.at_most < (self.at_least or 0):
            yield mistake("at_most", "new_frontiers-pack-range", least=self.at_least)


class Cost(Record, frozen=True, kw_only=True):
    goods: Annotated[tuple[AnyGood, ...], Meta(max_length=6)] = ()
    distinct: bool = False
    """Every good spent on the power is of another kind."""
    credits: Amount = 0
    colonists: Amount = 0
    discard: bool = False
    """The tile itself."""

    def remarks(self) -> Iterator[Remark]:
        named = [good for good in self.goods if good != "any"]
        if not (self.goods or self.credits or self.colonists or self.discard):
            yield mistake("goods", "new_frontiers-pack-one-of", keys="goods, credits, colonists, discard")
        elif self.distinct and (len(set(named)) < len(named) or not 0 < len(self.goods) <= len(GOODS)):
            yield mistake("distinct", "new_frontiers-pack-distinct")


class Upgrade(Record, frozen=True, kw_only=True):
    """How much more the new world's printed cost may be."""

    least: Signed = 0
    most: Signed

    def remarks(self) -> Iterator[Remark]:
        if self.most < self.least:
            yield mistake("most", "new_frontiers-pack-range", least=self.least)


class Effect(Record, frozen=True, kw_only=True):
    credits: Amount = 0
    vp: Amount = 0
    colonists: Amount = 0
    worlds: Amount = 0
    windfall: AnyGood | None = None
    sale: bool = False
    discount: Signed = 0
    military: Signed = 0
    pay_military: bool = False
    second_settle: bool = False
    upgrade: Upgrade | None = None
    replace: bool = False

    @property
    def parts(self) -> list[str]:
        return [name for name in self.__struct_fields__ if getattr(self, name)]

    @property
    def gains(self) -> bool:
        """It gives something. Otherwise it changes a rule of Develop or Settle."""
        return any(_gains_of(self))

    def remarks(self) -> Iterator[Remark]:
        parts = set(self.parts)
        families = (_GAINS, _MODIFIERS, ("pay_military", "discount"))
        if not parts:
            yield mistake("credits", "new_frontiers-pack-one-of", keys=", ".join(self.__struct_fields__))
        elif len(parts) > 1 and not any(parts.issubset(family) for family in families):
            yield mistake(self.parts[-1], "new_frontiers-pack-mixed", keys=", ".join(self.parts))


class Power(Record, frozen=True, kw_only=True):
    action: Sort
    when: When = "action"
    target: Match | None = None
    """The tile being bought, settled or sold from."""
    condition: Condition | None = None
    cost: Cost | None = None
    effect: Effect
    per: Count | None = None
    times: Annotated[int, Meta(ge=1, le=9)] = 1
    optional: bool = False

    def remarks(self) -> Iterator[Remark]:
        if self.when not in _TRIGGERS[self.action]:
            choices = ", ".join(_TRIGGERS[self.action])
            yield mistake("when", "new_frontiers-pack-trigger", action=self.action, choices=choices)
        yield from self._effect_remarks()
        yield from self._target_remarks()
        for field, count in (("condition", self.condition), ("per", self.per)):
            action = count and _COUNTED_IN.get(count.of)
            if action and (self.action, self.when) != (action, "end"):
                yield mistake(field, "new_frontiers-pack-only-with", other=f"action: {action}, when: end")
            if count and count.of == "military" and self.effect.military:
                yield mistake(field, "new_frontiers-pack-not-with", other="effect: military")
        if self.condition and self.condition.most and self.when != "end":
            yield mistake("condition", "new_frontiers-pack-only-with", other="when: end")
        if self.times > 1 and (self.cost is None or self.cost.discard):
            yield mistake("times", "new_frontiers-pack-only-with", other="cost: goods, credits, colonists")

    def _effect_remarks(self) -> Iterator[Remark]:
        for part in self.effect.parts:
            actions = _ONLY_IN.get(part)
            if actions and (self.action not in actions or self.when != "action"):
                yield mistake("effect", "new_frontiers-pack-effect", part=part, actions=", ".join(actions))
            if self.cost is not None and part in _PERMISSIONS:
                yield mistake("cost", "new_frontiers-pack-not-with", other=f"effect: {part}")
            if self.per is not None and part in (*_PERMISSIONS, "windfall", "sale"):
                yield mistake("per", "new_frontiers-pack-not-with", other=f"effect: {part}")
        if self.optional and self.cost is None and set(self.effect.parts) <= set(_MODIFIERS):
            yield mistake("optional", "new_frontiers-pack-only-with", other="cost")

    def _target_remarks(self) -> Iterator[Remark]:
        if self.target is None:
            return
        if self.effect.gains and self.action != "trade" and self.when not in ("developed", "settled"):
            yield mistake("target", "new_frontiers-pack-no-target")
        elif self.target.only_worlds if self.action == "develop" else self.target.only_developments:
            yield mistake("target", "new_frontiers-pack-no-such-tile")


class Line(Record, frozen=True, kw_only=True):
    """A line of a "?" tile: `vp` for each tile that fits `match` and no better line, or times a count."""

    vp: Positive
    match: Match | None = None
    per: Count | None = None

    def remarks(self) -> Iterator[Remark]:
        if self.match is None and self.per is None:
            yield mistake("match", "new_frontiers-pack-one-of", keys="match, per")
        elif self.match is not None and self.per is not None:
            yield mistake("per", "new_frontiers-pack-not-with", other="match")
        elif self.per is not None and self.per.of in (*_COUNTED_IN, "explored"):
            yield mistake("per", "new_frontiers-pack-not-scored", counted=self.per.of)
