"""The ways in for learning code. Each imports its libraries only when it is called."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from starhall.kernel.options import read_options
from starhall.kernel.registry import find_rules

if TYPE_CHECKING:
    from starhall.lab.aec import StarhallEnv
    from starhall.lab.encoding import Encoding


def pettingzoo_env(id: str, players: int, *, render_mode: str | None = None, **options: Any) -> "StarhallEnv":
    """An AEC environment with an action mask. Bad settings raise `SetupError`."""
    _require("pettingzoo_env", "pettingzoo", "gymnasium")
    from starhall.lab.aec import StarhallEnv

    return StarhallEnv(id, players, render_mode, options)


def openspiel_game(id: str, players: int, **options: Any) -> Any:
    """A `pyspiel.Game`, registered as `starhall_ID`. Bad settings raise `SetupError`."""
    _require("openspiel_game", "pyspiel")
    from starhall.lab.spiel import load_game

    return load_game(id, players, options)


def encoding_of(id: str, **options: Any) -> "Encoding":
    """The actions and observations that both adapters use. It needs no extra. Only `pack` changes them."""
    from starhall.lab.encoding import encoding_for

    rules = find_rules(id)
    return encoding_for(id, read_options(rules.name, rules.options_type, options))


def _require(caller: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"{caller} needs {module}. Install Starhall with its `lab` extra, as starhall[lab].",
                name=module,
            )
