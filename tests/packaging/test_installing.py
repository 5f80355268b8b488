"""Starhall as users get it: built, installed in a new environment with no Node, and played."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from random import Random

import httpx
import pytest

from tests.server.helpers import new_table
from tests.tables.helpers import PATIENCE

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "starhall"


@pytest.fixture
def machine(tmp_path):
    """Settings for a process on a user's machine: outside the checkout, and with no Node on the PATH."""
    folders = [it for it in os.get_exec_path() if not shutil.which("node", path=it)]
    tools = tmp_path / "tools"
    tools.mkdir()
    path = os.pathsep.join([*folders, str(tools)])
    # Node may share its folder with programs that every machine has.
    for name in ("git", "sh", "env", "uname"):
        if (program := shutil.which(name)) and not shutil.which(name, path=path):
            (tools / name).symlink_to(program)
    assert not shutil.which("node", path=path)
    inherited = {key: it for key, it in os.environ.items() if not key.startswith(("STARHALL_", "PYTHONPATH"))}
    return {"cwd": tmp_path, "env": inherited | {"PATH": path, "STARHALL_DATA": str(tmp_path / "data")}}


def run(machine, *command):
    subprocess.run(command, check=True, **machine)


def install(machine, requirement):
    """Into a new environment, whose folder of programs is returned."""
    run(machine, sys.executable, "-m", "venv", "venv")
    programs = machine["cwd"] / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(machine, programs / "python", "-m", "pip", "install", "--no-compile", requirement)
    return programs


def check_serving(machine, *starhall):
    command = [*starhall, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **machine) as server:
        try:
            url = re.search(rb"http://[\d.]+:\d+", server.stdout.readline())[0].decode()
            with httpx.Client(base_url=url, timeout=PATIENCE) as http:
                page = http.get("/").raise_for_status().text
                files = [
                    http.get(it).raise_for_status() for it in re.findall(r'(?:src|href)="(/[^"]+)"', page)
                ]
                ola = new_table(http, ["me", "normal", "easy"])[0]
                assert list(ola.play(Random(1)))
                assert ola.table["result"]["winners"]
        finally:
            server.terminate()
    assert any(file.headers["content-type"].startswith("text/javascript") for file in files)
    assert (machine["cwd"] / "data" / "starhall.db").exists()


def test_a_wheel_built_from_the_sdist(machine):
    run(machine, sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    [sdist], [wheel] = (list(machine["cwd"].glob(f"dist/*{suffix}")) for suffix in (".tar.gz", ".whl"))
    with tarfile.open(sdist) as archive:
        folders = {part for name in archive.getnames() for part in name.split("/")}
    assert not folders & {"node_modules", ".venv", "static", "__pycache__"}

    sources = {
        path for suffix in ("py", "ftl", "yaml", "npz", "typed") for path in PACKAGE.rglob(f"*.{suffix}")
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {path.relative_to(PACKAGE.parent).as_posix() for path in sources} <= set(archive.namelist())
    check_serving(machine, install(machine, wheel) / "starhall")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
@pytest.mark.long
def test_the_last_commit_installed_from_git(machine):
    address = ROOT.as_uri().replace("file://", "git+file://localhost", 1)
    check_serving(machine, install(machine, f"starhall @ {address}") / "python", "-m", "starhall")


def test_skipping_the_client_needs_neither_node_nor_its_sources(machine):
    source = machine["cwd"] / "source"
    shutil.copytree(PACKAGE, source / "src" / "starhall", ignore=shutil.ignore_patterns("static"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(ROOT / name, source)
    machine["env"]["STARHALL_SKIP_WEB"] = "1"
    run(machine, sys.executable, "-m", "build", "--wheel", "--no-isolation", source)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as archive:
        assert "starhall/server/app.py" in archive.namelist()
        assert not [name for name in archive.namelist() if "/static/" in name]
