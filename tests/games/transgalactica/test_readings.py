import re
from importlib import import_module
from pathlib import Path

from tests.games.transgalactica.table import READINGS_CITED

HERE = Path(__file__).parent


def test_each_reading_in_the_manual_is_cited_by_a_test():
    for path in HERE.glob("test_*.py"):
        import_module(f"tests.games.transgalactica.{path.stem}")
    manual = (HERE.parents[2] / "docs" / "transgalactica.md").read_text(encoding="utf-8")
    assert (
        [int(it) for it in re.findall(r"^\| T(\d+) ", manual, re.MULTILINE)]
        == sorted(READINGS_CITED)
        == list(range(1, 36))
    )
