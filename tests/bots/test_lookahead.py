from collections import Counter
from random import Random

import pytest

from starhall.bots.lookahead import mix, weigh


def test_the_luck_of_a_deal_cancels():
    random = Random(0)
    found = weigh([0.3, 0.1, 0.4, 0.0, 0.2], lambda: random.gauss(0, 100), lambda luck, move: luck + move, 40)
    assert [move for move, _ in found] == [0.4, 0.3, 0.2, 0.1, 0.0]
    assert [worth - found[0][1] for _, worth in found] == pytest.approx([0, -0.1, -0.2, -0.3, -0.4])


@pytest.mark.parametrize("moves", [1, 2, 3, 8, 20])
@pytest.mark.parametrize("trials", [1, 10, 100])
def test_every_move_is_tried_and_the_work_is_bounded(moves, trials):
    tried = Counter()
    found = weigh(range(moves), int, lambda _, move: tried.update([move]) or move, trials)
    assert [move for move, _ in found] == [*reversed(range(moves))]
    assert tried.total() <= max(trials, moves)
    assert tried[moves - 1] == max(tried.values())


def test_only_near_equals_are_mixed():
    random = Random(0)
    picks = Counter(mix([0.5, 0.499, 0.4], 0.002, random) for _ in range(1000))
    assert picks[0] > picks[1] > 300
    assert not picks[2]
