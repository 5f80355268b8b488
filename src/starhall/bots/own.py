"""A user's own bot, named as `file.py:Class` or `module:Class`. Only the command line may name one."""

import hashlib
import inspect
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from starhall.bots.faults import in_a_line
from starhall.kernel.errors import SetupError, quoted, quoted_path
from starhall.kernel.records import message
from starhall.kernel.turn import Bot


class BotError(SetupError):
    packages = (__package__,)


class Source(Struct, frozen=True):
    module: str
    path: str
    code: bytes | None
    """None for a package that is only a folder."""


class OwnBot(Struct, frozen=True):
    """It carries its code, so that it runs the same on another machine, and after its file is edited."""

    name: str
    folder: str
    module: str
    class_name: str
    sources: tuple[Source, ...] = ()

    @property
    def digest(self) -> str:
        """The same wherever the files lie."""
        parts = sorted(hashlib.sha256(it.code).digest() for it in self.sources if it.code)
        return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def is_own(name: str) -> bool:
    return ":" in name or name.lower().endswith(".py")


def locate(name: str, base: Path | None = None) -> OwnBot:
    """Runs nothing. A file or a module is looked for from `base`, by default the current folder."""
    base = base or Path.cwd()
    place, _, class_name = name.rpartition(":")
    if not place or not class_name.isidentifier():
        raise _error("bot-form", name)
    if not place.lower().endswith(".py") and all(part.isidentifier() for part in place.split(".")):
        return OwnBot(name, str(base), place, class_name)
    # A shell leaves a ~ after a comma as it is.
    path = base / os.path.expanduser(place)  # noqa: PTH111  Path's own raises for an unknown user.
    try:
        code, path = path.read_bytes(), path.resolve()
    except FileNotFoundError:
        raise _error("bot-no-file", name, path=quoted_path(path)) from None
    except OSError as error:
        raise _error("bot-unreadable", name, detail=error.strerror) from None
    # Not the bare stem: that may be a library's, or that of a second bot in another folder.
    module = re.sub(r"\W", "_", path.stem) + "_" + hashlib.sha256(bytes(path)).hexdigest()[:8]
    return OwnBot(name, str(path.parent), module, class_name, (Source(module, str(path), code),))


def load(bot: OwnBot) -> Callable[[], Bot]:
    """Runs the bot's code in this process, and gives its class."""
    if bot.folder not in sys.path:
        sys.path.append(bot.folder)
    if bot.module not in sys.modules:
        sys.meta_path.insert(0, _Finder(bot.sources))
    if (finder := _FreshFinder(bot.folder, bot.module.partition(".")[0])) not in sys.meta_path:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    try:
        module = import_module(bot.module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{bot.module}.".startswith(f"{error.name}."):
            raise _error("bot-no-module", bot.name, module=bot.module) from None
        raise _error("bot-import", bot.name, detail=in_a_line(error)) from error
    found: Callable[[], Bot] | None = getattr(module, bot.class_name, None)
    if not callable(found):
        known = ", ".join(_bot_classes(module)) or None
        raise _error("bot-no-class", bot.name, wanted=bot.class_name, known=known)
    return found


def try_out(bot: OwnBot) -> Bot:
    """Loads it and makes one, or raises `BotError`."""
    make = load(bot)
    try:
        made = make()
    except (Exception, SystemExit) as error:
        raise _error("bot-constructor", bot.name, detail=in_a_line(error)) from error
    try:
        inspect.signature(made.choose).bind("turn")
    except (AttributeError, TypeError):
        raise _error("bot-no-choose", bot.name) from None
    except ValueError:
        pass  # A compiled method may not tell its arguments.
    return made


def with_imports(bot: OwnBot) -> OwnBot:
    """Once it is loaded: the bot with the modules that it has imported from its own folder."""
    sources = {it.module: it for it in bot.sources}
    sources |= {it.module: it for it in _imported_from(Path(bot.folder), skip=set(sources))}
    return replace(bot, sources=tuple(sources[name] for name in sorted(sources)))


def _imported_from(folder: Path, skip: set[str]) -> Iterator[Source]:
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if not isinstance(spec, ModuleSpec) or name in skip or name.partition(".")[0] == "starhall":
            continue
        place = str(folder.joinpath(*name.split(".")))
        if spec.origin is None:
            if place in (spec.submodule_search_locations or ()):
                yield Source(name, place, None)
        elif _lies_in(folder, name, spec.origin):
            yield Source(name, spec.origin, Path(spec.origin).read_bytes())


def _lies_in(folder: Path, module: str, path: str) -> bool:
    place = folder.joinpath(*module.split("."))
    return path in (f"{place}.py", str(place / "__init__.py"))


def _bot_classes(module: ModuleType) -> list[str]:
    return [name for name, it in vars(module).items() if isinstance(it, type) and hasattr(it, "choose")]


def _error(key: str, name: str, /, **args: Any) -> BotError:
    return BotError(message(key, bot=quoted(name, 200), **args))


class _Finder:
    """Imports carried modules as if from their paths, so that `__file__` and tracebacks hold."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = {it.module: it for it in sources}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        source = self._sources.get(name)
        if source is None:
            return None
        if source.code is not None:
            return spec_from_file_location(name, source.path, loader=_Loader(name, source.path, source.code))
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [source.path]
        return spec


class _FreshFinder(Struct, frozen=True):
    """Gives `_Loader` the modules that are not carried, but are in a bot's package or its folder."""

    folder: str
    package: str

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        top, later = name.partition(".")[0], sys.meta_path[sys.meta_path.index(PathFinder) :]
        finders = (it for it in later if hasattr(it, "find_spec"))  # Python 3.11 allows an older sort.
        spec = next(filter(None, (it.find_spec(name, path, target) for it in finders)), None)
        if top == "starhall" or not (spec and spec.origin and type(spec.loader) is SourceFileLoader):
            return None
        if top != self.package and not _lies_in(Path(self.folder), name, spec.origin):
            return None
        spec.loader = _Loader(name, spec.origin, Path(spec.origin).read_bytes())
        return spec


class _Loader(SourceFileLoader):
    """Reads and writes no bytecode: that is matched to its source by size and second, so can hide an edit."""

    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_data(self, path: str) -> bytes:
        return self._code if path == self.path else super().get_data(path)

    def path_stats(self, path: str) -> dict[str, Any]:
        raise OSError
