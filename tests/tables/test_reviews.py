"""A coach who likes the action cards in a known order reviews short games of Race."""

import time
from contextlib import ExitStack

import pytest
from sqlalchemy import select

from starhall.bots.advice import Appraisal
from starhall.tables import proposals, replay, schema
from starhall.tables.coach import advising, hindsight, reviews
from starhall.tables.coach.reviews import Reviewer
from starhall.tables.errors import CoachFailed
from starhall.tables.workers import WorkerLost
from tests.tables.helpers import PATIENCE, Party, hall_on, only

CHANCES = {"produce": 0.6, "consume_x2": 0.598, "consume_trade": 0.5, "settle": 0.4, "develop": 0.3}


class Opinionated:
    def choose(self, turn):
        return turn.prompt.options[0]

    def appraise(self, turn):
        if turn.prompt.kind == "discard":
            first, second, third, *_ = turn.prompt.options
            if turn.prompt.context["left"] == 2:
                return [Appraisal((first, second), 0.5, {}), Appraisal((third, first), 0.4, {})]
            return [Appraisal((first,), 0.5, {}), Appraisal((second,), 0.45, {})]
        weighed = CHANCES.items() if turn.prompt.kind == "action" else ()
        return [Appraisal((f"action:{card}",), chance, {"cards": 1}) for card, chance in weighed]

    def chance(self, turn):
        return turn.view.round / 10


class Thinker:
    """In the caller's thread. It is lost at the pieces that are named."""

    def __init__(self, lost=()):
        self.judged, self._lost, self._pieces = [], lost, 0

    def think(self, piece):
        self._pieces += 1
        if self._pieces in self._lost:
            raise WorkerLost
        findings = hindsight.look_back(piece)
        self.judged += [case.number for case, _ in piece[: len(findings)]]
        return findings

    def close(self):
        pass


@pytest.fixture
def reviewer(monkeypatch):
    monkeypatch.setattr(advising, "table_bot", lambda *_: Opinionated())
    monkeypatch.setattr(reviews, "MOST_IN_A_PIECE", 3)
    with ExitStack() as stack:

        def make(hall, thinker):
            stack.callback((made := Reviewer(hall, thinker)).stop)
            return made

        yield make


def play_round(party, card):
    party.move(0, f"action:{card}")
    party.move(1, "action:produce")
    while (prompts := party.table.machine.prompts()) and prompts[0].kind != "action":
        options = prompts[0].options
        party.move(prompts[0].seat, "pass" if "pass" in options else options[0])


def played(hall, *cards):
    party = Party(hall, ["me", "me"], first_game=True, max_rounds=len(cards))
    for card in cards:
        play_round(party, card)
    return party


def finished(party, *reviewers, seat=0, language="en"):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for it in reviewers:
            if (review := it.ask(party.table, seat, language)).done == review.total:
                return review
        time.sleep(0.005)
    pytest.fail("the review never ended")


def abandon(party):
    party.hall.change(party.id, lambda change: change.set_house(closed="abandoned"))


@only("sqlite")
def test_the_three_costliest_decisions_are_named_and_each_opens_just_before_it(hall, reviewer):
    party = played(hall, "consume_trade", "develop", "produce", "consume_x2", "settle", "consume_trade")
    coach = reviewer(hall, Thinker())
    review = finished(party, coach)
    told = [(it.round, it.played.name, it.better.name, it.cost) for it in review.slips]
    assert told == [
        (2, "Develop", "Produce", 0.3),
        (5, "Settle", "Produce", 0.2),
        (1, "Consume: Trade", "Produce", 0.1),
    ]
    past = replay.Past(hall, party.table)
    for slip in review.slips:
        machine = replay.machine_after(hall, party.table, past.stop_at(0, slip.cursor).move)
        assert (machine.state.round, machine.prompt_of(0).kind) == (slip.round, "action")
    assert {(it.seat, it.round, it.chance) for it in review.chances} == {
        (seat, round_, round_ / 10) for seat in (0, 1) for round_ in range(1, 7)
    }
    assert coach.read(party.table, 0, "pl").slips[0].better.name == "Produkcja"
    assert coach.read(party.table, 1, "en").total is None
    assert finished(party, coach, seat=1).slips == []


@only("sqlite")
def test_moves_that_were_taken_back_are_not_judged(hall, reviewer):
    party = Party(hall, ["me", "me"], first_game=True, max_rounds=1)
    party.move(0, "action:develop")
    party.undo(0)
    party.move(0, "action:settle")
    hall.change(party.id, lambda change: proposals.propose_undo(hall, change, 0, None))
    hall.change(party.id, lambda change: proposals.vote(hall, change, 1, 1, agree=True))
    play_round(party, "consume_x2")
    review = finished(party, reviewer(hall, Thinker()))
    assert (review.weighed, review.slips) == (1, [])


@only("sqlite")
@pytest.mark.parametrize(
    ("picks", "costs"), [((0, 1), []), ((1, 0), []), ((0, 2), [(0.05, 1)]), ((2, 0), [(0.1, 0)])]
)
def test_the_pieces_of_a_batch_are_judged_in_any_order(hall, reviewer, picks, costs):
    party = Party(hall, ["me", "me"])
    party.move(0, *(party.prompt(0).options[it] for it in picks))
    abandon(party)
    slips = finished(party, reviewer(hall, Thinker())).slips
    assert [(it.cost, len(it.after)) for it in slips] == costs


@only("sqlite")
def test_a_game_with_no_move_has_an_empty_review(hall, reviewer):
    abandon(party := Party(hall))
    review = finished(party, reviewer(hall, Thinker()))
    assert (review.total, review.chances, review.slips) == (0, [], [])


@only("sqlite")
def test_a_review_that_broke_off_goes_on_from_there_at_another_server(hall, engine, reviewer):
    party, first, second = played(hall, "develop", "settle", "produce"), Thinker(lost=[2]), Thinker()
    with pytest.raises(CoachFailed):
        finished(party, broken := reviewer(hall, first))
    assert broken.read(party.table, 0, "en").done == 3
    review = finished(party, reviewer(hall_on(engine), second))
    assert len({*first.judged, *second.judged}) == len(first.judged + second.judged) == review.total
    assert finished(party, broken) == review
    assert len(first.judged) == 3


@only("postgres")
def test_two_servers_judge_no_position_twice(hall, engine, reviewer):
    party, thinker = played(hall, "develop", "settle", "produce"), Thinker()
    review = finished(party, reviewer(hall, thinker), reviewer(hall_on(engine), thinker))
    assert len(set(thinker.judged)) == len(thinker.judged) == review.total
    assert [it.cost for it in review.slips] == [0.3, 0.2]


@only("sqlite")
def test_a_position_that_cannot_be_judged_is_left_out_and_a_deleted_table_takes_its_review(
    hall, reviewer, monkeypatch, caplog
):
    monkeypatch.setattr(Opinionated, "chance", lambda _, turn: 1 / (turn.view.round - 1))
    party = played(hall, "develop", "settle")
    assert [it.round for it in finished(party, reviewer(hall, Thinker())).slips] == [2]
    assert "leaves move 1 out" in caplog.text
    hall.delete(party.id)
    with hall.store.transaction() as connection:
        assert connection.execute(select(schema.reviews)).all() == []
