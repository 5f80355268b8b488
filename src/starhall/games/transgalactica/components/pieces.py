"""The records of the cards, tiles and tokens in a pack."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from starhall.games.transgalactica.components.effects import (
    Amount,
    Colour,
    Cost,
    Effects,
    Lines,
    MissionType,
    Power,
    Requirements,
    only_repeatable,
)
from starhall.kernel.packs.records import Name, Prose, Record, Remark, Word, mistake, warning
from starhall.kernel.records import message

Source: TypeAlias = Literal["box", "rulebook", "public", "reconstructed"]
Field: TypeAlias = Literal[
    "slots",
    "colours",
    "effects",
    "number",
    "level",
    "group",
    "powers",
    "count",
    "rewards",
    "cost",
    "requires",
]
PlanetType: TypeAlias = Literal["action", "mining", "wild", "special", "centre"]
TokenKind: TypeAlias = Literal["basic", "advanced"]

_SET_UP_RULES = ("own_planet", "bonus_token_reserve", "lieutenant", "second_ship")
_LIMITED_RULES = ("use_rival_action_planet", "secondary_as_main", "bonus_token_reserve", "private_omni_space")


class Marked(Record, frozen=True, kw_only=True):
    """Where a component's figures come from."""

    source: Source = "box"
    reconstructed: Annotated[tuple[Field, ...], Meta(max_length=11)] = ()

    @property
    def stand_in(self) -> Literal["no", "partly", "wholly"]:
        return "wholly" if self.source == "reconstructed" else "partly" if self.reconstructed else "no"


class Piece(Marked, frozen=True, kw_only=True):
    """One with no `name` is called after what it does."""

    id: Word
    name: Name | None = None
    name_pl: Name | None = None
    text: Prose = ""
    out_of_play: bool = False

    def remarks(self) -> Iterator[Remark]:
        if self.out_of_play:
            yield warning("out_of_play", "transgalactica-pack-out-of-play")


class Reward(Piece, frozen=True, kw_only=True):
    """A wealth card, a senate office, or the base of a token."""

    effects: Effects = ()

    def remarks(self) -> Iterator[Remark]:
        yield from Piece.remarks(self)
        if not self.effects and not self.out_of_play:
            yield warning("effects", "transgalactica-pack-does-nothing")


class Token(Reward, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=20)] = 1


class MiningToken(Token, frozen=True, kw_only=True):
    starting: bool = False

    def remarks(self) -> Iterator[Remark]:
        yield from Reward.remarks(self)
        yield from only_repeatable("effects", self.effects)


class Planet(Piece, frozen=True, kw_only=True):
    type: PlanetType
    colours: Annotated[tuple[Colour, ...], Meta(max_length=4)] = ()
    slots: Annotated[tuple[Amount, ...], Meta(max_length=5)] = ()
    """The trade level that each outpost space needs."""
    base: bool = False
    effects: Effects = ()

    def remarks(self) -> Iterator[Remark]:
        yield from Piece.remarks(self)
        if self.type in ("action", "mining", "wild") and not self.slots:
            yield mistake("slots", "transgalactica-pack-needed", kind=self.type)
        if self.type in ("centre", "special") and self.slots:
            yield mistake("slots", "transgalactica-pack-not-for", kind=self.type)
        if self.base and self.type != "action":
            yield mistake("base", "transgalactica-pack-not-for", kind=self.type)
        if self.type == "centre" and self.effects:
            yield mistake("effects", "transgalactica-pack-not-for", kind=self.type)
        if self.type in ("mining", "special"):
            yield from only_repeatable("effects", self.effects)


class Pirate(Piece, frozen=True, kw_only=True):
    strength: Amount
    vp: Amount


class Mission(Reward, frozen=True, kw_only=True):
    level: Literal[1, 2]
    number: Annotated[int, Meta(ge=0, le=999)]
    types: Annotated[tuple[MissionType, ...], Meta(min_length=1, max_length=3)]
    cost: Cost = Cost()
    requires: Requirements = ()


class Ability(Piece, frozen=True, kw_only=True):
    powers: Annotated[tuple[Power, ...], Meta(max_length=6)] = ()

    def remarks(self) -> Iterator[Remark]:
        yield from Piece.remarks(self)
        if not self.powers and not self.out_of_play:
            yield warning("powers", "transgalactica-pack-does-nothing")
        if sum(it.when == "own_turn" or it.rule in _LIMITED_RULES for it in self.powers) > 1:
            yield mistake("powers", "transgalactica-pack-one-limit")


class Technology(Ability, frozen=True, kw_only=True):
    level: Literal[1, 2, 3]

    def remarks(self) -> Iterator[Remark]:
        yield from Ability.remarks(self)
        for at, power in enumerate(self.powers):
            if power.rule in _SET_UP_RULES:
                yield Remark(("powers", at, "rule"), message("transgalactica-pack-only-abilities"))


class Decree(Piece, frozen=True, kw_only=True):
    group: Word
    requires: Requirements = ()


class Goal(Piece, frozen=True, kw_only=True):
    combine: Literal["sum", "best"] = "sum"
    lines: Lines = ()

    def remarks(self) -> Iterator[Remark]:
        yield from Piece.remarks(self)
        if not self.lines and not self.out_of_play:
            yield warning("lines", "transgalactica-pack-does-nothing")
        for at, line in enumerate(self.lines):
            if line.count == "goal_items":
                yield Remark(("lines", at, "count"), message("transgalactica-pack-goal-items"))
