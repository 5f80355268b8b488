"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from tests.server.helpers import in_process

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLES = {
    path: re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE) for path, text in PAGES.items()
}
COMMANDS = [line for text in PAGES.values() for line in re.findall(r"^\$ (starhall .*)", text, re.MULTILINE)]


@pytest.mark.parametrize("page", [page for page in PAGES if EXAMPLES[page]], ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path):
    """The blocks of a page share their names. `BASE` is the address of a server."""
    code = "\n".join(EXAMPLES[page])
    with in_process(tmp_path / "tables.db") if "BASE" in code else nullcontext((None, None)) as (_, url):
        script = f"BASE = {url!r}\n{code}"
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("line", COMMANDS)
def test_the_commands_run(line, tmp_path):
    command = [sys.executable, "-m", *shlex.split(line)]
    done = subprocess.run(command, input=b"1\n" * 9, cwd=tmp_path, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[page], flags=re.DOTALL)
    links = re.findall(r'\]\((?!https?:)([^)]+)\)|src="([^"]+)"', prose)
    for link in map("".join, links):
        file, _, anchor = link.partition("#")
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target], re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings], link


def test_the_readmes_table_has_every_page():
    table = "".join(re.findall(r"^\|.*", PAGES[ROOT / "README.md"], re.MULTILINE))
    assert [it.name for it in ROOT.glob("docs/*.md") if f"(docs/{it.name})" not in table] == []
