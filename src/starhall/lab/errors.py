"""What can stop a run."""

from starhall.kernel.errors import StarhallError


class LabError(StarhallError):
    packages = (__package__,)
