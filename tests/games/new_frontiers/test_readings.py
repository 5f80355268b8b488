import re
from importlib import import_module
from pathlib import Path

from tests.games.new_frontiers.table import READINGS_CITED

HERE = Path(__file__).parent
MODULES = [f"tests.games.new_frontiers.{path.stem}" for path in HERE.glob("test_*.py")]


def test_each_reading_in_the_manual_is_cited_by_a_test():
    for module in MODULES:
        import_module(module)
    manual = (HERE.parents[2] / "docs" / "new_frontiers.md").read_text(encoding="utf-8")
    listed = [int(it) for it in re.findall(r"^(\d+)\. ", manual.partition("## Readings")[2], re.MULTILINE)]
    assert listed == sorted(READINGS_CITED) == list(range(1, 28))
