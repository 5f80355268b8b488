"""Polish and English, from the Fluent files that the browser uses too."""

from functools import cache
from importlib.resources import files
from threading import RLock
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

from starhall.kernel.registry import find_rules, game_ids

LANGUAGES = ("en", "pl")
MOST_LETTERS = 900
_LOADING = RLock()


class Phrasebook:
    """Says messages in one language, from the `locales/<language>/*.ftl` of some packages and of the games.

    Parsing is slow, so a game's files are read only when a key that starts with its id is wanted.
    """

    def __init__(self, language: str, packages: list[str]) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._keys: list[str] = []
        self._unread = game_ids()
        for package in packages:
            self._read(package)

    def _read(self, package: str) -> None:
        for file in files(package).joinpath("locales").joinpath(self.language).iterdir():
            if file.name.endswith(".ftl"):
                resource = FluentResource(file.read_text(encoding="utf-8"))
                self._bundle.add_resource(resource)
                self._keys += [it.id.name for it in resource.body if isinstance(it, Message)]

    def _read_games(self, prefix: str) -> None:
        for game in self._unread:
            if prefix.startswith(game) or game.startswith(prefix):
                package = find_rules(game).package
                with _LOADING:
                    if game in self._unread:
                        self._read(package)
                        self._unread = tuple(it for it in self._unread if it != game)

    def knows(self, key: str) -> bool:
        self._read_games(key)
        return self._bundle.has_message(key)

    def keys(self, prefix: str) -> list[str]:
        self._read_games(prefix)
        return sorted(key for key in self._keys if key.startswith(prefix))

    def __call__(self, key: str, /, **args: Any) -> str:
        self._read_games(key)
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(f"{key} has no text in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, {name: _plain(v) for name, v in args.items()})
        if errors:
            raise LookupError(f"{key} in {self.language}: {errors}")
        return str(text)


def _plain(value: object) -> object:
    """Fluent selects on strings and numbers only, and refuses a long string."""
    if isinstance(value, str) and len(value) > MOST_LETTERS:
        return value[: MOST_LETTERS - 1] + "…"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else value


def phrasebook(language: str, *packages: str) -> Phrasebook:
    """The messages of the kernel, of every game, and of `packages`."""
    with _LOADING:  # Parsing is slow, and a server's threads would each do it.
        return _load(language, *packages)


@cache
def _load(language: str, *packages: str) -> Phrasebook:
    return Phrasebook(language, [__package__, *packages])
