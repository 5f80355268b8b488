from random import Random

import pytest

from starhall import Event
from starhall.kernel import saving
from starhall.tables.errors import CannotUndo, StalePrompt
from tests.tables.helpers import Party, hall_on


def position(party):
    return saving.encode(party.table.machine)


def test_a_face_down_card_comes_back_after_another_seat_laid_theirs(hall):
    party = Party(hall, first_game=True)
    answered = party.table.prompt_id(0)
    party.move(0, "action:develop")
    party.move(1, "action:settle")
    before = party.table
    assert party.undo(0) == 1

    after = party.table
    assert [after.machine.view(seat).me.choice for seat in range(3)] == [None, ("settle",), None]
    assert after.prompt_id(2) == before.prompt_id(2)
    assert after.prompt_id(0) not in (None, answered)
    assert party.events(0, before.cursor(0)) == [Event("undone", {"seat": 0})]
    assert [after.cursor(it) for it in (1, 2, None)] == [before.cursor(it) for it in (1, 2, None)]
    with pytest.raises(StalePrompt, match="taken back"):
        hall.move(party.id, 0, answered, ["action:develop"])


def test_two_seats_take_back_in_the_order_in_which_they_moved(hall):
    party = Party(hall, first_game=True)
    start = position(party)
    party.move(0, "action:develop")
    party.move(1, "action:settle")
    party.undo(0)
    party.undo(1)
    assert position(party) == start


def test_nothing_comes_back_after_a_reveal(hall):
    party = Party(hall, ["me", "me"], first_game=True)
    party.move(0, "action:develop")
    undo = party.undo_id(0)
    party.move(1, "action:settle")
    assert (party.undo_id(0), party.undo_id(1)) == (None, None)
    with pytest.raises(CannotUndo):
        hall.undo(party.id, 0, undo)


def test_a_batch_that_showed_an_event_is_taken_back_in_public(hall):
    party = Party(hall)
    party.finish(0)
    history = party.history()
    party.undo(0)
    assert [event.key for event in party.events(None)[-2:]] == ["discarded", "undone"]
    assert party.history()[:-1] == history


def test_a_batch_that_showed_an_event_stands_once_another_seat_has_moved(hall):
    party = Party(hall)
    party.finish(0)
    party.finish(1)
    assert party.undo_id(0) is None
    assert party.undo_id(1) is not None


def test_losing_an_undo_does_not_betray_a_half_made_choice(hall):
    party = Party(hall)
    party.finish(0)
    undo = party.undo_id(0)
    party.move(1, party.prompt(1).options[0])
    half_made = party.prompt(1), party.table.prompt_id(1)
    assert party.undo_id(0) == undo
    party.undo(0)
    assert (party.prompt(1), party.table.prompt_id(1)) == half_made


def test_undo_goes_further_back_but_each_id_works_once(hall, engine):
    party = Party(hall)
    start = position(party)
    party.finish(0)
    last = party.undo_id(0)
    party.hall = hall_on(engine)
    party.undo(0)
    with pytest.raises(CannotUndo):
        hall.undo(party.id, 0, last)
    party.undo(0)
    assert position(party) == start
    assert party.undo_id(0) is None


def test_an_aside_comes_back_until_another_seat_builds_on_it(duel_hall):
    party = Party(duel_hall, game="duel")
    party.aside(0, "offer:1")
    party.undo(0)
    assert "accept:0" not in party.table.machine.asides(1)
    party.aside(0, "offer:1")
    party.aside(1, "accept:0")
    assert party.undo_id(0) is None


@pytest.mark.parametrize("seed", range(3))
def test_an_offered_undo_always_works_and_changes_no_other_prompt(engine, seed):
    party, random, undone = Party(hall_on(engine, seed), max_rounds=8), Random(seed), 0
    while not party.table.machine.over:
        party.move_at_random(random)
        seat, before = random.randrange(3), party.table
        if party.undo_id(seat) and random.random() < 0.5:
            undone += party.undo(seat)
            after = party.table
            assert after.machine.chance == before.machine.chance
            assert after.machine.rules.audit(after.machine.state) == []
            for other in {0, 1, 2} - {seat}:
                assert after.prompt_id(other) == before.prompt_id(other)
                assert after.machine.view(other).me == before.machine.view(other).me
    assert undone > 10
