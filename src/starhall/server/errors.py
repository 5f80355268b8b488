"""Why the server cannot start."""

from starhall.kernel.errors import StarhallError
from starhall.kernel.language import phrasebook


class LaunchError(StarhallError):
    """Something that whoever starts the server can mend."""

    def lines(self, language: str = "en") -> list[str]:
        say = phrasebook(language, __package__)
        return [say(cause.key, **cause.args) for cause in self.causes]
