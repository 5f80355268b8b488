from pathlib import Path

import numpy as np
import pytest

from starhall.bots.learning import Course, Learner, Lessons, trace_back
from starhall.bots.network import WIN, chance_of, layers, load_network, new_network
from starhall.lab import training
from starhall.lab.crew import Crew
from starhall.lab.local import local_crew


def sums_win(_network, seed, games):
    inputs = np.random.default_rng(seed).normal(size=(games * 300, 4)).astype(np.float32)
    return Lessons(inputs, np.stack([inputs.sum(1) > 0, inputs.sum(1) / 4], 1).astype(np.float32))


@pytest.fixture
def toy(monkeypatch):
    course = Course(4, (8, 4), 0, sums_win, games_a_job=2, rounds_kept=2, rate=0.02)
    monkeypatch.setattr(training, "course_of", lambda _: course)


def test_the_network_learns(toy, command):
    assert command("train rftg --folder run --games 100 --workers 1")[:2] == (
        0,
        f"Trained on 100 games. The weights are in {Path('run/weights.npz')}.\n",
    )
    fresh = sums_win(None, 99, 1)
    chances = chance_of(layers(load_network(Path("run/weights.npz")), fresh.inputs)[2])
    assert ((chances > 0.5) == fresh.targets[:, WIN]).mean() > 0.95


def test_an_interrupted_run_ends_as_an_unbroken_one(toy, command):
    command("train rftg --folder whole --games 20 --seed 4 --workers 1")
    run = training.begin("rftg", Path("broken"), 4)
    rounds = training.train(run, 20, local_crew(1))
    next(rounds), next(rounds)
    training.store(run, Path("broken"))
    command("train rftg --folder broken --games 20 --workers 1")
    pairs = zip(*(load_network(Path(it, "weights.npz")) for it in ("whole", "broken")), strict=True)
    assert all((ours == theirs).all() for ours, theirs in pairs)


def test_jobs_keep_a_large_crew_busy_and_such_a_run_resumes_too(toy, command, monkeypatch):
    handed, spread = [], Crew.map
    monkeypatch.setattr(Crew, "map", lambda crew, work, jobs: handed.append(jobs) or spread(crew, work, jobs))
    line = "train rftg --games 28 --seed 4 --jobs 5 --workers 1 --folder"
    assert "28 games" in command(f"{line} whole")[1]
    assert [len(it) for it in handed] == [6, 6, 2]
    assert len({seed for it in handed for seed in it}) == 14
    run = training.begin("rftg", Path("broken"), 4)
    next(training.train(run, 28, local_crew(1), 5))
    training.store(run, Path("broken"))
    command(f"{line} broken")
    pairs = zip(*(load_network(Path(it, "weights.npz")) for it in ("whole", "broken")), strict=True)
    assert all((ours == theirs).all() for ours, theirs in pairs)


def test_another_runs_folder_is_refused_and_kept(toy, command):
    command("train rftg --folder run --games 4 --seed 1 --workers 1")
    before = Path("run/checkpoint.npz").read_bytes()
    for line, cause in (("rftg --seed 2", "seed was 1"), ("ti4", "the game was rftg")):
        status, _, [error] = command(f"train {line} --folder run")
        assert (status, cause in error) == (2, True)
    assert Path("run/checkpoint.npz").read_bytes() == before


@pytest.mark.parametrize("damage", [b"", b"text", b"PK\x03\x04 cut short"])
def test_damaged_files_are_named(toy, command, damage):
    Path("checkpoint.npz").write_bytes(damage)
    for flags in ("--folder .", "--folder new --start checkpoint.npz"):
        status, _, [error] = command(f"train rftg {flags}")
        assert (status, "checkpoint.npz" in error, "damaged" in error) == (2, True, True)


def test_weights_of_another_shape_are_refused(toy, command):
    np.savez("other.npz", **new_network(5, (8, 4), 0, 0)._asdict())
    status, _, [error] = command("train rftg --folder new --start other.npz")
    assert (status, "another shape" in error) == (2, True)


def test_pickled_weights_are_never_opened(toy, command):
    np.savez("other.npz", w1=np.array([{}]))
    assert command("train rftg --folder new --start other.npz")[0] == 2


def test_a_target_blends_what_its_own_seat_met_later():
    targets = np.array([[0.1, 0.0], [0.9, 0.0], [0.2, 0.4]])
    trace_back(targets, np.array([0, 1, 0]), np.array([[1.0, 0.8], [0.0, -0.8]]))
    assert targets == pytest.approx(np.array([[0.8, 0.7], [0.0, -0.8], [1.0, 0.8]]))


def test_rivals_choices_are_learnt_only_where_they_are_known():
    inputs = np.ones((1024, 1), np.float32)
    targets = np.zeros((1024, 4), np.float32)
    targets[:300, 2], targets[300:400, 3] = 1, 1
    learner = Learner(new_network(1, (8, 8), 2, 1))
    for _ in range(200):
        learner.study(Lessons(inputs, targets), 0.003, 0, np.random.default_rng(0))
    first, second = layers(learner.network, inputs[0])[2][2:]
    assert np.exp(first - second) == pytest.approx(3, abs=0.3)
