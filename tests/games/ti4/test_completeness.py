"""No component is only listed, and no ruling is only written down."""

from importlib import import_module
from pathlib import Path

from starhall.games.ti4.components.box import CATALOGUE
from tests.games.ti4.table import COVERED

HERE = Path(__file__).parent
ROOT = HERE.parents[2]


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
    }
    components |= {ability.id for faction in box.factions.values() for ability in faction.abilities}
    assert sorted(components - COVERED) == []
    assert sorted(COVERED - components) == []
