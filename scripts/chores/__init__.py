"""What the scripts do. It needs only the standard library, as it runs before anything is installed."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Starhall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
