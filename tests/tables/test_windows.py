"""Reaction windows and offers at a table, on the toy game."""

from itertools import count
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from starhall.kernel import saving
from starhall.kernel.rules import Asides
from starhall.server import showing
from starhall.tables import absence, history, lobby, thinking
from starhall.tables.alarms import ring
from starhall.tables.driver import Driver, still_good
from starhall.tables.house import HouseRules
from starhall.tables.records import Move
from starhall.tables.tallying import Tallier
from starhall.tables.thinking import Job, think
from tests.kernel import duel
from tests.kernel.test_machine import at_first_attack
from tests.server.helpers import Clock
from tests.tables.helpers import Party, hall_on, register_duel


def seated(hall, *hands, seats=None, **options):
    """Seat 0 is asked what to spend."""
    party, machine = Party(hall, seats or ["me"] * len(hands), "duel"), at_first_attack(*hands, **options)
    move = Move(number=1, kind="start", reports=[], final=True)
    hall.play_out(party.id, lambda table: [Tallier(table).played(move, machine, trail=())])
    return party


def run_bots(party, **settings):
    then = party.table
    choices = think(Job(then.save, then.bots, **settings))
    party.hall.play_out(party.id, lambda now: still_good(choices, then, now))
    return choices


def sent(party, seat):
    shown = msgspec.structs.replace(showing.table(party.table, seat), id="")
    return shown, party.events(seat)


@pytest.fixture
def attacker_reacts_first(monkeypatch):
    """Or alone, in a window that tells nothing."""

    def change(alone):
        react = duel.react.run

        def own_window_first(state, flow, actor: int):
            flow.window("own", {actor: ["play:shield"] * ("shield" in state.players[actor].hand)})
            return () if alone else react(state, flow, actor)

        def confirm(state, flow, seat: int, spent: int):
            flow.ask(seat, "confirm", ["charge"])
            return ()

        monkeypatch.setattr(duel.react, "run", own_window_first)
        monkeypatch.setattr(duel.roll, "run", confirm)

    return change


def test_peoples_forced_passes_are_stored_with_the_move_that_led_to_them(duel_hall):
    party = seated(duel_hall, "dud", "dud", "dud", "dud")
    version = party.table.version
    party.move(0, "spend:0", "charge")
    assert (party.table.version, party.table.due) == (version + 1, False)
    assert [row.kind for row in party.history()[2:]] == ["batch", "passes"]
    assert party.events(None)[-1].key == "rolled"


def test_a_run_of_bots_carries_a_persons_forced_pass_which_is_never_shown(duel_hall):
    party = seated(duel_hall, "dud", "dud", "dud", "dud", seats=["me", "random", "me", "random"])
    shown = []
    duel_hall.listeners.append(lambda table: shown.append(showing.table(table, 2).prompts))
    party.move(0, "spend:0", "charge")
    run_bots(party)
    assert [[prompt.kind for prompt in prompts] for prompts in shown] == [[], ["spend"]]


def test_a_stored_forced_pass_is_not_shown_and_is_made(duel_hall, engine):
    party = seated(duel_hall, "dud", "dud")
    machine = party.table.machine.clone()
    machine.apply(0, "spend:0")
    machine.apply(0, "charge")
    move = Move(number=2, kind="start", reports=[], final=True)
    played = Tallier(party.table).played(move, machine, trail=())
    assert (showing.table(played.table, 1).prompts, played.table.due) == ([], True)
    [passes] = still_good(think(Job(played.table.save, {})), played.table, played.table)
    assert passes.move.reports[0].key == "rolled"


def test_no_position_is_stored_at_which_only_a_bots_card_would_stop_play(duel_hall, monkeypatch):
    class Passes:
        def choose(self, turn):
            return turn.prompt.options[-1]

    def frames(*hands):
        party, shown = seated(duel_hall, *hands, seats=["me", "random", "random"]), []
        duel_hall.listeners[:] = [lambda table: shown.append(showing.table(table, 0))]
        party.move(0, "spend:0", "charge")
        while party.table.due and not party.table.machine.waiting_for():
            run_bots(party, most_choices=1)
        return [msgspec.structs.replace(it, id="") for it in shown]

    monkeypatch.setattr(thinking, "table_bot", lambda *_: Passes())
    assert frames("dud", "dud", "dud") == frames("dud", "shield", "dud") == frames("dud", "shield", "shield")


def test_an_offer_comes_back_however_far_a_window_has_got(duel_hall):
    party = seated(duel_hall, "dud", "shield", "dud", "shield")
    party.move(0, "spend:0", "charge")
    party.aside(0, "offer:1")
    party.aside(2, "offer:3")
    before = [sent(party, seat) for seat in (0, 2, None)]
    party.move(1, "pass")
    assert party.prompt(3).kind == "before_roll"
    assert [sent(party, seat) for seat in (0, 2, None)] == before
    party.undo(2)
    assert party.prompt(3).kind == "before_roll"
    assert party.table.machine.offer_to(3) is None


def test_a_pass_that_reached_another_seat_stands_but_an_earlier_aside_does_not(duel_hall):
    party = seated(duel_hall, "dud", "shield", "shield")
    party.move(0, "spend:0", "charge")
    party.aside(1, "offer:0")
    assert party.move(1, "pass", "offer:2") == 1
    assert party.undo(1) == 1
    assert (party.table.machine.offer_to(0), party.prompt(1), party.undo_id(1)) == (None, None, None)


def test_an_automatic_pass_looks_like_a_manual_one(duel_hall):
    def seen_after(card):
        party = seated(duel_hall, "dud", "shield", card, "shield")
        party.move(0, "spend:0", "charge")
        party.aside(0, "offer:1")
        party.move(1, "pass")
        if card == "shield":
            party.move(2, "pass")
        return [sent(party, seat) for seat in (0, 1, 3, None)]

    assert seen_after("dud") == seen_after("shield")


def test_a_card_comes_back_unseen_while_its_target_is_asked_for(duel_hall):
    party = seated(duel_hall, "dud", "dud", "shield", aimed=True)
    party.move(0, "spend:0", "charge")
    party.aside(0, "offer:1")
    others = [sent(party, seat) for seat in (0, 1, None)]
    party.move(2, "play:shield")
    assert party.prompt(2).kind == "aim"
    assert [sent(party, seat) for seat in (0, 1, None)] == others
    party.undo(2)
    assert party.prompt(2).options == ("play:shield", "pass")
    assert [sent(party, seat) for seat in (0, 1, None)] == others


def test_a_move_comes_back_with_the_seats_own_forced_pass(duel_hall, attacker_reacts_first):
    attacker_reacts_first(alone=True)
    party = seated(duel_hall, "dud", "dud")
    start = saving.encode(party.table.machine)
    assert party.move(0, "spend:1", "charge") == 2
    assert (party.prompt(0).options, party.undo(0)) == (("charge",), 2)
    assert saving.encode(party.table.machine) == start


@pytest.mark.parametrize("card", ["dud", "shield"])
def test_a_move_stands_once_its_window_has_reached_another_seat(duel_hall, attacker_reacts_first, card):
    attacker_reacts_first(alone=False)
    party = seated(duel_hall, card, "shield")
    party.move(0, "spend:1", "charge")
    if card == "shield":
        assert party.undo_id(0) is not None
        party.move(0, "pass")
    assert (party.prompt(1).kind, party.undo_id(0)) == ("before_roll", None)


def test_taking_back_an_aside_leaves_the_seats_prompt_standing(duel_hall):
    party = seated(duel_hall, "dud", "dud")
    prompt = party.table.prompt_id(0)
    party.aside(0, "offer:1")
    party.undo(0)
    assert party.table.prompt_id(0) == prompt


def test_a_bot_answers_an_offer_while_only_a_person_is_asked(duel_hall):
    party = seated(duel_hall, "dud", "dud", "dud", seats=["me", "random", "me"])
    assert not party.table.due
    party.aside(0, "offer:1")
    assert duel_hall.store.due_tables() == [party.id]
    [choice] = run_bots(party)
    assert choice.option in ("accept:0", "decline:0")
    assert not party.table.due


def test_an_offer_overtakes_what_a_bot_was_thinking_of(duel_hall):
    party = Party(duel_hall, ["me", "random"], "duel")
    then = party.table
    choices = think(Job(then.save, then.bots))
    party.aside(0, "offer:1")
    assert still_good(choices, then, party.table) == []
    assert run_bots(party)[0].option in ("accept:0", "decline:0")


def test_a_bot_that_never_stops_making_asides_has_to_answer(hall, monkeypatch):
    class Stubborn:
        def choose(self, turn):
            return "ponder"

    register_duel(monkeypatch, asides=Asides(options=lambda *_: ["ponder"], take=lambda *_: ()))
    monkeypatch.setattr(thinking, "table_bot", lambda *_: Stubborn())
    party = Party(hall, ["me", "random"], "duel")
    run_bots(party, most_choices=1)
    assert party.table.machine.waiting_for() == [0]


@pytest.mark.parametrize("seed", range(4))
def test_an_offered_undo_works_in_and_around_windows(duel_hall, engine, seed):
    party = Party(hall_on(engine, seed), ["me", "me", "me", "random"], "duel", aimed=True, max_rounds=4)
    random, undone = Random(seed), 0
    while not (machine := party.table.machine).over:
        seat = random.randrange(3)
        if party.table.due:
            run_bots(party)
        elif party.undo_id(seat) and random.random() < 0.4:
            undone += party.undo(seat)
        elif machine.asides(seat) and random.random() < 0.3:
            party.aside(seat, random.choice(machine.asides(seat)))
        else:
            party.move_at_random(random)
        assert machine.rules.audit(party.table.machine.state) == []
    assert undone
    assert saving.encode(hall_on(engine).table(party.id).machine) == party.table.save


@pytest.fixture
def held(engine, monkeypatch):
    """A table that holds its windows open, at which seat 0 has just attacked."""
    register_duel(monkeypatch)
    hall = hall_on(engine, clock=Clock())

    def held(*hands, seats=None, **rules):
        party = seated(hall, *hands, seats=seats)
        hall.change(party.id, lambda change: lobby.set_rules(change, HouseRules(pass_delay=5, **rules)))
        party.move(0, "spend:0", "charge")
        return party

    return held


def wait(party, seconds):
    party.hall.clock.wait(seconds)
    ring(party.hall, party.id)


def test_a_held_window_closes_after_a_random_time_even_if_nobody_has_a_card(held):
    parties = [held("dud", "dud", "dud") for _ in range(4)]
    now = parties[0].hall.clock()
    times = parties[0].hall.store.wake_times(now + 5000)
    assert (len(times), len(set(times.values())) > 1) == (4, True)
    wait(parties[0], 0)
    assert parties[0].table.in_window
    wait(parties[0], 5)
    assert parties[0].events(None)[-1].key == "rolled"


def test_a_held_window_asks_a_cards_holder_at_once_and_outlasts_a_quick_pass(held):
    with_card, without = held("dud", "shield", "dud"), held("dud", "dud", "dud")
    assert sent(with_card, 0) == sent(without, 0)
    with_card.move(1, "pass")
    assert sent(with_card, 0) == sent(without, 0)
    for party in (with_card, without):
        wait(party, 5)
    assert sent(with_card, 0) == sent(without, 0)
    assert not without.table.in_window


@pytest.mark.parametrize("card", ["dud", "shield"])
def test_bots_wait_for_a_held_window_too(held, card):
    party = held("dud", "dud", card, seats=["me", "me", "random"])
    assert (party.table.in_window, party.table.due) == (True, False)
    wait(party, 5)
    while party.table.in_window:
        wait(party, 5)
        run_bots(party, patient=True)
    assert party.table.machine.waiting_for()


def pause_and_resume(party):
    for paused in (True, False):
        party.hall.change(party.id, lambda change, paused=paused: absence.pause(change, 0, paused))


def change_a_rule(party):
    party.hall.change(party.id, lambda change: lobby.set_rules(change, HouseRules(False, pass_delay=5)))


@pytest.mark.parametrize("probe", [pause_and_resume, change_a_rule])
def test_no_player_can_cut_a_held_window_short_to_see_if_it_closes(held, probe):
    with_card, without = held("dud", "shield", "dud"), held("dud", "dud", "dud")
    for party in (with_card, without):
        probe(party)
    assert sent(with_card, 0) == sent(without, 0)
    wait(without, 5)
    assert not without.table.in_window


@pytest.mark.parametrize("reactions", [[], ["rob"]])
def test_a_window_that_a_bots_trade_opens_is_held_like_any_other(engine, monkeypatch, reactions):
    def rob(state, flow, seat: int):
        flow.window("rob", {seat: reactions})
        state.players[seat].coins, state.gift_to = state.players[seat].coins + 1, None
        return ()

    register_duel(monkeypatch)
    monkeypatch.setattr(duel.rob, "run", rob)
    eager = SimpleNamespace(choose=lambda turn: turn.prompt.options[0])
    monkeypatch.setattr(thinking, "table_bot", lambda *_: eager)
    party = seated(hall_on(engine, clock=Clock()), "dud", "dud", "dud", seats=["me", "random", "random"])
    party.hall.change(party.id, lambda change: lobby.set_rules(change, HouseRules(pass_delay=5)))
    party.aside(0, "offer:1")
    assert [it.option for it in run_bots(party, patient=True)] == ["accept:0"]
    assert party.table.house.held_until


def test_a_clock_in_a_window_shows_only_to_its_seat_and_passes_for_it(held):
    party = held("dud", "shield", "dud", clock=60)
    assert [any(showing.table(party.table, seat).deadlines) for seat in (0, 1, 2, None)] == [
        False,
        True,
        False,
        False,
    ]
    wait(party, 60)
    assert (party.events(None)[-1].key, party.table.bots, party.table.house.messages) == ("rolled", {}, 1)


def test_a_driver_rings_a_held_window_and_plays_the_game_out(engine, monkeypatch):
    register_duel(monkeypatch)
    ticks = count(0, 700)
    hall = hall_on(engine, clock=lambda: next(ticks))
    party = Party(hall, ["open", "random", "random"], "duel", max_rounds=2)
    driver = Driver(hall, SimpleNamespace(think=think, close=lambda: None))
    driver.start()
    try:
        hall.join(party.id, party.table.invite)
        hall.change(party.id, lambda change: lobby.set_rules(change, HouseRules(pass_delay=1)))
        hall.change(party.id, lambda change: absence.hand_over(change, 0, "random", 0))
        party.wait_until(lambda table: table.status == "over")
    finally:
        driver.stop()
    assert history.IN_WINDOW in [row.awaited for row in party.history()]
