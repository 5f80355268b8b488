from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import starhall
from starhall.kernel.language import phrasebook

ENGLISH = sorted(Path(starhall.__file__).parent.glob("**/locales/en/*.ftl"))


def keys(path):
    entries = parse(path.read_text(encoding="utf-8")).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return {entry.id.name for entry in entries if isinstance(entry, ast.Message)}


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: f"{path.parents[2].name}/{path.name}")
def test_polish_has_every_message(path):
    assert keys(path) == keys(path.parents[1] / "pl" / path.name)


def test_an_argument_too_long_for_fluent_is_cut_short():
    assert phrasebook("en")("save-damaged", detail="x" * 5000).count("x") > 500
