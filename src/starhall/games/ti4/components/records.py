"""The kinds of component. Names are the English ones; the locales hold the Polish names and all help."""

from typing import Literal, TypeAlias

from msgspec import Struct

SystemId: TypeAlias = str
"""A tile's printed number."""
PlanetId: TypeAlias = str
Area: TypeAlias = str
"""Where units stand: a planet, or a system for its space area."""
Piece: TypeAlias = str
"""A unit type, or a damaged one such as `damaged_dreadnought`."""

Color: TypeAlias = Literal["green", "blue", "yellow", "red"]
Trait: TypeAlias = Literal["cultural", "hazardous", "industrial"]
Anomaly: TypeAlias = Literal["asteroid_field", "supernova", "nebula", "gravity_rift"]
Wormhole: TypeAlias = Literal["alpha", "beta", "delta"]


class Component(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str


class UnitType(Component, frozen=True):
    """A `carried` unit needs capacity in space. It has tokens, so `plastic` only limits its areas."""

    kind: Literal["ship", "ground_force", "structure"]
    plastic: int
    carried: bool = False
    per_planet: int | None = None


class Dice(Struct, frozen=True):
    hit: int
    """The lowest result that hits."""
    dice: int


class Unit(Component, frozen=True):
    """A stat block."""

    type: str
    faction: str | None = None
    tech: str | None = None
    cost: int | None = None
    batch: int = 1
    """How many the cost buys."""
    combat: Dice | None = None
    move: int = 0
    capacity: int = 0
    sustain_damage: bool = False
    planetary_shield: bool = False
    bombardment: Dice | None = None
    anti_fighter_barrage: Dice | None = None
    space_cannon: Dice | None = None
    deep_space_cannon: bool = False
    """It also fires into adjacent systems."""
    breaks_shields: bool = False
    production: int = 0
    adds_resources: bool = False
    """Its planet's resources are added to its production."""
    berths: int = 0
    """Fighters in its system that need no capacity."""
    floats: bool = False
    """A structure that stays in space, and is destroyed by a blockade."""
    per_fleet_token: int = 1
    """For fighters that fly beyond capacity: how many count as one ship."""
    wormhole: Wormhole | None = None


class Technology(Component, frozen=True):
    requires: dict[Color, int]
    faction: str | None = None
    color: Color | None = None
    unit: str | None = None


class Faction(Component, frozen=True):
    commodities: int
    home_system: SystemId
    starting_units: dict[str, int]
    starting_technologies: tuple[str, ...]
    abilities: tuple[Component, ...]
    first_game: bool = False
    starting_choice: tuple[str, ...] = ()
    """The player starts with one of these technologies."""
    gate: SystemId | None = None
    """The tile that takes the home position, if the home system lies off the board."""


class System(Struct, frozen=True, forbid_unknown_fields=True):
    id: SystemId
    back: Literal["green", "blue", "red", "none"]
    name: str | None = None
    home_of: str | None = None
    wormhole: Wormhole | None = None
    anomaly: Anomaly | None = None
    planets: tuple[PlanetId, ...] = ()


class Planet(Component, frozen=True):
    system: SystemId
    resources: int
    influence: int
    trait: Trait | None = None
    specialty: Color | None = None


class StrategyCard(Component, frozen=True):
    initiative: int


class ActionCard(Component, frozen=True):
    copies: int


class Note(Component, frozen=True):
    returns: Literal["after_use", "on_activation", "end_status_phase"]
    faction: str | None = None
    points: int = 0
    """It is laid face up as soon as it is received, and is worth these while it lies there."""


class Agenda(Component, frozen=True):
    kind: Literal["law", "directive"]
    vote: Literal[
        "for_against",
        "player",
        "planet",
        "cultural_planet",
        "hazardous_planet",
        "industrial_planet",
        "non_home_planet_not_mecatol",
        "law",
        "scored_secret_objective",
    ]
    placed: Literal["player", "planet"] | None = None


class Requirement(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    n: int = 1
    filter: str = "any"
    what: str = ""
    colors: int = 1
    unit: str = ""


class Objective(Component, frozen=True):
    deck: Literal["stage_1", "stage_2", "secret"]
    points: int
    test: Requirement


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    tiles: str


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    homes: tuple[int, ...]
    blue: int
    red: int
    unused: tuple[int, ...] = ()
    extra_red: bool = False
    trade_goods: tuple[int, ...] = ()


class Catalogue(Struct, frozen=True):
    """Every component, by id."""

    unit_types: dict[str, UnitType]
    units: dict[str, Unit]
    technologies: dict[str, Technology]
    factions: dict[str, Faction]
    systems: dict[SystemId, System]
    planets: dict[PlanetId, Planet]
    strategy_cards: dict[str, StrategyCard]
    action_cards: dict[str, ActionCard]
    agendas: dict[str, Agenda]
    objectives: dict[str, Objective]
    notes: dict[str, Note]
    positions: tuple[tuple[int, int], ...]
    """The axial coordinates of the galaxy's positions. Hexes are flat-topped; q grows right, and r down."""
