"""The vocabulary of the components: costs, effects, things that are counted, and powers."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta
from msgspec.structs import fields

from starhall.kernel.packs.records import Record, Remark, Word, mistake

Resource: TypeAlias = Literal["ore", "energy", "alien"]
Item: TypeAlias = Literal["ore", "energy", "alien", "credit"]
TrackId: TypeAlias = Literal["technology", "military", "production", "politics", "trade"]
Colour: TypeAlias = Literal["green", "yellow", "purple", "gray"]
MissionType: TypeAlias = Literal["commercial", "war", "cultural"]
Level: TypeAlias = Literal["main", "secondary"]
Action: TypeAlias = Literal[
    "omni", "exploration", "mining", "trade", "technology", "military", "production", "politics"
]
Do: TypeAlias = Literal[
    "gain", "advance", "choose", "pay", "move", "jump", "wormhole_access", "place_outpost", "mobilize",
    "mark_technology", "take_mission", "action", "mine_planets", "collect", "boost", "double_income",
    "use_occupied_action", "reuse_bonus_token", "complete_mission",
]  # fmt: skip
Counted: TypeAlias = Literal[
    "level", "outposts", "distinct_colours", "same_colour", "pirates", "technologies", "missions",
    "distinct_mission_types", "resources", "markers_on_own_technologies", "goal_items",
]  # fmt: skip
When: TypeAlias = Literal[
    "acquired", "own_turn", "ship_moved", "military_step", "production_step", "mining_action",
    "exploration_action", "secondary_action", "planet_action", "technology_marked", "mission_taken",
    "senate_seat", "trade_or_military_symbol", "any_military_step_from_card_or_planet",
]  # fmt: skip
Rule: TypeAlias = Literal[
    "extra_move", "mission_limit", "mission_reach", "discount", "military_scoring", "wormhole_alternative",
    "wormhole_anywhere", "overfill_action_planets", "use_rival_action_planet", "level_bonus",
    "use_occupied_actions", "secondary_as_main", "own_planet", "bonus_token_reserve", "refill_empty_stock",
    "lieutenant", "private_omni_space", "second_ship",
]  # fmt: skip

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Few: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Tracks: TypeAlias = Annotated[tuple[TrackId, ...], Meta(max_length=5)]

RESOURCES: tuple[Resource, ...] = ("ore", "energy", "alien")
ITEMS: tuple[Item, ...] = (*RESOURCES, "credit")
GAINS = (*ITEMS, "any", "vp")
TRACKS: tuple[TrackId, ...] = ("technology", "military", "production", "politics", "trade")
COLOURS: tuple[Colour, ...] = ("green", "yellow", "purple", "gray")
ACTIONS: tuple[Action, ...] = (
    "omni", "exploration", "mining", "trade", "technology", "military", "production", "politics",
)  # fmt: skip

_REPEATABLE = ("gain", "advance", "choose", "pay", "mobilize", "collect", "boost", "mark_technology")
"""What cannot set itself off again without end."""

# The keys that each kind takes. A star marks one that it needs.
_EFFECT_KEYS: dict[str, str] = {
    "gain": " ".join(GAINS),
    "advance": "tracks* steps optional",
    "choose": "options*",
    "pay": "cost* effects* times",
    "move": "steps",
    "place_outpost": "where free",
    "action": "action level",
    "mine_planets": "vp",
    "boost": "tracks* steps",
}
_COUNT_KEYS: dict[str, str] = {
    "level": "track*",
    "outposts": "colour type trade_requirement",
    "missions": "type",
}
_WHEN_KEYS: dict[str, str] = {
    **dict.fromkeys(get_args(When), "effects*"),
    "own_turn": "effects* cost per_round",
}
_RULE_KEYS: dict[str, str] = {
    "extra_move": "amount",
    "mission_limit": "amount",
    "mission_reach": "amount",
    "discount": "applies_to* cost*",
    "military_scoring": "amount no_loss",
    "wormhole_alternative": "cost* effects",
    "use_rival_action_planet": "per_round",
    "level_bonus": "tracks* amount",
    "secondary_as_main": "per_round",
    "own_planet": "planet*",
    "bonus_token_reserve": "basic advanced per_round",
    "refill_empty_stock": "items* amount",
    "private_omni_space": "per_round",
}


def _only_keys(record: Record, kind: str, keys: str, always: str) -> Iterator[Remark]:
    allowed = {key.rstrip("*"): key.endswith("*") for key in f"{keys} {always}".split()}
    for field in fields(record):
        given = getattr(record, field.name) != field.default
        if given and field.name not in allowed:
            yield mistake(field.name, "transgalactica-pack-not-for", kind=kind)
        elif not given and allowed.get(field.name):
            yield mistake(field.name, "transgalactica-pack-needed", kind=kind)


def _listed(keys: Mapping[str, str]) -> dict[str, list[str]]:
    return {kind: it.replace("*", "").split() for kind, it in keys.items()}


class Cost(Record, frozen=True, kw_only=True, cache_hash=True):
    ore: Amount = 0
    energy: Amount = 0
    alien: Amount = 0
    credit: Amount = 0
    any: Annotated[int, Meta(ge=0, le=6)] = 0
    """Resources of the player's choice."""


class Effect(Cost, frozen=True, kw_only=True):
    """The amounts are those of a `gain`."""

    do: Do
    vp: Amount = 0
    tracks: Tracks = ()
    steps: Few = 1
    optional: bool = False
    options: Annotated[
        tuple[Annotated[tuple["Effect", ...], Meta(min_length=1, max_length=6)], ...], Meta(max_length=6)
    ] = ()
    cost: Cost | None = None
    effects: Annotated[tuple["Effect", ...], Meta(max_length=6)] = ()
    times: Few = 1
    where: Literal["ship", "any_action_planet"] = "ship"
    free: bool = False
    action: Literal[
        "any", "exploration", "mining", "trade", "technology", "military", "production", "politics"
    ] = "any"
    level: Level = "main"

    @classmethod
    def kinds(cls) -> dict[str, dict[str, list[str]]]:
        return {"do": _listed(_EFFECT_KEYS)}

    def remarks(self) -> Iterator[Remark]:
        yield from _only_keys(self, self.do, _EFFECT_KEYS.get(self.do, ""), "do")
        if self.do == "gain" and not any(getattr(self, it) for it in GAINS):
            yield mistake("do", "transgalactica-pack-one-of", keys=", ".join(GAINS))


Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=6)]


def within(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and all that are nested in them."""
    for effect in effects:
        yield effect
        yield from within(effect.effects)
        for option in effect.options:
            yield from within(option)


def only_repeatable(field: str, effects: Iterable[Effect]) -> Iterator[Remark]:
    for do in dict.fromkeys(it.do for it in within(effects) if it.do not in _REPEATABLE):
        yield mistake(field, "transgalactica-pack-repeats", do=do, choices=", ".join(_REPEATABLE))


class Count(Record, frozen=True, kw_only=True, cache_hash=True):
    count: Counted | None = None
    track: TrackId | None = None
    colour: Colour | None = None
    type: Literal["action", "mining", "wild", "commercial", "war", "cultural"] | None = None
    trade_requirement: bool = False

    @classmethod
    def kinds(cls) -> dict[str, dict[str, list[str]]]:
        return {"count": _listed(_COUNT_KEYS)}

    def _count_remarks(self, always: str) -> Iterator[Remark]:
        if self.count is None:
            yield mistake("count", "pack-missing", key="count")
            return
        yield from _only_keys(self, self.count, _COUNT_KEYS.get(self.count, ""), f"count {always}")
        types: Mapping[str, tuple[str, ...]] = {
            "outposts": ("action", "mining", "wild"),
            "missions": ("commercial", "war", "cultural"),
        }
        if self.type and self.count in types and self.type not in types[self.count]:
            yield mistake("type", "pack-choice", choices=", ".join(types[self.count]), value=repr(self.type))


class Requirement(Count, frozen=True, kw_only=True):
    at_least: Amount = 1
    any_of: Annotated[tuple["Requirement", ...], Meta(max_length=4)] = ()

    def remarks(self) -> Iterator[Remark]:
        if self.any_of:
            yield from _only_keys(self, "any_of", "", "any_of")
            return
        yield from self._count_remarks("at_least")
        if self.count == "goal_items":
            yield mistake("count", "transgalactica-pack-goal-items")


class Line(Count, frozen=True, kw_only=True):
    """VP for each of something, at the end of the game."""

    vp: Annotated[int, Meta(ge=1, le=20)]
    max_vp: Annotated[int, Meta(ge=1, le=99)] | None = None

    def remarks(self) -> Iterator[Remark]:
        yield from self._count_remarks("vp max_vp")


Requirements: TypeAlias = Annotated[tuple[Requirement, ...], Meta(max_length=6)]
Lines: TypeAlias = Annotated[tuple[Line, ...], Meta(max_length=6)]


class Power(Record, frozen=True, kw_only=True):
    """Of a technology or an ability: a trigger (`when`), a changed `rule`, or `end_game` lines."""

    when: When | None = None
    rule: Rule | None = None
    end_game: Lines = ()
    effects: Effects = ()
    cost: Cost | None = None
    per_round: Few = 1
    amount: Few = 1
    applies_to: Literal["mission", "trade_step"] | None = None
    no_loss: bool = False
    tracks: Tracks = ()
    planet: Word | None = None
    basic: Amount = 0
    advanced: Amount = 0
    items: Annotated[tuple[Item, ...], Meta(max_length=4)] = ()

    @classmethod
    def kinds(cls) -> dict[str, dict[str, list[str]]]:
        return {"when": _listed(_WHEN_KEYS), "rule": _listed(_RULE_KEYS)}

    def remarks(self) -> Iterator[Remark]:
        if self.when is not None:
            yield from _only_keys(self, self.when, _WHEN_KEYS[self.when], "when")
        elif self.rule is not None:
            yield from _only_keys(self, self.rule, _RULE_KEYS.get(self.rule, ""), "rule")
        elif self.end_game:
            yield from _only_keys(self, "end_game", "", "end_game")
        else:
            yield mistake("when", "transgalactica-pack-one-of", keys="when, rule, end_game")
        if self.when not in ("acquired", "own_turn"):
            yield from only_repeatable("effects", self.effects)
