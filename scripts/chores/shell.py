"""Running other programs."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]


def say(text: str) -> None:
    print(f"==> {text}", file=sys.stderr, flush=True)


def run(
    *command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None, stdin: bytes | None = None
) -> None:
    """Ends the script if the command fails. `env` is added to the environment."""
    status = subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}, input=stdin, check=False)
    if status.returncode:
        sys.exit(f"This failed with status {status.returncode}: {' '.join(map(str, command))}")


def apt_install(package: str) -> None:
    """Does nothing where there is no apt, or no right to use it."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return
    say(f"Installing {package} with apt")
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for arguments in (["update"], ["install", "--yes", "--no-install-recommends", package]):
        subprocess.run(["apt-get", "-qq", *arguments], env=unattended, check=False)


def hand_over(*command: str | Path) -> NoReturn:
    """Let a command take this script's place, so that Ctrl+C and the exit status are its own."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec. The console sends Ctrl+C to the child as well.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
