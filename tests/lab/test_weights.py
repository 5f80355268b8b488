"""`STARHALL_WEIGHTS`: `hard` with a file of the user's."""

from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from starhall.bots.network import new_network, save_network, shipped_network
from starhall.lab.training import course_of

PACKAGE, COURSE = "starhall.bots.rftg.hard", course_of("rftg")
NARROW = new_network(COURSE.inputs, (8, 4), COURSE.guesses, 0)


@pytest.fixture
def file(command, monkeypatch):
    monkeypatch.setenv("STARHALL_WEIGHTS", "mine.npz")
    shipped_network.cache_clear()
    yield Path("mine.npz")
    shipped_network.cache_clear()


def refusal(command, line="arena rftg --bots hard,easy --games 1"):
    status, out, [error] = command(line)
    assert (status, out) == (2, "")
    assert "STARHALL_WEIGHTS" in error
    assert "mine.npz" in error
    return error


def test_another_games_weights_are_refused_before_play(command, file):
    file.write_bytes(files("starhall.bots.ti4.hard").joinpath("weights.npz").read_bytes())
    theirs = course_of("ti4")
    assert f"w1 has the shape ({theirs.inputs}, 24), and not ({COURSE.inputs}, 24)" in refusal(command)
    assert "z innej gry" in refusal(command, "play rftg --seats me,hard --lang pl")


@pytest.mark.parametrize("array", ["w2", "w3", "b3"])
def test_every_layer_must_fit(command, file, array):
    save_network(NARROW._replace(**{array: getattr(NARROW, array)[1:]}), file)
    assert f"array {array} has the shape" in refusal(command)


def test_a_missing_or_damaged_file_is_named(command, file):
    assert "cannot be read" in refusal(command)
    for damage in (b"", b"text", b"PK\x03\x04 cut short"):
        file.write_bytes(damage)
        assert "damaged" in refusal(command)
    np.savez(file, w1=NARROW.w1)
    assert "damaged" in refusal(command)


def test_hidden_layers_may_have_any_width(file):
    save_network(NARROW, file)
    assert shipped_network(PACKAGE).w2.shape == (8, 4)
