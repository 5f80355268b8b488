"""The components, decoded from the YAML files beside this one."""

from importlib.resources import files
from typing import Any

import msgspec
import yaml

from starhall.games.ti4.components.records import Area, Board, Catalogue, Piece, Preset, SystemId

DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def _positions() -> list[tuple[int, int]]:
    """The centre, then each ring clockwise from its top."""
    positions = [(0, 0)]
    for ring in (1, 2, 3):
        for side, (q, r) in enumerate(DIRECTIONS):
            dq, dr = DIRECTIONS[(side + 2) % 6]
            positions += [(q * ring + dq * along, r * ring + dr * along) for along in range(ring)]
    return positions


def _read() -> tuple[Catalogue, list[Preset], list[Board]]:
    lists: dict[str, Any] = {}
    for file in files(__package__).iterdir():
        if file.name.endswith(".yaml"):
            lists |= yaml.load(
                file.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
            )
    presets = msgspec.convert(lists.pop("presets"), list[Preset])
    boards = msgspec.convert(lists.pop("boards"), list[Board])
    by_id = {name: {item["id"]: item for item in items} for name, items in lists.items()}
    return msgspec.convert({**by_id, "positions": _positions()}, Catalogue), presets, boards


CATALOGUE, _presets, _boards = _read()
PRESETS = {preset.players: preset for preset in _presets}
BOARDS = {board.players: board for board in _boards}

UNIT_TYPES = CATALOGUE.unit_types
UNITS = CATALOGUE.units
TECHNOLOGIES = CATALOGUE.technologies
FACTIONS = CATALOGUE.factions
SYSTEMS = CATALOGUE.systems
PLANETS = CATALOGUE.planets
STRATEGY_CARDS = CATALOGUE.strategy_cards
ACTION_CARDS = CATALOGUE.action_cards
AGENDAS = CATALOGUE.agendas
OBJECTIVES = CATALOGUE.objectives
NOTES = CATALOGUE.notes

ACTION_DECK = tuple(sorted(card.id for card in ACTION_CARDS.values() for _ in range(card.copies)))
SECRET_DECK = tuple(sorted(card.id for card in OBJECTIVES.values() if card.deck == "secret"))

MECATOL_REX = "mecatol_rex"
CENTRE = PLANETS[MECATOL_REX].system
COMMAND_TOKENS = 16

SYSTEM_OF: dict[Area, SystemId] = {it: it for it in SYSTEMS} | {it.id: it.system for it in PLANETS.values()}
AREAS_OF: dict[SystemId, tuple[Area, ...]] = {it.id: (it.id, *it.planets) for it in SYSTEMS.values()}

DAMAGED: dict[str, Piece] = {name: f"damaged_{name}" for name in UNIT_TYPES}
TYPE_OF: dict[Piece, str] = {piece: name for name in UNIT_TYPES for piece in (name, DAMAGED[name])}
"""Its order, from the flagship down, is the order in which pieces are listed."""
SHIPS = frozenset(piece for piece, name in TYPE_OF.items() if UNIT_TYPES[name].kind == "ship")
GROUND_FORCES = frozenset(piece for piece, name in TYPE_OF.items() if UNIT_TYPES[name].kind == "ground_force")
STRUCTURES = frozenset(piece for piece, name in TYPE_OF.items() if UNIT_TYPES[name].kind == "structure")
CARRIED = frozenset(piece for piece, name in TYPE_OF.items() if UNIT_TYPES[name].carried)
NON_FIGHTER_SHIPS = SHIPS - CARRIED
LANDED = GROUND_FORCES | {"fighter"}
"""What fights on a planet. Only an ability lets fighters land."""
