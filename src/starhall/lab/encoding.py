"""A game in numbers: its options as fixed actions, and what a seat knows as an array."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from hashlib import blake2b
from types import MappingProxyType
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from starhall.kernel.encoding import Names, Pile, Scheme
from starhall.kernel.errors import SetupError, StarhallError, quoted
from starhall.kernel.options import Options
from starhall.kernel.records import Prompt
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Rules
from starhall.kernel.tools import find_tool
from starhall.lab.cells import LEFT_OUT
from starhall.lab.layout import Field, Layout


class Encoding:
    """The same for every number of players and every option but `pack`."""

    def __init__(self, rules: Rules[Any], pack: str | None) -> None:
        tool = find_tool(rules, "encoding")
        if tool is None:
            raise SetupError(f"{rules.name} declares no encoding.")
        scheme: Scheme = tool(pack)
        self.version = scheme.version
        self.actions = (*scheme.actions.labels, *(f"spare:{number}" for number in range(scheme.spare)))
        self._rules, self._pack, self._indices = rules, pack, scheme.actions.places
        self._with_text = frozenset(rules.asides.with_text if rules.asides else ())

        layout = Layout(rules.player_counts[-1], scheme.view)
        self._view = layout.add("", rules.view_type)
        self._kind = layout.add("prompt.kind", str, Names(scheme.kinds))
        self._keys = layout.add("prompt.keys", tuple[str, ...], Pile(Names(scheme.context)))
        self._context = {key: layout.add(f"prompt.{key}", *it) for key, it in scheme.context.items()}
        self.size = layout.size
        self.fields: Mapping[str, Field] = MappingProxyType(layout.fields)

    @cached_property
    def digest(self) -> str:
        """Equal digests mean that every action and every cell means the same."""
        fields = [(name, it.kind, it.axes, it.codes) for name, it in self.fields.items()]
        return blake2b(msgspec.json.encode((self.actions, fields)), digest_size=8).hexdigest()

    def legal(self, options: Iterable[str]) -> dict[int, str]:
        """These options by action, less the asides that carry text. Those with no action take spare ones."""
        found, spare = {}, len(self._indices)
        for option in dict.fromkeys(options):
            if option in self._indices:
                found[self._indices[option]] = option
            elif option in self._with_text:
                continue
            elif spare < len(self.actions):
                found[spare] = option
                spare += 1
            elif len(self.actions) == len(self._indices):
                raise StarhallError(
                    f"{quoted(option)} is not an option of {self._rules.name} with this pack."
                )
        return found

    def observe(self, view: Any, prompt: Prompt | None = None) -> NDArray[np.float32]:
        """A seat's view, and the kind and context of its prompt."""
        if not isinstance(view, self._rules.view_type):
            raise StarhallError(f"Expected a view of {self._rules.name}, not {quoted(view)}.")
        array = np.zeros(self.size, np.float32)
        cells: Any = array.data
        self._view.write(cells, 0, view)
        if prompt is not None:
            self._kind.write(cells, 0, prompt.kind)
            for name, value in prompt.context.items():
                key = own if (own := f"{prompt.kind}.{name}") in self._context else name
                if key in self._context:
                    self._keys.write(cells, 0, (key,))
                    self._context[key].write(cells, 0, value)
                else:
                    cells[LEFT_OUT] += 1
        return array

    def decode(self, observation: ArrayLike) -> tuple[Any, str | None, dict[str, Any]]:
        """What `observe` was given: the view, and the prompt's kind and context."""
        array = np.asarray(observation)
        if array.shape != (self.size,):
            raise StarhallError(f"Expected an observation of shape ({self.size},), not {array.shape}.")
        cells = array.tolist()
        context = {
            it.rpartition(".")[2]: self._context[it].read(cells, 0) for it in self._keys.read(cells, 0)
        }
        return self._view.read(cells, 0), self._kind.read(cells, 0), context

    def __reduce__(self) -> tuple[Any, ...]:
        return _build, (self._rules.id, self._pack)

    def __repr__(self) -> str:
        return f"<Encoding {self._rules.id} v{self.version}: {len(self.actions)} actions, {self.size} cells>"


def encoding_for(game: str, options: Options) -> Encoding:
    return _build(game, getattr(options, "pack", None))


@lru_cache(maxsize=16)
def _build(game: str, pack: str | None) -> Encoding:
    return Encoding(find_rules(game), pack)
