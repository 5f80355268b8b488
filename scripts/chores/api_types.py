"""The client's types, which are generated from the server's OpenAPI schema."""

import subprocess
import sys

from chores import client

TYPES = client.WEB / "src" / "api" / "schema.d.ts"


def generate() -> None:
    client.install()
    schema = subprocess.check_output([sys.executable, "-m", "starhall.server.schema"])
    client.npm("run", "--silent", "types", stdin=schema)


def check() -> None:
    committed = TYPES.read_bytes()
    try:
        generate()
        fresh = TYPES.read_bytes()
    finally:
        TYPES.write_bytes(committed)
    if fresh != committed:
        sys.exit("web/src/api/schema.d.ts does not match the server's schema. Run scripts/types.")
