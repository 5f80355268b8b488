"""The virtual environment in .venv, with the project installed in editable mode."""

import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from chores.shell import ROOT, hand_over, run, say

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def enter(*, dev: bool) -> None:
    """Set the environment up, and go on with this script inside it."""
    installed = install(dev=dev)
    # A new editable install is seen only by a new interpreter.
    if installed or Path(sys.prefix).resolve() != VENV.resolve():
        hand_over(PYTHON, *sys.argv)


def install(*, dev: bool) -> bool:
    """Whether there was anything to do."""
    settings = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    # An editable install points at a folder, so a moved checkout needs a new one.
    wanted = hashlib.sha256(f"{ROOT}\n{settings}".encode()).hexdigest()
    stamp = VENV / "starhall-installed.txt"
    enough = [f"{wanted} dev"] if dev else [f"{wanted} dev", wanted]
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") in enough:
        return False
    if not PYTHON.exists():
        say("Making a virtual environment in .venv")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    elif not _has_pip():
        run(PYTHON, "-m", "ensurepip")
    say("Installing Starhall and its libraries")
    node = [it for it in tomllib.loads(settings)["build-system"]["requires"] if it.startswith("nodejs")]
    pip = ["-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
    run(PYTHON, *pip, "--editable", ".[dev]" if dev else ".", *node, env={"STARHALL_SKIP_WEB": "1"})
    stamp.write_text(enough[-1], encoding="utf-8")
    return True


def _has_pip() -> bool:
    """False for an environment whose making was cut short."""
    return (
        subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True, check=False).returncode == 0
    )
