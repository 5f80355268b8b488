"""A battle as the calculator is given it, and what may be asked for in one."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from starhall.games.ti4.components.box import ACTION_CARDS, FACTIONS, TECHNOLOGIES, UNITS
from starhall.games.ti4.odds.model import KINDS
from starhall.games.ti4.sheet import Sheet, sheet_of

UNIT_NAMES = (*reversed(KINDS[2:]), "fighter", "infantry", "pds")
MOST_UNITS = 50
"""On each side."""
MOST_USES = 10
"""Of one ability."""

SPACE_TECHNOLOGIES = (
    "antimass_deflectors",
    "graviton_laser_system",
    "plasma_scoring",
    "duranium_armor",
    "assault_cannon",
    "non_euclidean_shielding",
    "dimensional_splicer",
)
GROUND_TECHNOLOGIES = (
    "antimass_deflectors",
    "plasma_scoring",
    "magen_defense_grid",
    "l4_disruptors",
    "valkyrie_particle_weave",
)
"""Those that change a battle, and are always used."""


class Extra(Struct, frozen=True):
    """Something that is left out of a battle unless it is asked for."""

    id: str
    kind: Literal["ability", "card", "note", "law"]
    place: Literal["space", "ground", "both"]
    exact: bool = True
    most: int = 1
    faction: str | None = None
    side: Literal["attacker", "defender", "both"] = "both"


def _card(card: str, place: Literal["space", "ground", "both"], exact: bool) -> Extra:
    return Extra(card, "card", place, exact, ACTION_CARDS[card].copies)


EXTRAS = {
    it.id: it
    for it in (
        Extra("munitions_reserves", "ability", "space", most=MOST_USES, faction="letnev"),
        Extra("impulse_core", "ability", "space", faction="yin"),
        Extra("indoctrination", "ability", "ground", faction="yin"),
        Extra("devotion", "ability", "space", False, MOST_USES, "yin"),
        Extra("exotrireme_2", "ability", "space", False, MOST_USES, "sardakk"),
        Extra("wrath_of_kenara", "ability", "space", False, MOST_USES, "hacan"),
        Extra("technological_singularity", "ability", "both", False, faction="nekro"),
        _card("morale_boost", "both", True),
        _card("fighter_prototype", "space", True),
        Extra("experimental_battlestation", "card", "space", side="defender"),
        Extra("bunker", "card", "ground", side="defender"),
        Extra("disable", "card", "ground", side="attacker"),
        _card("direct_hit", "space", False),
        _card("shields_holding", "space", False),
        _card("maneuvering_jets", "both", False),
        _card("emergency_repairs", "space", False),
        _card("courageous_to_the_end", "space", False),
        _card("fire_team", "ground", False),
        Extra("war_funding", "note", "space"),
        Extra("tekklar_legion", "note", "ground"),
        Extra("prophecy_of_ixth", "law", "both"),
        Extra("the_crown_of_thalnos", "law", "both", False),
        Extra("publicize_weapon_schematics", "law", "space"),
        Extra("conventions_of_war", "law", "ground"),
    )
}


class Party(Struct, frozen=True):
    """One side."""

    faction: str | None = None
    units: dict[str, int] = {}
    upgrades: tuple[str, ...] = ()
    """Unit types."""
    technologies: tuple[str, ...] = ()
    damaged: dict[str, int] = {}
    """How many of `units` are."""
    uses: tuple[str, ...] = ()
    """Extras, each as often as it may be used."""


class Matchup(Struct, frozen=True):
    attacker: Party
    defender: Party
    place: Literal["space", "ground"] = "space"
    nebula: bool = False

    @property
    def parties(self) -> tuple[Party, Party]:
        return self.attacker, self.defender

    def extras(self, side: int) -> Counter[str]:
        """Those asked for that can matter in this place."""
        return Counter(it for it in self.parties[side].uses if EXTRAS[it].place in (self.place, "both"))

    @property
    def beyond_exact(self) -> list[str]:
        return sorted({it for side in (0, 1) for it in self.extras(side) if not EXTRAS[it].exact})


def upgrade_of(faction: str | None, unit: str) -> str | None:
    """The technology that upgrades this type: the faction's own, if it has one."""
    found = {it.faction: it.tech for it in UNITS.values() if it.type == unit and it.tech}
    return found.get(faction) or found.get(None)


def technologies_of(party: Party) -> tuple[str, ...]:
    """With the upgrades, and with what a war sun or an extra implies."""
    owned = {*party.technologies, *(it for it in party.uses if it in TECHNOLOGIES)}
    owned.update(filter(None, (upgrade_of(party.faction, unit) for unit in party.upgrades)))
    if "technological_singularity" in party.uses:
        owned.update(FACTIONS["nekro"].starting_technologies)
    if party.units.get("war_sun") and "war_sun" not in sheet_of(party.faction or "", ()).units:
        owned.add("war_sun")
    return tuple(sorted(owned))


def sheet_for(party: Party) -> Sheet:
    return sheet_of(party.faction or "", technologies_of(party))
