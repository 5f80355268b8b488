"""The errors that callers can cause. Each can be read in any of the languages."""

from typing import ClassVar

from starhall.kernel.records import Message, message


class StarhallError(ValueError):
    """Bad input. `str(error)` names each cause in English, a line each."""

    packages: ClassVar[tuple[str, ...]] = ()
    """Where its messages are, if not in the kernel or a game."""

    def __init__(self, *causes: Message | str) -> None:
        super().__init__(*causes)
        self.causes = tuple(message("as-given", text=it) if isinstance(it, str) else it for it in causes)

    def __str__(self) -> str:
        # Imported late: the phrasebook reads the registry, which raises these errors.
        from starhall.kernel.language import phrasebook

        say = phrasebook("en", *self.packages)
        return "\n".join(say(cause.key, **cause.args) for cause in self.causes)


class SetupError(StarhallError):
    """A game cannot start with these settings."""


class IllegalMove(StarhallError):
    """This seat cannot make this move now. The game is unchanged."""


class SaveError(StarhallError):
    """This data is not a save that this release can open."""


def quoted(value: object, limit: int = 60) -> str:
    """A caller's value, made safe to show: escaped, on one line, and short."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted_path(path: object) -> str:
    """With room for a long one, since paths differ at their ends."""
    return quoted(str(path), 200)
