"""Builds the browser client into the wheel, so that installing Starhall needs no Node."""

import os
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if os.environ.get("STARHALL_SKIP_WEB", "") not in ("", "0"):
            return
        sys.path.insert(0, str(Path(self.root, "scripts")))
        from chores import client

        client.build()
