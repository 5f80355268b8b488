from collections import Counter

import pytest
from msgspec import Struct

from starhall.kernel.chance import Chance
from starhall.kernel.copying import copier


class Fixed(Struct, frozen=True):
    name: str


class Piece(Struct, kw_only=True):
    marks: set[int]


class Board(Struct):
    fixed: Fixed
    rows: list[list[Piece]]
    owners: dict[str, dict[int, list[int]]]
    spare: Piece | None
    nothing: Piece | None = None


def test_a_copy_shares_only_what_cannot_change():
    board = Board(Fixed("a"), [[Piece(marks={1})]], {"a": {1: [2]}}, Piece(marks=set()))
    copy = copier(Board)(board)
    assert copy == board
    assert copy.fixed is board.fixed
    copy.rows[0][0].marks.add(2)
    copy.owners["a"][1].append(3)
    copy.spare.marks.add(4)
    assert board == Board(Fixed("a"), [[Piece(marks={1})]], {"a": {1: [2]}}, Piece(marks=set()))


def test_a_type_that_cannot_be_copied_safely_is_refused():
    class Odd(Struct):
        rows: tuple[list[int], ...]

    with pytest.raises(TypeError, match="cannot copy"):
        copier(Odd)


def rolls(chance, count=12):
    return [chance.roll(6) for _ in range(count)]


def test_a_seed_and_its_purpose_decide_the_draws():
    assert rolls(Chance.from_seed(7, b"game")) == rolls(Chance.from_seed(7, b"game"))
    keys = {
        Chance.from_seed(*it).key for it in [(7, b"game"), (-7, b"game"), (7, b"redeal"), *[(None, b"")] * 2]
    }
    assert len(keys) == 5


def test_dealing_is_taking_one_at_a_time():
    dealing, taking = Chance.from_seed(7, b"game"), Chance.from_seed(7, b"game")
    pile, same_pile = list(range(9)), list(range(9))
    for count in (4, 0, 5):
        assert dealing.deal(pile, count) == [taking.take(same_pile) for _ in range(count)]
        assert (pile, dealing) == (same_pile, taking)


def test_dice_and_shuffles_are_even():
    chance = Chance.from_seed(1, b"test")

    def shuffled():
        items = [0, 1, 2]
        chance.shuffle(items)
        return tuple(items)

    for counts in (Counter(rolls(chance, 6000)), Counter(shuffled() for _ in range(6000))):
        assert len(counts) == 6
        assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # Chi-squared, p = 0.001.
