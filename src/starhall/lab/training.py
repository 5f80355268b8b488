"""Trains a `hard` bot's network by self-play, in a folder that lets an interrupted run go on."""

import io
import math
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from starhall.bots.learning import Course, Learner, Lessons
from starhall.bots.network import UNREADABLE, Network, load_network, new_network, save_network
from starhall.bots.registry import bots_package
from starhall.kernel.errors import quoted_path
from starhall.kernel.records import message
from starhall.lab.crew import Crew
from starhall.lab.errors import LabError
from starhall.lab.journal import using_file

T = TypeVar("T")

WEIGHTS, CHECKPOINT = "weights.npz", "checkpoint.npz"
LAST_RATE = 0.05


@dataclass
class Training:
    game: str
    seed: int
    learner: Learner
    rounds: int
    kept: list[Lessons]
    error: float = 0.0
    """In the last round: the root mean square, as a chance of winning."""

    @property
    def games(self) -> int:
        course = course_of(self.game)
        return self.rounds * course.jobs_a_round * course.games_a_job


def course_of(game: str) -> Course:
    course: Course = import_module(f"{bots_package(game)}.hard.course").COURSE
    return course


def begin(game: str, folder: Path, seed: int | None, start: Path | None = None) -> Training:
    """The folder's own run, or else a new one, from the weights in `start` or from random ones."""
    if (path := folder / CHECKPOINT).exists():
        training = _read(path, _from_checkpoint)
        for setting, theirs, ours in (("game", training.game, game), ("seed", training.seed, seed)):
            if ours not in (None, theirs):
                facts = {"setting": setting, "theirs": str(theirs), "ours": str(ours)}
                raise LabError(message("lab-other-run", path=quoted_path(path), **facts))
    else:
        network = _read(start, load_network) if start else _new_network(game, seed or 0)
        training, path = Training(game, seed or 0, Learner(network), 0, []), start or path
    if [it.shape for it in training.learner.network] != [it.shape for it in _new_network(game, 0)]:
        raise LabError(message("lab-other-network", path=quoted_path(path)))
    return training


def train(training: Training, games: int, crew: Crew, jobs: int = 1) -> Iterator[None]:
    """Until `games` have been played in all, with a pause wherever a stored run can go on.

    Enough rounds are played with one network to make up `jobs`. Any crew plays the same games.
    """
    course = course_of(training.game)
    size = course.jobs_a_round
    while (left := games - training.games) > 0:
        count = math.ceil(min(jobs, left / course.games_a_job) / size)
        randoms = [np.random.default_rng([training.seed, training.rounds + it]) for it in range(count)]
        seeds = [int(it) for random in randoms for it in random.integers(2**62, size=size)]
        played = list(crew.map(partial(_play, training.game, training.learner.network), seeds))
        for at, random in enumerate(randoms):
            _study(training, _joined(played[at * size : (at + 1) * size]), games, random)
        yield


def _study(training: Training, newest: Lessons, games: int, random: np.random.Generator) -> None:
    course = course_of(training.game)
    kept = [*training.kept, newest][-course.rounds_kept :]
    rate = course.rate * max(LAST_RATE, min(1, 1.5 * (1 - training.games / games)))
    lessons = course.review(training.learner.network, _joined(kept)) if course.review else _joined(kept)
    training.error = training.learner.study(lessons, rate, course.decay, random) ** 0.5
    training.kept, training.rounds = kept[len(kept) == course.rounds_kept :], training.rounds + 1


def store(training: Training, folder: Path) -> None:
    learner = training.learner
    arrays: dict[str, Any] = learner.network._asdict()
    arrays |= {f"moments_{name}": it for name, it in zip(Network._fields, learner.moments, strict=True)}
    for at, lessons in enumerate(training.kept):
        arrays |= {f"inputs_{at}": lessons.inputs, f"targets_{at}": lessons.targets}
    counts = [training.rounds, learner.steps, len(training.kept)]
    arrays |= {"game": training.game, "seed": str(training.seed), "counts": counts}
    _write(folder / CHECKPOINT, lambda file: np.savez(file, **arrays))
    _write(folder / WEIGHTS, partial(save_network, learner.network))


def _from_checkpoint(path: Path) -> Training:
    with np.load(path, allow_pickle=False) as arrays:
        rounds, steps, kept = map(int, arrays["counts"])
        network = Network(*(arrays[name] for name in Network._fields))
        learner = Learner(network, [arrays[f"moments_{name}"] for name in Network._fields], steps)
        lessons = [Lessons(arrays[f"inputs_{at}"], arrays[f"targets_{at}"]) for at in range(kept)]
        return Training(str(arrays["game"]), int(arrays["seed"]), learner, rounds, lessons)


def _new_network(game: str, seed: int) -> Network:
    course = course_of(game)
    return new_network(course.inputs, course.hidden, course.guesses, seed)


def _play(game: str, network: Network, seed: int) -> Lessons:
    course = course_of(game)
    return course.self_play(network, seed, course.games_a_job)


def _joined(parts: list[Lessons]) -> Lessons:
    return parts[0] if len(parts) == 1 else Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def _read(path: Path, read: Callable[[Path], T]) -> T:
    try:
        with using_file(path):
            return read(path)
    except UNREADABLE:
        raise LabError(message("lab-not-weights", path=quoted_path(path))) from None


def _write(path: Path, write: Callable[[io.BufferedWriter], None]) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".part")
    with using_file(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            write(file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
