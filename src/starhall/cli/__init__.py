"""The `starhall` command."""

import sys


def main() -> None:
    # Imported late: worker processes import this module, and need none of the commands.
    from starhall.cli.app import run

    sys.exit(run(sys.argv[1:]))
