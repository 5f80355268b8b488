"""No component is only listed, and no ruling is only written down."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from starhall.games.ti4.components.box import CATALOGUE
from tests.games.ti4.table import COVERED, RULINGS_CITED

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
RULINGS = {
    "PL": 21,
    "SET": 10,
    "TIM": 17,
    "CRD": 8,
    "UNI": 8,
    "CAP": 7,
    "MOV": 8,
    "ANO": 7,
    "DIE": 4,
    "CAN": 5,
    "SPC": 6,
    "RET": 6,
    "INV": 6,
    "PRO": 6,
    "STR": 10,
    "DEA": 12,
    "AGE": 19,
    "OBJ": 9,
    "ELI": 6,
    "ERR": 10,
    "CAR": 17,
    "FAC": 27,
}
EVERY_RULING = {f"{chapter}-{number}" for chapter, count in RULINGS.items() for number in range(1, count + 1)}


def import_every_test():
    for path in HERE.rglob("test_*.py"):
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))


def test_each_component_has_a_test_that_makes_it_act():
    import_every_test()
    box = CATALOGUE
    components = {
        *box.action_cards,
        *box.agendas,
        *box.objectives,
        *box.technologies,
        *box.strategy_cards,
        *box.units,
        *box.notes,
    }
    components |= {ability.id for faction in box.factions.values() for ability in faction.abilities}
    assert sorted(components - COVERED) == []
    assert sorted(COVERED - components) == []


def test_each_ruling_is_cited_by_a_test():
    import_every_test()
    assert sorted(EVERY_RULING ^ RULINGS_CITED) == []


def test_the_rulings_are_those_of_the_reference():
    reference = ROOT.parent / "shared" / "reference" / "ti4" / "rules.md"
    if not reference.exists():
        pytest.skip("the reference is not beside this checkout")
    found = re.findall(r"^(?:- \*\*|\| )([A-Z]+-\d+)", reference.read_text(encoding="utf-8"), re.MULTILINE)
    assert set(found) == EVERY_RULING
