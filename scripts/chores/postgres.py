"""Finds or installs PostgreSQL. Each process of pytest starts one of its own, in a temporary folder."""

import os
import shutil
import sys
from pathlib import Path

from chores.shell import apt_install

SETTING = "STARHALL_POSTGRES"


def provide() -> dict[str, str]:
    """The environment that tells the tests where its programs are."""
    if chosen := os.environ.get(SETTING):
        if chosen != "none" and not shutil.which("initdb", path=chosen):
            sys.exit(f"{SETTING} is {chosen}, which is not a folder with initdb.")
        return {}
    if _installed() is None:
        apt_install("postgresql")
    if (found := _installed()) is None:
        sys.exit(
            f"The tests need PostgreSQL. Install it, set {SETTING} to the folder of its initdb, "
            "or set that to none to skip those tests."
        )
    return {SETTING: str(found)}


def _installed() -> Path | None:
    """Debian keeps it off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None
