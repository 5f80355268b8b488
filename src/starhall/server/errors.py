"""Why the server cannot start."""

from starhall.kernel.errors import StarhallError


class LaunchError(StarhallError):
    """Something that whoever starts the server can mend."""

    packages = ("starhall.server",)
