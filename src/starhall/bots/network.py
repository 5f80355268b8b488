"""The small network that every `hard` bot judges positions with, and its file of weights."""

import os
import zlib
from functools import lru_cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from starhall.bots.own import BotError
from starhall.kernel.errors import quoted_path
from starhall.kernel.records import message

Array: TypeAlias = NDArray[Any]

WIN, MARGIN, GUESSES = 0, 1, 2
"""The outputs: the log-odds of winning, the final lead, and then log-odds for a rival's next choice."""
UNREADABLE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError)
"""What reading a file of other contents can raise."""


class Network(NamedTuple):
    w1: Array
    b1: Array
    w2: Array
    b2: Array
    w3: Array
    b3: Array


def new_network(inputs: int, hidden: tuple[int, int], guesses: int, seed: int) -> Network:
    random, arrays = np.random.default_rng(seed), list[Array]()
    # Few inputs are on at once, so the first layer starts as if there were a hundred.
    sizes = (inputs, hidden[0], 0.1), (*hidden, (2 / hidden[0]) ** 0.5), (hidden[1], GUESSES + guesses, 0.02)
    for rows, columns, spread in sizes:
        arrays += random.normal(0, spread, (rows, columns)), np.zeros(columns)
    return Network(*(it.astype(np.float32) for it in arrays))


def layers(network: Network, inputs: Array) -> tuple[Array, Array, Array]:
    """For one position, or a row for each. The last is the outputs."""
    first = np.maximum(inputs @ network.w1 + network.b1, 0)
    second = np.maximum(first @ network.w2 + network.b2, 0)
    return first, second, second @ network.w3 + network.b3


def save_network(network: Network, file: Path | IO[bytes]) -> None:
    halved: dict[str, Any] = {name: it.astype(np.float16) for name, it in network._asdict().items()}
    np.savez_compressed(file, **halved)


def load_network(file: Path | IO[bytes]) -> Network:
    with np.load(file, allow_pickle=False) as arrays:
        return Network(*(arrays[name].astype(np.float32) for name in Network._fields))


@lru_cache(maxsize=8)
def shipped_network(package: str) -> Network:
    """The `weights.npz` of a package. `STARHALL_WEIGHTS` names a file to play with instead."""
    if other := os.environ.get("STARHALL_WEIGHTS"):
        return _other_network(Path(other), package)
    with files(package).joinpath("weights.npz").open("rb") as file:
        return load_network(file)


def _other_network(path: Path, package: str) -> Network:
    """It must fit the game's features as they now are. Its hidden layers may have any width."""
    try:
        network = load_network(path)
    except OSError as error:
        raise BotError(
            message("bot-weights-unreadable", path=quoted_path(path), detail=error.strerror)
        ) from None
    except UNREADABLE:
        raise BotError(message("bot-weights-damaged", path=quoted_path(path))) from None
    course = import_module(f"{package}.course").COURSE
    fitting = new_network(course.inputs, (network.b1.size or 1, network.b2.size or 1), course.guesses, 0)
    for name, found, wanted in zip(Network._fields, network, fitting, strict=True):
        if found.shape != wanted.shape:
            shapes = {"found": str(found.shape), "wanted": str(wanted.shape)}
            raise BotError(message("bot-weights-shape", path=quoted_path(path), array=name, **shapes))
    return network


def chance_of(outputs: Array) -> Array:
    """Of winning, from the outputs for one position or many."""
    chances: Array = 0.5 + 0.5 * np.tanh(outputs[..., WIN] / 2)
    return chances
