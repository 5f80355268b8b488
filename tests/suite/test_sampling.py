from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from starhall.kernel.records import Prompt
from tests.kernel import duel
from tests.kernel.duel import DUEL
from tests.suite.checks import check_game
from tests.suite.sampling import Sampling, choose_moves, covering
from tests.tables.helpers import register_duel

FEW = Sampling(deep_checks=10, options=2)


def test_the_rare_moves_of_a_long_game_are_chosen_and_a_seed_repeats_the_choice():
    moves = [("window", "pass")] * 5000 + [("window", "play:card"), ("vote", "vote:for")]
    chosen = choose_moves(moves, 30, Random(0))
    assert len(chosen) == 30
    assert {5000, 5001} <= chosen
    assert chosen == choose_moves(moves, 30, Random(0))


def test_a_few_settings_cover_every_value():
    settings = [(n, {"a": a, "b": b}) for n in (3, 4, 5) for a in (False, True) for b in (10, 14)]
    chosen = covering(settings)
    assert sorted(players for players, _ in chosen) == [3, 4, 5]
    assert {it for _, options in chosen for it in options.items()} == {
        ("a", False),
        ("a", True),
        ("b", 10),
        ("b", 14),
    }


@pytest.mark.parametrize("bots", [None, "random"])
def test_a_game_counts_what_was_done(monkeypatch, bots):
    register_duel(monkeypatch)
    done = Counter()
    assert check_game(DUEL, 3, {}, 0, bots=bots, sampling=FEW, done=done).over
    assert done["moves"] > done["deep checks"] == 10
    assert bool(done["asides"]) == bool(done["offers answered"]) == (bots is None)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"view": lambda state, seat: (duel.view(state, seat), state.players[1].hand.copy())}, "a leak"),
        ({"audit": lambda state: ["a coin is lost"] * (state.gift_to is not None)}, "a coin is lost"),
        (
            {"asides": replace(DUEL.asides, awaiting=lambda state, seat: Prompt(seat, "offer", ("nod",)))},
            "answers are not asides",
        ),
    ],
)
def test_a_sampled_game_finds_a_planted_fault(changes, fault):
    def play_some():
        for seed in range(3):
            check_game(replace(DUEL, **changes), 3, {}, seed, sampling=FEW)

    with pytest.raises(AssertionError, match=fault):
        play_some()
