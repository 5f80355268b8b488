"""A battle as the exact method sees it: numbers, with no game behind them."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

KINDS = ("fighter", "infantry", "destroyer", "carrier", "cruiser", "dreadnought", "war_sun", "flagship")
"""In the order in which they are given up. A `Kind` is a place in this list."""
Kind: TypeAlias = int
FIGHTER, INFANTRY, DESTROYER, CRUISER, FLAGSHIP = map(
    KINDS.index, ("fighter", "infantry", "destroyer", "cruiser", "flagship")
)
ATTACKER, DEFENDER = 0, 1

Counts: TypeAlias = tuple[int, ...]
"""By kind."""
Chances: TypeAlias = tuple[float, ...]
"""Of 0 hits, of 1, and so on."""

NONE: Counts = (0,) * len(KINDS)
NO_HITS: Chances = (1.0,)


class Force(NamedTuple):
    """What a side has left."""

    units: Counts
    damaged: Counts = NONE
    """Those of `units` that are."""
    aboard: int = 0
    """Infantry that take up capacity, and do not fight."""


class Gun(Struct, frozen=True):
    """The combat dice of one unit."""

    die: Chances = NO_HITS
    dice: tuple[int, ...] = (0,)
    """By the number of the enemy's non-fighter ships. The last entry holds for any more."""
    on_large: bool = False


class Stance(Struct, frozen=True):
    """What a side does in one round."""

    guns: tuple[tuple[Gun, ...], tuple[Gun, ...]]
    """By kind: without its flagship, and with it."""
    scored: tuple[int, int] | None = None
    """In place of a roll: the hits already on the table, and how many must go to non-fighters."""
    answers_hits: bool = False
    """It scores one more if the enemy scores any."""
    afterwards: Chances = NO_HITS
    """Hits at the end of the round, whoever is left."""
    sustaining: bool = True
    mends: bool = False
    """It repairs a unit that was damaged before this round."""
    sustained: Counts = NONE
    """Damage that it has taken in this round already."""


class Hold(Struct, frozen=True):
    """The room for a fleet's fighters and infantry, which counts after each volley of cannon (CAP-3)."""

    capacity: Counts
    """Of one ship."""
    other_capacity: int
    berths: int
    fleet_limit: int
    fighters_per_token: int
    """How many beyond capacity count as one ship. 0 if they cannot fly by themselves."""


class Army(Struct, frozen=True):
    force: Force
    stances: tuple[Stance, ...]
    """For each round from now. The last holds for all that follow."""
    sustainers: tuple[tuple[Kind, ...], tuple[Kind, ...]] = ((), ())
    """In the order in which they sustain: when the enemy has no flagship, and when it has."""
    hits_per_sustain: int = 1
    hold: Hold | None = None
    barrage: tuple[Chances, ...] = ()
    """Of one unit, by kind. Empty if the time for it has passed."""
    openers: tuple[str, ...] = ()
    """Its abilities for the start of the combat, in the order in which it uses them."""
    ambushers: tuple[tuple[Kind, Chances], ...] = ()
    """The best first."""
    garrisons: int = 0
    """Infantry on the system's planets."""
    flagship_explodes: bool = False
    flagship_mends: bool = False


class Volley(Struct, frozen=True):
    """Hits from outside the rounds of combat."""

    victim: int
    hits: tuple[Chances, Chances]
    """When the victim's enemy has no flagship, and when it has."""
    aim: Literal["any", "large", "fighters"] = "any"
    only: tuple[Kind, bool] | None = None
    """The one ship that must take it, and whether that is damaged."""


class Battle(Struct, frozen=True):
    armies: tuple[Army, Army]
    on_ground: bool = False
    volleys: tuple[Volley, ...] = ()
    under_way: bool = False
    """The combat has begun, so capacity no longer counts."""
    first_to_open: int = ATTACKER


class Prospects(Struct, frozen=True):
    """Of one side."""

    survivors: dict[str, float]
    """The expected number of each type of unit, over all outcomes."""
    wins_with: tuple[float, ...]
    """The chance of winning with 1 unit left, with 2, and so on."""


class Odds(Struct, frozen=True):
    attacker: float
    draw: float
    defender: float
    stalemate: float
    """The part of `defender` in which neither side could win, and the attacker had to give way (SPC-6)."""
    sides: tuple[Prospects, Prospects]
    samples: int = 0
    """The battles that were played out. 0 if the odds are exact."""
    error: float = 0.0
    """The largest half-width of the three chances' 95% intervals."""
