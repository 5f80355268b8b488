import pytest
from msgspec.structs import replace

from starhall.lab.arena import Contest, run_arena
from starhall.lab.intervals import mean_interval, rate_interval


def test_worker_processes_give_the_same_results_as_one():
    contest = Contest("rftg", ["normal", "easy", "random"], 9, 3, {})
    one, two = (run_arena(contest, workers) for workers in (1, 2))
    assert replace(one, bots=[]) == replace(two, bots=[])
    assert [replace(it, mean_think_ms=0) for it in one.bots] == [
        replace(it, mean_think_ms=0) for it in two.bots
    ]


def test_each_bot_sits_in_each_seat():
    contest = Contest("rftg", ["random", "normal", "random"], 3, 0, {})
    assert [contest.play(number).result.winners for number in range(3)] == [[1], [2], [0]]


def test_shared_wins_are_split():
    contest = Contest("rftg", ["random"] * 4, 60, 0, {"max_rounds": 1})
    assert any(len(contest.play(number).result.winners) > 1 for number in range(60))
    assert sum(bot.win_rate for bot in run_arena(contest, 1).bots) == pytest.approx(1)


def test_intervals_match_worked_values():
    assert rate_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rate_interval(1.0, 10) == pytest.approx((0.7225, 1.0), abs=1e-4)
    assert mean_interval([1, 2, 3]) == pytest.approx((0.8684, 3.1316), abs=1e-4)
    assert mean_interval([1]) is None
