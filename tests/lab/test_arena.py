from random import Random

import pytest
from msgspec.structs import replace

from starhall.bots.faults import Fault
from starhall.kernel.rules import Asides
from starhall.lab.arena import Contest, run_arena
from starhall.lab.intervals import mean_interval, rate_interval
from starhall.lab.matches import play_match
from starhall.lab.ratings import Ratings
from tests.tables.helpers import register_duel


def test_worker_processes_give_the_same_results_as_one():
    contest = Contest("rftg", ["normal", "easy", "random"], 9, 3, {})
    one, two = (run_arena(contest, workers) for workers in (1, 2))
    assert replace(one, bots=[]) == replace(two, bots=[])
    assert [replace(it, mean_think_ms=0) for it in one.bots] == [
        replace(it, mean_think_ms=0) for it in two.bots
    ]
    assert [it.rating for it in one.bots] == sorted((it.rating for it in one.bots), reverse=True)


def test_each_bot_sits_in_each_seat():
    contest = Contest("rftg", ["random", "normal", "random"], 3, 0, {})
    assert [contest.play(number).result.winners for number in range(3)] == [[1], [2], [0]]


def test_shared_wins_are_split():
    contest = Contest("rftg", ["random"] * 4, 60, 0, {"max_rounds": 1})
    assert any(len(contest.play(number).result.winners) > 1 for number in range(60))
    assert sum(bot.win_rate for bot in run_arena(contest, 1).bots) == pytest.approx(1)


class Haggler:
    """Makes an aside whenever it has seen one, and notes what it is asked."""

    def __init__(self, asked):
        self.asked = asked

    def choose(self, turn):
        self.asked.append(turn.prompt)
        return (
            turn.prompt.options[-1]
            if turn.prompt.kind == "offer"
            else [*turn.asides, *turn.prompt.options][0]
        )


def test_an_offer_is_put_to_a_bot_at_once_and_a_forced_pass_never(monkeypatch):
    register_duel(monkeypatch)
    asked = []
    match = play_match("duel", [lambda _: Haggler(asked)] * 3, 0, {"max_rounds": 3})
    assert [(it.seat, it.kind) for it in asked[:3]] == [(0, "bid"), (1, "offer"), (0, "bid")]
    assert ("pass",) not in [it.options for it in asked]
    assert sum(match.decisions) == len(asked)


@pytest.mark.parametrize("aside", ["ponder", "say:hello"])
def test_a_bot_that_never_stops_making_asides_has_to_answer(monkeypatch, aside):
    class Stubborn:
        def choose(self, turn):
            return aside

    asides = Asides(options=lambda *_: ["ponder", "say:"], take=lambda *_: (), with_text=("say:",))
    register_duel(monkeypatch, asides=asides)
    assert play_match("duel", [lambda _: Stubborn()] * 2, 0, {"max_rounds": 1}).rounds == 1


def test_outside_a_contest_a_failing_bot_is_an_error():
    with pytest.raises(Fault, match="choose"):
        play_match("rftg", [lambda _: object()] * 2, 0, {})


def test_rating_intervals_cover_equal_bots_and_part_unequal_ones():
    def intervals(seed, edge):
        random, ratings = Random(seed), Ratings(2)
        for _ in range(100):
            ratings.add([0, 1] if random.random() < edge else [1, 0])
        return [ratings.of(bot)[1] for bot in (0, 1)]

    assert sum(low < 25 < high for low, high in (intervals(seed, 0.5)[0] for seed in range(20))) >= 19
    better, worse = intervals(0, 0.85)
    assert better[0] > worse[1]


def test_intervals_match_worked_values():
    assert rate_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rate_interval(1.0, 10) == pytest.approx((0.7225, 1.0), abs=1e-4)
    assert mean_interval([1, 2, 3]) == pytest.approx((0.8684, 3.1316), abs=1e-4)
    assert mean_interval([1]) is None
